//! The records under one prefix, and this window's changes to them that are not stored yet.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::{Content, Kind, Unreadable};
use crate::platform::database::{self, Batch};
use crate::state::saving::{Failure, PendingWrite, SaveState, Saving, Slot, Source, StorageError};
use crate::text;

/// By their whole keys.
pub type Entries<T> = BTreeMap<String, Result<T, Unreadable>>;

type Texts = BTreeMap<String, String>;

/// Gives the keys to write, with `None` for those to delete.
type Rule<T> = Rc<dyn Fn(&Entries<T>) -> Vec<(String, Option<T>)>>;

struct Edit<T> {
    rule: Rule<T>,
    /// The edit is given up if another window has written this key first.
    yields_on: Option<String>,
    touched: Vec<String>,
}

pub struct Records<T> {
    pub(super) slot: Slot,
    prefix: StoredValue<String>,
    entries: RwSignal<Entries<T>>,
    times_read: RwSignal<u32>,
    is_requested: StoredValue<bool>,
    /// What the database is known to hold. A write goes through only while it still does.
    stored: StoredValue<Texts>,
    unsaved: StoredValue<Vec<Edit<T>>, LocalStorage>,
}

impl<T> Clone for Records<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Records<T> {}

impl<T: Content> Records<T> {
    pub(in crate::state) fn new(saving: Saving, prefix: &str) -> Self {
        saving.add(|slot| Self {
            slot,
            prefix: StoredValue::new(prefix.to_owned()),
            entries: RwSignal::default(),
            times_read: RwSignal::new(0),
            is_requested: StoredValue::new(false),
            stored: StoredValue::default(),
            unsaved: StoredValue::new_local(Vec::new()),
        })
    }

    pub(super) fn load(self) {
        if !self.is_requested.get_value() {
            self.is_requested.set_value(true);
            self.slot.catch_up();
        }
    }

    /// Also true once reading has failed: without storage the app still works.
    pub fn is_loaded(self) -> bool {
        self.times_read() > 0
    }

    pub async fn loaded(self) {
        if self.times_read.get_untracked() == 0 {
            self.load();
            self.slot.saving().in_turn(async {}).await;
        }
    }

    /// Counts how often the entries have come from the database, as after another window's write.
    pub fn times_read(self) -> u32 {
        self.times_read.get()
    }

    /// Reads the entries and follows their changes.
    pub fn with<R>(self, read: impl FnOnce(&Entries<T>) -> R) -> R {
        read(&self.entries.read())
    }

    /// If another window has written that key first, its value holds and the user is told.
    pub fn put(self, key: impl Into<String>, value: T) {
        self.replace(key.into(), Some(value));
    }

    pub fn remove(self, key: impl Into<String>) {
        self.replace(key.into(), None);
    }

    /// Makes a change that depends on what is there. `rule` gives the keys to write, with `None`
    /// to delete one. It runs at once, and again on the new entries if another window wrote first.
    pub fn update(self, rule: impl Fn(&Entries<T>) -> Vec<(String, Option<T>)> + 'static) {
        self.edit(Rc::new(rule), None);
    }

    pub fn saving(self) -> SaveState {
        self.slot.state()
    }

    /// Waits until everything so far is stored, or has failed to be.
    pub async fn saved(self) -> Result<(), StorageError> {
        self.slot.saved().await
    }

    pub(super) fn prefix(self) -> String {
        self.prefix.get_value()
    }

    pub(in crate::state) fn stored_text(self, key: &str) -> Option<String> {
        self.stored.read_value().get(key).cloned()
    }

    fn replace(self, key: String, value: Option<T>) {
        let yields_on = (!matches!(T::KIND, Kind::Form)).then(|| key.clone());
        self.edit(Rc::new(move |_| vec![(key.clone(), value.clone())]), yields_on);
    }

    fn edit(self, rule: Rule<T>, yields_on: Option<String>) {
        self.load();
        let changes = rule(&self.entries.read_untracked());
        let touched = apply(&mut self.entries.write(), changes);
        self.unsaved.write_value().push(Edit { rule, yields_on, touched });
        self.slot.save();
    }

    fn unsaved_texts(self) -> Vec<(String, Option<String>)> {
        let (edits, entries) = (self.unsaved.read_value(), self.entries.read_untracked());
        let keys: BTreeSet<&String> = edits.iter().flat_map(|edit| &edit.touched).collect();
        let text = |key: &String| entries.get(key)?.as_ref().ok().map(T::write);
        keys.into_iter().map(|key| (key.clone(), text(key))).collect()
    }

    fn topic(self) -> String {
        if matches!(T::KIND, Kind::Person) { "roster".into() } else { self.prefix() }
    }

    async fn read(self) -> Result<(), StorageError> {
        let found = database::list(T::KIND.store(), &self.prefix()).await;
        let is_first = self.times_read.get_untracked() == 0;
        let found: Texts = match found {
            Ok(found) => found.into_iter().collect(),
            Err(error) => {
                if is_first {
                    self.times_read.set(1);
                }
                return Err(error);
            }
        };
        if is_first || found != *self.stored.read_value() {
            self.adopt(found);
        }
        Ok(())
    }

    fn adopt(self, found: Texts) {
        let before = std::mem::replace(&mut *self.stored.write_value(), found.clone());
        let mut entries: Entries<T> =
            found.iter().map(|(key, text)| (key.clone(), T::read(text))).collect();
        let mut edits = std::mem::take(&mut *self.unsaved.write_value());
        let count = edits.len();
        let is_overtaken =
            |key: &String| found.get(key).is_some_and(|text| before.get(key) != Some(text));
        edits.retain(|edit| !edit.yields_on.as_ref().is_some_and(is_overtaken));
        if edits.len() < count {
            self.slot.notices().error(text::store::other_window_was_first());
        }
        let gone = before.iter().filter(|(key, _)| !found.contains_key(*key));
        let gone = gone.filter_map(|(key, text)| Some((key.clone(), T::read(text).ok()?)));
        edits.splice(..0, bring_back_lost(gone.collect()));
        for edit in &mut edits {
            let changes = (edit.rule)(&entries);
            edit.touched = apply(&mut entries, changes);
        }
        edits.retain(|edit| !edit.touched.is_empty());
        self.unsaved.set_value(edits);
        self.entries.set(entries);
        *self.times_read.write() += 1;
    }
}

/// What was lost stays in memory, and goes back into the database with the next write.
fn bring_back_lost<T: Content>(gone: Vec<(String, T)>) -> Option<Edit<T>> {
    (!gone.is_empty()).then(|| {
        let rule = move |found: &Entries<T>| {
            let lost =
                gone.iter().filter(|(key, _)| !found.contains_key(key) && T::is_lost(key, found));
            lost.map(|(key, value)| (key.clone(), Some(value.clone()))).collect()
        };
        Edit { rule: Rc::new(rule), yields_on: None, touched: Vec::new() }
    })
}

/// Returns the keys that it has changed.
fn apply<T: Content>(entries: &mut Entries<T>, changes: Vec<(String, Option<T>)>) -> Vec<String> {
    let mut touched = Vec::new();
    for (key, value) in changes {
        let is_protected =
            matches!(entries.get(&key), Some(Err(_))) && !matches!(T::KIND, Kind::Form);
        if !is_protected {
            match value {
                Some(value) => entries.insert(key.clone(), Ok(value)),
                None => entries.remove(&key),
            };
            touched.push(key);
        }
    }
    touched
}

impl<T: Content> Source for Records<T> {
    fn follows(&self, topic: &str) -> bool {
        topic == self.topic()
    }

    fn catch_up(&self) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        Box::pin(self.read())
    }

    fn next_write(&self) -> Option<PendingWrite> {
        let (Self { stored, unsaved, .. }, store) = (*self, T::KIND.store());
        let count = unsaved.read_value().len();
        let written = self.unsaved_texts();
        if written.is_empty() {
            unsaved.write_value().clear();
            return None;
        }
        let mut batch = Batch::default();
        for (key, text) in &written {
            batch.expect(store, key, self.stored_text(key));
            match text {
                Some(text) => batch.put(store, key, text),
                None => batch.delete(store, key),
            };
        }
        let on_stored = Box::new(move || {
            unsaved.write_value().drain(..count);
            for (key, text) in written {
                match text {
                    Some(text) => stored.write_value().insert(key, text),
                    None => stored.write_value().remove(&key),
                };
            }
        });
        Some(PendingWrite { batch, topic: self.topic(), on_stored })
    }

    fn failure(&self, error: StorageError) -> Option<Failure> {
        let what = match T::KIND {
            Kind::Game(name) => name(),
            Kind::Person => text::store::roster(),
            Kind::Form => return None,
        };
        Some(Failure { what: what.into(), event: None, error })
    }

    fn unsaved_games(&self) -> Vec<(String, Option<String>)> {
        if matches!(T::KIND, Kind::Game(_)) { self.unsaved_texts() } else { Vec::new() }
    }
}
