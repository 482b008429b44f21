//! Who arriving people are in this device's roster. Backups, event files and imports all ask here.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Id, Name, Person, Roster, search_key};

const MOST_CANDIDATES: usize = 6;

/// Arriving people are known by id, then by name. No two of them become one person, and no two
/// people of the roster do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matching {
    known: Vec<Person>,
    strangers: Vec<Stranger>,
}

/// An arriving person of whose ids the roster knows none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stranger {
    pub person: Person,
    /// Who it could be. Empty if the first and last name leave no doubt, or if nobody is alike.
    pub candidates: Vec<Id>,
    /// Who it is taken to be; `None` for somebody new.
    pub answer: Option<Id>,
}

impl Matching {
    pub fn new(mut arriving: Vec<Person>, roster: &Roster) -> Self {
        // A damaged file may give one id to several people.
        let mut seen = BTreeSet::new();
        arriving.retain_mut(|person| {
            seen.insert(person.id) && {
                person.aliases.retain(|&alias| seen.insert(alias));
                true
            }
        });
        let mut taken: BTreeSet<Id> =
            seen.iter().filter_map(|&id| Some(roster.find(id)?.id)).collect();
        let (known, strangers): (Vec<_>, Vec<_>) =
            arriving.into_iter().partition(|p| p.ids().any(|id| roster.find(id).is_some()));

        let theirs = Roster::new(strangers);
        let mut strangers = Vec::new();
        for person in theirs.people() {
            let answer = match (&roster.named(&person.name)[..], &theirs.named(&person.name)[..]) {
                ([only], [_]) if !taken.contains(&only.id) => Some(only.id),
                _ => None,
            };
            strangers.push(Stranger { person: person.clone(), candidates: Vec::new(), answer });
        }

        // Every club has two called Anna, so a first name alone is only a suggestion.
        let is_certain = |s: &Stranger| s.answer.is_some() && !s.person.name.last().is_empty();
        taken.extend(strangers.iter().filter(|s| is_certain(s)).filter_map(|s| s.answer));
        let free = Lookalikes::new(roster.people().iter().filter(|p| !taken.contains(&p.id)));
        for stranger in strangers.iter_mut().filter(|s| !is_certain(s)) {
            let others =
                free.of(&stranger.person).into_iter().filter(|&id| Some(id) != stranger.answer);
            stranger.candidates = stranger.answer.into_iter().chain(others).collect();
        }
        Self { known, strangers }
    }

    pub fn strangers(&self) -> &[Stranger] {
        &self.strangers
    }

    /// The positions of the strangers about whom the organizer is asked.
    pub fn questions(&self) -> Vec<usize> {
        (0..self.strangers.len()).filter(|&at| !self.strangers[at].candidates.is_empty()).collect()
    }

    /// Another stranger who was taken to be that person becomes somebody new.
    pub fn answer(&mut self, stranger: usize, person: Option<Id>) {
        for (position, other) in self.strangers.iter_mut().enumerate() {
            if position == stranger {
                other.answer = person;
            } else if other.answer == person {
                other.answer = None;
            }
        }
    }

    /// How many are linked without a question.
    pub fn recognised(&self) -> usize {
        self.strangers.iter().filter(|s| s.candidates.is_empty() && s.answer.is_some()).count()
    }

    /// How many join the list of players without a question.
    pub fn added(&self) -> usize {
        let is_new = |s: &&Stranger| s.candidates.is_empty() && s.answer.is_none();
        self.strangers.iter().filter(is_new).filter(|s| !s.person.removed).count()
    }

    /// The names that the other device has changed since, as ours and theirs.
    pub fn renames<'a>(&'a self, roster: &'a Roster) -> Vec<[&'a Name; 2]> {
        let newer = self.known.iter().filter_map(|theirs| {
            let ours = roster.find(theirs.id)?;
            has_newer_name(theirs, ours).then_some([&ours.name, &theirs.name])
        });
        newer.collect()
    }

    /// The records to store. The roster may have changed since the questions were asked.
    pub fn records(&self, roster: &Roster) -> Vec<Person> {
        let mut changed = BTreeMap::<Id, Person>::new();
        let known = self.known.iter().map(|person| (person, None));
        for (theirs, answer) in known.chain(self.strangers.iter().map(|s| (&s.person, s.answer))) {
            let Some(stored) = theirs.ids().chain(answer).find_map(|id| roster.find(id)) else {
                changed.insert(theirs.id, theirs.clone());
                continue;
            };
            let ours = changed.remove(&stored.id).unwrap_or_else(|| stored.clone());
            let joined = joined(ours, theirs, roster);
            if joined != *stored {
                changed.insert(joined.id, joined);
            }
        }
        changed.into_values().collect()
    }
}

/// Our entry with those of their ids that the roster lacks. A link is stored as a merge, so a
/// wrong one can be taken back.
fn joined(mut ours: Person, theirs: &Person, roster: &Roster) -> Person {
    if has_newer_name(theirs, &ours) {
        let mut former = theirs.former_names.clone();
        former.splice(
            ..0,
            ours.former_names.into_iter().filter(|n| !theirs.former_names.contains(n)),
        );
        (ours.name, ours.former_names) = (theirs.name.clone(), former);
    }
    let is_new = |id: &Id| roster.find(*id).is_none();
    let mut rest = theirs.clone();
    rest.aliases.retain(is_new);
    rest.merged.retain(|entry| is_new(&entry.id));
    rest.merged.iter_mut().for_each(|entry| entry.aliases.retain(is_new));
    if is_new(&rest.id) {
        return ours.merged_with(&rest);
    }
    ours.merged.extend(rest.merged);
    ours.with_aliases(rest.aliases)
}

/// They have had our name and left it. If we have had theirs too, the longer history wins.
fn has_newer_name(theirs: &Person, ours: &Person) -> bool {
    theirs.name != ours.name
        && theirs.former_names.contains(&ours.name)
        && (!ours.former_names.contains(&theirs.name)
            || theirs.former_names.len() > ours.former_names.len())
}

/// People by all names that they have had, whole and shortened.
#[derive(Default)]
struct Lookalikes {
    by_whole: BTreeMap<String, Vec<Id>>,
    by_short: BTreeMap<String, Vec<Id>>,
}

impl Lookalikes {
    fn new<'a>(people: impl Iterator<Item = &'a Person>) -> Self {
        let mut index = Self::default();
        for person in people {
            for [whole, initial, first] in names(person).map(forms) {
                index.by_whole.entry(whole).or_default().push(person.id);
                for short in [initial, first] {
                    index.by_short.entry(short).or_default().push(person.id);
                }
            }
        }
        index
    }

    /// Those with this name, those whose name it shortens, and those whose name shortens it.
    fn of(&self, person: &Person) -> Vec<Id> {
        let groups = names(person).map(forms).flat_map(|[whole, initial, first]| {
            let whole_name = |name: &String| self.by_whole.get(name);
            [
                whole_name(&whole),
                self.by_short.get(&whole),
                whole_name(&initial),
                whole_name(&first),
            ]
        });
        let mut seen = BTreeSet::new();
        groups
            .flatten()
            .flatten()
            .copied()
            .filter(|&id| seen.insert(id))
            .take(MOST_CANDIDATES)
            .collect()
    }
}

fn names(person: &Person) -> impl Iterator<Item = &Name> {
    let merged = person.merged.iter().map(|entry| &entry.name);
    [&person.name].into_iter().chain(&person.former_names).chain(merged)
}

/// "jorg bauer", "jorg b" and "jorg", also for "Jörg" and "Joerg".
fn forms(name: &Name) -> [String; 3] {
    let plain =
        |text: &str| search_key(text).replace("ae", "a").replace("oe", "o").replace("ue", "u");
    let whole = plain(name.to_string().trim_end_matches('.'));
    let first = plain(name.first());
    let initial = plain(name.last()).chars().next();
    [whole, initial.map_or_else(|| first.clone(), |letter| format!("{first} {letter}")), first]
}
