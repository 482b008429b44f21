//! Lists of events. They read summaries, never journals, so a long history costs no time at start.

use std::collections::BTreeSet;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Id;

use super::listing::{ALL_LISTS, EventList, Listing, id_in};
use super::stored::{self, LoadError};
use super::{EventSession, Events};
use crate::platform::database::{self, Store};
use crate::platform::frames;
use crate::state::saving::{Failure, PendingWrite, Source, StorageError};

impl Events {
    /// The newest first; `None` until they are read.
    pub fn running(self) -> Option<Vec<Listing>> {
        self.running.get()
    }

    /// Events that are stored but cannot be read.
    pub fn damaged(self) -> Vec<Id> {
        self.damaged.get()
    }

    /// A list, the newest first, following every change; `None` until it is read.
    pub fn watch(self, list: EventList, limit: Option<u32>) -> ReadSignal<Option<Vec<Listing>>> {
        let (listings, set_listings) = signal(None);
        let reads = StoredValue::new(0_u32);
        Effect::new(move || {
            self.changes[list as usize].track();
            *reads.write_value() += 1;
            let this_read = reads.get_value();
            // An outdated read runs to its end: rexie throws if a request's future is dropped.
            spawn_local(async move {
                let read = self.list(list, limit).await;
                let read = read.inspect_err(|error| self.slot.saving().report(error));
                if reads.try_get_value() == Some(this_read) {
                    set_listings
                        .set(Some(read.unwrap_or_else(|_| self.with_unsaved(list, vec![]))));
                }
            });
        });
        listings
    }

    /// Reads a list once. Events with unsaved changes are listed as they stand here.
    pub async fn list(
        self,
        list: EventList,
        limit: Option<u32>,
    ) -> Result<Vec<Listing>, StorageError> {
        let reading = self.reading.read_value()[list as usize].clone();
        let _turn = if limit.is_none() { Some(reading.lock().await) } else { None };
        let (mut listings, mut has_outdated) = (Vec::new(), false);
        let records = database::list_first(Store::Summaries, list.prefix(), limit).await;
        for (key, text) in self.or_nothing(records)? {
            match (Listing::read(&text), id_in(&key)) {
                (Some(listing), _) => listings.push(listing),
                (None, Some(id)) => {
                    let rebuilt = self.rebuild(id).await;
                    has_outdated |= rebuilt.is_some();
                    listings.extend(rebuilt);
                }
                (None, None) => {}
            }
        }
        if has_outdated && limit.is_some() {
            self.renew_in_background(list);
        }
        // A summary that was made anew may belong elsewhere.
        listings.retain(|listing| listing.list() == list);
        if has_outdated {
            listings.sort_by_cached_key(Listing::key);
        }
        Ok(self.with_unsaved(list, listings))
    }

    /// Every readable event's listing, the deleted ones too.
    pub async fn all_listings(self) -> Result<Vec<Listing>, StorageError> {
        let mut listings = Vec::new();
        for list in EventList::ALL {
            listings.extend(self.list(list, None).await?);
        }
        Ok(listings)
    }

    /// Makes the summaries that are missing. Two counts tell whether there are any.
    pub(in crate::state) async fn repair(self) {
        // If the storage fails, the lists have said so already.
        let unlisted = unlisted().await.unwrap_or_default();
        for &id in &unlisted {
            self.rebuild(id).await;
        }
        if !unlisted.is_empty() {
            self.slot.catch_up();
        }
    }

    /// Shows a running event's change before it is stored.
    pub(super) fn show(self, listing: Listing) {
        put(self.running.write().get_or_insert_default(), listing, EventList::Running);
    }

    /// Has the list that holds this summary read again by those who watch it.
    pub(super) fn notify(self, summary_key: &str) {
        for list in EventList::ALL {
            if summary_key.starts_with(list.prefix()) {
                self.changes[list as usize].notify();
            }
        }
    }

    /// After an update the first summaries give away that all are outdated. Later starts find
    /// none, and so do nothing.
    fn renew_in_background(self, list: EventList) {
        spawn_local(async move {
            frames::painted().await;
            let _ = self.list(list, None).await;
        });
    }

    fn with_unsaved(self, list: EventList, mut listings: Vec<Listing>) -> Vec<Listing> {
        let sessions = self.open.get_untracked().into_iter();
        for session in sessions.filter(|session| session.has_unsaved()) {
            put(&mut listings, EventSession::listing(session), list);
        }
        listings
    }

    /// Makes a lost, unreadable or outdated summary anew from the journal, and stores it.
    async fn rebuild(self, id: Id) -> Option<Listing> {
        match stored::read(id).await {
            Ok((event, stored)) => {
                let listing = Listing::of(&event, stored.head.local);
                // If this fails, the summary is made again when it is next needed.
                let _ = stored::write_summary(&event, &listing, &stored).commit().await;
                Some(listing)
            }
            Err(LoadError::Missing | LoadError::Storage(_)) => None,
            Err(LoadError::Damaged(_) | LoadError::TooNew) => {
                if !self.damaged.read_untracked().contains(&id) {
                    self.damaged.write().push(id);
                }
                None
            }
        }
    }

    async fn reload(self) -> Result<(), StorageError> {
        let is_first = self.running.read_untracked().is_none();
        let (listings, outcome) = match self.list(EventList::Running, None).await {
            Ok(listings) => (listings, Ok(())),
            Err(error) => (self.running.get_untracked().unwrap_or_default(), Err(error)),
        };
        self.running.set(Some(listings));
        if !is_first {
            self.changes.iter().for_each(Notify::notify);
        }
        outcome
    }
}

impl Source for Events {
    fn follows(&self, topic: &str) -> bool {
        topic.parse::<Id>().is_ok()
    }

    fn catch_up(&self) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        Box::pin(self.reload())
    }

    fn next_write(&self) -> Option<PendingWrite> {
        None
    }

    fn failure(&self, _: StorageError) -> Option<Failure> {
        None
    }
}

fn put(listings: &mut Vec<Listing>, listing: Listing, list: EventList) {
    listings.retain(|other| other.summary.id != listing.summary.id);
    if listing.list() == list {
        let key = listing.key();
        listings.insert(listings.partition_point(|other| other.key() < key), listing);
    }
}

async fn unlisted() -> Result<Vec<Id>, StorageError> {
    let listed = database::count(Store::Summaries, ALL_LISTS).await?;
    if database::count(Store::Events, "").await? <= listed {
        return Ok(Vec::new());
    }
    let ids = |records: Vec<(String, String)>| -> BTreeSet<Id> {
        records.iter().filter_map(|(key, _)| id_in(key)).collect()
    };
    let listed = ids(database::list(Store::Summaries, ALL_LISTS).await?);
    Ok(ids(database::list(Store::Events, "").await?).difference(&listed).copied().collect())
}
