//! The sheets for saving and loading, and saves as files.

use leptos::prelude::*;
use turnierwart_adventure::{Game, MAX_SAVE_BYTES, SaveError, SaveSummary};
use wasm_bindgen_futures::spawn_local;

use super::{language, shelf, sitting, story};
use crate::platform::chooser::{self, Pick};
use crate::platform::files::{self, FileError};
use crate::platform::system;
use crate::text::{adventure as words, common};
use crate::ui::{self, Kind, group, live, notice, sheet};

pub fn load(save: &str) {
    match story().map(|story| Game::restore(story, save, language())) {
        Some(Ok(game)) => sitting::begin(game, Some(save.to_owned())),
        Some(Err(error)) => notice::error(&error.message(language())),
        None => {}
    }
}

pub fn ask_for_name() {
    sheet::open(words::save_game(), || {
        let place = sitting::read(|sitting| sitting.status.place.clone());
        let name = RwSignal::new(place.unwrap_or_default());
        let save = move || {
            save_as(&name.get_untracked());
            sheet::close();
        };
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            save();
        };
        let content = vec![
            ui::text_field(words::save_name(), name),
            ui::hint(words::autosave_advice()),
            ui::button(Kind::Primary, "", common::save(), save),
        ];
        vec![view! { <form class="stack" on:submit=submit>{content}</form> }.into_any()]
    });
}

pub fn save_as(name: &str) {
    let save = untrack(|| sitting::read(|sitting| sitting.game.save(name, system::now())));
    if let Some(save) = save {
        keep(shelf::new_key(), save, words::saved());
    }
}

fn keep(key: String, save: String, confirmation: &'static str) {
    spawn_local(async move {
        if shelf::write(&key, Some(&save)).await {
            notice::show(confirmation);
        } else {
            notice::error(words::not_stored());
        }
    });
}

pub fn open() {
    spawn_local(shelf::refresh());
    sheet::open(words::load_game(), || {
        let import = || chooser::open(Pick::File, |files| files.into_iter().for_each(import));
        vec![live(list), ui::button(Kind::Tonal, "folder", words::import(), import)]
    });
}

/// The autosave, then the newest first.
fn list() -> Vec<AnyView> {
    let mut rows: Vec<(i64, AnyView)> = Vec::new();
    for (key, save) in shelf::records() {
        let summary = SaveSummary::read(&save, language());
        let saved_at = summary.as_ref().map_or(i64::MIN, |summary| summary.saved_at);
        let rank = if key == shelf::AUTOSAVE { i64::MAX } else { saved_at };
        let position = rows.partition_point(|(other, _)| *other >= rank);
        rows.insert(position, (rank, row(key, save, summary)));
    }
    if rows.is_empty() {
        return vec![ui::hint(words::no_saves())];
    }
    vec![group("list", rows.into_iter().map(|(_, row)| row).collect())]
}

pub fn whereabouts(summary: &SaveSummary) -> String {
    let place = if summary.finished { words::finished() } else { &summary.place };
    format!("{place} · {}", words::turns(summary.turns))
}

fn row(key: String, save: String, summary: Result<SaveSummary, SaveError>) -> AnyView {
    let name = match (key.as_str(), &summary) {
        (shelf::AUTOSAVE, _) => words::autosave(),
        (shelf::DISPLACED, _) => words::displaced(),
        (_, Ok(summary)) if !summary.name.is_empty() => &summary.name,
        _ => words::unnamed(),
    };
    let detail = match &summary {
        Ok(summary) => {
            let at = summary.saved_at;
            let (date, time) = (system::format_date(at), system::format_time(at));
            format!("{} · {date}, {time}", whereabouts(summary))
        }
        Err(_) => words::unreadable().to_owned(),
    };
    let (loaded, exported, file) = (save.clone(), save.clone(), file_name(name));
    let export = move || _ = files::download(&file, "application/json", &exported);
    let buttons = vec![
        ui::menu_item("", name, &detail, move || load(&loaded)),
        ui::icon_button("download", &words::export(name), export),
        ui::icon_button("trash", &words::delete(name), move || delete(key.clone(), save.clone())),
    ];
    group("saved-game", buttons)
}

fn file_name(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("turnierwart-adventure".to_owned(), |name, word| name + "-" + word) + ".json"
}

fn delete(key: String, save: String) {
    spawn_local(async move {
        if !shelf::write(&key, None).await {
            return notice::error(words::not_stored());
        }
        notice::offer(words::deleted(), words::bring_back(), move || {
            keep(key.clone(), save.clone(), words::brought_back());
        });
    });
}

fn import(file: web_sys::File) {
    spawn_local(async move {
        let text = match files::read(file, MAX_SAVE_BYTES).await {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(FileError::TooLarge { .. }) => {
                return notice::error(&SaveError::TooLarge.message(language()));
            }
            Err(FileError::Unreadable(cause)) => return notice::error(&words::file_failed(cause)),
        };
        let save = text.trim_start_matches('\u{feff}').trim();
        let is_named = |key: &str| key != shelf::AUTOSAVE && key != shelf::DISPLACED;
        let is_known =
            untrack(shelf::records).iter().any(|(key, text)| text == save && is_named(key));
        match story().map(|story| Game::restore(story, save, language())) {
            Some(Ok(_)) if is_known => notice::show(words::already_there()),
            Some(Ok(_)) => keep(shelf::new_key(), save.to_owned(), words::imported()),
            Some(Err(error)) => notice::error(&error.message(language())),
            None => {}
        }
    });
}
