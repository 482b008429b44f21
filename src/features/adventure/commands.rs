//! Plays what was tapped or typed, and does what the game then asks of the app.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_adventure::{Block, Request, is_same_progress};

use super::map::Map;
use super::quests::Quests;
use super::saved_games::{NameTaken, SaveForm, SavedGameList};
use crate::platform::system;
use crate::state::adventure::saved_games::is_unplayed;
use crate::state::adventure::{Adventure, Panel, use_adventure};
use crate::state::notices::{Notices, use_notices};
use crate::text::adventure as words;
use crate::ui::{Sheet, use_sheet};

#[derive(Clone, Copy)]
pub struct Commands {
    adventure: Adventure,
    sheet: Sheet,
    notices: Notices,
}

pub fn use_commands() -> Commands {
    Commands { adventure: use_adventure(), sheet: use_sheet(), notices: use_notices() }
}

impl Commands {
    /// Leaves the panel as it is, as far as it still applies.
    pub fn play(self, command: &str) {
        let Some(reply) = self.adventure.play(command) else { return };
        match reply.request {
            Some(Request::Save(Some(name))) => self.save_as(&name),
            Some(Request::Save(None)) => self.ask_for_name(),
            Some(Request::Load(Some(name))) => self.load_named(&name),
            Some(Request::Load(None)) => self.show_saved_games(),
            Some(Request::Menu) => self.adventure.set_paused(true),
            _ if reply.blocks.contains(&Block::Map) => self.show_map(),
            _ => {}
        }
    }

    /// Then offers `panel`, or the keypad if the command brings one up.
    pub fn play_then(self, command: &str, panel: Panel) {
        self.adventure.show_or_keypad(panel);
        self.play(command);
    }

    pub fn tap_on(self, subject: &str) {
        if let Some((command, panel)) = self.adventure.with(|game| game.tap_on(subject)).flatten() {
            self.play_then(&command, panel);
        }
    }

    pub fn new_game(self) {
        let replaces_one = self.adventure.saves.autosave().is_some_and(|save| !is_unplayed(&save));
        self.adventure.new_game();
        if replaces_one {
            self.notices.show(words::old_game_kept());
        }
    }

    pub fn load(self, save: &str) {
        if let Err(message) = self.adventure.load(save) {
            self.notices.error(message);
        }
    }

    fn load_named(self, name: &str) {
        if let Some(game) = self.adventure.saves.named(name) {
            return self.load(&game.text);
        }
        self.show_saved_games();
        self.notices.show(words::no_such_save(name));
    }

    /// Asks first if other progress has this name.
    pub fn save_as(self, name: &str) {
        let Some(save) = self.save_text(name) else { return };
        match self.adventure.saves.named(name) {
            Some(other) if !is_same_progress(&other.text, &save) => {
                let name = name.to_owned();
                self.sheet.open(words::name_taken(&name), move || {
                    view! { <NameTaken name=name.clone() other=other.clone() /> }
                });
            }
            other => self.write(name, other.map(|other| other.key)),
        }
    }

    /// Saves the game, in place of the save under `replaces` if that is given.
    pub fn write(self, name: &str, replaces: Option<String>) {
        let Some(save) = self.save_text(name) else { return };
        match replaces {
            Some(key) => self.adventure.saves.replace(key, save),
            None => self.adventure.saves.add(save),
        }
        self.say_once_stored(words::saved());
    }

    fn save_text(self, name: &str) -> Option<String> {
        self.adventure.with(|session| session.game.save(name, system::now()))
    }

    /// A write that fails has the app's banner instead.
    pub fn say_once_stored(self, message: &'static str) {
        spawn_local(async move {
            if self.adventure.saves.saved().await.is_ok() {
                self.notices.show(message);
            }
        });
    }

    pub fn ask_for_name(self) {
        self.sheet.open(words::save_game(), SaveForm);
    }

    pub fn show_saved_games(self) {
        self.sheet.open(words::load_game(), SavedGameList);
    }

    pub fn show_map(self) {
        self.sheet.open(words::map_and_quests(), || view! { <Map /> <Quests /> });
    }
}
