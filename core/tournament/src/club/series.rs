//! A series of evenings. Events name theirs, so a series exists without a record too: the record
//! holds only what somebody has chosen for it.

use super::Scoring;
use crate::model::notes::label;
use crate::{Id, Refusal, Settings, Summary, name_key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Follows from its first name, so that two devices agree on it.
    pub id: Id,
    pub name: String,
    /// Events keep the name under which they joined.
    pub former_names: Vec<String>,
    /// Milliseconds since 1970. Of two records of one series the later holds.
    pub changed_at: i64,
    /// Unless chosen, those who come to at least half of its latest evenings.
    pub regulars: Option<Vec<Id>>,
    /// Unless chosen, that of its last evening. The title does not count.
    pub plan: Option<Settings>,
    pub scoring: Scoring,
}

impl Series {
    pub fn named(name: &str) -> Self {
        // FNV-1a, which unlike the standard library's hash stays the same for good.
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self {
            id: Id::new(name_key(name).bytes().fold(0xcbf2_9ce4_8422_2325, step)),
            name: name.to_owned(),
            former_names: Vec::new(),
            changed_at: 0,
            regulars: None,
            plan: None,
            scoring: Scoring::default(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        let mut own = self.former_names.iter().chain([&self.name]);
        name == self.name || own.any(|own| name_key(own) == name_key(name))
    }

    pub fn includes(&self, event: &Summary) -> bool {
        event.series.as_ref().is_some_and(|name| self.is_called(name))
    }
}

/// All series that a device knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AllSeries(Vec<Series>);

impl AllSeries {
    /// In the order in which `events` name them, then those without an event.
    pub fn new<'a>(mut records: Vec<Series>, events: impl Iterator<Item = &'a Summary>) -> Self {
        records.sort_by_key(|series| std::cmp::Reverse(series.changed_at));
        let mut stored: Vec<Series> = Vec::new();
        // Two devices may each have renamed a series of their own to one name.
        for series in records {
            match stored.iter_mut().find(|later| later.is_called(&series.name)) {
                Some(later) => later.former_names.extend(series.former_names),
                None => stored.push(series),
            }
        }
        let (mut all, mut seen) = (Self::default(), std::collections::BTreeSet::new());
        for name in events.filter_map(|event| event.series.as_deref()) {
            if seen.insert(name) && all.called(name).is_none() {
                let record = stored.iter().position(|series| series.is_called(name));
                all.0.push(record.map_or_else(|| Series::named(name), |at| stored.remove(at)));
            }
        }
        all.0.extend(stored);
        all
    }

    pub fn all(&self) -> &[Series] {
        &self.0
    }

    pub fn find(&self, id: Id) -> Option<&Series> {
        self.0.iter().find(|series| series.id == id)
    }

    pub fn called(&self, name: &str) -> Option<&Series> {
        self.0.iter().find(|series| series.is_called(name))
    }

    /// The series that a typed name means, known or new. An empty name means none.
    pub fn meant_by(&self, typed: &str) -> Result<Option<Series>, Refusal> {
        let known = |name: String| self.called(&name).cloned().unwrap_or(Series::named(&name));
        Ok(label(typed)?.map(known))
    }

    pub fn renamed(&self, mut series: Series, typed: &str) -> Result<Series, Refusal> {
        let name = label(typed)?.filter(|name| *name != series.name);
        let name = name.ok_or(Refusal::NothingChanges)?;
        if self.called(&name).is_some_and(|other| other.id != series.id) {
            return Err(Refusal::SeriesExists);
        }
        series.former_names.retain(|former| *former != name);
        series.former_names.push(std::mem::replace(&mut series.name, name));
        Ok(series)
    }
}
