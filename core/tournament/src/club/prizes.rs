use crate::{Event, PlayerId, Record};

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
}
