use crate::{Event, PlayerId, Prizes, Record};

impl Event {
    /// The players grouped by their record before any cut, as prizes are given: the most points
    /// first, and each group in the order of the standings.
    pub fn standings_by_record(&self) -> Vec<(Record, Vec<PlayerId>)> {
        let mut groups: Vec<(Record, Vec<PlayerId>)> = Vec::new();
        let order =
            |record: Record| (std::cmp::Reverse((record.points(), record.wins)), record.losses);
        for row in self.standings() {
            match groups.binary_search_by_key(&order(row.record), |group| order(group.0)) {
                Ok(group) => groups[group].1.push(row.player),
                Err(place) => groups.insert(place, (row.record, vec![row.player])),
            }
        }
        groups
    }

    /// All packs, by the records as they stand.
    pub fn packs_in_all(&self) -> u32 {
        self.standings().iter().map(|row| self.prizes().packs(row.record)).sum()
    }

    /// The records to set prizes for, the best first: one for each number of points that somebody
    /// can reach without a draw, or has at the end.
    pub fn prize_records(&self) -> Vec<Record> {
        let reached = self.standings().into_iter().map(|row| row.record);
        let mut records: Vec<Record> = reached.collect();
        let played = records.iter().map(|record| record.matches()).max().unwrap_or(0);
        let rounds = match self.finished_at {
            None if self.settings.mode.is_swiss() => self.settings.rounds as u32,
            _ => played,
        };
        records.retain(|record| record.matches() == rounds || self.finished_at.is_some());
        let plain = (0..=rounds).map(|wins| Record { wins, losses: rounds - wins, draws: 0 });
        let by_points = records.into_iter().chain(plain).map(|record| (record.points(), record));
        std::collections::BTreeMap::from_iter(by_points).into_values().rev().collect()
    }

    /// Prizes by record, with these packs for one record and what they get now for all others.
    pub fn prizes_with(&self, changed: Option<(Record, u32)>) -> Prizes {
        let packs = |record: Record| match changed {
            Some((changed, packs)) if changed.points() == record.points() => packs,
            _ => self.prizes().packs(record).min(Prizes::MOST_PACKS),
        };
        let records = self.prize_records().into_iter().rev();
        Prizes::ByRecord(records.map(|record| (record.points(), packs(record))).collect())
    }
}
