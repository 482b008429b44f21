//! Whether the browser has promised to keep the app's data.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::events::use_events;
use crate::platform::database;

#[derive(Clone, Copy)]
pub struct Storage {
    is_persistent: RwSignal<Option<bool>>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

impl Storage {
    pub(super) fn start() -> Self {
        let storage = Self { is_persistent: RwSignal::new(None) };
        spawn_local(async move {
            let answer = database::is_persistent().await;
            storage.is_persistent.write().get_or_insert(answer);
        });
        // Some browsers ask the user, so wait until there is an event to protect.
        let events = use_events();
        Effect::new(move |has_asked: Option<bool>| {
            let is_due = has_asked != Some(true) && events.has_open();
            if is_due {
                spawn_local(async move { _ = storage.ask().await });
            }
            is_due || has_asked == Some(true)
        });
        storage
    }

    /// `None` until the browser has answered.
    pub fn is_persistent(self) -> Option<bool> {
        self.is_persistent.get()
    }

    /// Asks for the promise and returns whether it was given.
    pub async fn ask(self) -> bool {
        let is_granted = database::request_persistence().await;
        self.is_persistent.set(Some(is_granted));
        is_granted
    }
}
