//! All that the device keeps, out to a backup and back in.

use leptos::prelude::*;
use turnierwart_tournament::files::{Backup, Marks, Placement};
use turnierwart_tournament::{Event, Id, Person};

use super::records::{self, Listing, Stored};
use super::{LoadError, Local, Role, Session, copies, new_id, people, shelves};
use crate::platform::database::{self, Batch, StorageError, Store};

/// The adventure lists every save whose key begins like this. Werewolf has room for one game only.
const LISTED_SAVES: &str = "adventure/";

/// With changes that are not saved yet.
async fn latest(id: Id) -> Result<(Event, Local), LoadError> {
    match Session::find(id) {
        Some(session) => Ok((session.peek(Event::clone), untrack(|| session.local()))),
        None => records::read_event(id).await,
    }
}

/// `damaged` counts the records that are left out because they cannot be read.
pub async fn collect() -> Result<Backup, StorageError> {
    let mut backup = Backup::default();
    let heads = database::list(Store::Events, "").await?;
    let mut ids: Vec<Id> = heads.iter().filter_map(|(key, _)| key.parse().ok()).collect();
    let unsaved = untrack(Session::all).into_iter().map(|session| session.id);
    ids.extend(unsaved.filter(|id| !ids.contains(id)).collect::<Vec<_>>());
    for id in ids {
        match latest(id).await {
            Ok((event, Local { set_aside, example, deleted, .. })) => {
                backup.events.push((event, Marks { set_aside, example, deleted }));
            }
            Err(LoadError::Storage(error)) => return Err(error),
            Err(_) => backup.damaged += 1,
        }
    }
    people::loaded().await;
    backup.people = people::roster().read_untracked().people().to_vec();
    backup.damaged +=
        database::count(Store::Players, "").await?.saturating_sub(backup.people.len());
    backup.saves = database::list(Store::Saves, "").await?;
    Ok(backup)
}

/// The records of one event, or all, as they are. `public/crash.js` writes the same format.
pub async fn rescue_file(event: Option<Id>) -> Result<String, StorageError> {
    // No key of a person or a save begins with an event's id.
    let prefix = event.map(|id| id.to_string()).unwrap_or_default();
    let mut stores = Vec::new();
    for store in [Store::Events, Store::Entries, Store::Players, Store::Saves] {
        let records = serde_json::to_string(&database::list(store, &prefix).await?);
        stores.push(format!("\"{}\":{}", store.name(), records.unwrap_or_default()));
    }
    Ok(format!(
        r#"{{"format":"turnierwart-rescue","version":1,"stores":{{{}}}}}"#,
        stores.join(",")
    ))
}

/// What restoring a backup would do.
#[derive(Default)]
pub struct Restoration {
    pub added: Vec<(Event, Marks)>,
    /// How many of the added events are second copies of stored ones.
    pub diverged: usize,
    /// Each under the id of the stored copy that it continues.
    pub continued: Vec<Event>,
    pub known: usize,
    /// Events that this device has deleted and the backup has not. They stay deleted.
    pub deleted_here: usize,
    people: Vec<Person>,
    pub new_people: usize,
    pub saves: Vec<(String, String)>,
    pub saves_kept: usize,
}

impl Restoration {
    pub async fn plan(backup: Backup) -> Result<Self, StorageError> {
        let mut plan = Self::default();
        let listings = copies::all_listings().await;
        // The copy that counts comes first, so that it is the others which are set aside.
        for wanted in [false, true] {
            for (event, marks) in
                backup.events.iter().filter(|(_, marks)| marks.set_aside == wanted)
            {
                plan.place(event.clone(), *marks, &listings).await?;
            }
        }
        plan.place_saves(backup.saves, &database::list(Store::Saves, "").await?);
        people::roster().with_untracked(|roster| {
            let changed = roster.restored(&backup.people);
            plan.new_people =
                changed.iter().filter(|p| !p.removed && roster.find(p.id).is_none()).count();
            plan.people = if changed.is_empty() { changed } else { backup.people };
        });
        Ok(plan)
    }

    fn place_saves(&mut self, theirs: Vec<(String, String)>, ours: &[(String, String)]) {
        for (key, save) in theirs {
            match ours.iter().find(|(taken, _)| *taken == key) {
                None => self.saves.push((key, save)),
                Some(_) if ours.iter().any(|(_, known)| *known == save) => {}
                // Otherwise one look at the game on a new device would cost the backup's autosave.
                Some(_) if key.starts_with(LISTED_SAVES) => {
                    self.saves.push((format!("{LISTED_SAVES}restored/{}", new_id()), save));
                }
                Some(_) => self.saves_kept += 1,
            }
        }
    }

    async fn place(
        &mut self,
        event: Event,
        marks: Marks,
        listings: &[Listing],
    ) -> Result<(), StorageError> {
        let (mut stored, mut is_listed) = (Vec::new(), false);
        for listing in listings.iter().filter(|listing| listing.summary.origin == event.origin()) {
            match latest(listing.summary.id).await {
                Ok((ours, local)) => {
                    is_listed |= !local.deleted;
                    stored.push(ours);
                }
                Err(LoadError::Storage(error)) => return Err(error),
                Err(_) => {}
            }
        }
        // A stored copy can be continued in one way only.
        for ours in &mut stored {
            if let Some(newer) = self.continued.iter().find(|newer| newer.id() == ours.id()) {
                *ours = newer.clone();
            }
        }
        let is_deleted_here = !is_listed && !marks.deleted;
        let is_second = match Placement::of(&event, &stored) {
            Placement::Same { .. } | Placement::Older { .. } => {
                *(if is_deleted_here { &mut self.deleted_here } else { &mut self.known }) += 1;
                return Ok(());
            }
            Placement::Continues { stored: ours } => {
                self.deleted_here += usize::from(is_deleted_here);
                self.continued.push(event.with_id(stored[ours].id()));
                return Ok(());
            }
            Placement::Diverged { .. } => true,
            Placement::New => false,
        };
        self.diverged += usize::from(is_second);
        let event = match self.added.iter().any(|(added, _)| added.id() == event.id()) {
            true => event.with_id(new_id()),
            false => copies::with_free_id(event).await,
        };
        self.added.push((event, Marks { set_aside: marks.set_aside || is_second, ..marks }));
        Ok(())
    }

    pub fn changes_nothing(&self) -> bool {
        self.added.is_empty()
            && self.continued.is_empty()
            && self.people.is_empty()
            && self.saves.is_empty()
    }

    pub fn has_running_event(&self) -> bool {
        let added = self.added.iter().filter(|(_, marks)| *marks == Marks::default());
        added
            .map(|(event, _)| event)
            .chain(&self.continued)
            .any(|event| event.finished_at().is_none())
    }

    /// New events and saves are stored all or none. `role` is for the running events.
    pub async fn carry_out(&self, role: Role) -> Result<(), StorageError> {
        let role_in = |event: &Event, set_aside| match event.finished_at() {
            _ if set_aside => Role::Watching,
            Some(_) => Role::Leading,
            None => role,
        };
        let mut batch = Batch::default();
        for &(ref event, Marks { set_aside, example, deleted }) in &self.added {
            let local = Local { role: role_in(event, set_aside), set_aside, example, deleted };
            batch.append(records::write(event, &Listing::of(event, local), &Stored::default()).0);
        }
        for (key, value) in &self.saves {
            batch.expect(Store::Saves, key.clone(), None).put(
                Store::Saves,
                key.clone(),
                value.clone(),
            );
        }
        batch.commit().await?;
        shelves::announce().await;
        people::write(people::roster().with_untracked(|roster| roster.restored(&self.people)))
            .await?;
        for event in &self.continued {
            let session = Session::open(event.id()).await.map_err(|_| StorageError::Conflict)?;
            let role = role_in(event, untrack(|| session.local()).set_aside);
            if !copies::continue_with(session, event, role).await {
                return Err(StorageError::Conflict);
            }
            session.saved().await?;
        }
        Ok(())
    }
}
