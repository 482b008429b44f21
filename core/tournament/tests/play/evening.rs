//! An event whose players are called A, B, C, …, and which is played in short scripts such as
//! `"A-B 2-1, C-D, E"`: a result, an open table and a bye.

use std::ops::Deref;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
pub use turnierwart_tournament::Command::*;
pub use turnierwart_tournament::Language::{English, German};
pub use turnierwart_tournament::*;

pub const MINUTE: i64 = 60_000;
pub const WIN: Option<Outcome> = Some(Outcome::games(2, 0, 0));

#[derive(Clone)]
pub struct Evening {
    pub event: Event,
    pub now: i64,
    chance: ChaCha8Rng,
}

impl Deref for Evening {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

pub fn guest(number: usize) -> Registration {
    let name =
        if number < 26 { char::from(b'A' + number as u8).into() } else { format!("P{number}") };
    Registration { person: Id::new(number as u64), name: Name::parse(&name).unwrap() }
}

pub fn arrival(missed: Missed) -> LateEntry {
    LateEntry { missed, ..LateEntry::default() }
}

impl Evening {
    /// A draft with the suggested settings, as far as `change` leaves them.
    pub fn seeded(seed: u64, pods: &[usize], change: impl Fn(&mut Settings)) -> Self {
        let count = pods.iter().sum();
        let mut settings = Settings::suggested("Friday Cube", count);
        change(&mut settings);
        let players = (0..count).map(guest).collect();
        let event = Event::create(settings, players, pods, Stamp::utc(0, seed)).unwrap();
        Self { event, now: 0, chance: ChaCha8Rng::seed_from_u64(!seed) }
    }

    pub fn from_csv(text: &str) -> Self {
        let Ok(files::Content::Results(event)) =
            files::read(text.as_bytes(), "case.csv", Stamp::utc(0, 1))
        else {
            panic!("not a results CSV");
        };
        Self { event, now: 0, chance: ChaCha8Rng::seed_from_u64(1) }
    }

    pub fn draft(players: usize) -> Self {
        Self::seeded(1, &[players], |_| ())
    }

    /// Without seats; a knockout is seeded A, B, C, …
    pub fn of(mode: Mode, players: usize) -> Self {
        Self::seeded(1, &[players], |settings| {
            (settings.mode, settings.format) = (mode, Format::Constructed);
            settings.seed_in_order = true;
        })
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.chance.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        self.event.execute(command, Stamp::utc(self.now, self.chance.next_u64()))
    }

    #[track_caller]
    pub fn run(&mut self, command: Command) -> &mut Self {
        assert_eq!(self.attempt(command.clone()), Ok(()), "{command:?}");
        self
    }

    /// Also checks that nothing has changed.
    #[track_caller]
    pub fn refuses(&mut self, command: Command, refusal: Refusal) -> &mut Self {
        let before = (self.state(), self.records(0));
        assert_eq!(self.attempt(command), Err(refusal));
        assert_eq!((self.state(), self.records(0)), before);
        self
    }

    pub fn configured(&self, change: impl Fn(&mut Settings)) -> Command {
        let mut settings = self.settings().clone();
        change(&mut settings);
        Configure(settings)
    }

    pub fn set(&mut self, change: impl Fn(&mut Settings)) -> &mut Self {
        self.run(self.configured(change))
    }

    pub fn wait(&mut self, minutes: i64) -> &mut Self {
        self.now += minutes * MINUTE;
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        self.event = Event::from_records(self.id(), &self.records(0)).unwrap();
        self
    }

    #[track_caller]
    pub fn who(&self, name: &str) -> PlayerId {
        self.players().iter().find(|player| player.name.first() == name).unwrap().id
    }

    pub fn names(&self, players: impl IntoIterator<Item = PlayerId>) -> String {
        players.into_iter().map(|player| self.name(player)).collect::<Vec<_>>().join(" ")
    }

    /// The latest match of a pair such as `"A-B"`.
    #[track_caller]
    pub fn table(&self, pair: &str) -> Match {
        let (a, b) = pair.split_once('-').unwrap();
        let (a, b) = (self.who(a), self.who(b));
        let mut ids = self
            .round_ids()
            .into_iter()
            .rev()
            .flat_map(|round| [[a, b], [b, a]].map(|players| MatchId { round, players }));
        ids.find_map(|id| self.find_match(id)).expect(pair)
    }

    /// The command for a result such as `"A-B 2-1"`; a pair alone clears its result.
    #[track_caller]
    pub fn result(&self, line: &str) -> Command {
        let (pair, score) = line.split_once(' ').unwrap_or((line, ""));
        let id = self.table(pair).id;
        let side = id.side_of(self.who(pair.split('-').next().unwrap())).unwrap();
        let score = if score.len() == 3 { format!("{score}-0") } else { score.to_owned() };
        let outcome =
            (!score.is_empty()).then(|| serde_json::from_value::<Outcome>(score.into()).unwrap());
        Report(id, outcome.map(|outcome| outcome.seen_from(side)))
    }

    #[track_caller]
    pub fn report(&mut self, script: &str) -> &mut Self {
        for line in script.split(", ") {
            self.run(self.result(line));
        }
        self
    }

    /// A Swiss round with exactly these tables. Whoever is not named sits it out as dropped.
    pub fn round(&mut self, script: &str) -> &mut Self {
        let named =
            |line: &str| line.split(' ').next().unwrap().split('-').map(|n| self.who(n)).collect();
        let tables: Vec<Vec<PlayerId>> = script.split(", ").map(named).collect();
        for player in self.players().to_vec() {
            match (player.dropped, tables.concat().contains(&player.id)) {
                (true, true) => self.run(Reenter(player.id, LateEntry::default())),
                (false, false) => self.run(Drop { player: player.id, concede: false }),
                _ => continue,
            };
        }
        self.run(if self.rounds().len() < self.settings().rounds { DrawRound } else { AddRound });
        let drawn = self.current_round().unwrap();
        for (index, pair) in tables.iter().filter(|table| table.len() == 2).enumerate() {
            for side in 0..2 {
                let seated = self.matches(drawn)[index].id.players;
                if seated[side] == pair[side] || seated == [pair[1], pair[0]] {
                    continue;
                }
                let leaves = seated.into_iter().find(|player| !pair.contains(player)).unwrap();
                if !seated.contains(&pair[side]) {
                    self.run(SwapPlayers(pair[side], leaves));
                }
            }
        }
        script.split(", ").filter(|line| line.contains(' ')).fold(self, |e, line| e.report(line))
    }

    pub fn leave(&mut self, name: &str) -> &mut Self {
        self.run(Drop { player: self.who(name), concede: false })
    }

    pub fn concede(&mut self, name: &str) -> &mut Self {
        self.run(Drop { player: self.who(name), concede: true })
    }

    pub fn add(&mut self, arrival: LateEntry) -> &mut Self {
        self.run(AddPlayer(guest(self.players().len()), arrival))
    }

    pub fn current(&self) -> Vec<Match> {
        self.matches(self.current_round().unwrap())
    }

    /// The current round's tables and then its byes, in the order of the alphabet.
    pub fn pairs(&self) -> String {
        let pair = |table: Match| {
            let [a, b] = table.id.players;
            format!("{}-{}", self.name(a.min(b)), self.name(a.max(b)))
        };
        let mut lines: Vec<String> = self.current().into_iter().map(pair).collect();
        lines.sort();
        let mut byes = self.byes();
        byes.sort();
        lines.extend(byes.into_iter().map(|player| self.name(player).to_owned()));
        lines.join(", ")
    }

    pub fn byes(&self) -> Vec<PlayerId> {
        match self.bracket() {
            Some(tree) => {
                tree.rounds[tree.begun - 1].iter().filter_map(BracketMatch::bye).collect()
            }
            None => self
                .rounds()
                .last()
                .into_iter()
                .flat_map(Round::byes)
                .map(|bye| bye.player)
                .collect(),
        }
    }

    pub fn order(&self) -> String {
        self.names(self.standings().into_iter().map(|row| row.player))
    }

    pub fn row(&self, name: &str) -> Standing {
        self.standings().into_iter().find(|row| row.player == self.who(name)).unwrap()
    }

    /// Gives each open table of a round a result by chance.
    pub fn play(&mut self, round: RoundId) -> &mut Self {
        let outcomes = self.settings().best_of.usual_outcomes(!matches!(round, RoundId::Cut(_)));
        for table in self.matches(round).into_iter().filter(|table| table.outcome.is_none()) {
            let outcome = self.pick(&outcomes);
            self.run(Report(table.id, Some(outcome)));
        }
        self
    }

    /// The same for the current round of one pod.
    pub fn play_pod(&mut self, pod: usize) -> &mut Self {
        for table in self.tables_of(pod).into_iter().filter(|table| table.outcome.is_none()) {
            self.run(Report(table.id, WIN));
        }
        self
    }

    pub fn tables_of(&self, pod: usize) -> Vec<Match> {
        let tables = self.current_matches().into_iter();
        tables.filter(|table| self.is_in_pod(table.id, Some(pod))).collect()
    }

    pub fn last_line(&self) -> String {
        self.history(English).pop().unwrap().text
    }

    pub fn play_round(&mut self) -> &mut Self {
        self.run(DrawRound);
        self.play(self.current_round().unwrap())
    }

    /// Does what the app's main button offers.
    pub fn step(&mut self) -> &mut Self {
        match self.next_step() {
            Step::DrawRound(_) => self.run(DrawRound),
            Step::DrawCut(size) => self.run(DrawCut(size)),
            Step::BeginCutRound(_) => self.run(BeginCutRound),
            Step::BeginRoundRobin => self.run(BeginRoundRobin),
            Step::Wait { round, .. } => self.play(round),
            Step::PlayOn(_) => match self.round_robin().suggested {
                matches if matches.is_empty() => self.play(RoundId::RoundRobin),
                matches => self.run(BeginMatches(matches)),
            },
            Step::Finish => self.run(Finish),
            Step::Done => self,
        }
    }

    pub fn play_to_the_end(&mut self) -> &mut Self {
        let ends = (0..500).any(|_| self.step().next_step() == Step::Done);
        assert!(ends, "stuck at {:?}", self.next_step());
        self
    }

    /// All that can be seen of the event, apart from its history.
    pub fn state(&self) -> String {
        let field = (self.settings(), self.players(), self.seats(), self.full_names());
        let play = (self.rounds(), self.bracket(), self.matches(RoundId::RoundRobin));
        let progress = (self.phase(), self.next_step(), self.offers_new_draw(), self.clock());
        let loose = (self.early_matches(), self.pod_clocks(), self.team_score());
        format!("{:?}", (field, play, progress, loose, self.finished_at()))
    }
}
