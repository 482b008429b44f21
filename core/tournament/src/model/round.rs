use crate::{Id, Outcome, PlayerId, Side};

/// Rounds count from 1, in the Swiss and again in the cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RoundId {
    Swiss(usize),
    Cut(usize),
    RoundRobin,
}

/// Names a match by its players, so a tap on an outdated screen cannot hit another match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
pub struct Match {
    pub id: MatchId,
    /// 0 for a round-robin match that was never called to a table.
    pub table: u32,
    pub outcome: Option<Outcome>,
    /// Not played: the loser has dropped from a round robin. It scores like a bye.
    pub forfeit: bool,
    pub reason: Reason,
    pub rematch: bool,
    pub extra_minutes: u32,
}

impl Match {
    pub(crate) fn open(id: MatchId, table: u32, reason: Reason) -> Self {
        Self { id, table, outcome: None, forfeit: false, reason, rematch: false, extra_minutes: 0 }
    }

    /// Whether a new draw would lose its result. A match that began early is kept by any draw.
    pub(crate) fn holds_draw(&self) -> bool {
        self.outcome.is_some() && self.reason != Reason::Early
    }

    pub fn winner(&self) -> Option<PlayerId> {
        Some(self.id.players[self.outcome?.winner()?.index()])
    }
}

pub(crate) fn sort_by_table(matches: &mut [Match]) {
    matches.sort_by_key(|table| table.table);
}

/// Why two players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Begun before its round was drawn.
    Early,
    /// The extra match between level teams.
    Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub player: PlayerId,
    pub reason: ByeReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Empty where the round was drawn for all at once. Otherwise it takes the place of `timing`,
    /// and has none for a pod that has yet to draw this round.
    pub(crate) by_pod: Vec<Option<Timing>>,
    /// Meetings before this round are no rematches from here on.
    pub(crate) opens_draft: bool,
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
    pub(crate) fn new(timing: Timing, opens_draft: bool) -> Self {
        let (matches, byes, missed, by_pod, places) = Default::default();
        Self { matches, byes, missed, proven_best: true, timing, by_pod, opens_draft, places }
    }

    /// None if the round is not drawn for that pod.
    pub(crate) fn timing_of(&self, pod: usize) -> Option<Timing> {
        if self.by_pod.is_empty() { Some(self.timing) } else { *self.by_pod.get(pod)? }
    }

    /// Takes these players out, with their tables and whoever sits at them.
    pub(crate) fn remove(&mut self, leaves: impl Fn(PlayerId) -> bool) -> Vec<Match> {
        let goes = |table: &Match| table.id.players.into_iter().any(&leaves);
        let (gone, kept) = std::mem::take(&mut self.matches).into_iter().partition(goes);
        self.matches = kept;
        self.byes.retain(|bye| !leaves(bye.player));
        self.missed.retain(|&player| !leaves(player));
        self.places.fill(Place::Absent);
        for (table, index) in self.matches.iter().zip(0..) {
            table.id.players.iter().for_each(|p| self.places[p.index()] = Place::Match(index));
        }
        self.byes.iter().for_each(|bye| self.places[bye.player.index()] = Place::Bye);
        self.missed.iter().for_each(|player| self.places[player.index()] = Place::Missed);
        gone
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
        self.matches.iter().any(Match::holds_draw)
    }

    pub fn match_of(&self, player: PlayerId) -> Option<&Match> {
        let Place::Match(index) = self.place_of(player) else { return None };
        self.matches.get(index as usize)
    }

    /// Seen from that player.
    pub(crate) fn outcome_of(&self, player: PlayerId) -> Option<Outcome> {
        match self.place_of(player) {
            Place::Bye => Some(Outcome::BYE),
            Place::Missed => Some(Outcome::MISSED),
            _ => {
                let table = self.match_of(player)?;
                Some(table.outcome?.seen_from(table.id.side_of(player)?))
            }
        }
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
