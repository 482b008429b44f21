//! The people that one device knows. Events name them by id; the roster says which ids are one
//! person, so merging two entries or matching a foreign event never rewrites a journal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Id, Name, Registration, order};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    pub id: Id,
    pub name: Name,
    /// Other ids under which events know this person.
    pub aliases: Vec<Id>,
    /// No longer offered for new events; the history still has them.
    pub removed: bool,
}

impl Person {
    pub fn new(id: Id, name: Name) -> Self {
        Self { id, name, aliases: Vec::new(), removed: false }
    }

    pub fn registration(&self) -> Registration {
        Registration { person: self.id, name: self.name.clone() }
    }

    /// This person, also standing for all that `other` has played.
    pub fn merged_with(mut self, other: &Self) -> Self {
        self.aliases.push(other.id);
        self.aliases.extend(&other.aliases);
        order::sort(&mut self.aliases);
        self.aliases.dedup();
        self.aliases.retain(|&alias| alias != self.id);
        self.removed &= other.removed;
        self
    }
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

    /// The people behind a list of names, as many as there are names: from the roster where it has
    /// that name and `taken` does not hold them, new otherwise.
    pub fn enrol(
        &self,
        names: Vec<Name>,
        taken: &[Id],
        new_id: &mut dyn FnMut() -> Id,
    ) -> Vec<Person> {
        let mut taken = order::set(taken.iter().copied());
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
    fn a_known_name_is_enrolled_once_and_its_namesake_is_new() {
        let roster = Roster::new(vec![Person { removed: true, ..person(1, "Anna Bauer") }]);
        let names = ["anna bauer", "Anna Bauer"].map(|name| Name::parse(name).unwrap());
        let people = roster.enrol(names.to_vec(), &[], &mut || Id::new(9));
        assert_eq!(people, [person(1, "Anna Bauer"), person(9, "Anna Bauer")]);
    }
}
