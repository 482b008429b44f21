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
    pub fn new(players: usize, joined: &dyn Fn(usize, usize) -> bool) -> Self {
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
        Self::new(field.len(), &|a, b| {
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

    /// Two counts over every set of vertices that expose nearly all dead ends without a search.
    fn counts_allow(&self, rounds: usize) -> bool {
        if self.neighbours[..self.size]
            .iter()
            .any(|neighbours| (neighbours.count_ones() as usize) < rounds)
        {
            return false;
        }
        let rounds = rounds as u8;
        let rows = self
            .neighbours
            .map(|neighbours| std::array::from_fn::<u8, 16, _>(|b| (neighbours >> b & 1) as u8));
        // Gray code: each set differs from the one before in one vertex.
        let (mut set, mut size, mut leaving, mut edges_into_set) = (0u16, 0, 0, [0u8; 16]);
        (1..=self.everyone()).all(|step| {
            let vertex = step.trailing_zeros() as usize;
            set ^= 1 << vertex;
            let sign = if set >> vertex & 1 == 1 { 1 } else { -1 };
            size += sign;
            leaving += sign
                * (self.neighbours[vertex].count_ones() as i32
                    - 2 * i32::from(edges_into_set[vertex]));
            let mut offers = 0;
            for (edges, &edge) in edges_into_set.iter_mut().zip(&rows[vertex]) {
                *edges = if sign > 0 { *edges + edge } else { *edges - edge };
                offers += rounds.min(*edges);
            }
            // Each member needs an opponent in every round, and an odd set needs one from outside.
            i32::from(offers) >= size * i32::from(rounds)
                && (size % 2 == 0 || leaving >= rounds.into())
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
