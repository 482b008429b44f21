use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Id, Outcome, Player, PlayerId, Side};

/// Rounds count from 1, in the Swiss and again in the cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundId {
    Swiss(usize),
    Cut(usize),
    RoundRobin,
}

/// Names a match by its players, so a tap on an outdated screen cannot hit another match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MatchId {
    pub round: RoundId,
    pub players: [PlayerId; 2],
}

impl MatchId {
    pub fn side_of(self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.players[side.index()] == player)
    }

    pub(crate) fn opponent_of(self, player: PlayerId) -> Option<PlayerId> {
        self.side_of(player).map(|side| self.players[1 - side.index()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    pub id: MatchId,
    /// 0 for a round-robin match that was never called to a table.
    pub table: u32,
    pub outcome: Option<Outcome>,
    pub reason: Reason,
    pub rematch: bool,
    pub extra_minutes: u32,
}

impl Match {
    pub(crate) fn open(id: MatchId, table: u32, reason: Reason) -> Self {
        Self { id, table, outcome: None, reason, rematch: false, extra_minutes: 0 }
    }

    pub fn winner(&self) -> Option<PlayerId> {
        Some(self.id.players[self.outcome?.winner()?.index()])
    }
}

/// Why two players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    SamePoints,
    OddGroup,
    AvoidsRematch,
    LookAhead,
    ByRank,
    Rematch,
    AcrossTable,
    Lot,
    ByHand,
    Latecomer,
    Imported,
    Bracket,
    RoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bye {
    pub player: PlayerId,
    pub reason: ByeReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ByeReason {
    LowestRanked,
    FewestByes,
    AvoidsRematch,
    LookAhead,
    LastSeat,
    Lot,
    Awarded,
    Latecomer,
    ByHand,
    Imported,
}

/// Where a player is in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Absent,
    Match(u32),
    Bye,
    Missed,
}

/// A Swiss round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) matches: Vec<Match>,
    pub(crate) byes: Vec<Bye>,
    pub(crate) missed: Vec<PlayerId>,
    pub(crate) proven_best: bool,
    pub(crate) timing: Timing,
    places: Vec<Place>,
}

/// What the clock needs to know of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    /// The journal entry that opened the round; a round drawn anew gets a fresh clock.
    pub period: Id,
    /// When an open table last got its result.
    pub last_result_at: i64,
}

impl Round {
    pub(crate) fn new(timing: Timing, proven_best: bool) -> Self {
        let (matches, byes, missed, places) = Default::default();
        Self { matches, byes, missed, proven_best, timing, places }
    }

    /// In the order in which they were drawn; a fixed table may stand out of number.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    pub fn byes(&self) -> &[Bye] {
        &self.byes
    }

    /// Players for whom the round counts as a loss without an opponent.
    pub fn missed(&self) -> &[PlayerId] {
        &self.missed
    }

    pub fn is_proven_best(&self) -> bool {
        self.proven_best
    }

    pub(crate) fn has_result(&self) -> bool {
        self.matches.iter().any(|table| table.outcome.is_some())
    }

    pub fn match_of(&self, player: PlayerId) -> Option<&Match> {
        let Place::Match(index) = self.place_of(player) else { return None };
        self.matches.get(index as usize)
    }

    pub(crate) fn match_of_mut(&mut self, player: PlayerId) -> Option<&mut Match> {
        let Place::Match(index) = self.place_of(player) else { return None };
        self.matches.get_mut(index as usize)
    }

    pub(crate) fn place_of(&self, player: PlayerId) -> Place {
        self.places.get(player.index()).copied().unwrap_or(Place::Absent)
    }

    pub(crate) fn put(&mut self, player: PlayerId, place: Place) {
        if self.places.len() <= player.index() {
            self.places.resize(player.index() + 1, Place::Absent);
        }
        self.places[player.index()] = place;
    }
}

/// Numbers tables from the top, except that a player's fixed table goes with them.
pub(crate) fn number_tables(pairs: &[[PlayerId; 2]], players: &[Player]) -> Vec<u32> {
    let mut taken = BTreeSet::new();
    let mut claim = |pair: &[PlayerId; 2]| fixed_table(*pair, players).filter(|&n| taken.insert(n));
    let fixed: Vec<Option<u32>> = pairs.iter().map(&mut claim).collect();
    let mut free = (1..).filter(|number| !taken.contains(number));
    fixed.into_iter().filter_map(|number| number.or_else(|| free.next())).collect()
}

pub(crate) fn fixed_table(pair: [PlayerId; 2], players: &[Player]) -> Option<u32> {
    pair.iter().filter_map(|player| players[player.index()].fixed_table).min()
}
