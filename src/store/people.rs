//! The roster: one record for each person.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use turnierwart_tournament::{Id, Person, Roster};

use super::records::VERSION;
use super::{ROSTER_CHANGED, trouble};
use crate::lasting;
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::{system, windows};

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    version: u32,
    person: Person,
}

thread_local! {
    static ROSTER: RwSignal<Roster> = lasting::signal(Roster::default());
    static IS_LOADED: RwSignal<bool> = lasting::signal(false);
}

/// In the order of their names.
pub fn roster() -> ReadSignal<Roster> {
    ROSTER.with(|roster| roster.read_only())
}

pub fn is_loaded() -> bool {
    IS_LOADED.with(|is_loaded| is_loaded.get())
}

/// For work that may begin before the roster has been read.
pub async fn loaded() {
    while !untrack(is_loaded) {
        gloo_timers::future::TimeoutFuture::new(10).await;
    }
}

pub(super) async fn load() {
    match database::list(Store::Players, "").await {
        Ok(records) => {
            let read =
                |(_, text): &(String, String)| serde_json::from_str::<PersonRecord>(text).ok();
            let known = records.iter().filter_map(read).filter(|record| record.version == VERSION);
            show(known.map(|record| record.person).collect());
        }
        Err(error) => trouble::report(&error),
    }
    IS_LOADED.with(|is_loaded| is_loaded.set(true));
}

fn show(people: Vec<Person>) {
    let new = Roster::new(system::in_name_order(people, |person| person.name.to_string()));
    if roster().with_untracked(|old| *old != new) {
        ROSTER.with(|roster| roster.set(new));
    }
}

/// Adds or replaces people, and removes the entries that were merged into them. The roster shows
/// the change at once; a failed write is shown to the user.
pub fn save(changed: Vec<Person>) {
    let write = write(changed);
    wasm_bindgen_futures::spawn_local(async move { _ = write.await.inspect_err(trouble::report) });
}

/// Like [`save`], for a caller who waits for the outcome.
pub fn write(changed: Vec<Person>) -> impl Future<Output = Result<(), StorageError>> {
    let mut batch = Batch::default();
    let mut replaced = std::collections::BTreeSet::<Id>::new();
    for person in &changed {
        replaced.extend(person.aliases.iter().chain([&person.id]));
        for alias in &person.aliases {
            batch.delete(Store::Players, alias.to_string());
        }
    }
    for person in &changed {
        let record = PersonRecord { version: VERSION, person: person.clone() };
        batch.put(
            Store::Players,
            person.id.to_string(),
            serde_json::to_string(&record).unwrap_or_default(),
        );
    }
    let mut people = roster().with_untracked(|roster| roster.people().to_vec());
    people.retain(|person| !replaced.contains(&person.id));
    people.extend(changed);
    show(people);
    async move { batch.commit().await.inspect(|()| windows::broadcast(ROSTER_CHANGED)) }
}
