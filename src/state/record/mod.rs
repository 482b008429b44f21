//! Versioned records in the one save loop: one under a key, or all under a prefix.

mod set;
pub mod versioned;

use std::any::Any;
use std::collections::HashMap;

use leptos::prelude::*;
pub use set::{Entries, Records};
pub use versioned::Unreadable;

use super::saving::use_saving;
use crate::platform::database::{Batch, Store};
use crate::platform::system;

/// What a record holds. [`versioned`] reads and writes the usual form.
pub trait Content: Clone + Send + Sync + 'static {
    const KIND: Kind;

    fn read(text: &str) -> Result<Self, Unreadable>;

    fn write(&self) -> String;

    /// Whether a record that has gone from the database was lost with it, and not deleted.
    fn is_lost(_key: &str, _found: &Entries<Self>) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// A saved game or a record of the club, with its name for the notice of a failed write.
    /// Backups hold it.
    Game(fn() -> &'static str),
    Person,
    /// What was typed into a form. No backup holds it, the last window to write wins, an
    /// unreadable one is overwritten, and a failed write bothers nobody.
    Form,
}

impl Kind {
    fn store(self) -> Store {
        match self {
            Self::Game(_) => Store::Saves,
            Self::Person => Store::Players,
            Self::Form => Store::Summaries,
        }
    }
}

/// The [`Records`] that are open, by their prefix.
#[derive(Clone, Copy)]
pub(super) struct OpenRecords(StoredValue<HashMap<String, Box<dyn Any + Send + Sync>>>);

impl OpenRecords {
    pub(super) fn new() -> Self {
        Self(StoredValue::default())
    }
}

/// All records whose key begins with `prefix`. The first call reads them; they then stay open.
pub fn use_records<T: Content>(prefix: &str) -> Records<T> {
    let OpenRecords(open) = expect_context();
    let known = open.read_value().get(prefix).and_then(|records| records.downcast_ref().copied());
    known.unwrap_or_else(|| {
        let records = Records::<T>::new(use_saving(), prefix);
        records.load();
        open.write_value().insert(prefix.to_owned(), Box::new(records));
        records
    })
}

/// The record under this key. The first call reads it; it then stays open.
pub fn use_record<T: Content>(key: &str) -> Record<T> {
    Record(use_records(key))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Loading,
    /// It is never overwritten; see [`Record::set_aside`].
    Unreadable(Unreadable),
    /// Also if there is no record yet, or no storage at all.
    Ready,
}

pub struct Record<T>(Records<T>);

impl<T> Clone for Record<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Record<T> {}

impl<T: Content> Record<T> {
    pub fn status(self) -> Status {
        match self.0.with(|entries| entries.get(&self.0.prefix())?.as_ref().err().copied()) {
            _ if !self.0.is_loaded() => Status::Loading,
            Some(cause) if !matches!(T::KIND, Kind::Form) => Status::Unreadable(cause),
            _ => Status::Ready,
        }
    }

    /// Reads the value and follows its changes.
    pub fn with<R>(self, read: impl FnOnce(Option<&T>) -> R) -> R {
        let key = self.0.prefix();
        self.0.with(|entries| read(entries.get(&key).and_then(|entry| entry.as_ref().ok())))
    }

    pub fn get(self) -> Option<T> {
        self.with(|value| value.cloned())
    }

    pub fn get_untracked(self) -> Option<T> {
        untrack(|| self.get())
    }

    /// If another window has changed a game first, its state holds and the user is told.
    pub fn set(self, value: T) {
        self.0.put(self.0.prefix(), value);
    }

    pub fn remove(self) {
        self.0.remove(self.0.prefix());
    }

    /// Counts how often the value has come from the database, as after another window's write.
    pub fn times_read(self) -> u32 {
        self.0.times_read()
    }

    /// Moves an unreadable record to a key of its own, where backups still find it.
    pub async fn set_aside(self) {
        #[derive(serde::Serialize)]
        struct SetAside {
            unreadable: String,
        }
        let (key, store, saving) = (self.0.prefix(), T::KIND.store(), self.0.slot.saving());
        let Some(unreadable) = self.0.stored_text(&key) else { return };
        let folder = key.split('/').next().unwrap_or_default();
        let mut batch = Batch::default();
        batch.expect(store, &key, Some(unreadable.clone())).delete(store, &key).put(
            store,
            format!("{folder}/unreadable-{}", system::now()),
            versioned::write(&SetAside { unreadable }, 1),
        );
        let _ = batch.commit().await.inspect_err(|error| saving.report(error));
        saving.announce(&key).await;
    }
}
