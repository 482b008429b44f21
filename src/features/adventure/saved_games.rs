//! The sheets for saving and loading, and saves as files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_adventure::{MAX_SAVE_BYTES, SaveError, SaveSummary};

use super::commands::use_commands;
use crate::platform::chooser::{self, Pick};
use crate::platform::files::{self, FileError};
use crate::platform::system;
use crate::state::adventure::saved_games::{AUTOSAVE, PREVIOUS, SavedGame};
use crate::state::adventure::{language, use_adventure};
use crate::state::notices::use_notices;
use crate::text::{adventure as words, common};
use crate::ui::{Button, Hint, IconButton, Kind, List, RowButton, Symbol, TextField, use_sheet};

pub fn whereabouts(summary: &SaveSummary) -> String {
    let place = if summary.finished { words::finished() } else { &summary.place };
    format!("{place} · {}", words::turns(summary.turns))
}

#[component]
pub fn SaveForm() -> impl IntoView {
    let (commands, sheet) = (use_commands(), use_sheet());
    let place = use_adventure().with(|session| session.status.place.clone());
    let name = RwSignal::new(place.unwrap_or_default());
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        sheet.close();
        commands.save_as(&name.get_untracked());
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=words::save_name() value=name />
            <Hint>{words::autosave_advice()}</Hint>
            <Button kind=Kind::Primary>{common::save()}</Button>
        </form>
    }
}

/// Asks what becomes of the `other` save that has this name.
#[component]
pub fn NameTaken(name: String, other: SavedGame) -> impl IntoView {
    let (saves, commands) = (use_adventure().saves, use_commands());
    // Short enough that the number is not cut off.
    let stem: String = name.chars().take(50).collect();
    let mut numbered =
        (2..).map(|number: u32| format!("{} {number}", stem.trim()).trim().to_owned());
    let free_name = numbered.find(|name| saves.named(name).is_none()).unwrap_or_default();
    let (keep_detail, lost) =
        (words::save_under(&free_name), other.summary.as_ref().ok().map(whereabouts));
    view! {
        <RowButton icon=Symbol::Plus title=words::keep_both() detail=keep_detail on_press=move || commands.write(&free_name, None) />
        <RowButton
            icon=Symbol::Swap
            title=words::replace()
            detail=lost.unwrap_or_default()
            on_press=move || commands.write(&name, Some(other.key.clone()))
        />
    }
}

#[component]
pub fn SavedGameList() -> impl IntoView {
    let (adventure, commands, notices) = (use_adventure(), use_commands(), use_notices());
    let games = Memo::new(move |_| adventure.saves.list());
    let import = move |file| async move {
        let save = match read_save(file).await {
            Ok(save) => save,
            Err(message) => return notices.error(message),
        };
        match adventure.restore(&save) {
            Err(message) => notices.error(message),
            Ok(_) if adventure.saves.keeps(&save) => notices.show(words::already_there()),
            Ok(_) => {
                adventure.saves.add(save);
                commands.say_once_stored(words::imported());
            }
        }
    };
    let choose = move || {
        chooser::open(Pick::File, move |files| files.into_iter().map(import).for_each(spawn_local));
    };
    view! {
        <List>
            <For each=move || games.get() key=|game| (game.key.clone(), game.text.clone()) let(game)>
                <SavedGameRow game />
            </For>
        </List>
        <Show when=move || games.read().is_empty()><Hint>{words::no_saves()}</Hint></Show>
        <Button icon=Symbol::Folder on_press=choose>{words::import()}</Button>
    }
}

#[component]
fn SavedGameRow(game: SavedGame) -> impl IntoView {
    let (saves, commands, notices) = (use_adventure().saves, use_commands(), use_notices());
    let SavedGame { key, text, summary } = game;
    let name = match (key.as_str(), &summary) {
        (AUTOSAVE, _) => words::autosave(),
        (key, _) if key.starts_with(PREVIOUS) => words::displaced(),
        (_, Ok(summary)) if !summary.name.is_empty() => &summary.name,
        _ => words::unnamed(),
    };
    let (export_label, delete_label) = (words::export(name), words::delete(name));
    let (title, file) = (name.to_owned(), file_name(name));
    let detail = summary.map_or(words::unreadable().to_owned(), |summary| {
        let at = summary.saved_at;
        let (date, time) = (system::format_date(at), system::format_time(at));
        format!("{} · {date}, {time}", whereabouts(&summary))
    });
    let save = StoredValue::new(text);
    let export = move || _ = files::download(&file, "application/json", &save.read_value());
    let delete = move || {
        let (key, save) = (key.clone(), save.get_value());
        saves.remove(&key);
        notices.offer(words::deleted(), words::bring_back(), move || {
            saves.bring_back(key, save);
            commands.say_once_stored(words::brought_back());
        });
    };
    view! {
        <div class="saved-game">
            <RowButton title detail on_press=move || commands.load(&save.get_value()) />
            <IconButton icon=Symbol::Download label=export_label on_press=export />
            <IconButton icon=Symbol::Trash label=delete_label on_press=delete />
        </div>
    }
}

fn file_name(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("turnierwart-adventure".to_owned(), |name, word| name + "-" + word) + ".json"
}

/// The file's text, or a message that says why there is none.
async fn read_save(file: web_sys::File) -> Result<String, String> {
    let bytes = files::read(file, MAX_SAVE_BYTES).await.map_err(|error| match error {
        FileError::TooLarge { .. } => SaveError::TooLarge.message(language()),
        other => words::file_failed(other),
    })?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
