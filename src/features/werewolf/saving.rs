//! One record holds the sitting. A write goes through only if no other window wrote in between.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use turnierwart_werewolf::{Game, PlayerId, SaveError, public_view, view_for};
use wasm_bindgen_futures::spawn_local;

use super::cover;
use super::sitting::{self, Notes};
use crate::lasting;
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::{system, windows};
use crate::route::Route;
use crate::store::trouble;
use crate::text::{games, werewolf as words};
use crate::ui::{self, Kind, Page, notice};

const KEY: &str = "werewolf/game";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// The core's save, as text.
    game: String,
    notes: Notes,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Loading,
    Unreadable { is_too_new: bool },
    Ready,
}

thread_local! {
    static STATE: RwSignal<State> = lasting::signal(State::Loading);
    /// The record as the database is known to hold it.
    static STORED: RefCell<Option<String>> = const { RefCell::new(None) };
    static IS_UNSAVED: Cell<bool> = const { Cell::new(false) };
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
}

pub fn state() -> State {
    STATE.with(|state| state.get())
}

fn set_state(new: State) {
    STATE.with(|state| state.set(new));
}

/// Reads again on every visit: a restored backup may have replaced the record.
pub fn start() {
    if !IS_LISTENING.replace(true) {
        windows::on_return(catch_up);
        windows::on_broadcast(|message| {
            if message == KEY {
                catch_up();
            }
        });
    }
    catch_up();
}

fn catch_up() {
    if IS_UNSAVED.get() { save() } else { spawn_local(load()) }
}

async fn load() {
    let known = STORED.with_borrow(Clone::clone);
    let found = database::get(Store::Saves, KEY).await.inspect_err(trouble::report);
    let was_overtaken =
        IS_UNSAVED.get() || IS_WRITING.get() || STORED.with_borrow(|now| *now != known);
    match found {
        Ok(found) if found != known && !was_overtaken => adopt(found),
        // Without storage the game can still be played.
        _ if untrack(state) == State::Loading => set_state(State::Ready),
        _ => {}
    }
}

fn adopt(record: Option<String>) {
    cover::lower();
    match record.as_deref().map_or_else(|| Ok(Default::default()), read) {
        Ok((game, notes)) => {
            sitting::replace(game, notes);
            set_state(State::Ready);
        }
        Err(unreadable) => set_state(unreadable),
    }
    STORED.set(record);
}

fn read(text: &str) -> Result<(Game, Notes), State> {
    let unreadable = |is_too_new| State::Unreadable { is_too_new };
    let Versioned { version } = serde_json::from_str(text).map_err(|_| unreadable(false))?;
    if version != VERSION {
        return Err(unreadable(version > VERSION));
    }
    let Record { game, notes, .. } = serde_json::from_str(text).map_err(|_| unreadable(false))?;
    let game = Game::from_json(&game)
        .map_err(|error| unreadable(matches!(error, SaveError::UnknownVersion(_))))?;
    let has_role = |id| view_for(&game, PlayerId(id)).is_ok_and(|view| view.role.is_some());
    let fits = notes.holder.is_none_or(has_role)
        && notes.told <= public_view(&game).events.len()
        && super::setup::MINUTES.contains(&notes.minutes);
    if fits { Ok((game, notes)) } else { Err(unreadable(false)) }
}

/// The write starts once the current tap is handled, so that all its changes are saved together.
pub fn save() {
    IS_UNSAVED.set(true);
    if !IS_WRITING.replace(true) {
        spawn_local(write_until_saved());
    }
}

async fn write_until_saved() {
    let mut outcome = Ok(());
    while outcome.is_ok() && IS_UNSAVED.replace(false) {
        outcome = write().await;
    }
    IS_WRITING.set(false);
    match outcome {
        Ok(()) => windows::broadcast(KEY),
        Err(StorageError::Conflict) => {
            IS_UNSAVED.set(false);
            notice::show(words::other_window());
            load().await;
        }
        // The game goes on in memory, and the next action tries again.
        Err(error) => {
            IS_UNSAVED.set(true);
            trouble::report(&error);
        }
    }
}

async fn write() -> Result<(), StorageError> {
    let (game, notes) = (sitting::game_as_json(), untrack(sitting::notes));
    let text = serde_json::to_string(&Record { version: VERSION, game, notes }).unwrap_or_default();
    let mut batch = Batch::default();
    batch.expect(Store::Saves, KEY, STORED.with_borrow(Clone::clone));
    batch.put(Store::Saves, KEY, text.clone());
    batch.commit().await?;
    STORED.set(Some(text));
    Ok(())
}

/// Moves the unreadable record to a key of its own, where backups still find it.
async fn set_aside() {
    let record = STORED.with_borrow(Clone::clone);
    let quoted = serde_json::to_string(&record).unwrap_or_default();
    let mut batch = Batch::default();
    batch.expect(Store::Saves, KEY, record).delete(Store::Saves, KEY).put(
        Store::Saves,
        format!("werewolf/unreadable-{}", system::now()),
        format!(r#"{{"version":{VERSION},"unreadable":{quoted}}}"#),
    );
    let _ = batch.commit().await.inspect_err(trouble::report);
    load().await;
}

pub fn unreadable_page() -> AnyView {
    let is_too_new = state() == State::Unreadable { is_too_new: true };
    let advice = if is_too_new { words::too_new() } else { words::damaged() };
    let anew = ui::button(Kind::Primary, "", words::new_game(), || spawn_local(set_aside()));
    Page { footer: Some(anew), class: "ww", ..Page::under(Route::Games, games::werewolf()) }
        .show(vec![ui::empty("warning", words::unreadable(), advice)])
}
