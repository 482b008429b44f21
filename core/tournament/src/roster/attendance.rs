//! Who played in which events. It tells namesakes apart, and who cannot be one person.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::{Event, Id, Person, Summary};

/// An event, as far as it takes to remember it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attended {
    pub title: String,
    pub day: Option<NaiveDate>,
    pub created_at: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attendance {
    events: Vec<Attended>,
    by_person: BTreeMap<Id, Vec<usize>>,
}

impl Attendance {
    /// A summary names its players only once the event is finished.
    pub fn add_finished(&mut self, summary: &Summary) {
        let event = Attended {
            title: summary.title.clone(),
            day: summary.day,
            created_at: summary.created_at,
        };
        self.add(event, summary.placings.iter().map(|placing| placing.person));
    }

    /// Leaves out who dropped without ever being paired, such as a name entered twice.
    pub fn add_event(&mut self, event: &Event) {
        let (title, listed) = (event.settings().title.clone(), event.listed());
        let players = event.players().iter().filter(|player| listed[player.id.index()]);
        let attended = Attended { title, day: event.day(), created_at: event.created_at() };
        self.add(attended, players.map(|p| p.person));
    }

    pub(crate) fn add(&mut self, event: Attended, people: impl IntoIterator<Item = Id>) {
        for person in people {
            self.by_person.entry(person).or_default().push(self.events.len());
        }
        self.events.push(event);
    }

    pub(super) fn knows(&self, id: Id) -> bool {
        self.by_person.contains_key(&id)
    }

    /// The newest first.
    pub fn events_of(&self, person: &Person) -> Vec<&Attended> {
        let mut events: Vec<_> = self.positions(person).iter().map(|&e| &self.events[e]).collect();
        events.sort_by_key(|event| Reverse((event.day, event.created_at)));
        events
    }

    /// The newest event in which both played.
    pub fn shared(&self, one: &Person, other: &Person) -> Option<&Attended> {
        let both = &self.positions(one) & &self.positions(other);
        both.iter()
            .map(|&event| &self.events[event])
            .max_by_key(|event| (event.day, event.created_at))
    }

    fn positions(&self, person: &Person) -> BTreeSet<usize> {
        person.ids().filter_map(|id| self.by_person.get(&id)).flatten().copied().collect()
    }
}
