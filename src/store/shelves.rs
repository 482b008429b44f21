//! Lists of events. They read summaries, never journals, so a long history costs no time at start.

use leptos::prelude::*;
use turnierwart_tournament::Id;

use super::records;
pub use super::records::Listing;
use super::{LoadError, Saving, Session, trouble};
use crate::lasting;
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::windows;

const ALL_SHELVES: &str = "shelf/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Running,
    Finished,
    Deleted,
}

impl Shelf {
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Running => "shelf/running/",
            Self::Finished => "shelf/finished/",
            Self::Deleted => "shelf/deleted/",
        }
    }
}

thread_local! {
    static RUNNING: RwSignal<Option<Vec<Listing>>> = lasting::signal(None);
    static DAMAGED: RwSignal<Vec<Id>> = lasting::signal(Vec::new());
    static CHANGES: RwSignal<()> = lasting::signal(());
}

/// The newest first; `None` until they are read.
pub fn running() -> ReadSignal<Option<Vec<Listing>>> {
    RUNNING.with(|running| running.read_only())
}

/// Events that are stored but cannot be read.
pub fn damaged() -> Vec<Id> {
    DAMAGED.with(|damaged| damaged.get())
}

/// A shelf, the newest first, following every change; `None` until it is read.
pub fn watch(shelf: Shelf, limit: Option<u32>) -> ReadSignal<Option<Vec<Listing>>> {
    let (listings, set_listings) = signal(None);
    Effect::new(move || {
        CHANGES.with(|changes| changes.track());
        wasm_bindgen_futures::spawn_local(async move {
            set_listings.try_set(Some(read(shelf, limit).await));
        });
    });
    listings
}

/// Events with unsaved changes are listed as they stand here. A storage error is shown to the user.
pub async fn read(shelf: Shelf, limit: Option<u32>) -> Vec<Listing> {
    let records = database::list_first(Store::Summaries, shelf.prefix(), limit).await;
    let mut listings = Vec::new();
    for (key, record) in records.inspect_err(trouble::report).unwrap_or_default() {
        match Listing::read(&record) {
            Some(listing) => listings.push(listing),
            None => listings.extend(rebuild(id_in(&key)).await),
        }
    }
    for session in untrack(Session::all) {
        if untrack(|| session.saving()) != Saving::Done {
            let listing = untrack(|| session.with(|event| Listing::of(event, session.local())));
            put(&mut listings, listing, shelf);
        }
    }
    listings
}

fn id_in(key: &str) -> Option<Id> {
    key.rsplit('/').next()?.parse().ok()
}

fn put(listings: &mut Vec<Listing>, listing: Listing, shelf: Shelf) {
    listings.retain(|other| other.summary.id != listing.summary.id);
    if listing.shelf() == shelf {
        let key = listing.key();
        listings.insert(listings.partition_point(|other| other.key() < key), listing);
    }
}

pub(super) fn show(listing: Listing) {
    RUNNING.with(|running| put(running.write().get_or_insert_default(), listing, Shelf::Running));
}

pub(super) fn changed() {
    CHANGES.with(|changes| changes.notify());
}

/// Reads the lists again.
pub async fn load() {
    let is_first = running().with_untracked(Option::is_none);
    let listings = read(Shelf::Running, None).await;
    RUNNING.with(|running| running.set(Some(listings)));
    if !is_first {
        changed();
    }
}

/// Makes the summaries that are missing. If the storage fails, the lists have said so already.
pub(super) async fn repair() {
    let _ = rebuild_missing().await;
}

/// For events that were stored without a session.
pub(super) async fn announce() {
    windows::broadcast(super::SHELVES_CHANGED);
    load().await;
}

async fn rebuild_missing() -> Result<(), StorageError> {
    let listed = database::count(Store::Summaries, ALL_SHELVES).await?;
    if database::count(Store::Events, "").await? > listed {
        let summaries = database::list(Store::Summaries, ALL_SHELVES).await?;
        let listed: Vec<Option<Id>> = summaries.iter().map(|(key, _)| id_in(key)).collect();
        for (key, _) in database::list(Store::Events, "").await? {
            if !listed.contains(&id_in(&key))
                && let Some(listing) = rebuild(id_in(&key)).await
            {
                show(listing);
            }
        }
        changed();
    }
    Ok(())
}

/// Makes a lost or unreadable summary anew from the journal.
async fn rebuild(id: Option<Id>) -> Option<Listing> {
    let id = id?;
    match records::read(id).await {
        Ok((event, stored)) => {
            let listing = Listing::of(&event, stored.local);
            let _ = records::write(&event, &listing, &stored).0.commit().await;
            Some(listing)
        }
        Err(LoadError::Missing | LoadError::Storage(_)) => None,
        Err(LoadError::Damaged(_) | LoadError::TooNew) => {
            if !untrack(damaged).contains(&id) {
                DAMAGED.with(|damaged| damaged.write().push(id));
            }
            None
        }
    }
}

/// Removes an event for good, readable or not.
pub async fn erase(id: Id) -> Result<(), StorageError> {
    let mut batch = Batch::default();
    batch.delete(Store::Events, id.to_string());
    batch.delete_prefix(Store::Entries, records::entries_prefix(id));
    for (key, _) in database::list(Store::Summaries, "").await? {
        if id_in(&key) == Some(id) {
            batch.delete(Store::Summaries, key);
        }
    }
    batch.commit().await?;
    Session::forget(id);
    DAMAGED.with(|damaged| damaged.write().retain(|&other| other != id));
    windows::broadcast(&id.to_string());
    load().await;
    Ok(())
}
