//! The stored form of an event, version 1. Names and shapes here are a file format: see
//! `docs/formats.md` before changing one.

use serde::{Deserialize, Serialize};

use crate::model::clock::Dial;
use crate::{Bye, Id, MatchId, Name, Outcome, PlayerId, Reason, Settings};

/// All that one command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub id: Id,
    pub at: i64,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Fact {
    Created(Box<Settings>),
    Configured(Box<Settings>),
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
    /// Each pod's players, clockwise.
    Seated(Vec<Vec<PlayerId>>),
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
    /// In the current round. Whoever sat at that table gets the number that is freed.
    TableMoved {
        player: PlayerId,
        table: u32,
    },
    Swapped([PlayerId; 2]),
    /// In the current round; the first player gives up their bye.
    TableAdded(Table),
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
        dial: Dial,
    },
    Finished,
    Reopened,
    HandedOver,
    /// Takes back the entry with this id.
    Undone(Id),
    Redone(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub number: u32,
    pub players: [PlayerId; 2],
    pub reason: Reason,
}
