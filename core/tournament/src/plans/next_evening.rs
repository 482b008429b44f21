//! The next evening of a series: its number, its regulars and its usual plan.

use std::collections::BTreeMap;

use super::{Setup, next_title};
use crate::limits::NAME_CHARACTERS;
use crate::{Event, Id, Note, Person, Roster, Series, Settings, Summary};

/// How many of the latest evenings tell who is a regular.
const LATEST: usize = 6;

impl Series {
    /// `evenings` are the series' own, the newest first. The last one's count goes on; without one,
    /// the series' name gets the evening's number.
    pub fn next_title(&self, evenings: &[&Summary]) -> String {
        let titles = || evenings.iter().map(|event| event.title.as_str());
        let counted = |title: &str| Some(next_title(title, titles())).filter(|next| next != title);
        let numbered = || {
            let name: String = self.name.chars().take(NAME_CHARACTERS - 8).collect();
            format!("{name} {}", evenings.len() + 1)
        };
        // A special evening with a name of its own does not end the count.
        titles().take(LATEST).find_map(counted).unwrap_or_else(numbered)
    }

    /// In the roster's order, without those who were removed from it.
    pub fn regulars(&self, evenings: &[&Summary], roster: &Roster) -> Vec<Person> {
        let finished = evenings.iter().filter(|event| !event.placings.is_empty());
        let latest: Vec<_> = finished.take(LATEST).collect();
        let came = latest.iter().flat_map(|event| &event.placings).map(|placing| placing.person);
        let (ids, needed) = match &self.regulars {
            Some(chosen) => (chosen.clone(), 1),
            None => (came.collect(), latest.len().div_ceil(2)),
        };
        let mut times = BTreeMap::<Id, usize>::new();
        for person in ids.into_iter().filter_map(|id| roster.find(id)) {
            *times.entry(person.id).or_default() += 1;
        }
        let is_regular =
            |person: &&Person| !person.removed && times.get(&person.id) >= Some(&needed);
        roster.people().iter().filter(is_regular).cloned().collect()
    }

    /// `last` is the first of `evenings`, which also gives the cube and the prizes. `usual` is the
    /// device's empty form.
    pub fn next_evening(
        &self,
        evenings: &[&Summary],
        last: Option<&Event>,
        usual: Setup,
        roster: &Roster,
    ) -> Setup {
        let mut setup = last.map_or(usual, |last| Setup::again(last, roster));
        setup.players = self.regulars(evenings, roster);
        if let Some(plan) = &self.plan {
            (setup.mode, setup.rounds, setup.cut) =
                (Some(plan.mode), Some(plan.rounds), Some(plan.cut));
            setup.rules = plan.clone();
        }
        setup.rules = Settings { title: self.next_title(evenings), ..setup.rules };
        setup.note(Note::Series(Some(self.name.clone())));
        setup
    }
}
