//! A journal entry and its facts. Today's kinds include those of version 1.

use serde::{Deserialize, Serialize};

use super::values::Day;
use super::version_1;
use crate::journal::fact::{Entry, Fact};
use crate::model::clock::ClockSetting;
use crate::model::seating::Seating;
use crate::model::swiss::Table;
use crate::{Bye, Id, MatchId, Name, Note, Outcome, PlayerId, Record, Settings};

/// One line of JSON.
pub(crate) fn write(entry: &Entry) -> String {
    super::json(entry)
}

pub(crate) fn read(record: &str) -> Result<Entry, String> {
    serde_json::from_str(record).map_err(|error| error.to_string())
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryRecord {
    id: Id,
    at: i64,
    facts: Vec<FactRecord>,
}
stored_as!(Entry, EntryRecord);

impl From<&Entry> for EntryRecord {
    fn from(Entry { id, at, facts }: &Entry) -> Self {
        Self { id: *id, at: *at, facts: facts.iter().cloned().map(FactRecord::from).collect() }
    }
}

impl From<EntryRecord> for Entry {
    fn from(EntryRecord { id, at, facts }: EntryRecord) -> Self {
        version_1::dated(Self { id, at, facts: facts.into_iter().map(Fact::from).collect() })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum FactRecord {
    Created(Box<Settings>),
    Configured(Box<Settings>),
    Dated(Day),
    Noted(Box<Note>),
    Registered {
        player: PlayerId,
        person: Id,
        name: Box<Name>,
        lot: u32,
    },
    Renamed {
        player: PlayerId,
        name: Box<Name>,
    },
    Dropped(PlayerId),
    Returned(PlayerId),
    ByesAwarded {
        player: PlayerId,
        through: usize,
    },
    TableFixed {
        player: PlayerId,
        table: Option<u32>,
    },
    TeamsFormed(Vec<Vec<PlayerId>>),
    Seating {
        from_round: usize,
        pods: Vec<Vec<PlayerId>>,
    },
    /// Only in version 1.
    Seated(Vec<Vec<PlayerId>>),
    JoinedPod {
        player: PlayerId,
        pod: usize,
    },
    RoundDrawn {
        seed: Id,
        tables: Vec<Table>,
        byes: Vec<Bye>,
        proven_best: bool,
    },
    RoundTakenBack,
    DrawKept,
    TableMoved {
        player: PlayerId,
        table: u32,
    },
    Swapped([PlayerId; 2]),
    TableAdded(Table),
    Replaced {
        absent: PlayerId,
        by: PlayerId,
    },
    RoundMissed {
        round: usize,
        player: PlayerId,
        as_bye: bool,
    },
    CutDrawn {
        seeds: Vec<PlayerId>,
        places: Vec<Option<PlayerId>>,
        by_seats: bool,
    },
    CutRoundBegun,
    Withdrawn {
        player: PlayerId,
        from_round: usize,
    },
    RoundRobinBegun,
    MatchBegun {
        of: MatchId,
        table: u32,
    },
    MatchCancelled(MatchId),
    Forfeited {
        of: MatchId,
        by: PlayerId,
    },
    Reported {
        of: MatchId,
        outcome: Option<Outcome>,
    },
    Extended {
        of: MatchId,
        minutes: u32,
    },
    ClockSet {
        period: Id,
        dial: ClockSetting,
    },
    FinalRecord {
        player: PlayerId,
        record: Record,
    },
    Finished,
    Reopened,
    HandedOver,
    PodsDrawn {
        round: usize,
        pods: Vec<usize>,
        clock: Option<Id>,
        seed: Id,
        tables: Vec<Table>,
        byes: Vec<Bye>,
        proven_best: bool,
    },
    PodsTakenBack {
        round: usize,
        pods: Vec<usize>,
    },
    BegunEarly {
        round: usize,
        table: Table,
    },
    DraftTakenBack,
    JoinedTeam {
        player: PlayerId,
        team: usize,
        replaces: Option<PlayerId>,
    },
    DeciderBegun(Table),
    Undone(Id),
    Redone(Id),
}

impl From<Fact> for FactRecord {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::Created(settings) => Self::Created(settings),
            Fact::Configured(settings) => Self::Configured(settings),
            Fact::Dated(day) => Self::Dated(Day(day)),
            Fact::Noted(note) => Self::Noted(note),
            Fact::Registered { player, person, name, lot } => {
                Self::Registered { player, person, name, lot }
            }
            Fact::Renamed { player, name } => Self::Renamed { player, name },
            Fact::Dropped(player) => Self::Dropped(player),
            Fact::Returned(player) => Self::Returned(player),
            Fact::ByesAwarded { player, through } => Self::ByesAwarded { player, through },
            Fact::TableFixed { player, table } => Self::TableFixed { player, table },
            Fact::TeamsFormed(teams) => Self::TeamsFormed(teams),
            Fact::Seated(Seating { from_round, pods }) => Self::Seating { from_round, pods },
            Fact::JoinedPod { player, pod } => Self::JoinedPod { player, pod },
            Fact::RoundDrawn { seed, tables, byes, proven_best } => {
                Self::RoundDrawn { seed, tables, byes, proven_best }
            }
            Fact::RoundTakenBack => Self::RoundTakenBack,
            Fact::TableMoved { player, table } => Self::TableMoved { player, table },
            Fact::Swapped(players) => Self::Swapped(players),
            Fact::DrawKept => Self::DrawKept,
            Fact::Replaced { absent, by } => Self::Replaced { absent, by },
            Fact::TableAdded(table) => Self::TableAdded(table),
            Fact::RoundMissed { round, player, as_bye } => {
                Self::RoundMissed { round, player, as_bye }
            }
            Fact::CutDrawn { seeds, places, by_seats } => {
                Self::CutDrawn { seeds, places, by_seats }
            }
            Fact::CutRoundBegun => Self::CutRoundBegun,
            Fact::Withdrawn { player, from_round } => Self::Withdrawn { player, from_round },
            Fact::RoundRobinBegun => Self::RoundRobinBegun,
            Fact::MatchBegun { of, table } => Self::MatchBegun { of, table },
            Fact::MatchCancelled(of) => Self::MatchCancelled(of),
            Fact::Forfeited { of, by } => Self::Forfeited { of, by },
            Fact::Reported { of, outcome } => Self::Reported { of, outcome },
            Fact::Extended { of, minutes } => Self::Extended { of, minutes },
            Fact::ClockSet { period, setting } => Self::ClockSet { period, dial: setting },
            Fact::FinalRecord { player, record } => Self::FinalRecord { player, record },
            Fact::Finished => Self::Finished,
            Fact::Reopened => Self::Reopened,
            Fact::HandedOver => Self::HandedOver,
            Fact::PodsDrawn { round, pods, clock, seed, tables, byes, proven_best } => {
                Self::PodsDrawn { round, pods, clock, seed, tables, byes, proven_best }
            }
            Fact::PodsTakenBack { round, pods } => Self::PodsTakenBack { round, pods },
            Fact::BegunEarly { round, table } => Self::BegunEarly { round, table },
            Fact::DraftTakenBack => Self::DraftTakenBack,
            Fact::JoinedTeam { player, team, replaces } => {
                Self::JoinedTeam { player, team, replaces }
            }
            Fact::DeciderBegun(table) => Self::DeciderBegun(table),
            Fact::Undone(entry) => Self::Undone(entry),
            Fact::Redone(entry) => Self::Redone(entry),
        }
    }
}

impl From<FactRecord> for Fact {
    fn from(record: FactRecord) -> Self {
        match record {
            FactRecord::Created(settings) => Self::Created(settings),
            FactRecord::Configured(settings) => Self::Configured(settings),
            FactRecord::Dated(Day(day)) => Self::Dated(day),
            FactRecord::Noted(note) => Self::Noted(note),
            FactRecord::Registered { player, person, name, lot } => {
                Self::Registered { player, person, name, lot }
            }
            FactRecord::Renamed { player, name } => Self::Renamed { player, name },
            FactRecord::Dropped(player) => Self::Dropped(player),
            FactRecord::Returned(player) => Self::Returned(player),
            FactRecord::ByesAwarded { player, through } => Self::ByesAwarded { player, through },
            FactRecord::TableFixed { player, table } => Self::TableFixed { player, table },
            FactRecord::TeamsFormed(teams) => Self::TeamsFormed(teams),
            FactRecord::Seating { from_round, pods } => Self::Seated(Seating { from_round, pods }),
            FactRecord::Seated(pods) => version_1::seated(pods),
            FactRecord::JoinedPod { player, pod } => Self::JoinedPod { player, pod },
            FactRecord::RoundDrawn { seed, tables, byes, proven_best } => {
                Self::RoundDrawn { seed, tables, byes, proven_best }
            }
            FactRecord::RoundTakenBack => Self::RoundTakenBack,
            FactRecord::TableMoved { player, table } => Self::TableMoved { player, table },
            FactRecord::Swapped(players) => Self::Swapped(players),
            FactRecord::DrawKept => Self::DrawKept,
            FactRecord::Replaced { absent, by } => Self::Replaced { absent, by },
            FactRecord::TableAdded(table) => Self::TableAdded(table),
            FactRecord::RoundMissed { round, player, as_bye } => {
                Self::RoundMissed { round, player, as_bye }
            }
            FactRecord::CutDrawn { seeds, places, by_seats } => {
                Self::CutDrawn { seeds, places, by_seats }
            }
            FactRecord::CutRoundBegun => Self::CutRoundBegun,
            FactRecord::Withdrawn { player, from_round } => Self::Withdrawn { player, from_round },
            FactRecord::RoundRobinBegun => Self::RoundRobinBegun,
            FactRecord::MatchBegun { of, table } => Self::MatchBegun { of, table },
            FactRecord::MatchCancelled(of) => Self::MatchCancelled(of),
            FactRecord::Forfeited { of, by } => Self::Forfeited { of, by },
            FactRecord::Reported { of, outcome } => Self::Reported { of, outcome },
            FactRecord::Extended { of, minutes } => Self::Extended { of, minutes },
            FactRecord::ClockSet { period, dial } => Self::ClockSet { period, setting: dial },
            FactRecord::FinalRecord { player, record } => Self::FinalRecord { player, record },
            FactRecord::Finished => Self::Finished,
            FactRecord::Reopened => Self::Reopened,
            FactRecord::HandedOver => Self::HandedOver,
            FactRecord::PodsDrawn { round, pods, clock, seed, tables, byes, proven_best } => {
                Self::PodsDrawn { round, pods, clock, seed, tables, byes, proven_best }
            }
            FactRecord::PodsTakenBack { round, pods } => Self::PodsTakenBack { round, pods },
            FactRecord::BegunEarly { round, table } => Self::BegunEarly { round, table },
            FactRecord::DraftTakenBack => Self::DraftTakenBack,
            FactRecord::JoinedTeam { player, team, replaces } => {
                Self::JoinedTeam { player, team, replaces }
            }
            FactRecord::DeciderBegun(table) => Self::DeciderBegun(table),
            FactRecord::Undone(entry) => Self::Undone(entry),
            FactRecord::Redone(entry) => Self::Redone(entry),
        }
    }
}
