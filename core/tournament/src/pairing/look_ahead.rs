//! Whether a small pod has room for a number of rounds without a rematch or a second bye.

use super::field::Field;

pub(super) const MOST_PLAYERS: usize = 12;

/// Each vertex's mate in one round.
pub(super) type Round = [u8; MOST_PLAYERS];

/// Who may face whom, as a set of bits per vertex. In an odd pod the last vertex is the bye.
#[derive(Clone, Copy)]
pub(super) struct Graph {
    size: usize,
    neighbours: [u16; MOST_PLAYERS],
}

impl Graph {
    /// Asks about each pair once, with the lower vertex first.
    pub fn new(players: usize, joined: impl Fn(usize, usize) -> bool) -> Self {
        let mut graph = Self { size: players.next_multiple_of(2), neighbours: [0; MOST_PLAYERS] };
        for b in 0..graph.size {
            for a in (0..b).filter(|&a| joined(a, b)) {
                graph.neighbours[a] |= 1 << b;
                graph.neighbours[b] |= 1 << a;
            }
        }
        graph
    }

    /// The first meetings and first byes that are still to be had.
    pub fn unplayed(field: &Field) -> Self {
        Self::new(field.len(), |a, b| {
            if b == field.len() { field.entrants[a].byes == 0 } else { field.meetings(a, b) == 0 }
        })
    }

    pub fn without(mut self, round: &Round) -> Self {
        for (neighbours, mate) in self.neighbours.iter_mut().zip(round) {
            *neighbours &= !(1 << mate);
        }
        self
    }

    pub fn all_rounds(&self) -> Vec<Round> {
        let mut rounds = Vec::new();
        self.any_round(self.everyone(), [0; MOST_PLAYERS], &mut |round| {
            rounds.push(*round);
            false
        });
        rounds
    }

    /// Whether the graph holds this many rounds that share no table.
    pub fn has_room_for(mut self, rounds: usize) -> bool {
        if rounds == 0 || self.size == 0 {
            return true;
        }
        // The order of the rounds is free, so the scarcest table is in the next round or in none.
        while self.counts_allow(rounds) {
            let a = self.scarcest(self.everyone());
            let b = self.scarcest(self.neighbours[a]);
            let mut round = [0; MOST_PLAYERS];
            (round[a], round[b]) = (b as u8, a as u8);
            let others = self.everyone() & !(1 << a | 1 << b);
            if self
                .any_round(others, round, &mut |round| self.without(round).has_room_for(rounds - 1))
            {
                return true;
            }
            self.neighbours[a] &= !(1 << b);
            self.neighbours[b] &= !(1 << a);
        }
        false
    }

    fn everyone(&self) -> u16 {
        (1 << self.size) - 1
    }

    fn scarcest(&self, among: u16) -> usize {
        members(among).min_by_key(|&vertex| self.neighbours[vertex].count_ones()).unwrap_or(0)
    }

    /// Tries the ways to complete a round with the waiting vertices until one is accepted.
    fn any_round(
        &self,
        waiting: u16,
        mut round: Round,
        accept: &mut dyn FnMut(&Round) -> bool,
    ) -> bool {
        let Some(a) = members(waiting).next() else { return accept(&round) };
        members(self.neighbours[a] & waiting).any(|b| {
            (round[a], round[b]) = (b as u8, a as u8);
            self.any_round(waiting & !(1 << a | 1 << b), round, accept)
        })
    }

    /// Three counts over every set of vertices. They only spare the search its dead ends.
    fn counts_allow(&self, rounds: usize) -> bool {
        let degrees = self.neighbours.map(|neighbours| neighbours.count_ones() as i32);
        if degrees[..self.size].iter().any(|&degree| (degree as usize) < rounds) {
            return false;
        }
        let rounds = rounds as i32;
        // Per set: the most edges that one odd part of it holds beyond what all rounds can use.
        let mut surplus = [0u8; 1 << MOST_PLAYERS];
        (1..=self.everyone()).all(|set| {
            let (mut offers, mut touching, mut ends_inside, mut spare) = (0, 0, 0, 0);
            for vertex in 0..self.size {
                let edges = (self.neighbours[vertex] & set).count_ones() as i32;
                offers += edges.min(rounds);
                touching += edges;
                ends_inside += edges * i32::from(set >> vertex & 1);
                spare = spare.max(surplus[usize::from(set & !(1 << vertex))].into());
            }
            let size = set.count_ones() as i32;
            if size % 2 == 1 {
                spare = spare.max(ends_inside / 2 - size / 2 * rounds);
            }
            surplus[usize::from(set)] = spare as u8;

            let everyone_finds_opponents = offers >= size * rounds;
            let odd_one_gets_out = size % 2 == 0 || touching - ends_inside >= rounds;
            // Those whom the outsiders cannot take must pair inside the set.
            let majority_pairs_inside =
                ends_inside / 2 - spare >= (size - self.size as i32 / 2) * rounds;
            everyone_finds_opponents && odd_one_gets_out && majority_pairs_inside
        })
    }
}

fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
