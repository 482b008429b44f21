//! Starts the services and shows the page that the address names.

use leptos::prelude::*;

use crate::features::{
    adventure, clock, events, games, help, history, roster, settings, transfer, werewolf,
};
use crate::platform::{js, sound, updates, windows};
use crate::route::{self, Route};
use crate::ui::{notice, sheet};
use crate::{store, text};

pub fn app() -> impl IntoView {
    route::start();
    store::start();
    settings::start();
    clock::start();
    transfer::start();
    for gesture in ["click", "keydown"] {
        js::listen(&document(), gesture, |_| sound::unlock());
    }
    windows::on_return(clock::tick);
    updates::on_update_ready(|| store::trouble::update_ready().set(true));

    let language = Memo::new(|_| settings::language());
    move || {
        text::set_language(language.get());
        let page = || {
            let route = route::current();
            untrack(|| page(route))
        };
        untrack(|| (page, sheet::outlet(), notice::outlet(false)))
    }
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Events => events::home(),
        Route::New => events::setup(None),
        Route::Again(id) => events::with_session(id, |earlier| events::setup(Some(earlier))),
        Route::Deleted => events::deleted(),
        Route::Event(id, tab) => events::with_session(id, move |session| events::tab(session, tab)),
        Route::Roster => roster::page(),
        Route::Person(id) => history::person_page(id),
        Route::History => history::page(),
        Route::Season => history::season_page(),
        Route::Games => games::page(),
        Route::Werewolf => werewolf::page(),
        Route::Adventure => adventure::page(),
        Route::Settings => settings::page(),
        Route::Help => help::page(),
    }
}
