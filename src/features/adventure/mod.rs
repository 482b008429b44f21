//! The text adventure: its menu, and the stage on which it is played.

mod dock;
mod map;
mod menu;
mod options;
mod parts;
mod prompt;
mod saves;
mod shelf;
mod sitting;
mod stage;
mod transcript;
mod tray;

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_adventure::{Language, STORY_FILES, STORY_FOLDER, Story};
use wasm_bindgen_futures::spawn_local;

use crate::lasting;
use crate::platform::files;
use crate::route::Route;
use crate::text::{self, adventure as words};
use crate::ui::{self, Kind, Page, Tone};

thread_local! {
    static STORY: RwSignal<Option<Result<Arc<Story>, String>>> = lasting::signal(None);
}

pub fn page() -> AnyView {
    options::apply();
    sitting::follow_language();
    fetch_story();
    let is_playing = Memo::new(|_| sitting::is_playing());
    let screen = move || match STORY.with(|story| story.get()) {
        Some(Ok(_)) if is_playing.get() => untrack(stage::page),
        Some(Ok(story)) => untrack(|| menu::page(story)),
        Some(Err(cause)) => {
            let retry = ui::button(Kind::Quiet, "", text::store::try_again(), fetch_story);
            plain_page(vec![ui::banner(Tone::Error, &words::story_failed(cause), vec![retry])])
        }
        None => plain_page(vec![ui::empty("candle", words::loading(), "")]),
    };
    screen.into_any()
}

fn plain_page(content: Vec<AnyView>) -> AnyView {
    let page = Page::under(Route::Games, text::games::adventure());
    untrack(|| Page { class: "adventure", ..page }.show(content))
}

fn language() -> Language {
    match text::language() {
        text::Language::English => Language::English,
        text::Language::German => Language::German,
    }
}

fn story() -> Option<Arc<Story>> {
    STORY.with(|story| story.get_untracked())?.ok()
}

fn fetch_story() {
    if story().is_none() {
        STORY.with(|story| story.set(None));
        spawn_local(async {
            let read = read_story().await;
            shelf::refresh().await;
            STORY.with(|story| story.set(Some(read)));
        });
    }
}

async fn read_story() -> Result<Arc<Story>, String> {
    let mut texts = Vec::new();
    for file in STORY_FILES {
        let text = files::fetch_text(&format!("{STORY_FOLDER}/{file}")).await;
        texts.push(text.map_err(|error| error.to_string())?);
    }
    let files: Vec<_> = STORY_FILES.iter().copied().zip(texts.iter().map(String::as_str)).collect();
    Story::load(&files).map(Arc::new).map_err(|error| error.to_string())
}
