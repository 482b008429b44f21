//! All that the device keeps, out to a backup and back in.

use std::collections::BTreeSet;

use leptos::prelude::*;
use turnierwart_tournament::Id;
use turnierwart_tournament::files::{self, Backup, Content, Marks};
use turnierwart_tournament::format::{VERSION, club};
use turnierwart_tournament::plans::{Holdings, RestorePlan, SaveKind};

use super::adventure::saved_games;
use super::changes::{Writer, use_writer};
use super::copies::{Basis, Copies, use_copies};
use super::events::{Events, LoadError, Local, use_events};
use super::people::{People, use_people};
use super::progress::Progress;
use super::saving::StorageError;
use super::werewolf;
use crate::platform::database::{self, Store};
use crate::platform::system;

#[derive(Clone, Copy)]
pub struct Backups {
    events: Events,
    people: People,
    copies: Copies,
    writer: Writer,
}

pub struct WrittenBackup {
    pub text: String,
    pub contents: Contents,
    /// How many records cannot be read, and are not in it.
    pub left_out: usize,
    /// Why the app could not read all of it back, if so.
    pub flaw: Option<Flaw>,
}

pub enum Flaw {
    Refused(files::ReadError),
    Incomplete,
}

/// What a backup holds, without what was deleted or removed, second copies and the example.
#[derive(Clone, Copy)]
pub struct Contents {
    pub events: usize,
    pub people: usize,
    pub saves: usize,
}

impl Contents {
    pub fn of(backup: &Backup) -> Self {
        let listed = backup.events.iter().filter(|(_, marks)| !marks.deleted && !marks.example);
        let origins: BTreeSet<Id> = listed.map(|(event, _)| event.origin()).collect();
        let people = backup.people.iter().filter(|person| !person.removed).count();
        let games = backup.saves.iter().filter(|(key, _)| !key.starts_with(club::PREFIX));
        Self { events: origins.len(), people, saves: games.count() }
    }
}

pub fn use_backups() -> Backups {
    Backups {
        events: use_events(),
        people: use_people(),
        copies: use_copies(),
        writer: use_writer(),
    }
}

impl Backups {
    /// With the changes that are not saved yet. The text is read back before it is offered.
    pub async fn write(self, progress: Progress) -> Result<WrittenBackup, StorageError> {
        let backup = self.collect(&progress.part(0.0, 0.7)).await?;
        let (text, progress) = (backup.write(), progress.part(0.7, 1.0));
        let mut pause = async |share| progress.step(share).await;
        let size = |backup: &Backup| (backup.events.len(), backup.people.len(), backup.saves.len());
        let again = match files::plain_json(text.as_bytes()) {
            Ok(json) => files::read_json(json.unwrap_or_default(), &mut pause).await,
            Err(error) => Err(error),
        };
        let flaw = match again {
            Ok(Content::Backup(again)) if again.damaged == 0 && size(&again) == size(&backup) => {
                None
            }
            Ok(_) => Some(Flaw::Incomplete),
            Err(error) => Some(Flaw::Refused(error)),
        };
        Ok(WrittenBackup { text, contents: Contents::of(&backup), left_out: backup.damaged, flaw })
    }

    async fn collect(self, progress: &Progress) -> Result<Backup, StorageError> {
        let (mut backup, ids) = (Backup::default(), self.events.all_ids().await?);
        for (done, &id) in ids.iter().enumerate() {
            match self.events.read(id).await {
                Ok((event, Local { set_aside, example, deleted, .. })) => {
                    backup.events.push((event, Marks { set_aside, example, deleted }));
                }
                Err(LoadError::Storage(error)) => return Err(error),
                Err(LoadError::Missing) => {}
                Err(LoadError::Damaged(_) | LoadError::TooNew) => backup.damaged += 1,
            }
            progress.count(done, ids.len()).await;
        }
        self.people.loaded().await;
        backup.people = self.people.roster().read_untracked().people().to_vec();
        backup.damaged += untrack(|| self.people.unreadable());
        backup.saves = self.writer.saves().await?;
        Ok(backup)
    }

    pub async fn plan(
        self,
        backup: Backup,
        progress: Progress,
    ) -> Result<(RestorePlan, Basis), StorageError> {
        let origins = backup.events.iter().map(|(event, _)| event.origin()).collect();
        let (events, basis) = self.copies.read(origins, &progress).await?;
        let taken_ids = self.events.all_ids().await?.into_iter().collect();
        let here = Holdings { events, taken_ids, saves: self.writer.saves().await? };
        self.people.loaded().await;
        let roster = self.people.roster().read_untracked();
        Ok((RestorePlan::new(backup, here, &roster, kind_of_save, system::random()), basis))
    }
}

fn kind_of_save(key: &str, text: &str) -> SaveKind {
    match key {
        werewolf::KEY if werewolf::is_set_up_only(text) => SaveKind::SetUp,
        _ if key.starts_with(saved_games::PREFIX) => {
            SaveKind::Listed { prefix: saved_games::PREFIX }
        }
        _ => SaveKind::Single,
    }
}

/// The records of one event, or all, as they are. `public/crash.js` writes the same format.
pub async fn rescue_file(event: Option<Id>) -> Result<String, StorageError> {
    // No key of a person or a save begins with an event's id.
    let prefix = event.map(|id| id.to_string()).unwrap_or_default();
    let mut stores = serde_json::Map::new();
    for store in [Store::Events, Store::Entries, Store::Players, Store::Saves] {
        stores
            .insert(store.name().into(), serde_json::json!(database::list(store, &prefix).await?));
    }
    let stores = serde_json::Value::Object(stores);
    Ok(format!(r#"{{"format":"turnierwart-rescue","version":{VERSION},"stores":{stores}}}"#))
}
