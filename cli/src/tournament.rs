//! The calls that work on an event file or a results CSV.

use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::{
    self as rules, Audience, Command, CsvStyle, Event, Floor, Id, Language, LateEntry, Name,
    NameError, Refusal, Registration, RoundId, Settings, Stamp, Step, name_key,
};

use crate::source::Source;

/// No clock and no chance: the same call always prints the same.
pub const FIXED: Stamp = Stamp::utc(0, 0);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0:?} cannot be read: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("This is a backup. Restore it in the app and export one event from there.")]
    Backup,
    #[error("The file holds {0} events. Choose one with --event; `turnierwart events` lists them.")]
    WhichEvent(usize),
    #[error("There is no event {0}: the file holds {1}.")]
    NoSuchEvent(usize, usize),
    #[error("No header has all the columns that --columns names.")]
    Columns,
    #[error("{0} --columns says which column holds what.")]
    Unmapped(ReadError),
    #[error("{0}")]
    NoPlayers(String),
    #[error(transparent)]
    File(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0:?}: {1}")]
    Player(String, Refusal),
    #[error("{0:?}: {1}")]
    Name(String, NameError),
}

#[derive(Args)]
pub struct Standings {
    #[command(flatten)]
    source: Source,
    /// The least that a win rate counts for [default: the event's, or 0.33]
    #[arg(long)]
    floor: Option<FloorChoice>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FloorChoice {
    #[value(name = "0.33")]
    Official,
    #[value(name = "1/3")]
    OneThird,
}

#[derive(Args)]
pub struct Pair {
    #[command(flatten)]
    source: Source,
    /// Decides among equally good pairings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The planned number of Swiss rounds; without it a CSV gets one more, with no look-ahead
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// Leave this player out
    #[arg(long, value_name = "NAME")]
    drop: Vec<String>,
    /// Bring in a new or returning player
    #[arg(long, value_name = "NAME")]
    add: Vec<String>,
    /// Begin a further draft, in new pods by the standings
    #[arg(long)]
    new_draft: bool,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    source: Source,
    #[arg(long = "as")]
    kind: Kind,
    /// The language of chat text and report
    #[arg(long, default_value = "en")]
    language: LanguageChoice,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Chat,
    Report,
    Csv,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageChoice {
    En,
    De,
}

impl Standings {
    pub fn run(self) -> Result<String, Failure> {
        let (mut event, _) = self.source.open()?;
        if let Some(floor) = self.floor.filter(|_| !event.has_only_records()) {
            if event.finished_at().is_some() {
                event.execute(Command::Reopen, FIXED)?;
            }
            configure(&mut event, |settings| {
                settings.floor = match floor {
                    FloorChoice::Official => Floor::Official,
                    FloorChoice::OneThird => Floor::OneThird,
                }
            })?;
        }
        Ok(event.export(rules::Export::Standings(CsvStyle::Plain), Audience::default()))
    }
}

impl Pair {
    pub fn run(self) -> Result<String, Failure> {
        let (mut event, is_csv) = self.source.open()?;
        self.change_field(&mut event)?;
        let with_pods =
            self.new_draft || event.draft_count() > 1 || (is_csv && !event.seats().is_empty());
        if self.new_draft {
            // The seats need chance of their own, or they would repeat that of the draw.
            event.execute(Command::NewDraft, Stamp { seed: !self.seed, ..FIXED })?;
        }
        let one_more = is_csv.then(|| event.rounds().len() + 1);
        let planned = self.rounds.or(one_more).filter(|_| event.bracket().is_none());
        if let Some(rounds) = planned {
            configure(&mut event, |settings| settings.rounds = rounds)?;
        }
        let step = event.next_step();
        let command = match step {
            Step::DrawCut(size) if planned.is_none() => Command::DrawCut(size),
            _ if event.bracket().is_some() => Command::BeginCutRound,
            _ => Command::DrawRound,
        };
        event.execute(command, Stamp { seed: self.seed, ..FIXED })?;
        // Of pods in different rounds, the slowest has been paired.
        let round = match step {
            Step::DrawRound(number) => RoundId::Swiss(number),
            _ => event.current_round().ok_or(Refusal::NotStarted)?,
        };
        Ok(event.round_csv(round, with_pods))
    }

    fn change_field(&self, event: &mut Event) -> Result<(), Failure> {
        let mut keys: Vec<String> = event.full_names().iter().map(|name| name_key(name)).collect();
        let changes =
            self.drop.iter().map(|n| (n, false)).chain(self.add.iter().map(|n| (n, true)));
        for (text, is_added) in changes {
            let key = name_key(text);
            let known =
                keys.iter().position(|known| *known == key).map(|at| event.players()[at].id);
            let command = match (known, is_added) {
                (Some(player), false) => Command::Drop { player, concede: false },
                (Some(player), true) => Command::Reenter(player, LateEntry::default()),
                (None, false) => return Err(Failure::Player(text.clone(), Refusal::NoSuchPlayer)),
                (None, true) => {
                    let name = Name::parse(text).map_err(|e| Failure::Name(text.clone(), e))?;
                    let person = Id::new(u64::MAX - event.revision() as u64);
                    Command::AddPlayer(Registration { person, name }, LateEntry::default())
                }
            };
            // Each newcomer needs a lot of their own.
            let stamp = Stamp { seed: self.seed.wrapping_add(event.revision() as u64), ..FIXED };
            event.execute(command, stamp).map_err(|cause| Failure::Player(text.clone(), cause))?;
            if known.is_none() {
                keys.push(key);
            }
        }
        Ok(())
    }
}

impl Export {
    pub fn run(self) -> Result<String, Failure> {
        let export = match self.kind {
            Kind::Chat => rules::Export::Chat,
            Kind::Report => rules::Export::Report,
            Kind::Csv => rules::Export::Results(CsvStyle::Plain),
            Kind::Json => rules::Export::EventFile,
        };
        let language = match self.language {
            LanguageChoice::En => Language::English,
            LanguageChoice::De => Language::German,
        };
        Ok(self.source.open()?.0.export(export, Audience { language, ..Audience::default() }))
    }
}

fn configure(event: &mut Event, change: impl FnOnce(&mut Settings)) -> Result<(), Refusal> {
    let mut settings = event.settings().clone();
    change(&mut settings);
    match event.execute(Command::Configure(settings), FIXED) {
        Err(Refusal::NothingChanges) => Ok(()),
        outcome => outcome,
    }
}
