//! Swiss pairing of one pod. It knows numbers only: no names, no journal.
//!
//! `docs/pairing.md` has the method and its proof.

mod by_rank;
mod causes;
mod dense;
mod early;
mod field;
mod groups;
mod look_ahead;
mod small;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod trials;

use crate::chance::Chance;
use causes::Shortsighted;
pub(crate) use early::{Unfinished, safe_tables};
use field::Field;

/// One active player. A field lists them in the order of the standings, best first.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub points: u32,
    pub byes: u32,
    /// Positions in the field of earlier opponents, once per meeting.
    pub opponents: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// Planned rounds after this one; 0 turns the look-ahead off.
    pub rounds_ahead: usize,
    /// Minimize squared gaps in rank instead of in points.
    pub by_rank: bool,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// Each table with its better player first, in the order of those players.
    pub tables: Vec<(usize, usize, TableCause)>,
    pub bye: Option<(usize, ByeCause)>,
    pub proven_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableCause {
    SamePoints,
    /// The points differ because a score group is odd.
    OddGroup,
    /// The points differ because closer opponents would mean a rematch somewhere.
    AvoidsRematch,
    /// A closer pairing would force a rematch or a second bye in a later round.
    LookAhead,
    ByRank,
    /// No pairing has fewer rematches.
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ByeCause {
    LowestRanked,
    /// Everyone ranked lower has had more byes.
    FewestByes,
    AvoidsRematch,
    LookAhead,
}

pub(crate) fn pair(field: &[Entrant], options: Options) -> Pairing {
    let field = Field::new(field, options.by_rank);
    let chance = &mut Chance::new(options.seed);
    if let Some((mates, shortsighted)) = small::best(&field, options.rounds_ahead, &[], chance) {
        causes::explain(&field, &mates, &shortsighted, true)
    } else if let Some(mates) =
        by_rank::best(&field, chance).or_else(|| groups::best(&field, chance))
    {
        causes::explain(&field, &mates, &Shortsighted::same_as(&mates), true)
    } else {
        let mates = dense::in_blocks(&field, chance);
        causes::explain(&field, &mates, &Shortsighted::same_as(&mates), field.is_ideal(&mates))
    }
}

/// The best of the pairings that have these tables, if the field is small and there is one.
pub(crate) fn pair_keeping(
    field: &[Entrant],
    options: Options,
    kept: &[[usize; 2]],
) -> Option<Pairing> {
    let (field, chance) = (Field::new(field, options.by_rank), &mut Chance::new(options.seed));
    let (mates, shortsighted) = small::best(&field, options.rounds_ahead, kept, chance)?;
    Some(causes::explain(&field, &mates, &shortsighted, true))
}
