//! The device's events: lists of their summaries, and a session for each that is open.

mod catch_up;
mod listing;
mod lists;
mod rename;
mod session;
pub(super) mod stored;

use std::sync::Arc;

use futures::lock::Mutex;
use leptos::prelude::*;
pub use listing::{EventList, Listing, Local, Role};
pub use session::EventSession;
pub use stored::LoadError;
use stored::Stored;
use turnierwart_tournament::{Event, Id};

use super::people::{People, use_people};
use super::saving::{EVERYTHING, Slot, StorageError, use_saving};
use crate::platform::database::{self, Store};

#[derive(Clone, Copy)]
pub struct Events {
    slot: Slot,
    people: People,
    open: RwSignal<Vec<EventSession>>,
    running: RwSignal<Option<Vec<Listing>>>,
    damaged: RwSignal<Vec<Id>>,
    /// Whether the database has ever answered this window.
    has_storage: StoredValue<bool>,
    /// One for each [`EventList`].
    changes: [Trigger; 3],
    /// Whole lists are read one after the other, so that no summary is made anew twice.
    reading: StoredValue<[Arc<Mutex<()>>; 3]>,
}

pub fn use_events() -> Events {
    expect_context()
}

/// The event of the page, which the app provides.
pub fn use_session() -> EventSession {
    expect_context()
}

impl Events {
    pub(super) fn start() -> Self {
        let events = use_saving().add(|slot| Self {
            slot,
            people: use_people(),
            open: RwSignal::default(),
            running: RwSignal::default(),
            damaged: RwSignal::default(),
            has_storage: StoredValue::new(false),
            reading: StoredValue::default(),
            changes: EventList::ALL.map(|_| Trigger::new()),
        });
        events.slot.catch_up();
        events
    }

    /// The session, if the event is open already.
    pub fn find(self, id: Id) -> Option<EventSession> {
        self.open.read_untracked().iter().copied().find(|session| session.id == id)
    }

    pub async fn open(self, id: Id) -> Result<EventSession, LoadError> {
        if let Some(session) = self.find(id) {
            return Ok(session);
        }
        // In its turn, so that news from another window is either read here or followed afterwards.
        let read = async move {
            let (event, stored) = stored::read(id).await?;
            Ok(self.find(id).unwrap_or_else(|| self.adopt(event, stored.head.local, stored)))
        };
        self.slot.saving().in_turn(read).await
    }

    /// Stores an event that this device does not have yet.
    pub fn create(self, event: Event, local: Local) -> EventSession {
        let session = self.adopt(event, local, Stored::default());
        session.slot.save();
        session
    }

    /// Removes an event for good, readable or not.
    pub async fn erase(self, id: Id) -> Result<(), StorageError> {
        self.erase_all(vec![id]).await
    }

    /// In one transaction.
    pub(super) async fn erase_all(self, ids: Vec<Id>) -> Result<(), StorageError> {
        let topic = if let [only] = ids[..] { only.to_string() } else { EVERYTHING.to_owned() };
        let erase = async move {
            stored::erase(&ids).await?;
            ids.iter().filter_map(|&id| self.find(id)).for_each(EventSession::close);
            self.damaged.write().retain(|other| !ids.contains(other));
            Ok::<_, StorageError>(())
        };
        self.slot.saving().in_turn(erase).await?;
        self.slot.saving().announce(&topic).await;
        Ok(())
    }

    /// Reads an event, with its unsaved changes, and does not keep it open.
    pub async fn read(self, id: Id) -> Result<(Event, Local), LoadError> {
        match self.find(id) {
            Some(session) => Ok((session.peek(Event::clone), session.local.get_untracked())),
            None => stored::read(id).await.map(|(event, stored)| (event, stored.head.local)),
        }
    }

    /// Of every event, be it unreadable or not stored yet.
    pub async fn all_ids(self) -> Result<Vec<Id>, StorageError> {
        let heads = self.or_nothing(database::list(Store::Events, "").await)?;
        let mut ids: Vec<Id> = heads.iter().filter_map(|(key, _)| key.parse().ok()).collect();
        ids.extend(self.open.read_untracked().iter().map(|session| session.id));
        ids.sort();
        ids.dedup();
        Ok(ids)
    }

    /// It reads only the heads, so it is quick with a long history too.
    pub(super) async fn has_second_copies(self) -> Result<bool, StorageError> {
        let heads = database::list(Store::Events, "").await?;
        let mut heads = heads.iter().filter_map(|(_, text)| serde_json::from_str(text).ok());
        Ok(heads.any(|head: stored::Head| head.local.set_aside && !head.local.deleted))
    }

    /// Whether this window has opened or made an event.
    pub(super) fn has_open(self) -> bool {
        !self.open.read().is_empty()
    }

    /// Whether this error comes from a browser that allows no storage at all. Events then live in
    /// the window alone, and say that they are not saved.
    pub(super) fn lacks_storage(self, error: &StorageError) -> bool {
        matches!(error, StorageError::Unavailable(_)) && !self.has_storage.get_value()
    }

    fn or_nothing<T>(self, read: Result<Vec<T>, StorageError>) -> Result<Vec<T>, StorageError> {
        match &read {
            Ok(_) => self.has_storage.set_value(true),
            Err(error) if self.lacks_storage(error) => return Ok(Vec::new()),
            Err(_) => {}
        }
        read
    }

    fn adopt(self, event: Event, local: Local, stored: Stored) -> EventSession {
        let new = |slot| EventSession::new(self, slot, event, local, stored);
        let session = self.slot.saving().add(new);
        self.open.write().push(session);
        session
    }
}
