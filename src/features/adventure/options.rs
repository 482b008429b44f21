//! The game's settings, and the music that they allow.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::parts::label;
use super::{sitting, story};
use crate::features::settings::Preference;
use crate::lasting;
use crate::platform::chooser::{self, Pick};
use crate::platform::music::{self, Refusal};
use crate::platform::{js, sound, windows};
use crate::text::adventure as words;
use crate::ui::{self, Kind, group, live, notice, sheet};

type Setting<T> = std::thread::LocalKey<Preference<T>>;

const LOUDEST: u32 = 10;

thread_local! {
    static PALETTE: Preference<u32> = Preference::load("adventure.palette", 0);
    static COLOUR: Preference<bool> = Preference::load("adventure.colour", true);
    static GLYPHS: Preference<bool> = Preference::load("adventure.glyphs", true);
    static SIZE: Preference<u32> = Preference::load("adventure.size", 1);
    static PACE: Preference<u32> = Preference::load("adventure.pace", 1);
    // Off, because others are playing a match at the next table.
    static MUSIC: Preference<bool> = Preference::load("adventure.music", false);
    static AMBIENCE: Preference<bool> = Preference::load("adventure.ambience", true);
    static VOLUME: Preference<u32> = Preference::load("adventure.volume", 5);
    static IS_IN_SIGHT: RwSignal<bool> = {
        let is_in_sight = lasting::signal(windows::is_visible());
        js::listen(&document(), "visibilitychange", move |_| is_in_sight.set(windows::is_visible()));
        is_in_sight
    };
    static FILES_CHANGED: RwSignal<()> = {
        let changed = lasting::signal(());
        spawn_local(async move {
            music::recall(&tracks()).await;
            changed.notify();
        });
        changed
    };
}

fn number(setting: &'static Setting<u32>) -> u32 {
    setting.with(Preference::get)
}

fn is_on(setting: &'static Setting<bool>) -> bool {
    setting.with(Preference::get)
}

/// Hands the settings to the style sheet. They sit on the root, because sheets lie outside the page.
pub fn apply() {
    Effect::new(|| {
        let looks = format!(
            "palette-{} size-{} pace-{} colour-{} glyphs-{}",
            number(&PALETTE),
            number(&SIZE),
            number(&PACE),
            is_on(&COLOUR),
            is_on(&GLYPHS),
        );
        if let Some(page) = document().document_element() {
            let _ = page.set_attribute("data-adventure", &looks);
        }
    });
}

/// Plays the room's music for as long as the calling view lives.
pub fn accompany() {
    Effect::new(|| {
        FILES_CHANGED.with(|changed| changed.track());
        let is_wanted = IS_IN_SIGHT.with(|is_in_sight| is_in_sight.get()) && is_on(&MUSIC);
        let track = sitting::read(|sitting| sitting.status.music.clone()).flatten();
        match track.filter(|_| is_wanted) {
            Some(track) => {
                sound::unlock();
                let volume = number(&VOLUME).min(LOUDEST) as f32 / LOUDEST as f32;
                music::play(&track, is_on(&AMBIENCE), volume);
            }
            None => music::stop(),
        }
    });
    on_cleanup(music::stop);
}

pub fn open() {
    sheet::open(words::settings(), || {
        let volume = ui::stepper(
            words::volume(),
            1..=LOUDEST as usize,
            || number(&VOLUME) as usize,
            |volume| VOLUME.with(|setting| setting.set(volume as u32)),
        );
        vec![
            choice(words::palette(), &PALETTE, [words::like_app(), words::paper(), words::night()]),
            choice(words::size(), &SIZE, [words::small(), words::medium(), words::large()]),
            choice(words::pace(), &PACE, [words::at_once(), words::quick(), words::slow()]),
            switch(words::colour(), words::colour_detail(), &COLOUR),
            switch(words::glyphs(), words::glyphs_detail(), &GLYPHS),
            switch(words::music(), "", &MUSIC),
            switch(words::ambience(), words::ambience_detail(), &AMBIENCE),
            volume,
            ui::fold(
                words::own_music(),
                vec![ui::hint(words::own_music_advice()), live(own_music)],
            ),
        ]
    });
}

fn choice(legend: &str, setting: &'static Setting<u32>, labels: [&str; 3]) -> AnyView {
    let options: Vec<_> = (0..).zip(labels).collect();
    ui::choice(
        legend,
        &options,
        move || number(setting),
        move |value| setting.with(|own| own.set(value)),
    )
}

fn switch(name: &str, detail: &str, setting: &'static Setting<bool>) -> AnyView {
    ui::switch(
        name,
        detail,
        move || is_on(setting),
        move |value| setting.with(|own| own.set(value)),
    )
}

fn tracks() -> Vec<String> {
    let story = story();
    story.iter().flat_map(|story| story.music_files()).map(str::to_owned).collect()
}

fn own_music() -> Vec<AnyView> {
    FILES_CHANGED.with(|changed| changed.track());
    let tracks = tracks();
    let line = |track: &String| {
        let state = if music::has(track) { words::track_added() } else { words::track_missing() };
        group("track", vec![label("", track), label("hint", state)])
    };
    let mut buttons = vec![
        ui::button(Kind::Tonal, "folder", words::pick_folder(), || {
            chooser::open(Pick::Folder, add)
        }),
        ui::button(Kind::Tonal, "", words::pick_files(), || chooser::open(Pick::Files, add)),
    ];
    if tracks.iter().any(|track| music::has(track)) {
        buttons.push(ui::button(Kind::Quiet, "trash", words::forget_music(), || {
            spawn_local(async {
                music::forget().await;
                FILES_CHANGED.with(|changed| changed.notify());
            });
        }));
    }
    vec![group("list", tracks.iter().map(line).collect()), group("buttons", buttons)]
}

fn add(files: Vec<web_sys::File>) {
    spawn_local(async move {
        let (mut added, mut problems) = (0, Vec::new());
        for track in tracks() {
            for file in files.iter().filter(|file| music::fits(&file.name(), &track)) {
                match music::add(&track, file).await {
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
        if added > 0 {
            MUSIC.with(|setting| setting.set(true));
        }
        FILES_CHANGED.with(|changed| changed.notify());
        match (added, problems.is_empty()) {
            (0, true) => notice::error(words::no_track_fits()),
            (_, true) => notice::show(&words::tracks_added(added)),
            (_, false) => notice::error(&problems.join(" ")),
        }
    });
}
