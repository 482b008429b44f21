//! Picking who is here: whom to offer first, and whom a typed name means.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Id, Name, Person, Roster, Summary, search_key};

/// How many of the latest events tell who comes regularly.
pub const LATELY: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meant {
    /// The name is somebody's whole name, or nobody's.
    AsTyped,
    Person(Person),
    /// Or somebody new: the organizer must say.
    OneOf(Vec<Person>),
}

impl Roster {
    /// Those who are not removed: the more of the latest events they played, the earlier, then by
    /// their last evening, then in the roster's own order. `events` has the newest first.
    pub fn regulars_first<'a>(&self, events: impl IntoIterator<Item = &'a Summary>) -> Vec<Person> {
        let mut played: BTreeMap<Id, (usize, Reverse<usize>)> = BTreeMap::new();
        for (age, event) in events.into_iter().take(LATELY).enumerate() {
            for person in event.placings.iter().filter_map(|placing| self.find(placing.person)) {
                played.entry(person.id).or_insert((0, Reverse(age))).0 += 1;
            }
        }
        let mut people: Vec<Person> =
            self.people().iter().filter(|person| !person.removed).cloned().collect();
        people.sort_by_key(|person| Reverse(played.get(&person.id)));
        people
    }

    /// "Bert" means Bert Kol if he is the only Bert and not `taken`. "Jan" may mean Jana or a new Jan.
    pub fn meant_by(&self, typed: &Name, taken: &[Id]) -> Meant {
        if !self.named(typed).is_empty() {
            return Meant::AsTyped;
        }
        let typed = format!(" {}", search_key(&typed.to_string()));
        let mut is_certain = true;
        let mut people = Vec::new();
        for person in self.people().iter().filter(|person| !person.removed) {
            let name = format!(" {} ", search_key(&person.name.to_string()));
            let (is_whole_word, is_taken) =
                (name.contains(&format!("{typed} ")), taken.contains(&person.id));
            if is_whole_word || (name.contains(&typed) && !is_taken) {
                is_certain &= is_whole_word && !is_taken;
                people.push(person.clone());
            }
        }
        match &people[..] {
            [] => Meant::AsTyped,
            [only] if is_certain => Meant::Person(only.clone()),
            _ => Meant::OneOf(people),
        }
    }
}
