//! Asking who the players of an arriving event are in this device's roster.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::files::{Recognition, recognise};
use turnierwart_tournament::{Event, Id};

use crate::store::people;
use crate::text::transfer as words;
use crate::ui;

/// Players beyond these are added as new; the roster can merge them later.
const MOST_QUESTIONS: usize = 40;

pub(super) struct Matching {
    recognitions: Vec<Recognition>,
    /// For each player, the person chosen so far.
    answers: Rc<RefCell<Vec<Option<Id>>>>,
}

impl Matching {
    pub(super) fn new(event: &Event) -> Self {
        let recognitions = people::roster().with_untracked(|roster| recognise(event, roster));
        let answer = |recognition: &Recognition| match *recognition {
            Recognition::ByName(person) => Some(person),
            _ => None,
        };
        Self {
            answers: Rc::new(RefCell::new(recognitions.iter().map(answer).collect())),
            recognitions,
        }
    }

    pub(super) fn questions(&self, event: &Event) -> Vec<AnyView> {
        let (mut by_name, mut new, mut views) = (0, 0, Vec::new());
        let names = event.full_names();
        for (position, recognition) in self.recognitions.iter().enumerate() {
            match recognition {
                Recognition::Known => {}
                Recognition::ByName(_) => by_name += 1,
                Recognition::Unsure(candidates) if views.len() < MOST_QUESTIONS => {
                    views.push(self.question(position, &names[position], candidates));
                }
                _ => new += 1,
            }
        }
        let counts = [
            (by_name > 0).then(|| words::recognised(by_name)),
            (new > 0).then(|| words::strangers(new)),
        ];
        let counts: Vec<String> = counts.into_iter().flatten().collect();
        views.extend((!counts.is_empty()).then(|| ui::hint(&counts.join(" "))));
        views
    }

    fn question(&self, position: usize, name: &str, candidates: &[Id]) -> AnyView {
        let roster = people::roster().read_untracked();
        let people = candidates.iter().filter_map(|&id| roster.find(id));
        let labels: Vec<(Id, String)> =
            people.map(|person| (person.id, person.name.to_string())).collect();
        let mut options: Vec<_> =
            labels.iter().map(|(id, name)| (Some(*id), name.as_str())).collect();
        options.push((None, words::somebody_new()));
        let (chosen, answers) =
            (RwSignal::new(self.answers.borrow()[position]), self.answers.clone());
        let choose = move |person| {
            chosen.set(person);
            answers.borrow_mut()[position] = person;
        };
        ui::choice(&words::who_is(name), &options, move || chosen.get(), choose)
    }

    pub(super) fn store(&self, event: &Event) {
        let linked =
            people::roster().with_untracked(|roster| roster.linked(event, &self.answers.borrow()));
        if !linked.is_empty() {
            people::save(linked);
        }
    }
}
