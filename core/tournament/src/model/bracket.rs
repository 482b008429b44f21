//! The single-elimination tree (MTR 10.4), computed from the seeds, the results and the drops.

use std::collections::BTreeMap;

use super::round::{Timing, number_tables};
use crate::{Match, MatchId, Outcome, Player, PlayerId, Reason, RoundId, order};

/// Of eight drawn seats, 1–5, 3–7, 2–6 and 4–8 meet.
pub(crate) const SEAT_ORDER: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

/// What the journal says about a cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    /// Best first.
    pub seeds: Vec<PlayerId>,
    /// The first round from top to bottom; an empty place is a bye for its neighbour.
    pub places: Vec<Option<PlayerId>>,
    pub by_seats: bool,
    /// One for each round that has begun.
    pub timings: Vec<Timing>,
    pub results: BTreeMap<MatchId, Outcome>,
    pub extra_minutes: BTreeMap<MatchId, u32>,
    /// Who plays no more, from which round on, in the order in which they left.
    pub withdrawn: Vec<(PlayerId, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bracket {
    /// The first round first, each from top to bottom.
    pub rounds: Vec<Vec<BracketMatch>>,
    /// How many of the rounds have begun.
    pub begun: usize,
    pub seeds: Vec<PlayerId>,
    /// The table for the draft of a top 8 by seats; empty otherwise.
    pub seats: Vec<PlayerId>,
    pub champion: Option<PlayerId>,
    /// The last round that each player reached; the champion is one beyond the final.
    pub(crate) depths: BTreeMap<PlayerId, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    fn advancing(&self) -> Slot {
        match self.slots {
            [slot, Slot::Empty] | [Slot::Empty, slot] => slot,
            _ => self.table.and_then(|table| table.winner()).map_or(Slot::Pending, Slot::Player),
        }
    }
}

impl Bracket {
    /// The matches of a round, counted from 1, whose players are both known.
    pub fn matches(&self, round: usize) -> impl Iterator<Item = &Match> {
        let round = round.checked_sub(1).and_then(|index| self.rounds.get(index));
        round.into_iter().flatten().filter_map(|node| node.table.as_ref())
    }

    pub fn all_matches(&self) -> impl Iterator<Item = &Match> {
        self.rounds.iter().flatten().filter_map(|node| node.table.as_ref())
    }
}

impl Cut {
    pub(crate) fn round_count(&self) -> usize {
        self.places.len().ilog2() as usize
    }

    pub(crate) fn has_result(&self, round: usize) -> bool {
        self.results.keys().any(|id| id.round == RoundId::Cut(round))
    }

    /// Removes the latest round. Whoever left during it will not play it again.
    pub(crate) fn take_back_round(&mut self) {
        let round = self.timings.len();
        self.timings.pop();
        self.results.retain(|id, _| id.round != RoundId::Cut(round));
        self.extra_minutes.retain(|id, _| id.round != RoundId::Cut(round));
        self.withdrawn.iter_mut().for_each(|(_, from)| *from = round.min(*from));
    }

    pub(crate) fn bracket(&self, players: &[Player]) -> Bracket {
        let mut slots: Vec<Slot> =
            self.places.iter().map(|place| place.map_or(Slot::Empty, Slot::Player)).collect();
        let (mut rounds, mut depths) = (Vec::new(), BTreeMap::new());
        loop {
            let number = rounds.len() + 1;
            depths.extend(slots.iter().filter_map(|slot| Some((slot.player()?, number))));
            if slots.len() < 2 {
                break;
            }
            self.vacate(&mut slots, number);
            let round = self.round(&slots, number, players);
            slots = round.iter().map(BracketMatch::advancing).collect();
            rounds.push(round);
        }
        // The seat order is its own inverse, so it also leads from the places back to the seats.
        let seats = SEAT_ORDER.iter().filter(|_| self.by_seats);
        Bracket {
            rounds,
            begun: self.timings.len(),
            seeds: self.seeds.clone(),
            seats: seats.filter_map(|&place| *self.places.get(place)?).collect(),
            champion: slots.first().and_then(|slot| slot.player()),
            depths,
        }
    }

    fn round(&self, slots: &[Slot], number: usize, players: &[Player]) -> Vec<BracketMatch> {
        let both = |pair: &[Slot]| Some([pair[0].player()?, pair[1].player()?]);
        let pairs: Vec<[PlayerId; 2]> = slots.chunks(2).filter_map(both).collect();
        let mut numbers = number_tables(&pairs, players).into_iter();
        let mut table = |players| {
            let id = MatchId { round: RoundId::Cut(number), players };
            Match {
                outcome: self.results.get(&id).copied(),
                extra_minutes: self.extra_minutes.get(&id).copied().unwrap_or(0),
                ..Match::open(id, numbers.next().unwrap_or(0), Reason::Bracket)
            }
        };
        let node = |pair: &[Slot]| BracketMatch {
            slots: [pair[0], pair[1]],
            table: both(pair).map(&mut table),
        };
        slots.chunks(2).map(node).collect()
    }

    /// MTR 2.10: nobody is promoted for a player who drops. The highest-ranked remaining player
    /// gets the bye, and their opponent takes the vacated place.
    fn vacate(&self, slots: &mut [Slot], round: usize) {
        let leavers = || self.withdrawn.iter().filter(|left| left.1 <= round).map(|left| left.0);
        let gone = order::set(leavers());
        if gone.is_empty() {
            return;
        }
        let mut places =
            order::map(slots.iter().zip(0..).filter_map(|(slot, at)| Some((slot.player()?, at))));
        let mut by_rank = self.seeds.iter().filter(|seed| !gone.contains(seed));
        for leaver in leavers() {
            let Some(mut vacancy) = places.remove(&leaver) else { continue };
            let opposite =
                |seed| Some(places.get(seed)? ^ 1).filter(|&at| slots[at] != Slot::Empty);
            if slots[vacancy ^ 1] != Slot::Empty
                && let Some(opponent) = by_rank.find_map(opposite)
            {
                if opponent != vacancy {
                    places.extend(slots[opponent].player().map(|player| (player, vacancy)));
                }
                slots[vacancy] = slots[opponent];
                vacancy = opponent;
            }
            slots[vacancy] = Slot::Empty;
        }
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
