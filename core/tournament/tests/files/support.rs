use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_tournament::files::{Content, ReadError, read};
use turnierwart_tournament::plans::HandOver;
use turnierwart_tournament::{
    Audience, ClockCommand, Command, CsvStyle, Event, Export, Format, Id, Language, LateEntry,
    Missed, Mode, Name, Outcome, Registration, Settings, Stamp, Step,
};

pub const STAMP: Stamp = Stamp::utc(1_772_820_000_000, 1);
pub const ENGLISH: Audience =
    Audience { language: Language::English, decimal_comma: false, semicolons: false };
pub const GERMAN: Audience =
    Audience { language: Language::German, decimal_comma: true, semicolons: true };
pub const EVENT_V1: &str = include_str!("../samples/event-file-v1.json");
pub const EVENT_V2: &str = include_str!("../samples/event-file-v2.json");
pub const RESULTS: &str = include_str!("../samples/results.csv");
pub const EXPORTS: [Export; 6] = [
    Export::Chat,
    Export::Report,
    Export::Standings(CsvStyle::Excel),
    Export::Results(CsvStyle::Excel),
    Export::EventFile,
    Export::HandOver(HandOver { sent_at: Some(STAMP.at), called_draft: None }),
];

/// Names that a careless writer or reader would change.
const AWKWARD: [&str; 24] = [
    "Anna Bauer",
    "anna bauer",
    "Anna Bauer (1)",
    "=1+1",
    "'=1+1",
    "BYE",
    "'BYE",
    "Freilos",
    "-",
    "@home",
    "+49",
    "007",
    "1-2",
    "'t Hart",
    "René, der Zweite",
    "Semi;colon",
    "\"Doc\" Brown",
    "a|b",
    "山田 太郎",
    "Zoë O’Neil",
    "<b>Bert</b>",
    "#1",
    "player",
    "'",
];

pub fn open(bytes: impl AsRef<[u8]>) -> Result<Event, ReadError> {
    match read(bytes.as_ref(), "cube.csv", STAMP)? {
        Content::Event { event, .. } | Content::Results(event) => Ok(event),
        Content::Backup(_) => panic!("this is a backup"),
    }
}

pub fn registration(id: u64, name: &str) -> Registration {
    Registration { person: Id::new(id), name: Name::parse(name).unwrap() }
}

pub fn event_of(names: &[&str]) -> Event {
    let players = names.iter().zip(1..).map(|(name, id)| registration(id, name)).collect();
    Event::create(Settings::suggested("Friday Cube", names.len()), players, &[], STAMP).unwrap()
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1))).cloned()
    }

    fn stamp(&mut self) -> Stamp {
        Stamp { seed: self.0.next_u64(), ..STAMP }
    }
}

/// An event of any mode, stopped at any point, with drops, latecomers and corrections.
pub fn random_event(seed: u64) -> Event {
    let mut dice = Dice::new(seed);
    let size = 2 + dice.below(12);
    let players =
        (0..size as u64).map(|id| registration(id, dice.pick(&AWKWARD).unwrap())).collect();
    let mut settings = Settings::suggested("Friday; \"Cube\"", size);
    let modes =
        [Mode::SwissWithCut, Mode::SwissWithCut, Mode::Swiss, Mode::Knockout, Mode::RoundRobin];
    settings.mode = dice.pick(&modes).unwrap();
    if [6, 8].contains(&size) && seed % 4 < 3 {
        settings.mode = Mode::TeamDraft;
    }
    settings.format = dice.pick(&[Format::Draft, Format::Sealed]).unwrap();
    settings.rounds = 1 + dice.below(3);
    settings.cut = 2 + dice.below(size - 1);
    settings.cut_by_seats = dice.below(2) == 0;
    settings.third_place = seed.is_multiple_of(2);
    let pods = if size >= 12 { vec![6, size - 6] } else { Vec::new() };
    let mut event = Event::create(settings, players, &pods, dice.stamp()).unwrap();
    for _ in 0..dice.below(70) {
        if let Some(command) = random_command(&event, &mut dice) {
            // A refusal changes nothing, which is as good a step as any.
            let _ = event.execute(command, dice.stamp());
        }
    }
    event
}

fn random_command(event: &Event, dice: &mut Dice) -> Option<Command> {
    let player = dice.pick(event.players())?.id;
    let missed = dice.pick(&[Missed::Nothing, Missed::Loss, Missed::Bye])?;
    let arrival = LateEntry { missed, ..LateEntry::default() };
    let scores = [(2, 0, 0), (2, 1, 0), (1, 2, 0), (0, 2, 0), (1, 1, 1), (0, 0, 3), (0, 1, 0)];
    let outcome = match dice.pick(&scores)? {
        _ if dice.below(15) == 0 => Outcome::DoubleLoss,
        (wins, losses, draws) => Outcome::games(wins, losses, draws),
    };
    Some(match (dice.below(30), event.next_step()) {
        (0 | 1, _) => Command::Drop { player, concede: dice.below(2) == 0 },
        (2, _) => Command::Reenter(player, arrival),
        (3, _) => {
            let id = 100 + event.revision() as u64;
            Command::AddPlayer(registration(id, dice.pick(&AWKWARD)?), arrival)
        }
        (4, _) => Command::Undo,
        (5, _) => Command::Clock(ClockCommand::Start),
        (6, _) => {
            let round = dice.pick(&event.round_ids())?;
            Command::Report(
                dice.pick(&event.matches(round))?.id,
                dice.pick(&[Some(outcome), None])?,
            )
        }
        (_, Step::DrawRound(_)) => Command::DrawRound,
        (_, Step::DrawCut(size)) => Command::DrawCut(size),
        (_, Step::BeginCutRound(_)) => Command::BeginCutRound,
        (_, Step::BeginRoundRobin) => Command::BeginRoundRobin,
        (_, Step::Wait { round, .. }) => {
            let table = event.matches(round).into_iter().find(|table| table.outcome.is_none())?;
            Command::Report(table.id, Some(outcome))
        }
        (7..12, Step::PlayOn(_)) => Command::BeginMatches(event.round_robin().suggested),
        (_, Step::PlayOn(_)) => {
            let view = event.round_robin();
            let playing = view.playing.first().map(|table| table.id);
            Command::Report(playing.or_else(|| dice.pick(&view.unplayed))?, Some(outcome))
        }
        (..25, Step::Finish) if event.team_score().is_some_and(|score| score.is_tied()) => {
            let teams = event.line_up()?;
            Command::BeginDecider([dice.pick(&teams[0])?, dice.pick(&teams[1])?])
        }
        (_, Step::Finish) => Command::Finish,
        (_, Step::Done) => return None,
    })
}

/// Each listed player's figures, by name, so that the order of ties does not count.
pub fn figures(event: &Event) -> Vec<String> {
    let names = event.full_names();
    let standings = event.standings();
    let mut rows: Vec<String> = standings
        .iter()
        .map(|row| {
            let deeper = standings.iter().filter(|other| other.depth > row.depth).count();
            let rates = [row.omw, row.gw, row.ogw].map(|rate| rate.decimal(7)).join(" ");
            let name = names[row.player.index()].to_lowercase();
            format!("{name}: {} {rates}, behind {deeper}", row.record)
        })
        .collect();
    rows.sort();
    rows
}
