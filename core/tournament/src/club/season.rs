//! The table of all events in a stretch of time.

use std::cmp::Reverse;
use std::ops::RangeBounds;

use chrono::NaiveDate;

use super::{Appearance, Club, Member, Scoring};
use crate::{Id, Name, Record, Summary};

/// What a season table is ordered by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    /// Then by titles, then by the fewest matches.
    #[default]
    Points,
    /// Then by the fewest evenings, then by win rate.
    Trophies,
    /// Then by the most matches. Those with too few matches come last.
    WinRate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub events: usize,
    pub rows: Vec<SeasonRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonRow {
    /// Players whom nothing separates share a rank.
    pub rank: usize,
    pub person: Id,
    pub name: Name,
    /// The oldest first.
    pub evenings: Vec<Earned>,
    pub points: u32,
    pub titles: usize,
    pub trophies: u32,
    /// Byes and cuts included.
    pub record: Record,
    /// None with too few matches.
    pub win_percent: Option<u32>,
    /// After the player's last event of the season.
    pub rating: i32,
}

/// What one evening has brought a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earned {
    pub played: Appearance,
    pub points: u32,
    /// It is among the best, whose points count.
    pub counts: bool,
    pub trophies: u32,
}

impl SeasonRow {
    fn of(member: &Member, played: &[Appearance], scoring: &Scoring) -> Option<Self> {
        let earned = |&played: &Appearance| Earned {
            played,
            points: scoring.points(played.rank, played.record),
            counts: true,
            trophies: scoring.trophies(played.won, played.trophies),
        };
        let mut evenings: Vec<Earned> = played.iter().map(earned).collect();
        if let Some(best) = scoring.best {
            let mut order: Vec<usize> = (0..evenings.len()).collect();
            order.sort_by_key(|&at| Reverse(evenings[at].points));
            order.iter().skip(best).for_each(|&at| evenings[at].counts = false);
        }
        let record = played.iter().map(|it| it.record).fold(Record::default(), Record::plus);
        Some(Self {
            rank: 0,
            person: member.person,
            name: member.name.clone(),
            points: evenings.iter().filter(|it| it.counts).map(|it| it.points).sum(),
            titles: played.iter().filter(|it| it.won).count(),
            trophies: evenings.iter().map(|it| it.trophies).sum(),
            record,
            win_percent: (record.matches() >= scoring.least_matches.max(1))
                .then(|| record.win_percent()),
            rating: played.last()?.rating,
            evenings,
        })
    }

    /// The greater comes first.
    fn merit(&self, ranking: Ranking) -> [i64; 3] {
        // Equal fractions give one float, and the bits of positive floats are in their order.
        let rate = self.record.win_rate().to_bits() as i64;
        let matches = i64::from(self.record.matches());
        match ranking {
            Ranking::Points => [self.points.into(), self.titles as i64, -matches],
            Ranking::Trophies if self.trophies == 0 => [0, 0, rate],
            Ranking::Trophies => [self.trophies.into(), -(self.evenings.len() as i64), rate],
            Ranking::WinRate => [self.win_percent.is_some().into(), rate, matches],
        }
    }
}

impl Summary {
    /// An event without a day counts as older than all others.
    pub fn is_within(&self, days: &impl RangeBounds<NaiveDate>) -> bool {
        days.contains(&self.day.unwrap_or(NaiveDate::MIN))
    }
}

impl Club {
    /// From the events played on these days.
    pub fn season(
        &self,
        days: impl RangeBounds<NaiveDate>,
        scoring: &Scoring,
        ranking: Ranking,
    ) -> Season {
        let mut rows = Vec::new();
        for member in &self.members {
            let mut played = member.appearances.clone();
            played.retain(|appearance| self.events[appearance.event].is_within(&days));
            rows.extend(SeasonRow::of(member, &played, scoring));
        }
        rows.sort_by_key(|row| (Reverse((row.merit(ranking), row.rating)), row.person));
        for index in 0..rows.len() {
            let is_tied = index > 0 && rows[index - 1].merit(ranking) == rows[index].merit(ranking);
            rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
        }
        let events = self.events.iter().filter(|event| event.is_within(&days)).count();
        Season { events, rows }
    }
}
