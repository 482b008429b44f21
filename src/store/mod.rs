//! What the app keeps on the device, as signals that follow the database and other windows.
//! `docs/formats.md` describes the records.

pub mod backups;
pub mod copies;
pub mod people;
pub mod records;
mod session;
pub mod shelves;
pub mod trouble;

pub use records::{Local, Role};
pub use session::{LoadError, Saving, Session};
use turnierwart_tournament::{Id, Stamp};
use wasm_bindgen_futures::spawn_local;

use crate::platform::{js, system, windows};

const ROSTER_CHANGED: &str = "roster";
const SHELVES_CHANGED: &str = "shelves";

pub fn start() {
    spawn_local(async {
        shelves::load().await;
        // The first screen needs no roster, and nobody should wait for the repairs.
        js::painted().await;
        people::load().await;
        shelves::repair().await;
    });
    windows::on_broadcast(|message| match message.parse::<Id>() {
        Ok(id) => {
            Session::refresh_open(Some(id));
            spawn_local(shelves::load());
        }
        Err(_) if message == ROSTER_CHANGED => spawn_local(people::load()),
        Err(_) if message == SHELVES_CHANGED => spawn_local(shelves::load()),
        Err(_) => {}
    });
    // The browser asks before it closes a window that holds the only copy of a result.
    js::listen(&js::window(), "beforeunload", |event| {
        let has_failed = |session: &Session| matches!(session.saving(), Saving::Failed(_));
        if leptos::prelude::untrack(|| Session::all().iter().any(has_failed)) {
            event.prevent_default();
        }
    });
    // A frozen window hears no broadcasts.
    windows::on_return(|| {
        Session::refresh_open(None);
        spawn_local(shelves::load());
        spawn_local(people::load());
    });
}

pub fn stamp() -> Stamp {
    Stamp { at: system::now(), seed: system::random() }
}

pub fn new_id() -> Id {
    Id::new(system::random())
}
