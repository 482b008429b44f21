//! The exact pairing of a large field by rank, one block of neighbours at a time.

use std::ops::Range;

use super::dense::{BLOCK, lowest_eligible_bye};
use super::field::{Field, seat_together, tables};
use crate::chance::Chance;

/// Blocks are joined up to this size, which bounds the memory.
const MOST_JOINED: usize = 4 * BLOCK;

/// The mates of a pairing that is proven best. `None` for a field that needs no blocks, and if the
/// proof would take too large a one.
pub(super) fn best(field: &Field, chance: &mut Chance) -> Option<Vec<usize>> {
    let most_met = field.entrants.iter().map(|entrant| entrant.opponents.len()).max()?;
    if !field.by_rank || field.len() <= 2 * BLOCK || 2 * most_met + 2 >= BLOCK {
        return None;
    }
    let bye = lowest_eligible_bye(field);
    let playing: Vec<usize> = (0..field.len()).filter(|&player| Some(player) != bye).collect();
    let mut mates: Vec<usize> = (0..field.len()).collect();
    let (mut starts, mut start) = (Vec::new(), 0);
    let mut end = BLOCK;
    while start < playing.len() {
        if playing.len() - end.min(playing.len()) < BLOCK {
            end = playing.len();
        }
        if end - start > MOST_JOINED {
            return None;
        }
        let block = Block { field, playing: &playing, range: start..end };
        let pairs = block.cheapest(chance);
        match pairs
            .iter()
            .find(|&&(a, b)| field.meetings(a, b) > 0)
            .and_then(|&(a, b)| block.way_out(a, b))
        {
            Some((_, Side::Above)) => start = starts.pop()?,
            Some((_, Side::Below)) => end += BLOCK,
            None => {
                pairs.into_iter().for_each(|(a, b)| seat_together(&mut mates, a, b));
                starts.push(start);
                (start, end) = (end, end + BLOCK);
            }
        }
    }
    Some(mates)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Above,
    Below,
}

struct Block<'a> {
    field: &'a Field<'a>,
    /// All but the bye, in the order of the standings.
    playing: &'a [usize],
    range: Range<usize>,
}

impl Block<'_> {
    /// The least that it costs this block if both find opponents beyond the same end of it.
    fn way_out(&self, a: usize, b: usize) -> Option<(i64, Side)> {
        let Range { start, end } = self.range;
        let ends =
            [(start > 0, start, Side::Above), (end < self.playing.len(), end - 1, Side::Below)];
        let cost = |last: usize| (a.abs_diff(last) + 1).pow(2) + (b.abs_diff(last) + 1).pow(2) - 1;
        let open = ends.into_iter().filter(|(has_neighbours, ..)| *has_neighbours);
        open.map(|(_, last, side)| (cost(self.playing[last]) as i64, side)).min()
    }

    /// Two who have met share a table here only as a stand-in for their way out.
    fn cheapest(&self, chance: &mut Chance) -> Vec<(usize, usize)> {
        let mut players = self.playing[self.range.clone()].to_vec();
        chance.shuffle(&mut players);
        let forbidden = (players.len() as i64 + 1).pow(3);
        let cost = |a, b| match self.field.meetings(a, b) {
            0 => self.field.squared_gap(a, b),
            _ => self.way_out(a, b).map_or(forbidden, |(cost, _)| cost),
        };
        let costs: Vec<i64> =
            players.iter().flat_map(|&a| players.iter().map(move |&b| cost(a, b))).collect();
        let mates = integer_blossom::min_weight_perfect_matching(&costs, players.len());
        tables(&mates).map(|(a, b)| (players[a], players[b])).collect()
    }
}
