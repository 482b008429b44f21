//! The title screen, and the menu during a game.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_adventure::{Game, SaveSummary, Story};
use wasm_bindgen_futures::spawn_local;

use super::parts::{key, label, pressable};
use super::{language, options, plain_page, saves, shelf, sitting, story};
use crate::route::{self, Route};
use crate::text::{self, adventure as words};
use crate::ui::{self, group, live, notice, sheet};

pub fn page(story: Arc<Story>) -> AnyView {
    spawn_local(shelf::refresh());
    let title = view! { <h2>{story.title(language()).to_owned()}</h2> }.into_any();
    let cover = group("cover", vec![title, label("", text::games::adventure_about())]);
    plain_page(vec![group("title-screen", vec![cover, group("title-menu", vec![live(entries)])])])
}

fn entries() -> Vec<AnyView> {
    let resume = resume();
    let class = if resume.is_some() { "entry" } else { "entry first" };
    let rest = [
        key(class, "", words::new_game(), new_game),
        key("entry", "", words::load_game(), saves::open),
        key("entry", "", words::settings(), options::open),
        key("entry", "", words::quit(), || route::up(Route::Games)),
    ];
    resume.into_iter().chain(rest).collect()
}

/// Goes on with the game in memory, or else with the autosave.
fn resume() -> Option<AnyView> {
    let (save, press): (String, ui::Action) = match sitting::read(|now| now.game.save("", 0)) {
        Some(save) => (save, Rc::new(|| sitting::set_paused(false))),
        None => {
            let (_, save) = shelf::records().into_iter().find(|(key, _)| key == shelf::AUTOSAVE)?;
            (save.clone(), Rc::new(move || saves::load(&save)))
        }
    };
    let summary = SaveSummary::read(&save, language());
    let detail = summary.as_ref().map_or(words::unreadable().to_owned(), saves::whereabouts);
    let content = vec![label("caption", words::resume()), label("detail", &detail)];
    Some(pressable("entry first", None, content, press))
}

pub fn new_game() {
    let Some(story) = story() else { return };
    let is_played = |save: &str| SaveSummary::read(save, language()).is_ok_and(|old| old.turns > 0);
    let displaces = untrack(|| match sitting::read(|sitting| sitting.status.turns) {
        Some(turns) => turns > 0,
        None => {
            shelf::records().iter().any(|(key, save)| key == shelf::AUTOSAVE && is_played(save))
        }
    });
    sitting::begin(Game::new(story, language()), None);
    if displaces {
        notice::show(words::old_game_kept());
    }
}

pub fn open() {
    sheet::open(words::menu(), || {
        vec![
            ui::menu_item("pin", words::save_game(), "", saves::ask_for_name),
            ui::menu_item("folder", words::load_game(), "", saves::open),
            ui::menu_item("sliders", words::settings(), "", options::open),
            ui::menu_item("help", words::help(), "", || sitting::play(words::help_command())),
            ui::menu_item("leave", words::to_title(), "", || sitting::set_paused(true)),
        ]
    });
}
