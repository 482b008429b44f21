//! Why each table and the bye are as they are.

use super::field::{Field, bye, neighbours, tables};
use super::{ByeCause, Pairing, TableCause};

/// What the priorities would give without the look-ahead.
pub(super) struct Shortsighted {
    pub bye: Option<usize>,
    /// The mates of the best pairing that keeps the bye that was really given.
    pub with_same_bye: Vec<usize>,
}

impl Shortsighted {
    pub fn same_as(mates: &[usize]) -> Self {
        Self { bye: bye(mates), with_same_bye: mates.to_vec() }
    }
}

/// A gap is blamed on the first of three pairings that has it too: neighbours in the standings,
/// the best without the look-ahead, the real one.
pub(super) fn explain(
    field: &Field,
    mates: &[usize],
    shortsighted: &Shortsighted,
    proven_best: bool,
) -> Pairing {
    let mut from_odd_groups = Gaps::of(field, neighbours(mates));
    let mut without_look_ahead = Gaps::of(field, tables(&shortsighted.with_same_bye));
    let mut table_cause = |a, b| {
        let gap = (field.level(a), field.level(b));
        if field.meetings(a, b) > 0 {
            TableCause::Rematch
        } else if field.by_rank {
            TableCause::ByRank
        } else if gap.0 == gap.1 {
            TableCause::SamePoints
        } else {
            match (from_odd_groups.take(gap), without_look_ahead.take(gap)) {
                (true, _) => TableCause::OddGroup,
                (false, true) => TableCause::AvoidsRematch,
                (false, false) => TableCause::LookAhead,
            }
        }
    };
    Pairing {
        tables: tables(mates).map(|(a, b)| (a, b, table_cause(a, b))).collect(),
        bye: bye(mates).map(|player| (player, bye_cause(field, player, shortsighted))),
        proven_best,
    }
}

fn bye_cause(field: &Field, player: usize, shortsighted: &Shortsighted) -> ByeCause {
    if player + 1 == field.len() {
        ByeCause::LowestRanked
    } else if !(player + 1..field.len()).any(|lower| field.may_have_bye(lower)) {
        ByeCause::FewestByes
    } else if shortsighted.bye == Some(player) {
        ByeCause::AvoidsRematch
    } else {
        ByeCause::LookAhead
    }
}

/// The points at each table whose players differ in points.
struct Gaps(Vec<(i64, i64)>);

impl Gaps {
    fn of(field: &Field, tables: impl Iterator<Item = (usize, usize)>) -> Self {
        Self(
            tables.map(|(a, b)| (field.level(a), field.level(b))).filter(|(a, b)| a != b).collect(),
        )
    }

    fn take(&mut self, gap: (i64, i64)) -> bool {
        self.0
            .iter()
            .position(|&other| other == gap)
            .map(|index| self.0.swap_remove(index))
            .is_some()
    }
}
