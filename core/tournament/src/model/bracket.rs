//! The single-elimination tree (MTR 10.4), as it follows from a cut's seeds, results and drops.

use std::collections::BTreeMap;

use crate::{Match, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The first round first, each from top to bottom.
    pub rounds: Vec<Vec<BracketMatch>>,
    /// How many of the rounds have begun.
    pub begun: usize,
    pub seeds: Vec<PlayerId>,
    /// The table for the draft of a top 8 by seats; empty otherwise.
    pub seats: Vec<PlayerId>,
    pub champion: Option<PlayerId>,
    /// The match for third place, once both semifinals have a loser who is still there. It belongs
    /// to the final's round.
    pub third_place: Option<Match>,
    /// The last round that each player reached; the champion is one beyond the final.
    pub(crate) depths: BTreeMap<PlayerId, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BracketMatch {
    pub slots: [Slot; 2],
    /// Present once both players are known.
    pub table: Option<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Player(PlayerId),
    /// The match that leads here is still open.
    Pending,
    Empty,
}

impl Slot {
    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

impl BracketMatch {
    /// The player who goes through without a match.
    pub fn bye(&self) -> Option<PlayerId> {
        match self.slots {
            [slot, Slot::Empty] | [Slot::Empty, slot] => slot.player(),
            _ => None,
        }
    }

    pub(super) fn advancing(&self) -> Slot {
        match self.slots {
            [slot, Slot::Empty] | [Slot::Empty, slot] => slot,
            _ => self.table.and_then(|table| table.winner()).map_or(Slot::Pending, Slot::Player),
        }
    }
}

impl Bracket {
    /// The matches of a round, counted from 1, whose players are both known.
    pub fn matches(&self, round: usize) -> impl Iterator<Item = &Match> {
        let third_place = self.third_place.as_ref().filter(|_| round == self.rounds.len());
        let round = round.checked_sub(1).and_then(|index| self.rounds.get(index));
        round.into_iter().flatten().filter_map(|node| node.table.as_ref()).chain(third_place)
    }

    pub fn all_matches(&self) -> impl Iterator<Item = &Match> {
        (1..=self.rounds.len()).flat_map(|round| self.matches(round))
    }

    /// Each bye with its round, from 1.
    pub fn byes(&self) -> impl Iterator<Item = (usize, PlayerId)> {
        let rounds = (1..).zip(&self.rounds);
        rounds.flat_map(|(round, nodes)| nodes.iter().filter_map(move |n| Some((round, n.bye()?))))
    }

    /// The players who are neither beaten nor withdrawn, from top to bottom.
    pub(crate) fn unbeaten(&self) -> impl Iterator<Item = PlayerId> {
        let open = self.rounds.iter().flatten().filter(|node| node.advancing() == Slot::Pending);
        open.flat_map(|node| node.slots).filter_map(Slot::player)
    }
}

/// Seeds from top to bottom of the first round: 1 meets the last, and meets 2 only in the final.
pub(crate) fn seeded_places(seeds: &[PlayerId]) -> Vec<Option<PlayerId>> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.into_iter().map(|seed| seeds.get(seed).copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(size: usize) -> Vec<Option<usize>> {
        let seeds: Vec<PlayerId> = (1..=size).map(PlayerId::at).collect();
        seeded_places(&seeds).into_iter().map(|place| place.map(PlayerId::index)).collect()
    }

    #[test]
    fn a_top_eight_is_1_8_4_5_2_7_3_6() {
        assert_eq!(places(8), [1, 8, 4, 5, 2, 7, 3, 6].map(Some));
    }

    #[test]
    fn seeds_one_and_two_are_in_opposite_halves_for_every_cut_up_to_64() {
        for size in 2..=64 {
            let places = places(size);
            let (upper, lower) = places.split_at(places.len() / 2);
            assert!(upper.contains(&Some(1)) && lower.contains(&Some(2)), "top {size}");
        }
    }

    #[test]
    fn byes_go_to_the_top_seeds() {
        for size in 2..=64 {
            let places = places(size);
            let mut byes: Vec<usize> =
                places.chunks(2).filter(|pair| pair[1].is_none()).filter_map(|p| p[0]).collect();
            byes.sort_unstable();
            assert_eq!(byes, (1..=places.len() - size).collect::<Vec<_>>());
        }
    }
}
