//! The rules of a Magic: The Gathering event: pairing, standings, brackets, files and reports.
//!
//! An [`Event`] is a journal. A [`Command`] either adds one entry to it or is refused and changes
//! nothing. Time and chance come in through a [`Stamp`].
//!
//! ```
//! use turnierwart_tournament::{Command, Event, Id, Name, Outcome, Registration, Settings, Stamp};
//!
//! let stamp = Stamp::utc(0, 7);
//! let players = ["Anna Bauer", "Bert", "Mira", "Tom"].iter().zip(1..).map(|(name, id)| {
//!     Ok(Registration { person: Id::new(id), name: Name::parse(name)? })
//! });
//! let players = players.collect::<Result<Vec<_>, turnierwart_tournament::NameError>>()?;
//! let mut event = Event::create(Settings::suggested("Friday Cube", 4), players, &[], stamp)?;
//!
//! event.execute(Command::DrawRound, stamp)?;
//! let table = event.rounds()[0].matches()[0].id;
//! event.execute(Command::Report(table, Some(Outcome::games(2, 1, 0))), stamp)?;
//!
//! let leader = &event.standings()[0];
//! assert_eq!((leader.player, leader.record.points()), (table.players[0], 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod called_draft;
mod chance;
mod club;
mod command;
mod dealing;
mod decide;
mod drafts;
mod event;
mod example;
pub mod files;
pub mod format;
pub mod import;
mod journal;
pub mod limits;
mod model;
mod outlook;
mod pairing;
pub mod plans;
mod pods;
mod progress;
mod refusal;
mod reports;
mod roster;
pub mod snapshot;
mod standings;
mod steps;
mod summary;
mod team_score;
mod timing;
mod words;

pub use called_draft::{CalledDraft, DraftStage, DraftTask};
pub use club::{
    AllSeries, Appearance, Club, Earned, Member, Ranking, Scoring, Season, SeasonRow, Series,
    Showing, WhatWins, known_cubes, suggested_archetypes,
};
pub use command::{
    ClockCommand, Command, LateEntry, Missed, PodCommand, Registration, Stamp, Start, Warning,
};
pub use dealing::Recipe;
pub use event::Event;
pub use journal::{HistoryLine, JournalError, Relation};
pub use model::alarm::Alarm;
pub use model::bracket::{Bracket, BracketMatch, Slot};
pub use model::clock::{Call, Clock};
pub use model::deck::{Colour, Colours, Deck};
pub use model::fitting_names::FittingNames;
pub use model::id::Id;
pub use model::name::{Name, NameError, name_key, search_key};
pub use model::notes::{Cube, Note};
pub use model::outcome::{Outcome, Side};
pub use model::player::{Player, PlayerId};
pub use model::prizes::Prizes;
pub use model::round::{Bye, ByeReason, Match, MatchId, Reason, Round, RoundId};
pub use model::round_robin::RoundRobinView;
pub use model::settings::{BestOf, Floor, Format, Mode, Settings};
pub use model::suggest;
pub use outlook::{Outlook, Prospect, Verdict};
pub use progress::{Phase, Step};
pub use refusal::Refusal;
pub use reports::{Audience, ClubCsv, CsvStyle, Export};
pub use roster::{Attendance, Attended, MergeError, MergedEntry, Person, Roster};
pub use standings::{Played, Rate, Record, Standing, Tiebreak};
pub use steps::Pause;
pub use summary::{Encounter, Placing, Summary};
pub use team_score::{TeamMatch, TeamScore};
pub use words::{Language, isolated};
