//! A game under way: status, goal, transcript and controls, with map and quests beside them.

use leptos::prelude::*;
use turnierwart_adventure::{Light, Status};

use super::commands::use_commands;
use super::controls::Controls;
use super::key::Key;
use super::map::Map;
use super::music::play_while_shown;
use super::quests::Quests;
use super::settings::{Settings, use_settings};
use super::transcript::Transcript;
use crate::route::Route;
use crate::state::adventure::use_adventure;
use crate::state::saving::SaveState;
use crate::text::adventure as words;
use crate::ui::{Icon, IconButton, Page, RowButton, Symbol, use_is_wide, use_sheet};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let (adventure, commands, settings) = (use_adventure(), use_commands(), use_settings());
    let (sheet, is_wide) = (use_sheet(), use_is_wide());
    play_while_shown(settings);
    let status = Memo::new(move |_| adventure.with(|session| session.status.clone()));
    let place = Signal::derive(move || status.get().map(|status| status.place).unwrap_or_default());
    let light = move || match status.get()?.light {
        Light::Dark => Some("dark"),
        Light::Carried => Some("carried"),
        Light::Bright => Some("bright"),
    };
    let goal = move || status.get().map(|status| status.goal.unwrap_or(words::finished().into()));
    let open_menu = move || sheet.open(words::menu(), move || view! { <GameMenu settings /> });
    view! {
        <Page
            title=place
            subtitle=move || view! { <StatusLine status /> }
            parent=Route::Games
            actions=move || view! { <IconButton icon=Symbol::Menu label=words::menu() on_press=open_menu /> }
            class="adventure playing"
            felt=true
        >
            <div class="play-area" data-light=light>
                <div class="story-column">
                    // A phone has no room for the notebook, so this line stands for it.
                    <div class="goal">
                        <Icon symbol=Symbol::Flag />
                        <span class="goal-text">{goal}</span>
                        <Key class="map-key" icon=Symbol::Map label=words::map() on_press=move || commands.show_map() />
                    </div>
                    <Transcript />
                    <Controls />
                </div>
                <Show when=move || is_wide.get()>
                    <div class="notebook card"><Map /> <Quests /></div>
                </Show>
            </div>
        </Page>
    }
}

#[component]
fn StatusLine(status: Memo<Option<Status>>) -> impl IntoView {
    let saves = use_adventure().saves;
    let line = move || {
        let status = status.get()?;
        let light = match (saves.saving(), status.light) {
            (SaveState::Failed(_), _) => return Some(words::not_saved().to_owned()),
            (_, Light::Bright) => words::bright(),
            (_, Light::Carried) => words::own_light(),
            (_, Light::Dark) => words::dark(),
        };
        Some(words::status(status.gold, status.turns, light))
    };
    let saving = move || match saves.saving() {
        SaveState::Done => "saved",
        SaveState::Busy => "saving",
        SaveState::Failed(_) => "failed",
    };
    view! { <span data-saving=saving>{line}</span> }
}

#[component]
fn GameMenu(settings: Settings) -> impl IntoView {
    let (adventure, commands, sheet) = (use_adventure(), use_commands(), use_sheet());
    view! {
        <RowButton icon=Symbol::Pin title=words::save_game() on_press=move || commands.ask_for_name() />
        <RowButton icon=Symbol::Folder title=words::load_game() on_press=move || commands.show_saved_games() />
        <RowButton icon=Symbol::Sliders title=words::settings() on_press=move || settings.show(sheet) />
        <RowButton icon=Symbol::Help title=words::help() on_press=move || commands.play(words::help_command()) />
        <RowButton icon=Symbol::Leave title=words::to_title() on_press=move || adventure.set_paused(true) />
    }
}
