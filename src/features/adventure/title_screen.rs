use leptos::prelude::*;
use turnierwart_adventure::SaveSummary;

use super::commands::use_commands;
use super::key::Key;
use super::saved_games::whereabouts;
use super::settings::use_settings;
use crate::route::{Route, use_router};
use crate::state::adventure::{language, use_adventure};
use crate::text::{self, adventure as words};
use crate::ui::use_sheet;

#[component]
pub fn TitleScreen(title: String) -> impl IntoView {
    let (adventure, commands, settings) = (use_adventure(), use_commands(), use_settings());
    let (router, sheet) = (use_router(), use_sheet());
    // The game in memory, or else the autosave.
    let last_game = Memo::new(move |_| {
        adventure.with(|session| session.game.save("", 0)).or_else(|| adventure.saves.autosave())
    });
    let resume = move || {
        let save = last_game.get()?;
        let summary = SaveSummary::read(&save, language());
        let detail = summary.as_ref().map_or(words::unreadable().to_owned(), whereabouts);
        let on_press = move || match adventure.with(|_| ()) {
            Some(()) => adventure.set_paused(false),
            None => commands.load(&save),
        };
        Some(view! { <Key class="title-entry" label=words::resume() detail on_press /> })
    };
    view! {
        <div class="title-screen">
            <div class="title-picture">
                <h2>{title}</h2>
                <p>{text::games::adventure_about()}</p>
            </div>
            <div class="title-menu">
                {resume}
                <Key class="title-entry" label=words::new_game() on_press=move || commands.new_game() />
                <Key class="title-entry" label=words::load_game() on_press=move || commands.show_saved_games() />
                <Key class="title-entry" label=words::settings() on_press=move || settings.show(sheet) />
                <Key class="title-entry" label=words::quit() on_press=move || router.up(Route::Games) />
            </div>
        </div>
    }
}
