//! Everyone meets everyone, in any order. Only matches that have begun are kept; the others follow
//! from who is still in.

use std::collections::BTreeMap;

use crate::{Event, Id, Match, MatchId, PlayerId, Reason, RoundId, order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoundRobin {
    /// Names the clock.
    pub period: Id,
    /// Being played, or over. The first player is the one who registered first.
    pub begun: BTreeMap<MatchId, Match>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundRobinView {
    pub playing: Vec<Match>,
    /// Matches of free players that can all start now, as many as possible.
    pub suggested: Vec<MatchId>,
    /// Players who are at no table and have a match left.
    pub free: Vec<PlayerId>,
    pub unplayed: Vec<MatchId>,
    pub finished: Vec<Match>,
}

pub(crate) fn match_between(a: PlayerId, b: PlayerId) -> MatchId {
    MatchId { round: RoundId::RoundRobin, players: [a.min(b), a.max(b)] }
}

impl RoundRobin {
    pub(crate) fn playing(&self) -> impl Iterator<Item = &Match> {
        self.begun.values().filter(|table| table.outcome.is_none())
    }
}

impl Event {
    /// Who plays, who is free and what to play next; empty outside a running round robin.
    pub fn round_robin(&self) -> RoundRobinView {
        let Some(robin) = &self.robin else { return RoundRobinView::default() };
        let (mut playing, finished): (Vec<Match>, Vec<Match>) =
            robin.begun.values().partition(|table| table.outcome.is_none());
        order::sort_by_key(&mut playing, |table| table.table);
        let unplayed = self.unplayed_matches();
        let mut is_free = vec![false; self.players.len()];
        for player in unplayed.iter().flat_map(|id| id.players) {
            is_free[player.index()] = true;
        }
        for player in playing.iter().flat_map(|table| table.id.players) {
            is_free[player.index()] = false;
        }
        let free: Vec<PlayerId> = self.active().filter(|player| is_free[player.index()]).collect();
        let suggested = self.suggest_matches(&free);
        RoundRobinView { playing, suggested, free, unplayed, finished }
    }

    pub(crate) fn unplayed_matches(&self) -> Vec<MatchId> {
        let active: Vec<PlayerId> = self.active().collect();
        let pairs = active
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| active[index + 1..].iter().map(move |&b| match_between(a, b)));
        pairs.filter(|&id| self.is_unplayed(id)).collect()
    }

    fn is_unplayed(&self, id: MatchId) -> bool {
        let [Some(a), Some(b)] = id.players.map(|player| self.player(player)) else { return false };
        self.robin.as_ref().is_some_and(|robin| !robin.begun.contains_key(&id))
            && a.id < b.id
            && !(a.dropped || b.dropped)
            && (self.settings.across_pods || a.pod == b.pod)
    }

    pub(crate) fn robin_match(&self, id: MatchId) -> Option<Match> {
        let begun = self.robin.as_ref()?.begun.get(&id).copied();
        begun.or_else(|| self.is_unplayed(id).then(|| Match::open(id, 0, Reason::RoundRobin)))
    }

    /// A largest matching. Among those it follows the circle method's schedule, which leaves nobody
    /// waiting while the tables finish together.
    fn suggest_matches(&self, free: &[PlayerId]) -> Vec<MatchId> {
        let mut circle = vec![(0, 0); self.players.len()];
        for group in self.pairing_groups() {
            let turns = (group.len().next_multiple_of(2) - 1).max(1);
            for (position, player) in group.into_iter().enumerate() {
                circle[player.index()] = (position, turns);
            }
        }
        let size = free.len();
        let base = (self.players.len() * self.players.len()) as i64;
        let mut weights = vec![0; size * size];
        for (i, &a) in free.iter().enumerate() {
            for (j, &b) in free.iter().enumerate().skip(i + 1) {
                if self.is_unplayed(match_between(a, b)) {
                    let ((first, turns), (second, _)) = (circle[a.index()], circle[b.index()]);
                    let turn = (first + if second == turns { first } else { second }) % turns;
                    weights[i * size + j] = base - turn as i64;
                }
            }
        }
        let mates = integer_blossom::max_weight_matching(&weights, size);
        let pairs = mates.into_iter().enumerate().filter_map(|(i, mate)| Some((i, mate?)));
        pairs.filter(|(i, j)| i < j).map(|(i, j)| match_between(free[i], free[j])).collect()
    }
}
