//! An event in the database: a head, one record for each journal entry, and a summary for lists.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use turnierwart_tournament::format::{VERSION, club};
use turnierwart_tournament::{Event, Id, JournalError};

use super::listing::{ALL_LISTS, Listing, Local, id_in};
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::state::progress::Progress;
use crate::state::record::{Unreadable, versioned};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("there is no such event")]
    Missing,
    #[error("a newer version stored the event")]
    TooNew,
    #[error(transparent)]
    Damaged(#[from] JournalError),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

impl From<LoadError> for StorageError {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Storage(error) => error,
            other => Self::Failed(other.to_string()),
        }
    }
}

/// Its version is the newest that any of the entries may have.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::state) struct Head {
    pub revision: usize,
    pub local: Local,
    pub summary_key: String,
}

/// What the database is known to hold of one event.
#[derive(Clone, Debug, Default)]
pub(in crate::state) struct Stored {
    /// The head as written. A write goes through only while the database still has this text.
    pub text: Option<String>,
    pub head: Head,
}

fn entries_prefix(id: Id) -> String {
    format!("{id}/")
}

/// Marks an event as erased, which tells it from one that the browser has cleared away.
fn erased_key(id: Id) -> String {
    format!("erased/{id}")
}

pub(in crate::state) fn alarm_key(id: Id) -> String {
    format!("alarm/{id}")
}

pub(in crate::state) fn door_key(origin: Id) -> String {
    format!("door/{origin}")
}

/// The changes that bring the database from `stored` to this event, and what it holds then.
pub(in crate::state) fn write(
    event: &Event,
    listing: &Listing,
    stored: &Stored,
) -> (Batch, Stored) {
    let id = event.id();
    let head =
        Head { revision: event.revision(), local: listing.local, summary_key: listing.key() };
    let text = versioned::write(&head, VERSION);
    let mut batch = Batch::default();
    batch.expect(Store::Events, id.to_string(), stored.text.clone());
    batch.put(Store::Events, id.to_string(), &text);
    let first = stored.head.revision;
    for (record, position) in event.records(first).into_iter().zip(first..) {
        batch.put(Store::Entries, format!("{}{position:08}", entries_prefix(id)), record);
    }
    if stored.text.is_none() {
        batch.delete(Store::Summaries, erased_key(id));
    } else if stored.head.summary_key != head.summary_key {
        batch.delete(Store::Summaries, &stored.head.summary_key);
    }
    batch.put(Store::Summaries, &head.summary_key, listing.write());
    (batch, Stored { text: Some(text), head })
}

/// The changes that store a summary anew. The head stays as it is, if it can.
pub(super) fn write_summary(event: &Event, listing: &Listing, stored: &Stored) -> Batch {
    if listing.key() != stored.head.summary_key {
        return write(event, listing, stored).0;
    }
    let mut batch = Batch::default();
    batch.expect(Store::Events, event.id().to_string(), stored.text.clone());
    batch.put(Store::Summaries, listing.key(), listing.write());
    batch
}

pub(super) async fn head_text(id: Id) -> Result<Option<String>, StorageError> {
    database::get(Store::Events, &id.to_string()).await
}

pub(in crate::state) async fn read(id: Id) -> Result<(Event, Stored), LoadError> {
    let text = head_text(id).await?.ok_or(LoadError::Missing)?;
    let damaged = |entry, detail: &str| JournalError::Unreadable { entry, detail: detail.into() };
    let head: Head = versioned::read(&text, VERSION).map_err(|cause| match cause {
        Unreadable::TooNew => LoadError::TooNew,
        Unreadable::Damaged => damaged(0, "the head is damaged").into(),
    })?;
    // Entries are only ever added, so those up to the head's revision are the ones it means.
    let limit = u32::try_from(head.revision).ok();
    let entries = database::list_first(Store::Entries, &entries_prefix(id), limit).await?;
    let records: Vec<String> = entries.into_iter().map(|(_, record)| record).collect();
    if records.len() < head.revision {
        return Err(damaged(records.len() + 1, "missing").into());
    }
    let progress = Progress::new();
    let mut pause = async |share| progress.step(share).await;
    let event = Event::from_records_in_steps(id, &records, &mut pause).await?;
    Ok((event, Stored { text: Some(text), head }))
}

pub(super) async fn is_erased(id: Id) -> Result<bool, StorageError> {
    Ok(database::get(Store::Summaries, &erased_key(id)).await?.is_some())
}

/// Removes events for good, readable or not.
pub(super) async fn erase(ids: &[Id]) -> Result<(), StorageError> {
    let mut batch = Batch::default();
    let summaries = database::list(Store::Summaries, ALL_LISTS).await?.into_iter();
    let erased = BTreeSet::from_iter(ids);
    let (own, others): (Vec<_>, Vec<_>) =
        summaries.partition(|(key, _)| id_in(key).is_some_and(|id| erased.contains(&id)));
    let origin_in = |(key, text): &(String, String)| {
        Listing::read(text).map(|listing| listing.summary.origin).or(id_in(key))
    };
    let kept: BTreeSet<Id> = others.iter().filter_map(origin_in).collect();
    for record in own {
        // The copies of an event share its photos and its ticks, so they go with the last.
        if let Some(origin) = origin_in(&record).filter(|origin| !kept.contains(origin)) {
            batch.delete_prefix(Store::Saves, club::photos_of(origin));
            batch.delete(Store::Summaries, door_key(origin));
        }
        batch.delete(Store::Summaries, record.0);
    }
    for &id in ids {
        batch.delete(Store::Events, id.to_string());
        batch.delete_prefix(Store::Entries, entries_prefix(id));
        batch.delete(Store::Summaries, alarm_key(id));
        batch.put(Store::Summaries, erased_key(id), r#"{"version":1}"#);
    }
    batch.commit().await
}
