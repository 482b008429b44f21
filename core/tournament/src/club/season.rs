//! The table of all events in a stretch of time.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Club, sum};
use crate::{Id, Name, Record, order};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Season {
    pub events: usize,
    /// By match points, then titles, then the fewest matches needed for them.
    pub rows: Vec<SeasonRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonRow {
    /// Players whom nothing separates share a rank.
    pub rank: usize,
    pub person: Id,
    pub name: Name,
    pub events: usize,
    pub titles: usize,
    /// Byes and cuts included.
    pub record: Record,
    /// After the player's last event of the season.
    pub rating: i32,
}

impl SeasonRow {
    fn order(&self) -> impl Ord + use<> {
        (Reverse((self.record.points(), self.titles)), self.record.matches())
    }
}

impl Club {
    /// From the events created within a range of milliseconds since 1970.
    pub fn season(&self, range: Range<i64>) -> Season {
        let mut rows = Vec::new();
        for member in &self.members {
            let mut played = member.appearances.clone();
            played.retain(|appearance| range.contains(&self.events[appearance.event].created_at));
            let Some(last) = played.last() else { continue };
            rows.push(SeasonRow {
                rank: 0,
                person: member.person,
                name: member.name.clone(),
                events: played.len(),
                titles: played.iter().filter(|appearance| appearance.rank == 1).count(),
                record: played.iter().map(|p| p.record).fold(Record::default(), sum),
                rating: last.rating,
            });
        }
        order::sort_by_key(&mut rows, |row| (row.order(), Reverse(row.rating), row.person));
        for index in 0..rows.len() {
            let is_tied = index > 0 && rows[index - 1].order() == rows[index].order();
            rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
        }
        let events = self.events.iter().filter(|event| range.contains(&event.created_at)).count();
        Season { events, rows }
    }
}
