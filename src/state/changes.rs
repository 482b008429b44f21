//! Carries out a plan that touches many records, such as a restore, in one transaction.

use leptos::prelude::expect_context;
use turnierwart_tournament::plans::{Changes, SaveWrite, StoredEvent};
use turnierwart_tournament::{Id, Relation};

use super::events::Listing;
use super::events::stored::{self, Stored};
use super::people::{People, use_people};
use super::progress::Progress;
use super::saving::{EVERYTHING, Saving, StorageError, use_saving};
use crate::platform::database::{self, Store};

#[derive(Clone, Copy)]
pub struct Writer {
    saving: Saving,
    people: People,
}

pub fn use_writer() -> Writer {
    expect_context()
}

impl Writer {
    pub(super) fn new() -> Self {
        Self { saving: use_saving(), people: use_people() }
    }

    /// The keys and texts of all saved games, series and photos, readable or not.
    pub async fn saves(self) -> Result<Vec<(String, String)>, StorageError> {
        self.saves_under("").await
    }

    /// Those whose key begins with `prefix`.
    pub async fn saves_under(self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        let owned = prefix.to_owned();
        let stored = self.saving.in_turn(async move { database::list(Store::Saves, &owned).await });
        let mut saves = stored.await?;
        let unsaved = self.saving.unsaved_games().into_iter();
        for (key, text) in unsaved.filter(|(key, _)| key.starts_with(prefix)) {
            saves.retain(|(other, _)| *other != key);
            saves.extend(text.map(|text| (key, text)));
        }
        saves.sort();
        Ok(saves)
    }

    /// Stores all of it or nothing, and returns once every signal shows it.
    /// [`StorageError::Conflict`] means that the database has changed since the plan was made.
    pub(super) async fn carry_out(
        self,
        changes: Changes,
        is_stored: impl Fn(Id) -> bool,
        progress: Progress,
    ) -> Result<(), StorageError> {
        let Changes { events, people, saves, .. } = changes;
        self.people.loaded().await;
        let _ = self.people.saved().await;
        let mut batch = self.people.batch(people);
        for SaveWrite { key, value, replaces } in saves {
            batch.expect(Store::Saves, &key, replaces).put(Store::Saves, key, value);
        }
        let events: Vec<_> = events.into_iter().map(|it| (is_stored(it.event.id()), it)).collect();
        let commit = async move {
            let (preparing, committing) = (progress.part(0.0, 0.3), progress.part(0.3, 1.0));
            for (done, (is_stored, StoredEvent { event, status })) in events.iter().enumerate() {
                preparing.count(done, events.len()).await;
                let mut stored = Stored::default();
                if *is_stored {
                    let ours;
                    (ours, stored) = stored::read(event.id()).await?;
                    if !matches!(ours.relation(event), Relation::Same | Relation::Continues) {
                        return Err(StorageError::Conflict);
                    }
                }
                batch
                    .append(stored::write(event, &Listing::of(event, (*status).into()), &stored).0);
            }
            batch.commit_with(|share| committing.show(share)).await
        };
        let outcome = self.saving.in_turn(commit).await;
        // After a conflict too, so that the next plan starts from what is stored.
        self.saving.announce(EVERYTHING).await;
        outcome
    }
}
