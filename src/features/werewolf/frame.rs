//! What surrounds every screen of a running game: its title, its light, the menu and the next step.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use turnierwart_werewolf::{Pass, Phase, PublicView};

use super::cover::use_cover;
use super::menu::GameMenu;
use crate::route::Route;
use crate::state::werewolf::use_werewolf;
use crate::text::{games, werewolf as words};
use crate::ui::{Blocked, Button, IconButton, Kind, Page, Symbol, use_sheet};

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    /// Dark whatever the theme, so that a secret lights up no face.
    Night,
    Morning,
    Evening,
}

#[component]
pub fn GameFrame(
    light: Light,
    /// In place of the game's present phase.
    #[prop(optional)]
    title: Option<String>,
    #[prop(into)] footer: ViewFn,
    children: Children,
) -> impl IntoView {
    let (game, cover, sheet) = (use_werewolf(), use_cover(), use_sheet());
    let (title, subtitle) = match (title, game.public()) {
        (Some(title), _) => (title, ""),
        // The night's last turn has already begun the day, which its player must not learn early.
        (None, public) if game.notes().holder.is_some() => (words::night(public.round), ""),
        (None, public) => titles_of(&public),
    };
    let class = match light {
        Light::Night => "ww ww-play ww-night",
        Light::Morning => "ww ww-play ww-morning",
        Light::Evening => "ww ww-play ww-evening",
    };
    let open_menu = move || sheet.open(words::menu(), move || view! { <GameMenu cover /> });
    let actions =
        move || view! { <IconButton icon=Symbol::Menu label=words::menu() on_press=open_menu /> };
    view! {
        <Page title subtitle=move || subtitle parent=Route::Games class felt=true actions footer>
            {children()}
        </Page>
    }
}

fn titles_of(public: &PublicView) -> (String, &'static str) {
    match public.phase {
        Phase::RoleReveal => (words::dealing().into(), ""),
        Phase::Night(Pass::Dusk) => (words::night(public.round), words::dusk()),
        Phase::Night(Pass::Midnight) => (words::night(public.round), words::midnight()),
        Phase::Night(Pass::Dawn) => (words::night(public.round), words::dawn()),
        Phase::Day | Phase::Vote | Phase::LastAct(_) => (words::day(public.round), ""),
        Phase::Lobby | Phase::Ended(_) => (games::werewolf().into(), ""),
    }
}

#[component]
pub fn NextStep(
    #[prop(into)] label: Signal<String>,
    /// Why it cannot be taken yet.
    #[prop(optional, into)]
    blocked_by: Signal<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Show
            when=move || blocked_by.read().is_none()
            fallback=move || view! { <Blocked>{move || blocked_by.get()}</Blocked> }
        >
            <Button kind=Kind::Primary on_press>{label}</Button>
        </Show>
    }
}

/// Blocks a step for a while, counted from now.
pub fn wait_for(milliseconds: u32) -> Signal<Option<String>> {
    let reason = RwSignal::new((milliseconds > 0).then(|| words::wait().to_owned()));
    StoredValue::new_local(Timeout::new(milliseconds, move || reason.set(None)));
    reason.into()
}
