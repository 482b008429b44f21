//! How the game looks and sounds on this device.

use leptos::prelude::*;

use super::music::OwnMusic;
use crate::state::preferences::Preference;
use crate::text::adventure as words;
use crate::ui::{Choice, Fold, Sheet, Stepper, Switch};

pub const LOUDEST: u32 = 10;

#[derive(Clone, Copy)]
pub struct Settings {
    palette: Preference<u32>,
    colour: Preference<bool>,
    glyphs: Preference<bool>,
    size: Preference<u32>,
    pace: Preference<u32>,
    pub music: Preference<bool>,
    pub ambience: Preference<bool>,
    pub volume: Preference<u32>,
    /// Notified when the player's own music files change.
    pub music_files: Trigger,
}

pub fn use_settings() -> Settings {
    expect_context()
}

impl Settings {
    pub fn provide() {
        let settings = Self {
            palette: Preference::load("adventure.palette", 0),
            colour: Preference::load("adventure.colour", true),
            glyphs: Preference::load("adventure.glyphs", true),
            size: Preference::load("adventure.size", 1),
            pace: Preference::load("adventure.pace", 1),
            // Off, because others are playing a match at the next table.
            music: Preference::load("adventure.music", false),
            ambience: Preference::load("adventure.ambience", true),
            volume: Preference::load("adventure.volume", 5),
            music_files: Trigger::new(),
        };
        // The style sheet finds them on the root, because sheets lie outside the page.
        Effect::new(move || {
            if let Some(root) = document().document_element() {
                let _ = root.set_attribute("data-adventure", &settings.looks());
            }
        });
        provide_context(settings);
    }

    pub fn show(self, sheet: Sheet) {
        sheet.open(words::settings(), move || view! { <SettingsForm settings=self /> });
    }

    fn looks(self) -> String {
        let [palette, size, pace] = [self.palette, self.size, self.pace].map(Preference::get);
        let [colour, glyphs] = [self.colour, self.glyphs].map(Preference::get);
        format!("palette-{palette} size-{size} pace-{pace} colour-{colour} glyphs-{glyphs}")
    }
}

#[component]
fn SettingsForm(settings: Settings) -> impl IntoView {
    let Settings { palette, colour, glyphs, size, pace, music, ambience, volume, .. } = settings;
    view! {
        <OneOfThree legend=words::palette() setting=palette labels=[words::like_app(), words::paper(), words::night()] />
        <OneOfThree legend=words::size() setting=size labels=[words::small(), words::medium(), words::large()] />
        <OneOfThree legend=words::pace() setting=pace labels=[words::at_once(), words::quick(), words::slow()] />
        <OnOrOff label=words::colour() detail=words::colour_detail() setting=colour />
        <OnOrOff label=words::glyphs() detail=words::glyphs_detail() setting=glyphs />
        <OnOrOff label=words::music() setting=music />
        <OnOrOff label=words::ambience() detail=words::ambience_detail() setting=ambience />
        <Stepper
            label=words::volume()
            range=1..=LOUDEST as usize
            value=Signal::derive(move || volume.get() as usize)
            on_change=move |level: usize| volume.set(level as u32)
        />
        <Fold summary=words::own_music()><OwnMusic settings /></Fold>
    }
}

#[component]
fn OneOfThree(
    legend: &'static str,
    setting: Preference<u32>,
    labels: [&'static str; 3],
) -> impl IntoView {
    let options: Vec<(u32, &'static str)> = (0..).zip(labels).collect();
    view! { <Choice legend options value=setting.signal() on_change=move |value: u32| setting.set(value) /> }
}

#[component]
fn OnOrOff(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    setting: Preference<bool>,
) -> impl IntoView {
    view! { <Switch label detail value=setting.signal() on_change=move |on| setting.set(on) /> }
}
