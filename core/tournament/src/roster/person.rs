//! One entry of the roster, with what it takes to undo a merge and to pass a rename on.

use std::collections::BTreeSet;

use crate::{Id, Name, Registration};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: Id,
    /// Change it with [`Person::renamed`].
    pub name: Name,
    /// Other ids under which events know this person.
    pub aliases: Vec<Id>,
    /// No longer offered for new events; the history still has them.
    pub removed: bool,
    /// The oldest first. They tell which of two devices has the newer name.
    pub former_names: Vec<Name>,
    /// The entries that were merged into this one, or into one of those.
    pub merged: Vec<MergedEntry>,
}

/// An entry as it was before it was merged into another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergedEntry {
    pub id: Id,
    pub name: Name,
    pub aliases: Vec<Id>,
    pub removed: bool,
}

impl Person {
    pub fn new(id: Id, name: Name) -> Self {
        let (aliases, former_names, merged) = Default::default();
        Self { id, name, aliases, removed: false, former_names, merged }
    }

    pub fn registration(&self) -> Registration {
        Registration { person: self.id, name: self.name.clone() }
    }

    /// The own id, then the aliases.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        [self.id].into_iter().chain(self.aliases.iter().copied())
    }

    pub fn renamed(mut self, name: Name) -> Self {
        if name != self.name {
            self.former_names.push(std::mem::replace(&mut self.name, name));
        }
        self
    }

    /// This person, also standing for all that `other` has played.
    /// [`Roster::merge`](crate::Roster::merge) checks first that they can be one.
    pub fn merged_with(mut self, other: &Self) -> Self {
        let Self { id, name, aliases, removed, merged, .. } = other.clone();
        self.merged.extend(merged);
        self.merged.push(MergedEntry { id, name, aliases, removed });
        self.removed &= removed;
        self.with_aliases(other.ids())
    }

    pub(crate) fn with_aliases(mut self, ids: impl IntoIterator<Item = Id>) -> Self {
        self.aliases.extend(ids.into_iter().filter(|&id| id != self.id));
        self.aliases.sort();
        self.aliases.dedup();
        self
    }

    /// The merges that can be taken back. Version 1 kept only the id of a merged entry, so
    /// `name_in_events` is asked for its name.
    pub fn merges(&self, name_in_events: impl Fn(Id) -> Option<Name>) -> Vec<MergedEntry> {
        let inner: BTreeSet<Id> = self.merged.iter().flat_map(|e| &e.aliases).copied().collect();
        let entry = |&id: &Id| {
            let bare = |name| MergedEntry { id, name, aliases: Vec::new(), removed: false };
            let kept = self.merged.iter().find(|entry| entry.id == id).cloned();
            kept.or_else(|| name_in_events(id).map(bare))
        };
        self.aliases.iter().filter(|id| !inner.contains(id)).filter_map(entry).collect()
    }

    /// Takes one of [`Person::merges`] back: this person without the entry, and the entry as a
    /// person again. Both are to be stored. `None` if it is not part of this person any more.
    pub fn without(mut self, entry: &MergedEntry) -> Option<[Self; 2]> {
        self.aliases.contains(&entry.id).then_some(())?;
        let mut other = Self::new(entry.id, entry.name.clone());
        other.removed = entry.removed;
        self.aliases.retain(|&id| id != entry.id);
        self.merged.retain(|merged| merged.id != entry.id);
        other.aliases = self.aliases.extract_if(.., |id| entry.aliases.contains(id)).collect();
        other.merged = self.merged.extract_if(.., |e| entry.aliases.contains(&e.id)).collect();
        Some([self, other])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    fn person(id: u64, name: &str) -> Person {
        Person::new(Id::new(id), Name::parse(name).unwrap())
    }

    #[test]
    fn an_earlier_merge_is_taken_back_after_later_ones_and_a_rename() {
        let tommy = person(2, "Tommy").merged_with(&person(3, "T."));
        let thomas = person(4, "Thomas");
        let name = Name::parse("Tom Lang").unwrap();
        let all = person(1, "Tom").merged_with(&tommy).merged_with(&thomas).renamed(name.clone());
        let merges = all.merges(|_| None);
        assert_eq!(merges.iter().map(|e| e.name.first()).collect::<Vec<_>>(), ["Tommy", "Thomas"]);
        let [rest, again] = all.without(&merges[0]).unwrap();
        assert_eq!(again, tommy);
        assert_eq!(rest, person(1, "Tom").merged_with(&thomas).renamed(name));
        assert_eq!(rest.without(&merges[0]), None);
    }

    #[test]
    fn a_merge_of_version_1_is_taken_back_with_the_name_from_its_events() {
        let tom = person(1, "Tom").with_aliases([2, 3].map(Id::new));
        let merges = tom.merges(|id| (id == Id::new(2)).then(|| Name::parse("Tommy").unwrap()));
        let [only] = &merges[..] else { panic!("{merges:?}") };
        let rest = person(1, "Tom").with_aliases([Id::new(3)]);
        assert_eq!(tom.without(only), Some([rest, person(2, "Tommy")]));
    }

    #[test]
    fn any_merges_taken_back_in_any_order_give_the_first_entries() {
        for seed in 0..200 {
            let mut chance = Chance::new(seed);
            let mut below = |bound: usize| (chance.number() % bound as u64) as usize;
            let first: Vec<Person> = (0..8).map(|id| person(id, &format!("P{id}"))).collect();
            let mut people = first.clone();
            for _ in 0..below(8) {
                let other = people.swap_remove(below(people.len()));
                let kept = people.swap_remove(below(people.len()));
                people.push(kept.merged_with(&other));
            }
            while let Some(at) = people.iter().position(|person| !person.aliases.is_empty()) {
                let merges = people[at].merges(|_| None);
                let two = people.swap_remove(at).without(&merges[below(merges.len())]);
                people.extend(two.unwrap());
            }
            people.sort_by_key(|person| person.id);
            assert_eq!(people, first, "seed {seed}");
        }
    }
}
