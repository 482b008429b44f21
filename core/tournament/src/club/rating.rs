//! Elo's rating, match by match in the order of play.

use crate::{Outcome, Side};

const MOST_AT_STAKE: f64 = 32.0;
/// A lead of this many points stands for odds of ten to one.
const TENFOLD: f64 = 400.0;

/// The points that go from the second player to the first.
pub(super) fn gain(first: i32, second: i32, outcome: Outcome) -> i32 {
    let score = match outcome.winner() {
        _ if outcome == Outcome::DoubleLoss => return 0,
        Some(Side::First) => 1.0,
        Some(Side::Second) => 0.0,
        None => 0.5,
    };
    let odds_against = 10_f64.powf(f64::from(second - first) / TENFOLD);
    (MOST_AT_STAKE * (score - 1.0 / (1.0 + odds_against))).round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upset_moves_more_points_than_an_expected_win() {
        let win = Outcome::games(2, 1, 0);
        assert_eq!([1500, 1900, 1100].map(|own| gain(own, 1500, win)), [16, 3, 29]);
    }

    #[test]
    fn a_draw_costs_the_favourite_and_a_double_loss_nobody() {
        assert_eq!(gain(1900, 1500, Outcome::INTENTIONAL_DRAW), -13);
        assert_eq!(gain(1900, 1500, Outcome::DoubleLoss), 0);
    }
}
