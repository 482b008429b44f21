//! What a table or a bye costs.
//!
//! The whole module passes a pairing around as `mates`: each player's opponent, by position. The
//! player with the bye is their own mate.

use super::Entrant;

pub(super) struct Field<'a> {
    pub entrants: &'a [Entrant],
    pub by_rank: bool,
    fewest_byes: u32,
}

impl<'a> Field<'a> {
    pub fn new(entrants: &'a [Entrant], by_rank: bool) -> Self {
        let fewest_byes = entrants.iter().map(|entrant| entrant.byes).min().unwrap_or(0);
        Self { entrants, by_rank, fewest_byes }
    }

    pub fn len(&self) -> usize {
        self.entrants.len()
    }

    /// The figure in which opponents should be close.
    pub fn level(&self, player: usize) -> i64 {
        if self.by_rank {
            (self.len() - player) as i64
        } else {
            self.entrants[player].points.into()
        }
    }

    pub fn squared_gap(&self, a: usize, b: usize) -> i64 {
        (self.level(a) - self.level(b)).pow(2)
    }

    pub fn meetings(&self, a: usize, b: usize) -> usize {
        self.entrants[a].opponents.iter().filter(|&&opponent| opponent == b).count()
    }

    pub fn may_have_bye(&self, player: usize) -> bool {
        self.entrants[player].byes == self.fewest_byes
    }

    /// Whether no pairing with this bye could be better, whoever had met whom.
    pub fn is_ideal(&self, mates: &[usize]) -> bool {
        let gaps = |(a, b)| self.squared_gap(a, b);
        tables(mates).all(|(a, b)| self.meetings(a, b) == 0)
            && tables(mates).map(gaps).sum::<i64>() == neighbours(mates).map(gaps).sum::<i64>()
    }
}

/// The tables if all but the bye faced their neighbour in the standings: the least gaps there are.
pub(super) fn neighbours(mates: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let mut playing = (0..mates.len()).filter(|&player| mates[player] != player);
    std::iter::from_fn(move || playing.next().zip(playing.next()))
}

pub(super) fn tables(mates: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    mates.iter().copied().enumerate().filter(|(player, mate)| player < mate)
}

pub(super) fn bye(mates: &[usize]) -> Option<usize> {
    (0..mates.len()).find(|&player| mates[player] == player)
}

pub(super) fn seat_together(mates: &mut [usize], a: usize, b: usize) {
    mates[a] = b;
    mates[b] = a;
}
