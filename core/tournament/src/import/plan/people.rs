//! Who the names in the files are: among each other, and in the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::asking::Asking;
use super::values::SAME;
use crate::chance::Chance;
use crate::files::cells::{guarded, unguarded};
use crate::files::results::{fingerprint, numbered};
use crate::import::Evening;
use crate::import::names::{Slips, Spellings, first_name_first};
use crate::plans::Matching;
use crate::words::say;
use crate::{Id, Name, Person, Roster, isolated, name_key};

const NEW: &str = "new";
const MOST_QUESTIONS: usize = 200;

pub(super) struct People<'a> {
    roster: &'a Roster,
    spellings: Spellings,
    /// For each spelling, the name that stands for it.
    names: Vec<String>,
    /// By that name's key: the id in the events.
    ids: BTreeMap<String, Id>,
    /// Those of these ids that the roster lacks, and the person there whom they are merged into.
    arriving: BTreeMap<Id, (Person, Option<Id>)>,
}

impl<'a> People<'a> {
    pub(super) fn new(
        evenings: &[Evening],
        roster: &'a Roster,
        seed: u64,
        asking: &mut Asking,
    ) -> Self {
        let spellings = Spellings::of(evenings);
        let mut known = BTreeMap::<String, Vec<(Id, &Person)>>::new();
        for person in roster.people() {
            let merged = person.merged.iter().map(|entry| (entry.id, &entry.name));
            for (id, name) in [(person.id, &person.name)].into_iter().chain(merged) {
                let same = known.entry(name.key()).or_default();
                if same.iter().all(|(_, other)| other.id != person.id) {
                    same.push((id, person));
                }
            }
        }
        let name = |written: &String| match known.contains_key(&name_key(written)) {
            true => written.clone(),
            false => first_name_first(written),
        };
        let names = spellings.all.iter().map(|it| name(&it.written)).collect();
        let mut people =
            Self { roster, spellings, names, ids: BTreeMap::new(), arriving: BTreeMap::new() };
        people.join_spellings(&|name| known.contains_key(&name_key(name)), asking);
        people.link(&known, seed, asking);
        people
    }

    /// As a cell, for [`Details::spelling`](crate::import::build::Details::spelling).
    pub(super) fn spelling(&self, cell: &str) -> String {
        guarded(self.spellings.position(cell).map_or(unguarded(cell), |at| &self.names[at]), false)
    }

    pub(super) fn id(&self, key: &str) -> Id {
        self.ids.get(key).copied().unwrap_or_default()
    }

    /// The id of the roster's entry, also for one that is about to be merged into it.
    pub(super) fn entry_of(&self, id: Id) -> Id {
        let linked = self.arriving.get(&id).and_then(|(_, link)| *link).unwrap_or(id);
        self.roster.find(linked).map_or(id, |person| person.id)
    }

    /// The records to store if these ids play. A link is a merge, so it can be taken back.
    pub(super) fn records(&self, playing: &BTreeSet<Id>) -> Vec<Person> {
        let mut changed = BTreeMap::<Id, Person>::new();
        for (person, link) in playing.iter().filter_map(|id| self.arriving.get(id)) {
            let record = match link.and_then(|id| self.roster.find(id)) {
                Some(ours) => {
                    changed.remove(&ours.id).unwrap_or_else(|| ours.clone()).merged_with(person)
                }
                None => person.clone(),
            };
            changed.insert(record.id, record);
        }
        changed.into_values().collect()
    }

    fn join_spellings(&mut self, is_known: &dyn Fn(&str) -> bool, asking: &mut Asking) {
        let written = self.names.clone();
        for [mut usual, mut rare] in self.spellings.alike().into_iter().take(MOST_QUESTIONS) {
            let [a, b] = [usual, rare].map(|at| name_key(&written[at]));
            if a == b || is_known(&a) && is_known(&b) {
                continue;
            }
            let (rows, line) = (self.spellings.all[rare].rows, self.spellings.all[rare].first_line);
            let [first, second] = [usual, rare].map(|at| isolated(&written[at]));
            let text = match rows {
                1 => say!(
                    asking.language,
                    "Are “{first}” and “{second}” one person?\n“{second}” stands only in line {line}.",
                    "Sind „{first}“ und „{second}“ eine Person?\n„{second}“ steht nur in Zeile {line}."
                ),
                _ => say!(
                    asking.language,
                    "Are “{first}” and “{second}” one person?\nThey never play in the same round. “{second}” first stands in line {line}.",
                    "Sind „{first}“ und „{second}“ eine Person?\nSie spielen nie in derselben Runde. „{second}“ steht zuerst in Zeile {line}."
                ),
            };
            let key = format!("{SAME}{}/{}", (&a).min(&b), (&a).max(&b));
            let options =
                [["two", "Two people", "Zwei Personen"], ["one", "One person", "Eine Person"]];
            if asking.choice(key, text, &options, "two") == "one" {
                if is_known(&b) || !is_known(&a) && b.len() > a.len() + 1 {
                    (usual, rare) = (rare, usual);
                }
                let (kept, gone) = (self.names[usual].clone(), self.names[rare].clone());
                self.names
                    .iter_mut()
                    .filter(|name| **name == gone)
                    .for_each(|name| name.clone_from(&kept));
            }
        }
    }

    fn link(
        &mut self,
        known: &BTreeMap<String, Vec<(Id, &Person)>>,
        seed: u64,
        asking: &mut Asking,
    ) {
        let (mut keys, mut fresh) = (Vec::new(), Vec::new());
        let all: BTreeSet<String> = self.names.iter().map(|name| name_key(name)).collect();
        for written in &self.names {
            let key = name_key(written);
            let id = Id::new(Chance::new(fingerprint(&key) ^ seed).number());
            let (base, number) = numbered(written);
            let is_namesake = number > 0
                && [1, 2].iter().all(|n| all.contains(&name_key(&format!("{base} ({n})"))));
            if let Ok(name) = Name::parse(if is_namesake { base } else { written })
                && self.ids.insert(key.clone(), id).is_none()
            {
                keys.push((key, written));
                fresh.push(Person::new(id, name));
            }
        }
        let names: Vec<String> =
            self.roster.people().iter().map(|it| it.name.to_string()).collect();
        let slips = Slips::of(names.iter().map(String::as_str));
        for ((key, written), stranger) in
            keys.into_iter().zip(Matching::new(fresh, self.roster).strangers())
        {
            let same = known.get(&key).map_or(&[][..], Vec::as_slice);
            let suggested = if let [(_, only)] = same { Some(only.id) } else { None };
            let mut candidates: Vec<Id> = same.iter().map(|(_, person)| person.id).collect();
            let near = slips.near(written).into_iter().map(|at| self.roster.people()[at].id);
            for other in stranger.candidates.iter().copied().chain(near) {
                let is_in_the_file =
                    self.roster.find(other).is_some_and(|it| all.contains(&it.name.key()));
                if !candidates.contains(&other) && !is_in_the_file {
                    candidates.push(other);
                }
            }
            // Every club has two called Anna, so a first name alone is only a suggestion.
            let is_certain = suggested.is_some() && !stranger.person.name.last().is_empty();
            let link = match is_certain || candidates.is_empty() {
                true => suggested,
                false => self.ask(&key, written, &candidates, suggested, asking),
            };
            match same.iter().find(|(_, person)| Some(person.id) == link) {
                Some(&(id, _)) => _ = self.ids.insert(key, id),
                None => {
                    _ = self.arriving.insert(stranger.person.id, (stranger.person.clone(), link))
                }
            }
        }
    }

    fn ask(
        &self,
        key: &str,
        name: &str,
        candidates: &[Id],
        suggested: Option<Id>,
        asking: &mut Asking,
    ) -> Option<Id> {
        let language = asking.language;
        let people = candidates.iter().filter_map(|&id| self.roster.find(id));
        let mut options: Vec<_> =
            people.map(|it| (it.id.to_string(), isolated(&it.name))).collect();
        options.push((NEW.to_owned(), language.pick("Somebody new", "Jemand Neues").to_owned()));
        let text = say!(
            language,
            "Is “{}” one of your players?",
            "Ist „{}“ schon unter deinen Spielern?",
            isolated(name)
        );
        let first = suggested.map_or(NEW.to_owned(), |id| id.to_string());
        let question = asking.question(format!("who/{key}"), text, options, &first);
        let link = question.chosen.parse().ok();
        let is_minor = suggested.is_some() && candidates.len() == 1;
        if is_minor { &mut asking.minor } else { &mut asking.questions }.push(question);
        link
    }
}
