//! A new version of the app that is waiting, and the browser's offer to install the app.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::saving::{Saving, use_saving};
use super::storage::{Storage, use_storage};
use crate::platform::updates;

#[derive(Clone, Copy)]
pub struct Updates {
    is_ready: RwSignal<bool>,
    can_install: RwSignal<bool>,
    saving: Saving,
    storage: Storage,
}

pub fn use_updates() -> Updates {
    expect_context()
}

impl Updates {
    pub(super) fn start() -> Self {
        let (is_ready, can_install) = (RwSignal::new(false), RwSignal::new(false));
        updates::on_update_ready(move || is_ready.set(true));
        updates::on_install_offer(move || can_install.set(true));
        Self { is_ready, can_install, saving: use_saving(), storage: use_storage() }
    }

    /// False while a reload would lose something.
    pub fn is_ready(self) -> bool {
        self.is_ready.get() && self.saving.failures().is_empty()
    }

    pub fn postpone(self) {
        self.is_ready.set(false);
    }

    /// Reloads into the new version, once everything is stored.
    pub fn apply(self) {
        spawn_local(async move {
            if self.saving.saved().await.is_ok() {
                updates::apply_update();
            }
        });
    }

    pub fn can_install(self) -> bool {
        self.can_install.get()
    }

    /// Whether this window is the installed app rather than a browser tab.
    pub fn is_installed(self) -> bool {
        updates::is_installed()
    }

    /// Shows the browser's prompt. An installed app is usually promised its storage.
    pub fn install(self) {
        self.can_install.set(false);
        spawn_local(async move {
            if updates::install().await {
                self.storage.ask().await;
            }
        });
    }
}
