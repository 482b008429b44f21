//! Everyone meets everyone, in any order. Only matches that have begun are kept; the others follow
//! from who is still in.

use std::collections::BTreeMap;

use super::entrants::Entrants;
use super::swiss::Table;
use super::{Fit, fits};
use crate::{Id, Match, MatchId, Outcome, PlayerId, Reason, Refusal, RoundId, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoundRobin {
    /// Names the clock.
    pub period: Id,
    /// Otherwise each pod plays a round robin of its own.
    pub across_pods: bool,
    /// Each plays only the members of the other team.
    pub by_teams: bool,
    /// Being played, over or forfeited. The first player is the one who registered first. Only the
    /// teams' deciding match has them the other way round, since its players have met already.
    pub begun: BTreeMap<MatchId, Match>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundRobinView {
    pub playing: Vec<Match>,
    /// Matches of free players that can all start now, as many as possible.
    pub suggested: Vec<MatchId>,
    /// Players who are at no table and have a match left.
    pub free: Vec<PlayerId>,
    pub unplayed: Vec<MatchId>,
    /// Forfeits too.
    pub finished: Vec<Match>,
}

pub(crate) fn match_between(a: PlayerId, b: PlayerId) -> MatchId {
    MatchId { round: RoundId::RoundRobin, players: [a.min(b), a.max(b)] }
}

impl RoundRobin {
    pub(crate) fn playing(&self) -> impl Iterator<Item = &Match> {
        self.begun.values().filter(|table| table.outcome.is_none())
    }

    pub(crate) fn view(&self, entrants: &Entrants) -> RoundRobinView {
        let (mut playing, finished): (Vec<Match>, Vec<Match>) =
            self.begun.values().partition(|table| table.outcome.is_none());
        playing.sort_by_key(|table| table.table);
        let unplayed = self.unplayed(entrants);
        let mut is_free = vec![false; entrants.len()];
        for player in unplayed.iter().flat_map(|id| id.players) {
            is_free[player.index()] = true;
        }
        for player in playing.iter().flat_map(|table| table.id.players) {
            is_free[player.index()] = false;
        }
        let active = entrants.active().map(|player| player.id);
        let free: Vec<PlayerId> = active.filter(|player| is_free[player.index()]).collect();
        let suggested = self.suggest(&free, entrants);
        RoundRobinView { playing, suggested, free, unplayed, finished }
    }

    pub(crate) fn unplayed(&self, entrants: &Entrants) -> Vec<MatchId> {
        let active: Vec<PlayerId> = entrants.active().map(|player| player.id).collect();
        let pairs = active
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| active[index + 1..].iter().map(move |&b| match_between(a, b)));
        pairs.filter(|&id| self.is_unplayed(id, entrants)).collect()
    }

    /// Whether these two should meet and have not, whether or not they are still in.
    pub(crate) fn is_owed(&self, id: MatchId, entrants: &Entrants) -> bool {
        let [Ok(a), Ok(b)] = id.players.map(|player| entrants.known(player)) else { return false };
        let should_meet = || match id.players.map(|player| entrants.teams.place_of(player)) {
            _ if !self.by_teams => self.across_pods || a.pod == b.pod,
            [Some(x), Some(y)] => x.0 != y.0 && self.between_places(id, entrants).is_none(),
            _ => false,
        };
        id.round == RoundId::RoundRobin
            && a.id < b.id
            && should_meet()
            && !self.begun.contains_key(&id)
    }

    /// The match of two team members, or of those whose places they have taken.
    pub(crate) fn between_places(&self, id: MatchId, entrants: &Entrants) -> Option<&Match> {
        let [first, second] = id.players.map(|player| entrants.teams.line_of(player));
        let mut ids = first.iter().flat_map(|&a| second.iter().map(move |&b| match_between(a, b)));
        ids.find_map(|id| self.begun.get(&id))
    }

    pub(crate) fn decider(&self) -> Option<&Match> {
        self.begun.values().find(|table| table.reason == Reason::Decider)
    }

    pub(crate) fn begin_decider(&mut self, table: Table, entrants: &Entrants) -> Fit {
        let [x, y] = table.players.map(|player| entrants.teams.team_of(player));
        let are_opponents = self.by_teams && x.zip(y).is_some_and(|(x, y)| x != y);
        fits(are_opponents && table.reason == Reason::Decider && self.decider().is_none())?;
        let [a, b] = table.players;
        let id = MatchId { round: RoundId::RoundRobin, players: [a.max(b), a.min(b)] };
        self.begun.insert(id, Match::open(id, table.number, table.reason));
        Ok(())
    }

    fn is_unplayed(&self, id: MatchId, entrants: &Entrants) -> bool {
        self.is_owed(id, entrants) && id.players.iter().all(|&player| !entrants[player].dropped)
    }

    pub(crate) fn find(&self, id: MatchId, entrants: &Entrants) -> Option<Match> {
        let unplayed =
            || self.is_unplayed(id, entrants).then(|| Match::open(id, 0, Reason::RoundRobin));
        self.begun.get(&id).copied().or_else(unplayed)
    }

    /// A match begins by being touched.
    pub(crate) fn match_mut(
        &mut self,
        id: MatchId,
        entrants: &Entrants,
    ) -> Result<&mut Match, Refusal> {
        let table = self.find(id, entrants).ok_or(Refusal::NoSuchMatch)?;
        Ok(self.begun.entry(id).or_insert(table))
    }

    pub(crate) fn cancel(&mut self, id: MatchId) -> Fit {
        fits(self.begun.remove(&id).is_some())
    }

    pub(crate) fn forfeit(&mut self, id: MatchId, by: PlayerId, entrants: &Entrants) -> Fit {
        let side = id.side_of(by).ok_or(Refusal::NoSuchMatch)?;
        fits(self.is_owed(id, entrants))?;
        let outcome = Some(Outcome::MISSED.seen_from(side));
        let table = Match { outcome, forfeit: true, ..Match::open(id, 0, Reason::RoundRobin) };
        self.begun.insert(id, table);
        Ok(())
    }

    /// Whether a player has left without playing somebody.
    pub(crate) fn has_left_early(&self, player: PlayerId, entrants: &Entrants) -> bool {
        let has_skipped = |other: &crate::Player| {
            let id = match_between(player, other.id);
            match self.begun.get(&id) {
                Some(table) => table.forfeit && table.winner() != Some(player),
                None => !other.dropped && self.is_owed(id, entrants),
            }
        };
        entrants[player].dropped && entrants.all().iter().any(has_skipped)
    }

    /// The match points that a player has won at the table against these others.
    pub(crate) fn points_against(&self, player: PlayerId, others: &[PlayerId]) -> u32 {
        let points = |&other: &PlayerId| {
            let table = self.begun.get(&match_between(player, other)).filter(|t| !t.forfeit)?;
            let side = if player < other { Side::First } else { Side::Second };
            Some(table.outcome?.seen_from(side).points())
        };
        others.iter().filter_map(points).sum()
    }

    /// A largest matching. Among those it follows the circle method's schedule, which leaves nobody
    /// waiting while the tables finish together.
    fn suggest(&self, free: &[PlayerId], entrants: &Entrants) -> Vec<MatchId> {
        let mut circle = vec![(0, 0); entrants.len()];
        for group in entrants.pairing_groups(self.across_pods) {
            let turns = (group.len().next_multiple_of(2) - 1).max(1);
            for (position, player) in group.into_iter().enumerate() {
                circle[player.index()] = (position, turns);
            }
        }
        let size = free.len();
        let base = (entrants.len() * entrants.len()) as i64;
        let mut weights = vec![0; size * size];
        for (i, &a) in free.iter().enumerate() {
            for (j, &b) in free.iter().enumerate().skip(i + 1) {
                if self.is_unplayed(match_between(a, b), entrants) {
                    let ((first, turns), (second, _)) = (circle[a.index()], circle[b.index()]);
                    let turn = (first + if second == turns { first } else { second }) % turns;
                    let turn =
                        team_turn([a, b], entrants).filter(|_| self.by_teams).unwrap_or(turn);
                    weights[i * size + j] = base - turn as i64;
                }
            }
        }
        let mates = integer_blossom::max_weight_matching(&weights, size);
        let pairs = mates.into_iter().enumerate().filter_map(|(i, mate)| Some((i, mate?)));
        pairs.filter(|(i, j)| i < j).map(|(i, j)| match_between(free[i], free[j])).collect()
    }
}

/// By custom, teams begin with the opponent across the table and go on clockwise.
fn team_turn(players: [PlayerId; 2], entrants: &Entrants) -> Option<usize> {
    let [x, y] = players.map(|player| entrants.teams.place_of(player));
    let ((_, odd_seat), (_, even_seat)) = (x?.min(y?), x?.max(y?));
    let size = entrants.teams.members.iter().map(Vec::len).max()?;
    Some((even_seat + 2 * size - odd_seat - size / 2) % size)
}
