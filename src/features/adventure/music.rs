//! The room's music, and the player's own files for it.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::{LOUDEST, Settings};
use crate::platform::chooser::{self, Pick};
use crate::platform::music::{self, Refusal};
use crate::platform::{sound, windows};
use crate::state::adventure::{Adventure, use_adventure};
use crate::state::notices::use_notices;
use crate::text::adventure as words;
use crate::ui::{Button, Hint, Kind, List, Symbol};

/// Plays the room's music for as long as the calling view lives and is in sight.
pub fn play_while_shown(settings: Settings) {
    let adventure = use_adventure();
    recall_files(adventure, settings);
    let is_visible = RwSignal::new(windows::is_visible());
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| {
        is_visible.set(windows::is_visible());
    }));
    Effect::new(move || {
        settings.music_files.track();
        let track = adventure.with(|session| session.status.music.clone()).flatten();
        match track.filter(|_| is_visible.get() && settings.music.get()) {
            Some(track) => {
                sound::unlock();
                let volume = settings.volume.get().min(LOUDEST) as f32 / LOUDEST as f32;
                music::play(&track, settings.ambience.get(), volume);
            }
            None => music::stop(),
        }
    });
    on_cleanup(music::stop);
}

fn tracks(adventure: Adventure) -> Vec<String> {
    adventure.story().map(|story| story.music_files()).unwrap_or_default()
}

/// Finds the files that were added on an earlier day.
fn recall_files(adventure: Adventure, settings: Settings) {
    let mut missing = tracks(adventure);
    missing.retain(|track| !music::has(track));
    spawn_local(async move {
        music::recall(&missing).await;
        settings.music_files.notify();
    });
}

#[component]
pub fn OwnMusic(settings: Settings) -> impl IntoView {
    let (adventure, notices) = (use_adventure(), use_notices());
    recall_files(adventure, settings);
    let has = move |track: &str| {
        settings.music_files.track();
        music::has(track)
    };
    let line = move |track: String| {
        let name = track.clone();
        let state = move || if has(&track) { words::track_added() } else { words::track_missing() };
        view! { <div class="music-track"><span>{name}</span> <span class="hint">{state}</span></div> }
    };
    let add = move |files: Vec<web_sys::File>| async move {
        let (added, problems) = add_files(&tracks(adventure), &files).await;
        // The page may have gone meanwhile, and its settings with it.
        if added > 0 && !settings.music_files.is_disposed() {
            settings.music.set(true);
            settings.music_files.notify();
        }
        match (added, problems.is_empty()) {
            (0, true) => notices.error(words::no_track_fits()),
            (_, true) => notices.show(words::tracks_added(added)),
            (_, false) => notices.error(problems.join(" ")),
        }
    };
    let choose = move |pick| chooser::open(pick, move |files| spawn_local(add(files)));
    let forget = move || {
        spawn_local(async move {
            music::forget().await;
            settings.music_files.notify();
        });
    };
    view! {
        <Hint>{words::own_music_advice()}</Hint>
        <List>{tracks(adventure).into_iter().map(line).collect_view()}</List>
        <div class="buttons">
            <Button icon=Symbol::Folder on_press=move || choose(Pick::Folder)>{words::pick_folder()}</Button>
            <Button on_press=move || choose(Pick::Files)>{words::pick_files()}</Button>
            <Show when=move || tracks(adventure).iter().any(|track| has(track))>
                <Button kind=Kind::Quiet icon=Symbol::Trash on_press=forget>{words::forget_music()}</Button>
            </Show>
        </div>
    }
}

/// Returns how many tracks have got a file, and what went wrong.
async fn add_files(tracks: &[String], files: &[web_sys::File]) -> (usize, Vec<String>) {
    let (mut added, mut problems) = (0, Vec::new());
    for track in tracks {
        for file in files.iter().filter(|file| music::fits(&file.name(), track)) {
            match music::add(track, file).await {
                Err(Refusal::Unplayable) => {
                    problems.push(words::track_unplayable(file.name()));
                    continue;
                }
                Err(Refusal::NotKept) => problems.push(words::track_not_kept(file.name())),
                Ok(()) => {}
            }
            added += 1;
            break;
        }
    }
    (added, problems)
}
