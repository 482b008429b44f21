//! The screen of a game under way: status, goal, transcript and dock, with map and quests beside them.

use leptos::prelude::*;
use turnierwart_adventure::Light;

use super::parts::{key, label};
use super::shelf::{self, Progress};
use super::sitting::{self, Tray};
use super::{dock, map, menu, options, prompt, transcript};
use crate::route::Route;
use crate::text::adventure as words;
use crate::ui::{self, Page, group, live};

pub fn page() -> AnyView {
    options::accompany();
    let place = || sitting::read(|sitting| sitting.status.place.clone()).unwrap_or_default();
    let light = || match sitting::read(|sitting| sitting.status.light) {
        Some(Light::Dark) => "dark",
        Some(Light::Carried) => "carried",
        _ => "bright",
    };
    let side = live(|| if ui::is_wide_screen() { untrack(map::with_quests) } else { Vec::new() });
    let stage = view! {
        <div class="scene" data-light=light on:keydown=on_key>
            {group("story", vec![live(goal), transcript::log(), dock::dock()])}
            {group("notebook", vec![side])}
        </div>
    };
    let page = Page {
        title: Signal::derive(place),
        subtitle: Some(status_line()),
        actions: vec![ui::icon_button("menu", words::menu(), menu::open)],
        class: "adventure playing wide",
        ..Page::under(Route::Games, "")
    };
    page.show(vec![stage.into_any()])
}

fn status_line() -> AnyView {
    let line = || {
        let status = sitting::read(|sitting| sitting.status.clone())?;
        let light = match status.light {
            _ if shelf::progress() == Progress::Failed => {
                return Some(words::not_saved().to_owned());
            }
            Light::Bright => words::bright(),
            Light::Carried => words::own_light(),
            Light::Dark => words::dark(),
        };
        Some(words::status(status.gold, status.turns, light))
    };
    let saving = || match shelf::progress() {
        Progress::Saved => "saved",
        Progress::Busy => "busy",
        Progress::Failed => "failed",
    };
    view! { <span data-saving=saving>{line}</span> }.into_any()
}

/// A phone has no room for the side panel, so this line stands for it.
fn goal() -> Vec<AnyView> {
    let goal = sitting::read(|sitting| sitting.status.goal.clone()).flatten();
    let line = vec![
        ui::icon("flag"),
        label("goal-text", goal.as_deref().unwrap_or(words::finished())),
        key("map-key", "map", words::map(), map::open),
    ];
    vec![group("goal", line)]
}

/// Escape puts the tray away, and a letter begins a command wherever the focus is.
fn on_key(event: web_sys::KeyboardEvent) {
    let name = event.key();
    let is_letter = name.chars().count() == 1 && name != " ";
    if name == "Escape" {
        sitting::show(Tray::Closed);
    } else if is_letter && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
        prompt::focus();
    }
}
