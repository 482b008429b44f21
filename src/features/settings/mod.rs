//! This device's preferences, and the page that sets them.

mod preference;

use leptos::prelude::*;
pub use preference::Preference;
use turnierwart_tournament::{Call, Language, limits, suggest};
use wasm_bindgen_futures::spawn_local;

use super::{clock, transfer};
use crate::platform::{notifications, system};
use crate::route::Route;
use crate::text::{common, settings as words};
use crate::ui::{self, Kind, Page};

const SYSTEM: &str = "system";

thread_local! {
    static THEME: Preference<String> = Preference::load("theme", SYSTEM.into());
    static LANGUAGE: Preference<String> = Preference::load("language", SYSTEM.into());
    static ROUND_MINUTES: Preference<u32> = Preference::load("round_minutes", suggest::ROUND_MINUTES);
    static KEEP_AWAKE: Preference<bool> = Preference::load("keep_awake", true);
    static BACKGROUND_ALARM: Preference<bool> = Preference::load("background_alarm", false);
}

pub fn start() {
    Effect::new(|| {
        if let Some(page) = document().document_element() {
            let _ = page.set_attribute("data-theme", &THEME.with(Preference::get));
        }
    });
}

pub fn language() -> Language {
    match LANGUAGE.with(Preference::get).as_str() {
        "de" => Language::German,
        "en" => Language::English,
        _ if system::prefers_german() => Language::German,
        _ => Language::English,
    }
}

pub fn round_minutes() -> u32 {
    ROUND_MINUTES.with(Preference::get).clamp(1, limits::CLOCK_MINUTES)
}

pub fn keeps_awake() -> bool {
    KEEP_AWAKE.with(Preference::get)
}

pub fn wants_background_alarm() -> bool {
    BACKGROUND_ALARM.with(Preference::get)
}

pub fn page() -> AnyView {
    let themes = [(SYSTEM, words::automatic()), ("light", words::light()), ("dark", words::dark())];
    let languages = [(SYSTEM, words::automatic()), ("de", "Deutsch"), ("en", "English")];
    let about = view! {
        <div class="list">{ui::row("help", words::rules_and_help(), "", Route::Help)}</div>
    };
    Page::titled(common::settings()).show(vec![
        clock_section(),
        ui::section(
            words::appearance(),
            vec![
                one_of(words::theme(), themes, THEME.with(Clone::clone)),
                one_of(words::language(), languages, LANGUAGE.with(Clone::clone)),
            ],
        ),
        transfer::storage_section(),
        ui::section(
            words::about(),
            vec![about.into_any(), ui::hint(&words::version(env!("CARGO_PKG_VERSION")))],
        ),
    ])
}

fn one_of(
    legend: &str,
    options: [(&'static str, &str); 3],
    preference: Preference<String>,
) -> AnyView {
    let (values, shown) = (options.map(|option| option.0), preference.clone());
    let value = move || values.into_iter().find(|&value| value == shown.get()).unwrap_or(SYSTEM);
    ui::choice(legend, &options, value, move |value| preference.set(value.into()))
}

fn clock_section() -> AnyView {
    let set_alarm = |wanted| {
        BACKGROUND_ALARM.with(|alarm| alarm.set(wanted));
        if wanted {
            spawn_local(async { _ = notifications::request_permission().await });
        }
    };
    let test =
        |label, call| ui::button(Kind::Tonal, "sound", label, move || clock::try_sound(call));
    let tests = [
        test(words::test_ten_minutes(), Call::TenMinutes),
        test(words::test_overtime(), Call::Overtime),
    ];
    ui::section(
        words::clock(),
        vec![
            ui::stepper(
                words::round_minutes(),
                1..=limits::CLOCK_MINUTES as usize,
                || round_minutes() as usize,
                |minutes| ROUND_MINUTES.with(|preference| preference.set(minutes as u32)),
            ),
            ui::switch(words::keep_awake(), words::keep_awake_detail(), keeps_awake, |wanted| {
                KEEP_AWAKE.with(|preference| preference.set(wanted));
            }),
            ui::switch(
                words::background_alarm(),
                words::background_alarm_detail(),
                wants_background_alarm,
                set_alarm,
            ),
            view! {
                <fieldset class="choice">
                    <legend>{words::sound_test()}</legend>
                    <p class="buttons even">{tests}</p>
                </fieldset>
            }
            .into_any(),
        ],
    )
}
