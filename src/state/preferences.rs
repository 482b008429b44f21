//! This device's settings, in localStorage.

use leptos::ev;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turnierwart_tournament::{Id, Language, Mode, limits, suggest};

use super::notices::{Notices, use_notices};
use crate::platform::{preferences, system};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LanguageChoice {
    #[serde(rename = "system")]
    System,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "en")]
    English,
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub theme: Preference<Theme>,
    pub language: Preference<LanguageChoice>,
    pub round_minutes: Preference<u32>,
    pub keep_awake: Preference<bool>,
    pub background_alarm: Preference<bool>,
    /// The mode of the last new event, unless that was the suggested one.
    pub last_mode: Preference<Option<Mode>>,
    /// The series that the club's pages show.
    pub series: Preference<Option<Id>>,
    /// The size of a cube that has no name.
    pub cube_cards: Preference<u32>,
    /// In milliseconds since 1970, like `last_backup_reminder`.
    pub last_backup: Preference<Option<i64>>,
    pub last_backup_reminder: Preference<Option<i64>>,
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

impl Preferences {
    pub(super) fn load() -> Self {
        Self {
            theme: Preference::load("theme", Theme::System),
            language: Preference::load("language", LanguageChoice::System),
            round_minutes: Preference::load("round_minutes", suggest::ROUND_MINUTES),
            keep_awake: Preference::load("keep_awake", true),
            background_alarm: Preference::load("background_alarm", false),
            last_mode: Preference::load("last_mode", None),
            series: Preference::load("series", None),
            cube_cards: Preference::load("cube_cards", 360),
            last_backup: Preference::load("last_backup", None),
            last_backup_reminder: Preference::load("last_backup_reminder", None),
        }
    }

    /// The chosen language, or else the browser's.
    pub fn language(self) -> Language {
        match self.language.get() {
            LanguageChoice::German => Language::German,
            LanguageChoice::System if system::prefers_german() => Language::German,
            LanguageChoice::System | LanguageChoice::English => Language::English,
        }
    }

    /// A length that a clock accepts, whatever is stored.
    pub fn round_minutes(self) -> u32 {
        self.round_minutes.get().clamp(1, limits::CLOCK_MINUTES)
    }
}

/// A stored setting as a signal. It follows the app's other windows.
pub struct Preference<T> {
    key: &'static str,
    value: RwSignal<T>,
    notices: Notices,
}

impl<T> Clone for Preference<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Preference<T> {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Preference<T> {
    /// Lives as long as the component that loads it.
    pub fn load(key: &'static str, default: T) -> Self {
        let value = RwSignal::new(preferences::get(key).unwrap_or(default));
        let listener = window_event_listener(ev::storage, move |_| {
            if let Some(new) = preferences::get(key).filter(|new| *new != value.get_untracked()) {
                value.set(new);
            }
        });
        on_cleanup(move || listener.remove());
        Self { key, value, notices: use_notices() }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn get_untracked(self) -> T {
        self.value.get_untracked()
    }

    pub fn signal(self) -> Signal<T> {
        self.value.into()
    }

    pub fn set(self, value: T) {
        if !preferences::set(self.key, &value) {
            self.notices.error(text::store::not_remembered());
        }
        self.value.set(value);
    }
}
