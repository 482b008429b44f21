//! The adventure's saved games. Each record is the text of a save file.

use std::cmp::Reverse;

use turnierwart_adventure::{Language, SaveError, SaveSummary, is_same_progress};

use super::language;
use crate::platform::system;
use crate::state::record::{Content, Entries, Kind, Records, Unreadable, use_records};
use crate::state::saving::{SaveState, StorageError};
use crate::text;

pub const PREFIX: &str = "adventure/";
pub const AUTOSAVE: &str = "adventure/auto";
/// How the key of an autosave begins that a new game, a loaded one or another window pushed aside.
pub const PREVIOUS: &str = "adventure/displaced";

/// Kept as it is, so that a save that cannot be loaded can still be exported or deleted.
#[derive(Clone, PartialEq)]
struct SaveText(String);

impl Content for SaveText {
    const KIND: Kind = Kind::Game(text::games::adventure);

    fn read(text: &str) -> Result<Self, Unreadable> {
        Ok(Self(text.to_owned()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

#[derive(Clone, PartialEq)]
pub struct SavedGame {
    pub key: String,
    pub text: String,
    pub summary: Result<SaveSummary, SaveError>,
}

#[derive(Clone, Copy)]
pub struct SavedGames(Records<SaveText>);

/// Whether no turn was taken in a saved game. An unreadable one may hold some.
pub fn is_unplayed(save: &str) -> bool {
    SaveSummary::read(save, Language::English).is_ok_and(|summary| summary.turns == 0)
}

impl SavedGames {
    pub(super) fn open() -> Self {
        Self(use_records(PREFIX))
    }

    pub fn is_loaded(self) -> bool {
        self.0.is_loaded()
    }

    pub fn saving(self) -> SaveState {
        self.0.saving()
    }

    pub async fn saved(self) -> Result<(), StorageError> {
        self.0.saved().await
    }

    /// The autosave, then the newest first.
    pub fn list(self) -> Vec<SavedGame> {
        let saved_game = |(key, text): (&String, &String)| SavedGame {
            key: key.clone(),
            text: text.clone(),
            summary: SaveSummary::read(text, language()),
        };
        let mut games: Vec<_> = self.0.with(|entries| texts(entries).map(saved_game).collect());
        games.sort_by_key(|game| {
            let saved_at = game.summary.as_ref().ok().map(|summary| summary.saved_at);
            (game.key != AUTOSAVE, Reverse(saved_at))
        });
        games
    }

    pub fn autosave(self) -> Option<String> {
        self.0.with(|entries| autosave_in(entries).cloned())
    }

    /// The newest save that the player has given this name.
    pub fn named(self, name: &str) -> Option<SavedGame> {
        self.list().into_iter().find(|game| {
            let is_own = game.key != AUTOSAVE && !game.key.starts_with(PREVIOUS);
            is_own && game.summary.as_ref().is_ok_and(|summary| summary.is_named(name))
        })
    }

    /// Whether this save is there under a name of its own.
    pub fn keeps(self, save: &str) -> bool {
        self.0.with(|entries| {
            texts(entries)
                .any(|(key, text)| text == save && key != AUTOSAVE && !key.starts_with(PREVIOUS))
        })
    }

    /// Never overwrites.
    pub fn add(self, save: String) {
        self.replace(new_key(&format!("{PREFIX}named")), save);
    }

    pub fn replace(self, key: String, save: String) {
        self.0.put(key, SaveText(save));
    }

    pub fn remove(self, key: &str) {
        self.0.remove(key);
    }

    /// Undoes [`Self::remove`]. If its key has been used since, the save gets one of its own.
    pub fn bring_back(self, key: String, save: String) {
        if self.0.with(|entries| entries.contains_key(&key)) {
            self.add(save);
        } else {
            self.0.put(key, SaveText(save));
        }
    }

    /// Overwrites the autosave that it `continues`. Any other stays as a previous game.
    pub(super) fn write_autosave(self, save: String, continues: Option<String>) {
        let aside = new_key(PREVIOUS);
        self.0.update(move |entries| {
            let has_copy = |other| {
                texts(entries).any(|(key, text)| key != AUTOSAVE && is_same_progress(text, other))
            };
            let other = autosave_in(entries).filter(|&other| {
                Some(other) != continues.as_ref()
                    && !is_same_progress(other, &save)
                    && !is_unplayed(other)
                    && !has_copy(other)
            });
            let writes =
                other.map(|other| (aside.as_str(), other)).into_iter().chain([(AUTOSAVE, &save)]);
            writes.map(|(key, text)| (key.to_owned(), Some(SaveText(text.clone())))).collect()
        });
    }
}

fn new_key(folder: &str) -> String {
    format!("{folder}/{}-{}", system::now(), system::random() % 1_000_000)
}

fn texts(entries: &Entries<SaveText>) -> impl Iterator<Item = (&String, &String)> {
    entries.iter().filter_map(|(key, entry)| Some((key, &entry.as_ref().ok()?.0)))
}

fn autosave_in(entries: &Entries<SaveText>) -> Option<&String> {
    Some(&entries.get(AUTOSAVE)?.as_ref().ok()?.0)
}
