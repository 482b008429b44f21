//! Players who come late, leave, return or need something special.

use super::{Decision, ensure, registered};
use crate::chance::Chance;
use crate::journal::fact::{Fact, Table};
use crate::model::round::Place;
use crate::{
    Arrival, ByeReason, Event, Missed, Player, PlayerId, Reason, Refusal, Registration, Round,
    RoundId, limits, order,
};

impl Event {
    pub(super) fn decide_entry(
        &self,
        who: Registration,
        arrival: Arrival,
        chance: &mut Chance,
    ) -> Decision {
        let limit = self.settings.most_players();
        ensure(self.players.len() < limit, Refusal::TooManyPlayers { limit })?;
        ensure(self.players.iter().all(|p| p.person != who.person), Refusal::AlreadyEntered)?;
        let player = PlayerId::at(self.players.len());
        self.arrive(registered(player, who, chance), player, arrival)
    }

    pub(super) fn decide_reentry(&self, player: PlayerId, arrival: Arrival) -> Decision {
        ensure(self.known(player)?.dropped, Refusal::AlreadyEntered)?;
        self.arrive(Fact::Returned(player), player, arrival)
    }

    fn arrive(&self, first: Fact, player: PlayerId, arrival: Arrival) -> Decision {
        ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
        let mut facts = vec![first];
        let old_pod = self.pods.iter().position(|pod| pod.contains(&player));
        let pod =
            arrival.pod.unwrap_or_else(|| self.pod_to_join(Some(player), arrival.takes_on_bye));
        ensure(pod < self.pod_count(), Refusal::NoSuchPod)?;
        if !self.pods.is_empty() && old_pod != Some(pod) {
            facts.push(Fact::JoinedPod { player, pod });
        }
        let last_seen = self.rounds.len() - self.rounds_missed(Some(player));
        let mut missed: Vec<usize> = (last_seen + 1..=self.rounds.len()).collect();
        if arrival.takes_on_bye {
            ensure(missed.pop() == Some(self.rounds.len()), Refusal::NoByeToTakeOn)?;
            let waiting = self.bye_to_take_on(pod).ok_or(Refusal::NoByeToTakeOn)?;
            let players = [waiting, player];
            let tables = self.rounds.last().into_iter().flat_map(|round| &round.matches);
            let taken: Vec<u32> = tables.map(|table| table.table).collect();
            let number = self.free_table(players, &taken);
            facts.push(Fact::TableAdded(Table { number, players, reason: Reason::Latecomer }));
        }
        if arrival.missed != Missed::Nothing {
            let as_bye = arrival.missed == Missed::Bye;
            facts.extend(missed.into_iter().map(|round| Fact::RoundMissed {
                round,
                player,
                as_bye,
            }));
        }
        Ok(facts)
    }

    /// Entry closes when the bracket is drawn.
    pub fn takes_entries(&self) -> bool {
        self.cut.is_none() && self.finished_at.is_none()
    }

    /// How many rounds a returning player, or else a newcomer, has to settle on arrival. Rounds
    /// missed before an earlier arrival were settled then.
    pub fn rounds_missed(&self, returning: Option<PlayerId>) -> usize {
        let is_missed =
            |round: &&Round| returning.is_none_or(|p| round.place_of(p) == Place::Absent);
        self.rounds.iter().rev().take_while(is_missed).count()
    }

    /// A returning player's own pod; else one with a bye to take on, if wanted; else the neediest.
    pub fn pod_to_join(&self, returning: Option<PlayerId>, takes_on_bye: bool) -> usize {
        let own = returning.and_then(|p| self.pods.iter().position(|pod| pod.contains(&p)));
        let has_bye = |&pod: &usize| takes_on_bye && self.bye_to_take_on(pod).is_some();
        let neediest = self.neediest_pod();
        let with_bye = || [neediest].into_iter().chain(0..self.pod_count()).find(has_bye);
        own.or_else(with_bye).unwrap_or(neediest)
    }

    /// The player of a pod who sits out the current round for want of an opponent.
    pub fn bye_to_take_on(&self, pod: usize) -> Option<PlayerId> {
        let byes = self.rounds.last().filter(|_| self.cut.is_none())?.byes.iter();
        let unwanted =
            byes.filter(|b| !matches!(b.reason, ByeReason::Awarded | ByeReason::Latecomer));
        let mut waiting = unwanted.filter_map(|bye| self.player(bye.player));
        waiting.find(|p| !p.dropped && (self.settings.across_pods || p.pod == pod)).map(|p| p.id)
    }

    /// The players' fixed table if it is free, or else the lowest that is nobody's.
    pub(super) fn free_table(&self, players: [PlayerId; 2], taken: &[u32]) -> u32 {
        let fixed = |player: PlayerId| self.player(player)?.fixed_table;
        let wanted = players.into_iter().filter_map(fixed).filter(|n| !taken.contains(n)).min();
        let mut blocked = order::set(taken.iter().copied());
        blocked.extend(self.active().filter_map(fixed));
        wanted.or_else(|| (1..).find(|number| !blocked.contains(number))).unwrap_or(1)
    }

    pub(super) fn decide_drop(&self, player: PlayerId, concede: bool) -> Decision {
        ensure(!self.known(player)?.dropped, Refusal::AlreadyDropped)?;
        let mut facts = vec![Fact::Dropped(player)];
        if self.cut.is_some() {
            facts.extend(self.leave_cut(player, concede));
            return self.with_dependent_results_cleared(facts);
        }
        if let Some(table) = self.open_match_of(player).filter(|_| concede) {
            facts.extend(self.concession(table.id, player));
        }
        Ok(facts)
    }

    pub(super) fn decide_awarded_byes(&self, player: PlayerId, rounds: usize) -> Decision {
        ensure(self.settings.mode.is_swiss(), Refusal::NotInThisMode)?;
        ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
        ensure(!self.known(player)?.dropped, Refusal::AlreadyDropped)?;
        let (drawn, planned) = (self.rounds.len(), self.settings.rounds);
        ensure(
            rounds <= planned.saturating_sub(drawn),
            Refusal::AllRoundsPlayed { rounds: planned },
        )?;
        let starts_next = rounds == 0 || self.known(player)?.has_awarded_bye(drawn + 1);
        ensure(rounds != self.awarded_byes(player) || !starts_next, Refusal::NothingChanges)?;
        let through = if rounds == 0 { 0 } else { drawn + rounds };
        Ok(vec![Fact::ByesAwarded { player, through }])
    }

    /// For how many of the next rounds a player has an awarded bye.
    pub fn awarded_byes(&self, player: PlayerId) -> usize {
        let left =
            |p: &Player| p.byes_through.saturating_sub(self.rounds.len().max(p.byes_from - 1));
        self.player(player).map_or(0, left)
    }

    pub(super) fn decide_fixed_table(&self, player: PlayerId, table: Option<u32>) -> Decision {
        ensure(self.known(player)?.fixed_table != table, Refusal::NothingChanges)?;
        let mut facts = vec![Fact::TableFixed { player, table }];
        if let Some(table) = table {
            ensure((1..=limits::TABLE_NUMBER).contains(&table), Refusal::TableOutOfRange)?;
            let is_taken = self.players.iter().any(|p| !p.dropped && p.fixed_table == Some(table));
            ensure(!is_taken, Refusal::TableIsTaken { table })?;
            if self.open_match_of(player).is_some_and(|m| matches!(m.id.round, RoundId::Swiss(_))) {
                facts.push(Fact::TableMoved { player, table });
            }
        }
        Ok(facts)
    }
}
