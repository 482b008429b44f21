//! Saved games in the database. Each record is the text of a save file.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use leptos::prelude::*;
use turnierwart_adventure::{Language, SaveSummary};
use wasm_bindgen_futures::spawn_local;

use crate::lasting;
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::system;
use crate::store::trouble;

const PREFIX: &str = "adventure/";
pub const AUTOSAVE: &str = "adventure/auto";
/// The autosave that a new game, a loaded one or another window pushed aside.
pub const DISPLACED: &str = "adventure/displaced";

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Saved,
    Busy,
    Failed,
}

thread_local! {
    static RECORDS: RwSignal<Vec<(String, String)>> = lasting::signal(Vec::new());
    static PROGRESS: RwSignal<Progress> = lasting::signal(Progress::Saved);
    static WAITING: RefCell<VecDeque<(String, bool)>> = const { RefCell::new(VecDeque::new()) };
    /// The autosave that the game under way continues, and may therefore overwrite.
    static OWN: Cell<Option<String>> = const { Cell::new(None) };
}

/// Keys and texts, as of the last [`refresh`].
pub fn records() -> Vec<(String, String)> {
    RECORDS.with(|records| records.get())
}

pub fn progress() -> Progress {
    PROGRESS.with(|progress| progress.get())
}

pub async fn refresh() {
    match database::list(Store::Saves, PREFIX).await {
        Ok(found) => RECORDS.with(|records| records.set(found)),
        Err(error) => trouble::report(&error),
    }
}

/// Never overwrites: two saves may share a name.
pub fn new_key() -> String {
    format!("{PREFIX}named/{}-{}", system::now(), system::random() % 1_000_000)
}

/// Stores a save, or deletes it if there is no text. Returns whether that worked.
pub async fn write(key: &str, save: Option<&str>) -> bool {
    let mut batch = Batch::default();
    match save {
        Some(save) => batch.put(Store::Saves, key, save),
        None => batch.delete(Store::Saves, key),
    };
    let written = batch.commit().await.inspect_err(trouble::report).is_ok();
    refresh().await;
    written
}

/// Writes in the order of the calls. `is_other_game` keeps the autosave that this one replaces.
pub fn autosave(save: String, is_other_game: bool) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back((save, is_other_game)));
    if untrack(progress) == Progress::Busy {
        return;
    }
    PROGRESS.with(|progress| progress.set(Progress::Busy));
    spawn_local(async {
        let mut outcome = Progress::Saved;
        while let Some((save, is_other_game)) = WAITING.with_borrow_mut(VecDeque::pop_front) {
            let own = OWN.take().filter(|_| !is_other_game);
            let written = replace_autosave(&save, own.as_deref()).await;
            outcome =
                written.inspect_err(trouble::report).map_or(Progress::Failed, |()| Progress::Saved);
            OWN.set(if outcome == Progress::Saved { Some(save) } else { own });
            // An open list of saves must not go on offering an older autosave.
            if WAITING.with_borrow(VecDeque::is_empty) {
                refresh().await;
            }
        }
        PROGRESS.with(|progress| progress.set(outcome));
    });
}

async fn replace_autosave(save: &str, own: Option<&str>) -> Result<(), StorageError> {
    let mut batch = Batch::default();
    let stored = database::get(Store::Saves, AUTOSAVE).await?;
    if let Some(other) = stored.filter(|stored| stored != save && Some(stored.as_str()) != own) {
        let is_unplayed =
            SaveSummary::read(&other, Language::English).is_ok_and(|summary| summary.turns == 0);
        let records = database::list(Store::Saves, PREFIX).await?;
        let has_copy = records.iter().any(|(key, text)| key != AUTOSAVE && *text == other);
        if !is_unplayed && !has_copy {
            batch.put(Store::Saves, DISPLACED, other);
        }
    }
    batch.put(Store::Saves, AUTOSAVE, save).commit().await
}
