//! The people that one device knows. Events name them by id; the roster says which ids are one
//! person, so merging two entries or matching a foreign event never rewrites a journal.

mod attendance;
mod person;

use std::collections::{BTreeMap, BTreeSet};

pub use attendance::{Attendance, Attended};
pub use person::{MergedEntry, Person};

use crate::{Id, Name};

/// Why two entries cannot become one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MergeError {
    /// They are one person already, or the roster no longer has one of them.
    NotTwoPeople,
    PlayedTogether(Attended),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    people: Vec<Person>,
    by_id: BTreeMap<Id, usize>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl Roster {
    pub fn new(people: Vec<Person>) -> Self {
        let mut roster = Self::default();
        for (index, person) in people.iter().enumerate() {
            roster.by_id.entry(person.id).or_insert(index);
            roster.by_id.extend(person.aliases.iter().map(|&alias| (alias, index)));
            roster.by_name.entry(person.name.key()).or_default().push(index);
        }
        Self { people, ..roster }
    }

    /// Removed people too.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// The person with this id or alias.
    pub fn find(&self, id: Id) -> Option<&Person> {
        self.by_id.get(&id).map(|&index| &self.people[index])
    }

    /// Everyone with this whole name, whatever its case or Unicode form.
    pub fn named(&self, name: &Name) -> Vec<&Person> {
        self.by_name
            .get(&name.key())
            .into_iter()
            .flatten()
            .map(|&index| &self.people[index])
            .collect()
    }

    /// The record of `kept`, also standing for `other`, whose own record goes.
    /// [`Person::without`] takes that back.
    pub fn merge(&self, kept: Id, other: Id, events: &Attendance) -> Result<Person, MergeError> {
        match (self.find(kept), self.find(other)) {
            (Some(kept), Some(other)) if kept.id != other.id => match events.shared(kept, other) {
                Some(event) => Err(MergeError::PlayedTogether(event.clone())),
                None => Ok(kept.clone().merged_with(other)),
            },
            _ => Err(MergeError::NotTwoPeople),
        }
    }

    /// The roster once these records are stored: each replaces those that have one of its ids.
    pub fn with(&self, changed: &[Person]) -> Self {
        let replaced: BTreeSet<Id> = changed.iter().flat_map(Person::ids).collect();
        let kept = self.people.iter().filter(|person| !replaced.contains(&person.id));
        Self::new(kept.chain(changed).cloned().collect())
    }

    /// The changes that take these ids out again, as people or as merged entries, unless they have
    /// played. `None` removes a person.
    pub fn without_unused(&self, ids: &[Id], events: &Attendance) -> Vec<(Id, Option<Person>)> {
        let ids: BTreeSet<Id> = ids.iter().copied().filter(|&id| !events.knows(id)).collect();
        let change = |before: &Person| {
            let mut person = before.clone();
            for entry in before.merged.iter().filter(|entry| ids.contains(&entry.id)) {
                person = person.clone().without(entry).map_or(person, |[rest, _]| rest);
            }
            let is_unused = person.ids().all(|id| ids.contains(&id));
            (is_unused || person != *before).then_some((before.id, (!is_unused).then_some(person)))
        };
        self.people.iter().filter_map(change).collect()
    }

    /// The people behind a list of names, as many as there are names: from the roster where it has
    /// that name and `taken` does not hold them, new otherwise.
    pub fn enrol(
        &self,
        names: Vec<Name>,
        taken: &[Id],
        new_id: &mut dyn FnMut() -> Id,
    ) -> Vec<Person> {
        let mut taken = taken.iter().copied().collect::<BTreeSet<_>>();
        let person = |name: Name| match self.named(&name).into_iter().find(|p| taken.insert(p.id)) {
            Some(known) => Person { removed: false, ..known.clone() },
            None => Person::new(new_id(), name),
        };
        names.into_iter().map(person).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(id: u64, name: &str) -> Person {
        Person::new(Id::new(id), Name::parse(name).unwrap())
    }

    #[test]
    fn a_merged_person_answers_to_both_ids() {
        let roster = Roster::new(vec![person(1, "Anna Bauer").merged_with(&person(2, "Anna"))]);
        assert_eq!(roster.find(Id::new(2)).unwrap().id, Id::new(1));
    }

    #[test]
    fn two_who_played_in_one_event_are_not_merged_under_any_of_their_ids() {
        let tom = person(1, "Tom").merged_with(&person(4, "Thomas"));
        let roster = Roster::new(vec![tom, person(2, "Tommy"), person(3, "Tom L.")]);
        let cube = Attended { title: "Cube".into(), day: None, created_at: 5 };
        let mut events = Attendance::default();
        events.add(cube.clone(), [4, 2].map(Id::new));
        events.add(Attended { title: "Other".into(), day: None, created_at: 6 }, [Id::new(3)]);
        let merge = |kept, other| roster.merge(Id::new(kept), Id::new(other), &events);
        assert_eq!(merge(1, 2), Err(MergeError::PlayedTogether(cube.clone())));
        assert_eq!(merge(2, 1), Err(MergeError::PlayedTogether(cube)));
        assert_eq!(merge(1, 4), Err(MergeError::NotTwoPeople));
        assert_eq!(merge(1, 9), Err(MergeError::NotTwoPeople));
        let merged = roster.with(&[merge(1, 3).unwrap()]);
        assert_eq!((merged.people().len(), merged.find(Id::new(3)).unwrap().id), (2, Id::new(1)));
    }

    #[test]
    fn a_known_name_is_enrolled_once_and_its_namesake_is_new() {
        let roster = Roster::new(vec![Person { removed: true, ..person(1, "Anna Bauer") }]);
        let names = ["anna bauer", "Anna Bauer"].map(|name| Name::parse(name).unwrap());
        let people = roster.enrol(names.to_vec(), &[], &mut || Id::new(9));
        assert_eq!(people, [person(1, "Anna Bauer"), person(9, "Anna Bauer")]);
    }
}
