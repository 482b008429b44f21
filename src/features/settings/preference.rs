use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::{js, preferences};
use crate::ui::notice;
use crate::{lasting, text};

/// A stored setting as a signal. It follows the app's other windows.
#[derive(Clone)]
pub struct Preference<T> {
    key: &'static str,
    value: RwSignal<T>,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Preference<T> {
    pub fn load(key: &'static str, default: T) -> Self {
        let value = lasting::signal(preferences::get(key).unwrap_or(default));
        js::listen(&window(), "storage", move |_| {
            if let Some(stored) = preferences::get(key).filter(|new| *new != value.get_untracked())
            {
                value.set(stored);
            }
        });
        Self { key, value }
    }

    pub fn get(&self) -> T {
        self.value.get()
    }

    pub fn set(&self, value: T) {
        if !preferences::set(self.key, &value) {
            notice::error(text::settings::not_remembered());
        }
        self.value.set(value);
    }
}
