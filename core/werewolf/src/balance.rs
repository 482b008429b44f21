//! How a deal is balanced when nobody knows anything.

use crate::RuleViolation;
use crate::deal::{check_player_count, check_wolf_count};

/// A probability in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub numerator: u64,
    pub denominator: u64,
}

impl Chance {
    /// Rounded to the nearest whole percent.
    pub fn percent(self) -> u64 {
        (self.numerator * 100 + self.denominator / 2) / self.denominator
    }
}

/// The village's exact chance with no special roles, a kill every night from the first one on,
/// and a player eliminated at random every day.
pub fn village_chance(players: usize, wolves: usize) -> Result<Chance, RuleViolation> {
    check_player_count(players)?;
    check_wolf_count(players, wolves)?;
    let (won, all) = (games_won(players as u64, wolves as u64), games(players as u64));
    let divisor = greatest_common_divisor(won, all);
    Ok(Chance { numerator: won / divisor, denominator: all / divisor })
}

/// The equally likely series of verdicts: the first day picks from n − 1, the next from n − 3, …
fn games(players: u64) -> u64 {
    (1..players).rev().step_by(2).product()
}

fn games_won(players: u64, wolves: u64) -> u64 {
    if wolves == 0 {
        return games(players);
    }
    let by_day = players - 1;
    if 2 * wolves >= by_day {
        return 0;
    }
    wolves * games_won(players - 2, wolves - 1) + (by_day - wolves) * games_won(players - 2, wolves)
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
