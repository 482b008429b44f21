//! Where each pod stands, once pods go on by themselves.

use crate::model::round::{Place, sort_by_table};
use crate::{Event, Match, MatchId, PlayerId, Refusal, Round, RoundId};

impl Event {
    /// The last Swiss round that is drawn for a pod; 0 before the first.
    pub fn pod_round(&self, pod: usize) -> usize {
        self.swiss.round_of(pod)
    }

    /// The current Swiss round of a player's pod.
    pub fn round_of(&self, player: PlayerId) -> Option<&Round> {
        self.swiss.round(self.pod_round(self.player(player)?.pod))
    }

    /// The current round of a pod, or else of the event.
    pub fn round_in(&self, pod: Option<usize>) -> Option<RoundId> {
        match (self.current_round()?, pod) {
            (RoundId::Swiss(_), Some(pod)) => Some(RoundId::Swiss(self.pod_round(pod))),
            (round, _) => Some(round),
        }
    }

    /// Whether a match is of its players' current round, or has begun ahead of it.
    pub fn is_current(&self, id: MatchId) -> bool {
        let round = self.round_in(self.player(id.players[0]).map(|player| player.pod));
        round == Some(id.round) || self.is_early(id)
    }

    /// The matches of each pod's current round, or of the event's, by table number.
    pub fn current_matches(&self) -> Vec<Match> {
        let rounds = match self.current_round() {
            Some(RoundId::Swiss(_)) if !self.swiss.is_in_step() => self.round_ids(),
            round => return round.map(|round| self.matches(round)).unwrap_or_default(),
        };
        let mut matches: Vec<Match> = rounds.into_iter().flat_map(|r| self.matches(r)).collect();
        matches.retain(|table| self.is_current(table.id));
        sort_by_table(&mut matches);
        matches
    }

    /// Whether a pod, if one is given, has a player at that table.
    pub fn is_in_pod(&self, id: MatchId, pod: Option<usize>) -> bool {
        let is_there = |&player: &PlayerId| self.player(player).map(|player| player.pod) == pod;
        pod.is_none() || id.players.iter().any(is_there)
    }

    /// Whether pods are in different rounds, or have different clocks.
    pub fn pods_are_apart(&self) -> bool {
        let Some(latest) = self.swiss.current().filter(|_| !self.swiss.is_in_step()) else {
            return false;
        };
        let clock = |pod| latest.timing_of(pod).map(|timing| timing.period);
        let pods = self.pods_in_play();
        let differs = |&pod: &usize| clock(pod).is_none() || clock(pod) != clock(pods[0]);
        self.takes_entries() && pods.iter().any(differs)
    }

    /// The pods that could pair their next round now, unless that is the next step for all.
    pub fn ready_pods(&self) -> Vec<usize> {
        if !self.pods_go_alone() || (self.pods_are_level() && self.all_tables_closed().is_ok()) {
            return Vec::new();
        }
        let mut free = vec![0; self.pod_count()];
        self.entrants.active().for_each(|player| free[player.pod] += 1);
        let tables = self.rounds().iter().flat_map(Round::matches);
        for table in tables.filter(|table| table.outcome.is_none()) {
            table.id.players.iter().for_each(|&player| free[self.entrants[player].pod] = 0);
        }
        let is_ready = |&pod: &usize| free[pod] >= 2 && self.pod_round(pod) < self.settings.rounds;
        (0..free.len()).filter(is_ready).collect()
    }

    /// The earliest round in which a pod, or else the event, has open tables, with their numbers.
    pub fn awaited_in(&self, pod: Option<usize>) -> Option<(RoundId, Vec<u32>)> {
        self.round_ids().into_iter().find_map(|round| {
            let tables = self.open_tables_in(round, pod);
            (!tables.is_empty()).then_some((round, tables))
        })
    }

    /// The pod whose draw a correction has overtaken, if only that pod would be paired again.
    pub fn outdated_pod(&self) -> Option<usize> {
        let is_outdated = |&pod: &usize| {
            let number = self.pod_round(pod);
            let mut tables = self.swiss.round(number).into_iter().flat_map(Round::matches);
            // A cleared result must be entered again before anything can be drawn from it.
            self.awaited_in(Some(pod)).is_none_or(|(round, _)| round == RoundId::Swiss(number))
                && !tables.any(|table| self.is_in_pod(table.id, Some(pod)) && table.holds_draw())
                && self.can_take_back(pod).is_ok()
                && self.pods_in_play().contains(&pod)
        };
        self.corrected_pods.iter().copied().filter(|_| self.pods_go_alone()).find(is_outdated)
    }

    /// Whether a pod's current round is its own business.
    pub(crate) fn can_take_back(&self, pod: usize) -> Result<(), Refusal> {
        let number = self.pod_round(pod);
        let is_shared = |table: &Match| {
            let [a, b] = table.id.players.map(|player| self.entrants[player].pod == pod);
            a != b
        };
        let mut tables = self.swiss.round(number).into_iter().flat_map(Round::matches);
        if number <= self.seatings.first_round() || tables.any(is_shared) {
            Err(Refusal::PodsTogether)
        } else if self.swiss.early().iter().any(|table| self.is_in_pod(table.id, Some(pod))) {
            Err(Refusal::EarlyMatchBegun)
        } else {
            Ok(())
        }
    }

    /// Whether Swiss rounds are under way in several pods that pair within themselves.
    pub(crate) fn pods_go_alone(&self) -> bool {
        self.pod_count() > 1
            && !self.settings.across_pods
            && self.swiss.drawn() >= self.seatings.first_round()
            && self.takes_entries()
    }

    /// Those with a player who has not dropped or has begun a match early, in order.
    pub(crate) fn pods_in_play(&self) -> Vec<usize> {
        let mut is_in_play = vec![false; self.pod_count()];
        let early = self.swiss.early().iter().flat_map(|table| table.id.players);
        self.active().chain(early).for_each(|player| is_in_play[self.entrants[player].pod] = true);
        (0..is_in_play.len()).filter(|&pod| is_in_play[pod]).collect()
    }

    /// The Swiss round of the pod that is furthest behind.
    pub(crate) fn slowest_round(&self) -> usize {
        let pods = if self.swiss.is_in_step() { Vec::new() } else { self.pods_in_play() };
        pods.into_iter().map(|pod| self.pod_round(pod)).min().unwrap_or(self.swiss.drawn())
    }

    /// Whether all pods are in one round, whatever their clocks.
    pub(crate) fn pods_are_level(&self) -> bool {
        let slowest = self.slowest_round();
        self.swiss.is_in_step() || self.pods_in_play().iter().all(|&p| self.pod_round(p) == slowest)
    }

    /// A player cannot change to a pod that has yet to draw a round which they have played or begun.
    pub(crate) fn can_join(&self, player: PlayerId, pod: usize) -> Result<(), Refusal> {
        let mut ahead = self.rounds().iter().skip(self.pod_round(pod));
        if self.player(player).is_none_or(|player| player.pod == pod) {
            Ok(())
        } else if self.swiss.early_match_of(player).is_some() {
            Err(Refusal::EarlyMatchBegun)
        } else if ahead.any(|round| round.place_of(player) != Place::Absent)
            || self
                .open_match_of(player)
                .is_some_and(|t| Some(t.id.round) != self.round_in(Some(pod)))
        {
            Err(Refusal::PodsApart)
        } else {
            Ok(())
        }
    }

    /// The table numbers that these pods, in order, cannot have in that round.
    pub(crate) fn tables_taken(&self, round: usize, pods: &[usize]) -> Vec<u32> {
        let is_elsewhere =
            |table: &Match| pods.binary_search(&self.entrants[table.id.players[0]].pod).is_err();
        let others = self.current_matches().into_iter().filter(is_elsewhere);
        let in_round = self.swiss.round(round).into_iter().flat_map(Round::matches);
        others.chain(in_round.chain(self.swiss.early()).copied()).map(|t| t.table).collect()
    }
}
