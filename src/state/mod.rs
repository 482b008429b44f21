//! Signals that follow the database and the other windows. `docs/storage.md` describes the records.

pub mod adventure;
pub mod backup;
pub mod called_draft;
pub mod changes;
pub mod clock;
pub mod club;
pub mod copies;
pub mod events;
pub mod import;
pub mod inbox;
pub mod notices;
pub mod people;
pub mod preferences;
pub mod progress;
pub mod reader;
pub mod record;
pub mod saving;
pub mod storage;
pub mod unsent;
pub mod updates;
pub mod werewolf;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Id, Stamp};

use crate::platform::{frames, system};

/// Call once, at the root, so that the state outlives every page and a change of language.
pub fn provide() {
    provide_context(notices::Notices::new());
    provide_context(preferences::Preferences::load());
    provide_context(called_draft::CalledDrafts::load());
    provide_context(saving::Saving::start());
    provide_context(record::OpenRecords::new());
    provide_context(people::People::new());
    provide_context(events::Events::start());
    provide_context(changes::Writer::new());
    provide_context(inbox::Inbox::start());
    provide_context(import::Pending::default());
    provide_context(clock::ClockState::start());
    provide_context(storage::Storage::start());
    provide_context(unsent::AllUnsent::default());
    provide_context(updates::Updates::start());
    provide_context(werewolf::InMemory::default());
    provide_context(adventure::InMemory::default());

    let (events, people, copies) =
        (events::use_events(), people::use_people(), copies::use_copies());
    copies.follow_deletions();
    // The first screen needs no roster, and waits for neither the offline cache nor the repairs.
    let is_listed = Memo::new(move |_| events.running().is_some());
    Effect::new(move || {
        if is_listed.get() {
            spawn_local(async move {
                frames::painted().await;
                crate::platform::updates::register();
                people.loaded().await;
                events.repair().await;
                copies.repair().await;
            });
        }
    });
}

pub fn stamp() -> Stamp {
    Stamp {
        at: system::now(),
        seed: system::random(),
        utc_offset_minutes: system::utc_offset_minutes(),
    }
}

pub fn new_id() -> Id {
    Id::new(system::random())
}
