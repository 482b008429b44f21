//! The roster: one record for each person.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use turnierwart_tournament::{Attendance, Id, Name, Person, Roster, search_key};

use super::notices::{Notices, use_notices};
use super::record::{Content, Entries, Kind, Records, Unreadable, versioned};
use super::saving::{StorageError, use_saving};
use crate::platform::database::{Batch, Store};
use crate::platform::system;
use crate::text;

/// Version 2 added former names and merged entries.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    person: Person,
}

impl Content for Person {
    const KIND: Kind = Kind::Person;

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION).map(|PersonRecord { person }| person)
    }

    fn write(&self) -> String {
        versioned::write(&PersonRecord { person: self.clone() }, VERSION)
    }

    /// Apart from undoing an import, only a merge deletes a person's record.
    fn is_lost(key: &str, found: &Entries<Self>) -> bool {
        let is_alias = |id: Id| readable(found).any(|person| person.aliases.contains(&id));
        !key.parse().is_ok_and(is_alias)
    }
}

#[derive(Clone, Copy)]
pub struct People {
    records: Records<Person>,
    roster: Memo<Roster>,
    notices: Notices,
}

pub fn use_people() -> People {
    expect_context()
}

impl People {
    pub(super) fn new() -> Self {
        let records = Records::<Person>::new(use_saving(), "");
        let roster = Memo::new(move |_| {
            let people = records.with(|entries| readable(entries).cloned().collect());
            Roster::new(system::in_name_order(people, |person| person.name.to_string()))
        });
        Self { records, roster, notices: use_notices() }
    }

    /// In the order of their names.
    pub fn roster(self) -> Memo<Roster> {
        self.roster
    }

    pub fn is_loaded(self) -> bool {
        self.records.is_loaded()
    }

    /// For work that may begin before the roster has been read.
    pub async fn loaded(self) {
        self.records.loaded().await;
    }

    /// How many people's records cannot be read.
    pub fn unreadable(self) -> usize {
        self.records.with(|entries| entries.values().filter(|entry| entry.is_err()).count())
    }

    /// Those who are not removed and whose name contains the query.
    pub fn matching(self, query: &str) -> Vec<Person> {
        let query = search_key(query);
        let fits = |person: &&Person| {
            !person.removed
                && (query.is_empty() || search_key(&person.name.to_string()).contains(&query))
        };
        self.roster.read().people().iter().filter(fits).cloned().collect()
    }

    /// Adds or replaces the people that `rule` gives, and drops the entries merged into them.
    /// If another window wrote first, `rule` runs again on its roster.
    pub fn change(self, rule: impl Fn(&Roster) -> Vec<Person> + 'static) {
        self.records.update(move |entries| {
            records_of(rule(&Roster::new(readable(entries).cloned().collect())))
        });
    }

    /// For people who were just worked out from the present roster. If another window has changed
    /// one of them meanwhile, nothing is saved and the user is told.
    pub fn save(self, people: Vec<Person>) {
        let known = |roster: &Roster, people: &[Person]| -> Vec<Option<Person>> {
            let ids = people.iter().flat_map(Person::ids);
            ids.map(|id| roster.find(id).cloned()).collect()
        };
        let seen = known(&self.roster.read_untracked(), &people);
        self.change(move |roster| {
            if known(roster, &people) == seen {
                return people.clone();
            }
            self.notices.error(text::store::other_window_was_first());
            Vec::new()
        });
    }

    /// Puts those on the roster who are not on it, or were removed from it.
    pub fn remember(self, people: &[Person]) {
        let people = people.to_vec();
        self.change(move |roster| {
            let listed = |person: &Person| {
                let known = roster.find(person.id);
                let mut listed = known.unwrap_or(person).clone();
                listed.removed = false;
                (known != Some(&listed)).then_some(listed)
            };
            people.iter().filter_map(listed).collect()
        });
    }

    /// Takes out those of these ids, as people or as merged entries, that are in no event.
    pub(super) fn forget(self, ids: Vec<Id>, events: Attendance) {
        self.records.update(move |entries| {
            let roster = Roster::new(readable(entries).cloned().collect());
            let changes = roster.without_unused(&ids, &events).into_iter();
            changes.map(|(id, person)| (id.to_string(), person)).collect()
        });
    }

    /// Waits until every change so far is stored, or has failed to be.
    pub async fn saved(self) -> Result<(), StorageError> {
        self.records.saved().await
    }

    /// Follows a rename in an event, or its undo, unless the roster has a name of its own.
    pub(super) fn follow_rename(self, id: Id, old: Name, new: Name) {
        self.change(move |roster| {
            let person = roster.find(id).filter(|person| person.name == old);
            person.map(|person| person.clone().renamed(new.clone())).into_iter().collect()
        });
    }

    /// The writes that store these people, provided that the database holds what is known here.
    pub(super) fn batch(self, people: Vec<Person>) -> Batch {
        let mut batch = Batch::default();
        for (key, person) in records_of(people) {
            batch.expect(Store::Players, &key, self.records.stored_text(&key));
            match person {
                Some(person) => batch.put(Store::Players, key, person.write()),
                None => batch.delete(Store::Players, key),
            };
        }
        batch
    }
}

fn readable(entries: &Entries<Person>) -> impl Iterator<Item = &Person> {
    entries.values().flatten()
}

fn records_of(people: Vec<Person>) -> Vec<(String, Option<Person>)> {
    let aliases = people.iter().flat_map(|person| &person.aliases);
    let mut records: Vec<_> = aliases.map(|alias| (alias.to_string(), None)).collect();
    records.extend(people.into_iter().map(|person| (person.id.to_string(), Some(person))));
    records
}
