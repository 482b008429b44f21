//! An event in the database: a head, one record for each journal entry, and a summary for lists.

use serde::{Deserialize, Serialize};
use turnierwart_tournament::{Event, Id, JournalError, Phase, Summary};

use super::LoadError;
use super::shelves::Shelf;
use crate::platform::database::{self, Batch, Store};

/// Of heads, entries, summaries and people.
pub const VERSION: u32 = 1;

/// What belongs to this device and stays outside the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Local {
    pub role: Role,
    /// A diverged copy, which stays out of the statistics until it is chosen.
    pub set_aside: bool,
    /// The example event, which never counts.
    pub example: bool,
    pub deleted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Leading,
    Watching,
    /// Watching, and able to write the hand-over file again.
    HandedOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    version: u32,
    pub local: Local,
    pub summary: Summary,
}

#[derive(Serialize, Deserialize)]
struct Head {
    version: u32,
    revision: usize,
    local: Local,
    summary_key: String,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// What the database is known to hold of one event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stored {
    /// The head as written. A write goes through only while the database still has this text.
    pub head: Option<String>,
    pub revision: usize,
    pub local: Local,
    summary_key: String,
}

impl Listing {
    pub(super) fn of(event: &Event, local: Local) -> Self {
        Self { version: VERSION, local, summary: event.summary() }
    }

    pub(super) fn read(record: &str) -> Option<Self> {
        serde_json::from_str(record).ok().filter(|listing: &Self| listing.version == VERSION)
    }

    pub fn shelf(&self) -> Shelf {
        match self.summary.phase {
            _ if self.local.deleted => Shelf::Deleted,
            Phase::Finished => Shelf::Finished,
            _ => Shelf::Running,
        }
    }

    /// Sorts the newest event first.
    pub(super) fn key(&self) -> String {
        let age = 999_999_999_999_999 - self.summary.created_at;
        format!("{}{age:015}/{}", self.shelf().prefix(), self.summary.id)
    }
}

pub fn entries_prefix(id: Id) -> String {
    format!("{id}/")
}

pub(super) fn is_too_new(record: &str) -> bool {
    serde_json::from_str(record).is_ok_and(|Versioned { version }| version > VERSION)
}

/// The changes that bring the database from `stored` to this event, and what it holds then.
pub(super) fn write(event: &Event, listing: &Listing, stored: &Stored) -> (Batch, Stored) {
    let (id, revision, local) = (event.id(), event.revision(), listing.local);
    let summary_key = listing.key();
    let head = Head { version: VERSION, revision, local, summary_key: summary_key.clone() };
    let head = serde_json::to_string(&head).unwrap_or_default();
    let mut batch = Batch::default();
    batch.expect(Store::Events, id.to_string(), stored.head.clone());
    batch.put(Store::Events, id.to_string(), head.clone());
    for (record, position) in event.records(stored.revision).into_iter().zip(stored.revision..) {
        batch.put(Store::Entries, format!("{}{position:08}", entries_prefix(id)), record);
    }
    if stored.summary_key != summary_key {
        batch.delete(Store::Summaries, stored.summary_key.clone());
    }
    batch.put(
        Store::Summaries,
        summary_key.clone(),
        serde_json::to_string(listing).unwrap_or_default(),
    );
    (batch, Stored { head: Some(head), revision, local, summary_key })
}

pub(super) async fn read(id: Id) -> Result<(Event, Stored), LoadError> {
    let text = database::get(Store::Events, &id.to_string()).await?.ok_or(LoadError::Missing)?;
    if is_too_new(&text) {
        return Err(LoadError::TooNew);
    }
    let damaged = |entry, detail: &str| JournalError::Unreadable { entry, detail: detail.into() };
    let head: Head = serde_json::from_str(&text).map_err(|error| damaged(0, &error.to_string()))?;
    // Entries are only ever added, so those up to the head's revision are the ones it means.
    let limit = u32::try_from(head.revision).ok();
    let entries = database::list_first(Store::Entries, &entries_prefix(id), limit).await?;
    let records: Vec<String> = entries.into_iter().map(|(_, record)| record).collect();
    if records.len() < head.revision {
        return Err(damaged(records.len() + 1, "missing").into());
    }
    let Head { revision, local, summary_key, .. } = head;
    Ok((
        Event::from_records(id, &records)?,
        Stored { head: Some(text), revision, local, summary_key },
    ))
}

/// Reads an event without keeping it open.
pub async fn read_event(id: Id) -> Result<(Event, Local), LoadError> {
    read(id).await.map(|(event, stored)| (event, stored.local))
}
