//! Renaming, merging and removing. Each starts from the roster as it is at the tap, because
//! another window may have changed it while a sheet was open.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{
    Attendance, Id, MergeError, MergedEntry, Name, Person, Roster, isolated,
};

use crate::state::events::{Events, use_events};
use crate::state::notices::{Notices, use_notices};
use crate::state::people::{People, use_people};
use crate::state::saving::describe;
use crate::text::{club as words, store};
use crate::ui::{Kind, Sheet, use_sheet};
use crate::widgets::name_sheets::RenameForm;

#[derive(Clone, Copy)]
pub struct PersonActions {
    pub roster: Memo<Roster>,
    people: People,
    events: Events,
    notices: Notices,
    sheet: Sheet,
}

impl PersonActions {
    pub fn new(roster: Memo<Roster>) -> Self {
        let (people, events) = (use_people(), use_events());
        Self { roster, people, events, notices: use_notices(), sheet: use_sheet() }
    }

    pub fn ask_name(self, id: Id, name: Name) {
        let on_rename = move |name| self.confirm_name(id, name);
        self.sheet
            .open(words::rename(), move || view! { <RenameForm name=name.clone() on_rename /> });
    }

    pub fn remove(self, id: Id) {
        let Some(person) = self.current(id) else { return };
        let mut removed = person.clone();
        removed.removed = true;
        let people = self.people;
        people.save(vec![removed]);
        self.notices.offer_while(
            words::removed(isolated(&person.name)),
            words::undo(),
            move || people.roster().read().find(id).is_some_and(|person| person.removed),
            move || people.remember(&[person]),
        );
    }

    pub fn merge(self, kept: Id, other: Id, attendance: &Attendance) {
        let (Some(kept), Some(other)) = (self.current(kept), self.current(other)) else { return };
        let (kept_name, other_name) = (isolated(&kept.name), isolated(&other.name));
        let merged = self.roster.read_untracked().merge(kept.id, other.id, attendance);
        match merged {
            Ok(merged) => {
                let entry = merged.merges(|_| None).into_iter().find(|entry| entry.id == other.id);
                let people = self.people;
                people.save(vec![merged]);
                self.notices.offer_while(
                    words::merged(other_name, kept_name),
                    words::undo(),
                    move || people.roster().read().find(other.id).is_some_and(|p| p.id == kept.id),
                    move || _ = entry.map(|entry| self.separate(kept.id, &entry)),
                );
            }
            Err(MergeError::PlayedTogether(event)) => {
                let title = isolated(event.title);
                self.notices.error(words::played_together(kept_name, other_name, title));
            }
            Err(MergeError::NotTwoPeople) => self.notices.error(store::other_window_was_first()),
        }
    }

    /// Takes a merge back. "Undo" can call it after the page is gone, so it reads only the state.
    pub fn separate(self, id: Id, entry: &MergedEntry) {
        let person = self.people.roster().read_untracked().find(id).cloned();
        match person.and_then(|person| person.without(entry)) {
            Some(both) => {
                self.people.save(both.into());
                self.notices.show(words::separated(isolated(&entry.name)));
            }
            None => self.notices.error(store::other_window_was_first()),
        }
    }

    fn confirm_name(self, id: Id, name: Name) {
        let is_taken = self.roster.read_untracked().named(&name).iter().any(|other| other.id != id);
        if !is_taken {
            return self.rename(id, name);
        }
        let question = words::name_is_taken(isolated(&name));
        let rename = move || self.rename(id, name.clone());
        self.sheet.confirm(
            words::namesake_title(),
            question,
            Kind::Primary,
            words::rename(),
            rename,
        );
    }

    fn rename(self, id: Id, name: Name) {
        let Some(person) = self.current(id).map(|person| person.renamed(name)) else { return };
        self.notices.clear_error();
        self.people.save(vec![person.clone()]);
        spawn_local(async move {
            // The save loop may yet find that another window was first.
            let _ = self.people.saved().await;
            if self.people.roster().read_untracked().find(id) == Some(&person)
                && let Err(error) = self.events.pass_on_name(person).await
            {
                self.notices.error(describe(&error));
            }
        });
    }

    /// `None`, with a word to the user, if the entry has been merged into another meanwhile.
    fn current(self, id: Id) -> Option<Person> {
        let person =
            self.roster.read_untracked().find(id).filter(|person| person.id == id).cloned();
        if person.is_none() {
            self.notices.error(store::other_window_was_first());
        }
        person
    }
}
