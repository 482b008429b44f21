//! Swiss pairing of one pod. It knows numbers only: no names, no journal.
//!
//! `docs/pairing.md` has the method and its proof.

mod causes;
mod dense;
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
    if field.len() <= look_ahead::MOST_PLAYERS {
        let (mates, shortsighted) = small::best(&field, options.rounds_ahead, chance);
        causes::explain(&field, &mates, &shortsighted, true)
    } else if let Some(mates) = groups::best(&field, chance) {
        causes::explain(&field, &mates, &Shortsighted::same_as(&mates), true)
    } else {
        let mates = dense::in_blocks(&field, chance);
        causes::explain(&field, &mates, &Shortsighted::same_as(&mates), field.is_ideal(&mates))
    }
}
