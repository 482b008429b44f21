//! The text adventure: its title screen, and the screen on which it is played.

mod command_line;
mod commands;
mod controls;
mod key;
mod keypad;
mod map;
mod music;
mod panel;
mod play_screen;
mod quests;
mod saved_games;
mod settings;
mod title_screen;
mod transcript;
mod turn;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use play_screen::PlayScreen;
use settings::Settings;
use title_screen::TitleScreen;

use crate::route::{Route, use_router};
use crate::state::adventure::{StoryStatus, is_german, use_adventure};
use crate::text::{self, adventure as words};
use crate::ui::{Banner, Button, Empty, Kind, Page, Symbol, Tone, use_sheet};

#[component]
pub fn AdventurePage() -> impl IntoView {
    let adventure = use_adventure();
    Settings::provide();
    adventure.open();
    close_sheets_on_back();
    view! {
        <Show when=move || adventure.is_playing() fallback=StartScreen>
            <PlayScreen />
        </Show>
    }
}

/// The map and the saves fill a phone's screen, so Back is meant for them and not for the game.
fn close_sheets_on_back() {
    let (sheet, router) = (use_sheet(), use_router());
    Effect::new(move |had_step: Option<bool>| match (sheet.is_open(), router.has_step()) {
        (true, false) if had_step == Some(true) => {
            sheet.close();
            false
        }
        (true, false) => {
            router.add_step();
            true
        }
        (false, true) => {
            router.drop_step();
            false
        }
        (is_open, _) => is_open,
    });
    on_cleanup(move || router.drop_step());
}

#[component]
fn StartScreen() -> impl IntoView {
    let adventure = use_adventure();
    let are_saves_read = Memo::new(move |_| adventure.saves.is_loaded());
    let content = move || match adventure.story_status() {
        StoryStatus::Ready(story) if are_saves_read.get() => {
            EitherOf3::A(view! { <TitleScreen title=story.title(is_german()) /> })
        }
        StoryStatus::Failed(cause) => EitherOf3::B(view! {
            <Banner tone=Tone::Error message=words::story_failed(cause)>
                <Button kind=Kind::Quiet on_press=move || adventure.open()>{text::store::try_again()}</Button>
            </Banner>
        }),
        _ => {
            EitherOf3::C(view! { <Empty icon=Symbol::Candle heading=words::loading() advice="" /> })
        }
    };
    view! { <Page title=text::games::adventure() parent=Route::Games class="adventure" felt=true>{content}</Page> }
}
