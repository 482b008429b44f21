//! The priorities as one weight per table, for the blossom algorithm on a complete graph.

use super::field::Field;
use crate::chance::Chance;

/// A vertex of the graph.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub player: usize,
    /// Stands for anyone on the player's level, and so has met nobody.
    pub stand_in: bool,
    /// Who has the bye if this seat stays alone; `None` if it must not.
    pub bye: Option<usize>,
}

impl Seat {
    pub fn of(field: &Field, player: usize) -> Self {
        Self { player, stand_in: false, bye: field.may_have_bye(player).then_some(player) }
    }
}

/// The mates of the seats. Ties fall by the order of the seats, so callers shuffle them.
pub(super) fn best(field: &Field, seats: &[Seat]) -> Vec<usize> {
    let size = seats.len().next_multiple_of(2);
    let levels = || seats.iter().map(|seat| field.level(seat.player));
    let widest_gap = levels().max().unwrap_or(0) - levels().min().unwrap_or(0);
    // Each step outweighs all that the later priorities can add up to. Within the limits of an
    // event no weight passes 2^56.
    let bye_step = widest_gap.pow(2) * (size / 2) as i64 + 1;
    let rematch_step = bye_step * field.len() as i64;

    let mut seat_of = vec![None; field.len()];
    for (index, seat) in seats.iter().enumerate().filter(|(_, seat)| !seat.stand_in) {
        seat_of[seat.player] = Some(index);
    }
    let mut costs = vec![0; size * size];
    for (index, seat) in seats.iter().enumerate() {
        let row = &mut costs[index * size..][..size];
        for (cost, other) in row.iter_mut().zip(seats) {
            *cost = field.squared_gap(seat.player, other.player);
        }
        if !seat.stand_in {
            for other in
                field.entrants[seat.player].opponents.iter().filter_map(|&met| seat_of[met])
            {
                row[other] += rematch_step;
            }
        }
    }
    if size > seats.len() {
        // Handing the bye to someone who may have it changes one table, and so costs less than this.
        let forbidden = costs.iter().max().unwrap_or(&0) + rematch_step;
        for (index, seat) in seats.iter().enumerate() {
            costs[index * size + seats.len()] =
                seat.bye.map_or(forbidden, |player| (field.len() - 1 - player) as i64 * bye_step);
        }
    }

    let mut mates = integer_blossom::min_weight_perfect_matching(&costs, size);
    if size > seats.len() {
        let alone = mates.remove(seats.len());
        mates[alone] = alone;
    }
    mates
}

/// Even, and more than twice the opponents anyone can have met: a block needs no rematch.
pub(super) const BLOCK: usize = 256;

/// In a field of blocks the bye cannot force a rematch, so it can be chosen first.
pub(super) fn lowest_eligible_bye(field: &Field) -> Option<usize> {
    (0..field.len()).rfind(|&player| field.len() % 2 == 1 && field.may_have_bye(player))
}

/// For a field too large to prove: the bye first, then the best pairing of each block of neighbours.
pub(super) fn in_blocks(field: &Field, chance: &mut Chance) -> Vec<usize> {
    let mut mates: Vec<usize> = (0..field.len()).collect();
    let bye = lowest_eligible_bye(field);
    let mut seats: Vec<Seat> = (0..field.len())
        .filter(|&player| Some(player) != bye)
        .map(|player| Seat::of(field, player))
        .collect();
    for group in seats.chunk_by_mut(|a, b| field.level(a.player) == field.level(b.player)) {
        chance.shuffle(group);
    }
    let mut waiting = seats.as_mut_slice();
    while !waiting.is_empty() {
        let (block, rest) =
            waiting.split_at_mut(if waiting.len() < 2 * BLOCK { waiting.len() } else { BLOCK });
        chance.shuffle(block);
        for (seat, mate) in block.iter().zip(best(field, block)) {
            mates[seat.player] = block[mate].player;
        }
        waiting = rest;
    }
    mates
}
