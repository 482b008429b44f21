//! Swiss rounds that are not played in step: pods that go on by themselves, and early matches.

use super::entrants::Entrants;
use super::round::Timing;
use super::swiss::{Swiss, Table};
use super::{Fit, fits};
use crate::{Match, MatchId, PlayerId, Reason, Refusal};

impl Swiss {
    /// The last round that is drawn for a pod; 0 before the first.
    pub(crate) fn round_of(&self, pod: usize) -> usize {
        self.rounds.iter().rposition(|round| round.timing_of(pod).is_some()).map_or(0, |at| at + 1)
    }

    pub(crate) fn round_of_player(
        &self,
        player: PlayerId,
        entrants: &Entrants,
    ) -> Result<usize, Refusal> {
        Ok(self.round_of(entrants.known(player)?.pod))
    }

    /// Whether the latest round was drawn for all pods at once.
    pub(crate) fn is_in_step(&self) -> bool {
        self.current().is_none_or(|round| round.by_pod.is_empty())
    }

    /// Opens the next round of some pods, out of `count`. A first round is drawn for all.
    pub(crate) fn open_for(
        &mut self,
        round: usize,
        (pods, count): (&[usize], usize),
        timing: Timing,
    ) -> Fit {
        let is_next = |&pod: &usize| pod < count && self.round_of(pod) + 1 == round;
        fits(round > 1 && !pods.is_empty() && pods.iter().all(is_next))?;
        if round > self.drawn() {
            self.add_round(timing, false)?;
        }
        let by_pod = &mut self.round_mut(round)?.by_pod;
        by_pod.resize(count, None);
        pods.iter().for_each(|&pod| by_pod[pod] = Some(timing));
        Ok(())
    }

    /// Removes the current round of some pods, out of `count`. The others keep it, and its clock.
    pub(crate) fn take_back_for(
        &mut self,
        round: usize,
        (pods, count): (&[usize], usize),
        entrants: &Entrants,
    ) -> Fit {
        fits(round > 1 && pods.iter().all(|&pod| pod < count && self.round_of(pod) == round))?;
        let round = self.round_mut(round)?;
        let stays = |pod| round.timing_of(pod).filter(|_| !pods.contains(&pod));
        round.by_pod = (0..count).map(stays).collect();
        let gone = round.remove(|player| pods.contains(&entrants[player].pod));
        self.keep_early(gone);
        Ok(())
    }

    /// Before the pods are formed anew: all of them have the latest round behind them.
    pub(crate) fn fall_in_step(&mut self) {
        self.rounds.last_mut().into_iter().for_each(|round| round.by_pod.clear());
    }

    pub(crate) fn early(&self) -> &[Match] {
        &self.early
    }

    pub(crate) fn early_match_of(&self, player: PlayerId) -> Option<&Match> {
        self.early.iter().find(|table| table.id.side_of(player).is_some())
    }

    /// In the round after its players' current one.
    pub(crate) fn begin_early(&mut self, round: usize, table: Table, entrants: &Entrants) -> Fit {
        fits(round > 1 && table.players[0] != table.players[1] && table.reason == Reason::Early)?;
        for player in table.players {
            fits(self.round_of_player(player, entrants)? + 1 == round)?;
            fits(self.early_match_of(player).is_none())?;
        }
        self.early.push(self.open(round, table));
        Ok(())
    }

    pub(crate) fn take_early(&mut self, id: MatchId) -> Option<Match> {
        Some(self.early.remove(self.early.iter().position(|table| table.id == id)?))
    }

    /// A match that began before the draw outlasts it.
    pub(super) fn keep_early(&mut self, taken_back: Vec<Match>) {
        self.early.extend(taken_back.into_iter().filter(|table| table.reason == Reason::Early));
    }
}
