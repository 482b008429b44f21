//! The tabs at the foot of a phone, which are a rail on a desktop.

use leptos::prelude::*;
use turnierwart_tournament::Event;

use crate::route::{Route, Tab, use_router};
use crate::state::events::use_session;
use crate::text::{common, events};
use crate::ui::{Icon, Symbol};

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    symbol: Symbol,
    label: &'static str,
    to: Route,
}

#[component]
pub fn MainNavigation() -> impl IntoView {
    let router = use_router();
    // Pages below the four entries leave a phone's room to their content.
    let (current, rail_only) = match untrack(|| router.current()) {
        Route::Club | Route::History | Route::Season | Route::People => (Route::Club, false),
        Route::Person(_) | Route::Series(_) => (Route::Club, true),
        Route::Help => (Route::Settings, true),
        Route::New
        | Route::Again(_)
        | Route::Next(_)
        | Route::Deleted
        | Route::Import
        | Route::Event(..) => (Route::Events, true),
        Route::Werewolf | Route::Adventure => return None,
        main @ (Route::Events | Route::Games | Route::Settings) => (main, false),
    };
    let entries = vec![
        Entry { symbol: Symbol::Home, label: common::events(), to: Route::Events },
        Entry { symbol: Symbol::Trophy, label: common::club(), to: Route::Club },
        Entry { symbol: Symbol::Dice, label: common::games(), to: Route::Games },
        Entry { symbol: Symbol::Sliders, label: common::settings(), to: Route::Settings },
    ];
    Some(view! { <Navigation entries current rail_only /> })
}

#[component]
pub fn EventNavigation(tab: Tab) -> impl IntoView {
    let session = use_session();
    let entries = Memo::new(move |_| session.with(tabs));
    view! { <Navigation entries current=Route::Event(session.id, tab) rail_only=!tab.is_main() /> }
}

fn tabs(event: &Event) -> Vec<Entry> {
    let entry = |symbol, label, tab| Entry { symbol, label, to: Route::Event(event.id(), tab) };
    let is_round_robin = event.settings().mode.has_no_rounds();
    let mut tabs = vec![
        entry(
            Symbol::Clock,
            if is_round_robin { events::matches() } else { events::round() },
            Tab::Round,
        ),
        entry(Symbol::Chart, events::standings(), Tab::Standings),
    ];
    tabs.extend(
        event.planned_cut().map(|_| entry(Symbol::Bracket, events::bracket(), Tab::Bracket)),
    );
    tabs.push(entry(Symbol::Person, common::players(), Tab::Players));
    tabs
}

#[component]
fn Navigation(
    #[prop(into)] entries: Signal<Vec<Entry>>,
    current: Route,
    rail_only: bool,
) -> impl IntoView {
    let router = use_router();
    let link = move |Entry { symbol, label, to }: Entry| {
        // Back leaves a set of tabs instead of walking through them; from the app's own tabs it
        // leads to the list of events.
        let open = move |click: web_sys::MouseEvent| {
            if click.ctrl_key() || click.meta_key() || click.shift_key() {
                return;
            }
            click.prevent_default();
            match (untrack(|| router.current()), to) {
                (Route::Events, _) => router.go(to),
                (_, Route::Events) => router.return_to(to),
                _ => router.replace(to),
            }
        };
        view! {
            <a href=to.href() aria-current=(to == current).then_some("page") on:click=open>
                <span class="pill"><Icon symbol /></span>
                <span>{label}</span>
            </a>
        }
    };
    view! {
        <nav class="nav" class:rail-only=rail_only>
            <For each=move || entries.get() key=|entry| entry.label children=link />
        </nav>
    }
}
