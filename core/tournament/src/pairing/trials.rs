//! Simulated events and the plain matching on the full graph, for the tests and the benchmark.

use super::{Entrant, Options, Pairing, pair};
use crate::chance::Chance;

/// The priorities in their order, apart from the look-ahead. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub earlier_byes: u32,
    pub rematches: usize,
    pub players_below_bye: usize,
    pub gaps: u64,
}

pub(crate) fn plain(seed: u64) -> Options {
    Options { rounds_ahead: 0, by_rank: false, seed }
}

pub(crate) fn newcomers(players: usize) -> Vec<Entrant> {
    vec![Entrant { points: 0, byes: 0, opponents: Vec::new() }; players]
}

pub(crate) fn meet(field: &mut [Entrant], a: usize, b: usize) {
    field[a].opponents.push(b);
    field[b].opponents.push(a);
}

pub(crate) fn meetings(field: &[Entrant], a: usize, b: usize) -> usize {
    field[a].opponents.iter().filter(|&&opponent| opponent == b).count()
}

/// Plays the round with 5 % draws and ranks the field anew, by points and then by lot.
pub(crate) fn play(field: &mut Vec<Entrant>, pairing: &Pairing, chance: &mut Chance) {
    for &(a, b, _) in &pairing.tables {
        meet(field, a, b);
        let points = match chance.below(40) {
            0..2 => (1, 1),
            2..21 => (3, 0),
            _ => (0, 3),
        };
        field[a].points += points.0;
        field[b].points += points.1;
    }
    if let Some((player, _)) = pairing.bye {
        field[player].points += 3;
        field[player].byes += 1;
    }
    rank(field, field.len(), chance);
}

/// Keeps so many players, drawn by lot, in the order of their points.
pub(crate) fn rank(field: &mut Vec<Entrant>, staying: usize, chance: &mut Chance) {
    let mut order: Vec<usize> = (0..field.len()).collect();
    chance.shuffle(&mut order);
    order.truncate(staying);
    order.sort_by_key(|&player| std::cmp::Reverse(field[player].points));
    let mut position = vec![None; field.len()];
    for (new, &old) in order.iter().enumerate() {
        position[old] = Some(new);
    }
    let moved = |old: &Entrant| Entrant {
        opponents: old.opponents.iter().filter_map(|&opponent| position[opponent]).collect(),
        ..*old
    };
    *field = order.iter().map(|&old| moved(&field[old])).collect();
}

pub(crate) fn after_rounds(players: usize, rounds: usize, seed: u64) -> Vec<Entrant> {
    let (mut field, mut chance) = (newcomers(players), Chance::new(seed));
    for _ in 0..rounds {
        let pairing = pair(&field, plain(chance.number()));
        play(&mut field, &pairing, &mut chance);
    }
    field
}

/// Each player's opponent, with `field.len()` for the bye. Panics unless all are placed just once.
pub(crate) fn mates_in(field: &[Entrant], pairing: &Pairing) -> Vec<usize> {
    let mut mates = vec![None; field.len()];
    let both_sides = pairing.tables.iter().flat_map(|&(a, b, _)| [(a, b), (b, a)]);
    for (player, mate) in both_sides.chain(pairing.bye.map(|(player, _)| (player, field.len()))) {
        assert_eq!(mates[player].replace(mate), None, "player {player} is placed twice");
    }
    mates.into_iter().map(|mate| mate.expect("every player is placed")).collect()
}

fn squared_gap(field: &[Entrant], by_rank: bool, a: usize, b: usize) -> u64 {
    if by_rank { a.abs_diff(b) as u64 } else { field[a].points.abs_diff(field[b].points).into() }
        .pow(2)
}

pub(crate) fn cost(field: &[Entrant], by_rank: bool, mates: &[usize]) -> Cost {
    let mut cost = Cost::default();
    for (a, &b) in mates[..field.len()].iter().enumerate() {
        if b == field.len() {
            (cost.earlier_byes, cost.players_below_bye) = (field[a].byes, b - 1 - a);
        } else if a < b {
            cost.rematches += meetings(field, a, b);
            cost.gaps += squared_gap(field, by_rank, a, b);
        }
    }
    cost
}

/// The weights of the full graph, each priority in digits of its own, and the number of vertices.
pub(crate) fn full_graph(field: &[Entrant], by_rank: bool) -> (Vec<i64>, usize) {
    let (players, size) = (field.len(), field.len().next_multiple_of(2));
    let place = (squared_gap(field, by_rank, 0, players - 1) as i64 + 1) * size as i64;
    let rematch = place * size as i64;
    let bye =
        rematch * (field.iter().map(|entrant| entrant.opponents.len()).sum::<usize>() as i64 + 1);
    let mut weights = vec![0; size * size];
    for a in 0..players {
        for b in a + 1..size {
            weights[a * size + b] = if b == players {
                bye * i64::from(field[a].byes) + place * (b - a) as i64
            } else {
                rematch * meetings(field, a, b) as i64 + squared_gap(field, by_rank, a, b) as i64
            };
        }
    }
    (weights, size)
}
