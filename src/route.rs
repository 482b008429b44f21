//! Addresses, and the way between them. They live behind the `#`, so one build runs under any path.

use std::collections::BTreeMap;

use gloo_events::EventListener;
use leptos::prelude::*;
use turnierwart_tournament::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Events,
    New,
    /// A new event with the settings and players of an earlier one.
    Again(Id),
    /// The next evening of a series.
    Next(Id),
    Deleted,
    Import,
    Event(Id, Tab),
    Club,
    History,
    Season,
    Series(Id),
    People,
    Person(Id),
    Games,
    Werewolf,
    Adventure,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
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
    Decks,
    Door,
}

impl Tab {
    /// Whether it is in an event's navigation. The others are pages below those.
    pub fn is_main(self) -> bool {
        matches!(self, Self::Round | Self::Standings | Self::Bracket | Self::Players)
    }
}

const PLAIN: &[(Route, &str)] = &[
    (Route::Events, ""),
    (Route::New, "new"),
    (Route::Deleted, "deleted"),
    (Route::Import, "import"),
    (Route::Club, "club"),
    (Route::History, "history"),
    (Route::Season, "season"),
    (Route::People, "players"),
    (Route::Games, "games"),
    (Route::Werewolf, "games/werewolf"),
    (Route::Adventure, "games/adventure"),
    (Route::Settings, "settings"),
    (Route::Help, "help"),
];

impl Route {
    pub fn href(self) -> String {
        match self {
            Self::Again(id) => format!("#/new/{id}"),
            Self::Next(id) => format!("#/next/{id}"),
            Self::Series(id) => format!("#/series/{id}"),
            Self::Person(id) => format!("#/players/{id}"),
            Self::Event(id, tab) => format!("#/event/{id}/{tab}"),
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
            ("next", id, _) => Some(Self::Next(id)),
            ("series", id, _) => Some(Self::Series(id)),
            ("players", id, _) => Some(Self::Person(id)),
            ("event", id, tab) => {
                Some(Self::Event(id, tab.and_then(|tab| tab.parse().ok()).unwrap_or(Tab::Round)))
            }
            _ => None,
        }
    }

    fn in_address_bar() -> Self {
        Self::parse(&location().hash().unwrap_or_default()).unwrap_or(Self::Events)
    }

    /// Whether this page's arrow may lead to `earlier`. An event's arrow leads out of all events,
    /// and that of a page below an event to no other such page.
    fn lies_below(self, earlier: Self) -> bool {
        match (self, earlier) {
            (
                Self::Event(_, tab),
                Self::Event(..) | Self::New | Self::Again(_) | Self::Next(_) | Self::Help,
            ) if tab.is_main() => false,
            (Self::Event(id, _), Self::Event(other, tab)) => id == other && tab.is_main(),
            _ => self != earlier,
        }
    }
}

/// The state of the history entry that [`Router::add_step`] adds.
const STEP: &str = "step";

#[derive(Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    None,
    Added,
    /// The browser is on its way back from it.
    Dropped,
    /// The next one is added once the browser is back.
    Wanted,
}

#[derive(Clone, Copy)]
pub struct Router {
    current: RwSignal<Route>,
    /// The entries of the browser's history up to the current one, as far as this page has seen
    /// them. Each entry holds its position as its state.
    trail: StoredValue<BTreeMap<u32, Route>>,
    on_leaving: StoredValue<Option<Callback<()>>>,
    step: RwSignal<Step>,
}

/// Call once, at the root.
pub fn provide() {
    let router = Router {
        current: RwSignal::new(Route::in_address_bar()),
        trail: StoredValue::default(),
        on_leaving: StoredValue::default(),
        step: RwSignal::default(),
    };
    router.follow_address();
    for event in ["popstate", "hashchange"] {
        EventListener::new(&window(), event, move |_| router.follow_address()).forget();
    }
    provide_context(router);
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub fn current(self) -> Route {
        self.current.get()
    }

    /// `clear_up` runs before each change of page, while the old one is still there.
    pub fn on_leaving(self, clear_up: impl Into<Callback<()>>) {
        self.on_leaving.set_value(Some(clear_up.into()));
    }

    /// Back returns here.
    pub fn go(self, route: Route) {
        if let Ok(history) = window().history()
            && route != self.current.get_untracked()
        {
            let _ = history.push_state_with_url(&Default::default(), "", Some(&route.href()));
            self.follow_address();
        }
    }

    /// Back skips the current page: for tabs, and for a form that is done.
    pub fn replace(self, route: Route) {
        if let Ok(history) = window().history() {
            let _ =
                history.replace_state_with_url(&self.position().into(), "", Some(&route.href()));
            self.follow_address();
        }
    }

    /// Goes back to where the user came from, or to `parent` if the app was opened on this page.
    pub fn up(self, parent: Route) {
        let here = self.current.get_untracked();
        self.back_to(|earlier| here.lies_below(earlier), parent);
    }

    /// Goes back to `route` if it lies on the way here, and else puts it in this page's place.
    pub fn return_to(self, route: Route) {
        self.back_to(|earlier| earlier == route, route);
    }

    /// Makes the next Back stay on this page, where it only ends [`Self::has_step`].
    pub fn add_step(self) {
        if self.step.get_untracked() == Step::Dropped {
            return self.step.set(Step::Wanted);
        }
        if let Ok(history) = window().history()
            && history.push_state(&STEP.into(), "").is_ok()
        {
            let position = self.position() + 1;
            self.trail.write_value().insert(position, self.current.get_untracked());
        }
        self.step.set(Step::Added);
    }

    pub fn has_step(self) -> bool {
        matches!(self.step.get(), Step::Added | Step::Wanted)
    }

    pub fn drop_step(self) {
        if self.step.get_untracked() == Step::Wanted {
            return self.step.set(Step::Dropped);
        }
        if let Ok(history) = window().history()
            && is_at_step()
            && self.step.get_untracked() != Step::Dropped
        {
            self.step.set(Step::Dropped);
            let _ = history.back();
        }
    }

    fn back_to(self, fits: impl Fn(Route) -> bool, otherwise: Route) {
        let position = self.position();
        let trail = self.trail.get_value();
        match (trail.range(..position).rfind(|(_, route)| fits(**route)), window().history()) {
            (Some((&earlier, _)), Ok(history)) => {
                _ = history.go_with_delta(earlier as i32 - position as i32);
            }
            _ => self.replace(otherwise),
        }
    }

    fn position(self) -> u32 {
        self.trail.read_value().last_key_value().map_or(0, |(position, _)| *position)
    }

    fn follow_address(self) {
        // What a step stood for is over after a reload, or a visit to another page.
        if is_at_step() {
            return self.drop_step();
        }
        let wants_step = self.step.get_untracked() == Step::Wanted;
        self.step.set(Step::None);
        let route = Route::in_address_bar();
        if let Ok(history) = window().history() {
            let known = history.state().ok().and_then(|state| state.as_f64());
            let position = known.map_or(self.position() + 1, |position| position as u32);
            if known.is_none() {
                let _ = history.replace_state(&position.into(), "");
            }
            self.trail.update_value(|trail| {
                trail.split_off(&position);
                trail.insert(position, route);
            });
        }
        if route != self.current.get_untracked() {
            self.on_leaving.get_value().inspect(|clear_up| clear_up.run(()));
            self.current.set(route);
        } else if wants_step {
            self.add_step();
        }
    }
}

fn is_at_step() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == STEP)
}
