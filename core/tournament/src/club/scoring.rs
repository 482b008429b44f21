//! How a series counts its season.

use crate::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// The points for first place, second place and so on. Without any, match points count.
    pub by_place: Vec<u32>,
    pub for_coming: u32,
    /// Only so many of a player's evenings count for points: the best.
    pub best: Option<usize>,
    /// A player with fewer matches has no win rate.
    pub least_matches: u32,
    /// Every winner of an evening gets a trophy, and nobody else.
    pub counts_winners: bool,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            by_place: Vec::new(),
            for_coming: 0,
            best: None,
            least_matches: 6,
            counts_winners: false,
        }
    }
}

impl Scoring {
    pub const MOST_POINTS: u32 = 999;
    pub const USUAL_PLACES: [u32; 8] = [10, 8, 6, 5, 4, 3, 2, 1];

    /// Reads "10, 8, 6", with commas, semicolons or spaces between the numbers.
    pub fn places(typed: &str) -> Option<Vec<u32>> {
        let numbers = typed.split([',', ';', ' ']).filter(|number| !number.is_empty());
        let points = |number: &str| number.parse().ok().filter(|&n| n <= Self::MOST_POINTS);
        numbers.map(points).collect::<Option<Vec<u32>>>().filter(|places| !places.is_empty())
    }

    pub(super) fn points(&self, place: usize, record: Record) -> u32 {
        let earned = match &self.by_place[..] {
            [] => record.points(),
            places => places.get(place.saturating_sub(1)).copied().unwrap_or(0),
        };
        earned + self.for_coming
    }

    pub fn trophies(&self, has_won: bool, by_the_rules: u32) -> u32 {
        if self.counts_winners { u32::from(has_won) } else { by_the_rules }
    }
}

impl Record {
    /// From 0 to 1. A draw is half a win.
    pub fn win_rate(self) -> f64 {
        f64::from(2 * self.wins + self.draws) / f64::from(2 * self.matches().max(1))
    }

    /// Such as `67`.
    pub fn win_percent(self) -> u32 {
        let (halves, matches) = (u64::from(2 * self.wins + self.draws), self.matches().max(1));
        ((100 * halves + u64::from(matches)) / u64::from(2 * matches)) as u32
    }
}
