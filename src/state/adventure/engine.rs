//! The story and the game, which live in the bundle of `src/adventure_engine.rs`. Each method is
//! that of the same name in the core.

use serde::de::DeserializeOwned;
use turnierwart_adventure::{
    Actions, Block, INTERFACE_VERSION, Map, Quest, Reply, STORY_FILES, STORY_FOLDER, Status,
};
use wasm_bindgen::prelude::*;

use crate::platform::{bundles, files};
use crate::text;

#[wasm_bindgen]
extern "C" {
    type Engine;

    #[wasm_bindgen(method)]
    fn interface_version(engine: &Engine) -> u32;

    #[wasm_bindgen(catch, method)]
    fn read_story(
        engine: &Engine,
        names: Vec<String>,
        texts: Vec<String>,
    ) -> Result<Story, JsValue>;

    #[derive(Clone)]
    pub type Story;

    #[wasm_bindgen(method)]
    pub fn title(story: &Story, is_german: bool) -> String;

    #[wasm_bindgen(method)]
    pub fn music_files(story: &Story) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(super) fn new_game(story: &Story, is_german: bool) -> Game;

    #[wasm_bindgen(catch, method, js_name = restore)]
    fn try_restore(story: &Story, save: &str, is_german: bool) -> Result<Game, JsValue>;

    pub type Game;

    #[wasm_bindgen(method)]
    pub(super) fn is_german(game: &Game) -> bool;

    #[wasm_bindgen(method)]
    pub(super) fn set_german(game: &Game, is_german: bool);

    #[wasm_bindgen(method)]
    pub fn completions(game: &Game, input: &str) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub fn history(game: &Game) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub fn save(game: &Game, name: &str, saved_at: i64) -> String;

    #[wasm_bindgen(method, js_name = command)]
    fn command_json(game: &Game, input: &str) -> String;

    #[wasm_bindgen(method, js_name = opening)]
    fn opening_json(game: &Game) -> String;

    #[wasm_bindgen(method, js_name = status)]
    fn status_json(game: &Game) -> String;

    #[wasm_bindgen(method, js_name = actions)]
    fn actions_json(game: &Game) -> String;

    #[wasm_bindgen(method, js_name = quests)]
    fn quests_json(game: &Game) -> String;

    #[wasm_bindgen(method, js_name = map)]
    fn map_json(game: &Game) -> String;
}

impl Story {
    /// Fetches the engine and the story's files. The error is the cause.
    pub(super) async fn load() -> Result<Self, String> {
        let fetch = async |file| {
            let text = files::fetch_text(&format!("{STORY_FOLDER}/{file}")).await;
            text.map_err(|error| error.to_string())
        };
        let texts = futures::future::try_join_all(STORY_FILES.iter().map(fetch));
        let engine = bundles::load::<Engine>("turnierwart-adventure-engine");
        let (engine, texts) = futures::future::try_join(engine, texts).await?;
        if engine.interface_version() != INTERFACE_VERSION {
            return Err(text::adventure::updated_meanwhile().to_owned());
        }
        let names = STORY_FILES.iter().map(ToString::to_string).collect();
        engine.read_story(names, texts).map_err(sentence)
    }

    /// The error is a sentence for the user.
    pub(super) fn restore(&self, save: &str, is_german: bool) -> Result<Game, String> {
        self.try_restore(save, is_german).map_err(sentence)
    }
}

impl Game {
    pub(super) fn command(&mut self, input: &str) -> Reply {
        view(&self.command_json(input))
    }

    pub(super) fn opening(&self) -> Vec<Block> {
        view(&self.opening_json())
    }

    pub(super) fn status(&self) -> Status {
        view(&self.status_json())
    }

    pub(super) fn actions(&self) -> Actions {
        view(&self.actions_json())
    }

    pub fn quests(&self) -> Vec<Quest> {
        view(&self.quests_json())
    }

    pub fn map(&self) -> Map {
        view(&self.map_json())
    }
}

fn view<View: DeserializeOwned>(json: &str) -> View {
    serde_json::from_str(json).expect("both bundles are built from the same types")
}

/// Anything but a text is a crash of the engine, and is passed on as one.
fn sentence(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_else(|| wasm_bindgen::throw_val(thrown))
}
