//! What can happen in an event. `format` says how it is stored.

use chrono::NaiveDate;

use crate::model::clock::ClockSetting;
use crate::model::seating::Seating;
use crate::model::swiss::Table;
use crate::{Bye, Id, MatchId, Name, Note, Outcome, PlayerId, Record, Settings};

/// All that one command did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: Id,
    pub at: i64,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Created(Box<Settings>),
    Configured(Box<Settings>),
    /// The day on which the event is played.
    Dated(NaiveDate),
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
    Seated(Seating),
    /// The player takes the last seat of that pod.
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
    /// The pairings stay, although an earlier result has changed.
    DrawKept,
    /// In the current round of the player's pod, like the three kinds below. Whoever sat at that table gets the number that is freed.
    TableMoved {
        player: PlayerId,
        table: u32,
    },
    Swapped([PlayerId; 2]),
    /// In the current round; both give up the bye or loss that they had in it.
    TableAdded(Table),
    /// At an open table of the current round, in which the absent player then has no place.
    Replaced {
        absent: PlayerId,
        by: PlayerId,
    },
    /// A round without an opponent, counted as a bye or as a loss.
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
    /// A round-robin match that a player who has dropped will not play.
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
        setting: ClockSetting,
    },
    /// All that is known of a player's evening. Such an event has no matches.
    FinalRecord {
        player: PlayerId,
        record: Record,
    },
    Finished,
    Reopened,
    HandedOver,
    /// The next round of some pods. With `clock` they share that of other pods.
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
    /// A match of a round that is not drawn yet.
    BegunEarly {
        round: usize,
        table: Table,
    },
    /// The seats of a further draft that has no round yet.
    DraftTakenBack,
    JoinedTeam {
        player: PlayerId,
        team: usize,
        replaces: Option<PlayerId>,
    },
    DeciderBegun(Table),
    /// Takes back the entry with this id.
    Undone(Id),
    Redone(Id),
}
