//! Addresses. They live behind the `#`, so one build runs under any path.

use std::cell::RefCell;

use leptos::prelude::*;
use turnierwart_tournament::Id;

use crate::lasting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Events,
    New,
    /// A new event with the settings and players of an earlier one.
    Again(Id),
    Deleted,
    Event(Id, Tab),
    Roster,
    Person(Id),
    History,
    Season,
    Games,
    Werewolf,
    Adventure,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Round,
    Standings,
    Bracket,
    Players,
    Log,
    Settings,
    Export,
    Draft,
    Display,
    Print,
}

const PLAIN: [(Route, &str); 11] = [
    (Route::Events, ""),
    (Route::New, "new"),
    (Route::Deleted, "deleted"),
    (Route::Roster, "players"),
    (Route::History, "history"),
    (Route::Season, "season"),
    (Route::Games, "games"),
    (Route::Werewolf, "games/werewolf"),
    (Route::Adventure, "games/adventure"),
    (Route::Settings, "settings"),
    (Route::Help, "help"),
];

const TABS: [(Tab, &str); 10] = [
    (Tab::Round, "round"),
    (Tab::Standings, "standings"),
    (Tab::Bracket, "bracket"),
    (Tab::Players, "players"),
    (Tab::Log, "log"),
    (Tab::Settings, "settings"),
    (Tab::Export, "export"),
    (Tab::Draft, "draft"),
    (Tab::Display, "display"),
    (Tab::Print, "print"),
];

impl Route {
    pub fn href(self) -> String {
        match self {
            Self::Again(id) => format!("#/new/{id}"),
            Self::Person(id) => format!("#/players/{id}"),
            Self::Event(id, tab) => {
                let name = TABS.iter().find(|entry| entry.0 == tab).map_or("", |entry| entry.1);
                format!("#/event/{id}/{name}")
            }
            _ => format!("#/{}", PLAIN.iter().find(|entry| entry.0 == self).map_or("", |e| e.1)),
        }
    }

    fn parse(hash: &str) -> Option<Self> {
        let path = hash.trim_start_matches('#').trim_matches('/');
        if let Some(&(route, _)) = PLAIN.iter().find(|entry| entry.1 == path) {
            return Some(route);
        }
        let mut parts = path.split('/');
        match (parts.next()?, parts.next()?.parse().ok()?, parts.next()) {
            ("new", id, _) => Some(Self::Again(id)),
            ("players", id, _) => Some(Self::Person(id)),
            ("event", id, name) => {
                let tab = TABS.iter().find(|entry| Some(entry.1) == name);
                Some(Self::Event(id, tab.map_or(Tab::Round, |entry| entry.0)))
            }
            _ => None,
        }
    }
}

thread_local! {
    static CURRENT: RwSignal<Route> = lasting::signal(in_address_bar());
    /// The app's part of the browser's history, the current page last.
    static TRAIL: RefCell<Vec<Route>> = RefCell::new(vec![in_address_bar()]);
}

fn in_address_bar() -> Route {
    Route::parse(&location().hash().unwrap_or_default()).unwrap_or(Route::Events)
}

pub fn start() {
    TRAIL.with(|_| ());
    crate::platform::js::listen(&window(), "hashchange", |_| {
        let route = in_address_bar();
        TRAIL.with_borrow_mut(|trail| match trail[..] {
            [.., last] if last == route => {}
            [.., before, _] if before == route => _ = trail.pop(),
            _ => trail.push(route),
        });
        if untrack(current) != route {
            crate::ui::sheet::close();
            CURRENT.with(|current| current.set(route));
        }
    });
}

pub fn current() -> Route {
    CURRENT.with(|current| current.get())
}

/// Back returns here.
pub fn go(route: Route) {
    let _ = location().set_hash(&route.href());
}

/// Back skips the current page: for tabs, and for a form that is done.
pub fn replace(route: Route) {
    TRAIL.with_borrow_mut(|trail| {
        trail.pop();
        trail.push(route);
    });
    let _ = location().replace(&route.href());
}

/// Goes back, or to `parent` if the app was opened on this page.
pub fn up(parent: Route) {
    if TRAIL.with_borrow(Vec::len) > 1 {
        let _ = window().history().and_then(|history| history.back());
    } else {
        replace(parent);
    }
}
