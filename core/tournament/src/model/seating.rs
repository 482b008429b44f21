//! Who sits where (MTR 7.6). Each draft of an event has a seating of its own.

use super::{Fit, fits};
use crate::{Id, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    /// The first Swiss round that is played in these pods.
    pub from_round: usize,
    /// Each pod's players, clockwise. A player who drops keeps their seat here.
    pub pods: Vec<Vec<PlayerId>>,
}

/// The earliest first. Each holds until the next begins, and comes with the name of its clock for
/// deck building.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seatings(Vec<(Seating, Id)>);

impl Seatings {
    /// The pods of the latest seating; empty without seats.
    pub(crate) fn pods(&self) -> &[Vec<PlayerId>] {
        self.0.last().map_or(&[], |(seating, _)| &seating.pods)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Seating> {
        self.0.iter().map(|(seating, _)| seating)
    }

    /// The first round of the latest draft.
    pub(crate) fn first_round(&self) -> usize {
        self.0.last().map_or(1, |(seating, _)| seating.from_round)
    }

    pub(crate) fn period(&self) -> Option<Id> {
        self.0.last().map(|&(_, period)| period)
    }

    pub(crate) fn has_seats(&self) -> bool {
        !self.pods().is_empty()
    }

    pub(crate) fn pod_of(&self, player: PlayerId) -> Option<usize> {
        self.pods().iter().position(|pod| pod.contains(&player))
    }

    /// Whether this round is the first after a draft, and so is paired across the table.
    pub(crate) fn begins_with(&self, round: usize) -> bool {
        self.has_seats() && self.first_round() == round
    }

    /// Takes the place of every seating from its round on. A change of seats keeps the clock.
    pub(crate) fn add(&mut self, seating: Seating, period: Id) {
        let kept = self.period().filter(|_| self.first_round() == seating.from_round);
        self.0.retain(|(earlier, _)| earlier.from_round < seating.from_round);
        self.0.push((seating, kept.unwrap_or(period)));
    }

    pub(crate) fn forget_after(&mut self, round: usize) {
        self.0.retain(|(seating, _)| seating.from_round <= round);
    }

    /// The player takes the last seat of that pod.
    pub(crate) fn join(&mut self, player: PlayerId, pod: usize) -> Fit {
        fits(pod < self.pods().len())?;
        if let Some((Seating { pods, .. }, _)) = self.0.last_mut() {
            pods.iter_mut().for_each(|seats| seats.retain(|&seated| seated != player));
            pods[pod].push(player);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seating(from_round: usize, player: usize) -> Seating {
        Seating { from_round, pods: vec![vec![PlayerId::at(player)]] }
    }

    #[test]
    fn a_later_seating_leaves_the_earlier_one_to_its_rounds() {
        let mut seatings = Seatings::default();
        for (added, period) in [seating(1, 0), seating(1, 1), seating(4, 2)].into_iter().zip(7..) {
            seatings.add(added, Id::new(period));
        }
        assert_eq!(seatings.0, [(seating(1, 1), Id::new(7)), (seating(4, 2), Id::new(9))]);
        assert!(seatings.begins_with(4) && !seatings.begins_with(5));
        seatings.forget_after(3);
        assert_eq!(seatings.pods(), seating(1, 1).pods);
    }
}
