//! The adventure's engine as a bundle of its own, so that only who plays it loads it. It runs in
//! the page, and `state::adventure::engine` calls it. Views are returned as JSON, and an error is
//! a sentence for the user.

use std::sync::Arc;

use serde::Serialize;
use turnierwart_adventure::{self as engine, Language};
use wasm_bindgen::prelude::*;

fn main() {}

fn language(is_german: bool) -> Language {
    if is_german { Language::German } else { Language::English }
}

fn json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("texts and whole numbers always make JSON")
}

#[wasm_bindgen]
pub struct Story(Arc<engine::Story>);

#[wasm_bindgen]
pub fn interface_version() -> u32 {
    engine::INTERFACE_VERSION
}

#[wasm_bindgen]
pub fn read_story(names: Vec<String>, texts: Vec<String>) -> Result<Story, String> {
    let files: Vec<_> = names.iter().zip(&texts).map(|(name, text)| (&**name, &**text)).collect();
    engine::Story::load(&files)
        .map(|story| Story(Arc::new(story)))
        .map_err(|error| error.to_string())
}

#[wasm_bindgen]
impl Story {
    pub fn title(&self, is_german: bool) -> String {
        self.0.title(language(is_german)).to_owned()
    }

    pub fn music_files(&self) -> Vec<String> {
        self.0.music_files().into_iter().map(str::to_owned).collect()
    }

    pub fn new_game(&self, is_german: bool) -> Game {
        Game(engine::Game::new(self.0.clone(), language(is_german)))
    }

    pub fn restore(&self, save: &str, is_german: bool) -> Result<Game, String> {
        let language = language(is_german);
        let game = engine::Game::restore(self.0.clone(), save, language);
        game.map(Game).map_err(|error| error.message(language))
    }
}

#[wasm_bindgen]
pub struct Game(engine::Game);

#[wasm_bindgen]
impl Game {
    pub fn is_german(&self) -> bool {
        self.0.language() == Language::German
    }

    pub fn set_german(&mut self, is_german: bool) {
        self.0.set_language(language(is_german));
    }

    pub fn command(&mut self, input: &str) -> String {
        json(&self.0.command(input))
    }

    pub fn opening(&self) -> String {
        json(&self.0.opening())
    }

    pub fn status(&self) -> String {
        json(&self.0.status())
    }

    pub fn actions(&self) -> String {
        json(&self.0.actions())
    }

    pub fn quests(&self) -> String {
        json(&self.0.quests())
    }

    pub fn map(&self) -> String {
        json(&self.0.map())
    }

    pub fn completions(&self, input: &str) -> Vec<String> {
        self.0.completions(input)
    }

    pub fn history(&self) -> Vec<String> {
        self.0.history().to_vec()
    }

    pub fn save(&self, name: &str, saved_at: i64) -> String {
        self.0.save(name, saved_at)
    }
}
