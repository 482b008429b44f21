//! This device's preferences.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Call, limits};

use crate::platform::notifications;
use crate::route::Route;
use crate::state::clock::use_clock;
use crate::state::preferences::{LanguageChoice, Theme, use_preferences};
use crate::text::{common, settings as words};
use crate::ui::{
    Button, Card, Choice, Hint, List, Page, RowLink, Section, Stepper, Switch, Symbol,
};

/// The children are further sections.
#[component]
pub fn SettingsPage(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Page title=common::settings() wide=true class="settings">
            <div class="columns">
                <div class="stack">
                    <ClockSettings />
                    <Appearance />
                </div>
                <div class="stack">
                    {children.map(|sections| sections())}
                    <Section heading=words::about()>
                        <List><RowLink icon=Symbol::Help title=words::rules_and_help() to=Route::Help /></List>
                        <Hint>{words::version(env!("CARGO_PKG_VERSION"))}</Hint>
                    </Section>
                </div>
            </div>
        </Page>
    }
}

#[component]
fn ClockSettings() -> impl IntoView {
    let (preferences, clocks) = (use_preferences(), use_clock());
    let set_alarm = move |wanted: bool| {
        preferences.background_alarm.set(wanted);
        if wanted {
            spawn_local(async { _ = notifications::request_permission().await });
        }
    };
    view! {
        <Section heading=words::clock()>
            <Card>
                <Stepper
                    label=words::round_minutes()
                    range=1..=limits::CLOCK_MINUTES as usize
                    value=move || preferences.round_minutes() as usize
                    on_change=move |minutes: usize| preferences.round_minutes.set(minutes as u32)
                />
                <Switch
                    label=words::keep_awake()
                    detail=words::keep_awake_detail()
                    value=preferences.keep_awake.signal()
                    on_change=move |wanted: bool| preferences.keep_awake.set(wanted)
                />
                <Switch
                    label=words::background_alarm()
                    detail=words::background_alarm_detail()
                    value=preferences.background_alarm.signal()
                    on_change=set_alarm
                />
                <fieldset class="choice">
                    <legend>{words::sound_test()}</legend>
                    <p class="ways">
                        <Button icon=Symbol::Sound on_press=move || clocks.try_sound(Call::TenMinutes)>
                            {words::test_ten_minutes()}
                        </Button>
                        <Button icon=Symbol::Sound on_press=move || clocks.try_sound(Call::Overtime)>
                            {words::test_overtime()}
                        </Button>
                    </p>
                </fieldset>
            </Card>
        </Section>
    }
}

#[component]
fn Appearance() -> impl IntoView {
    let preferences = use_preferences();
    let themes = vec![
        (Theme::System, words::automatic()),
        (Theme::Light, words::light()),
        (Theme::Dark, words::dark()),
    ];
    let languages = vec![
        (LanguageChoice::System, words::automatic()),
        (LanguageChoice::German, "Deutsch"),
        (LanguageChoice::English, "English"),
    ];
    view! {
        <Section heading=words::appearance()>
            <Card>
                <Choice
                    legend=words::theme()
                    options=themes
                    value=preferences.theme.signal()
                    on_change=move |theme| preferences.theme.set(theme)
                />
                <Choice
                    legend=words::language()
                    options=languages
                    value=preferences.language.signal()
                    on_change=move |language| preferences.language.set(language)
                />
            </Card>
        </Section>
    }
}
