//! The players' page, a bundle of its own. It shows the snapshot in its address, and stores nothing
//! but the player's name.

mod lists;
mod own_place;
mod text;

use gloo_events::EventListener;
use leptos::prelude::*;
use lists::{Names, Standings, Tables};
use own_place::OwnPlace;
use text::page as words;
use turnierwart_tournament::snapshot::{LinkError, Snapshot};

const NAME_KEY: &str = "turnierwart.player_name";

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Mine,
    Tables,
    Standings,
}

fn main() {
    text::follow_browser();
    leptos::mount::mount_to_body(PlayersPage);
}

fn read_address() -> Result<Snapshot, LinkError> {
    Snapshot::from_fragment(location().hash().unwrap_or_default().trim_start_matches('#'))
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

#[component]
fn PlayersPage() -> impl IntoView {
    let link = RwSignal::new(read_address());
    EventListener::new(&window(), "hashchange", move |_| link.set(read_address())).forget();
    let name = RwSignal::new(storage().and_then(|storage| storage.get_item(NAME_KEY).ok()?));
    move || match link.get() {
        Ok(snapshot) => view! { <Round snapshot name /> }.into_any(),
        Err(error) => view! { <Unreadable error /> }.into_any(),
    }
}

#[component]
fn Unreadable(error: LinkError) -> impl IntoView {
    let cause = match error {
        LinkError::Empty => words::empty(),
        LinkError::Damaged => words::damaged(),
        LinkError::TooLarge => words::too_large(),
        LinkError::TooNew => words::too_new(),
    };
    view! {
        <header><h1>"Turnierwart"</h1></header>
        <main><p class="card" role="alert">{cause}</p></main>
    }
}

#[component]
fn Round(snapshot: Snapshot, name: RwSignal<Option<String>>) -> impl IntoView {
    document().set_title(&format!("{} – Turnierwart", snapshot.title));
    let (title, taken_at) = (snapshot.title.clone(), text::moment(snapshot.taken_at));
    let part = (!snapshot.part.is_empty()).then(|| view! { <p>{words::part(&snapshot.part)}</p> });
    let mut tabs = vec![(Tab::Mine, words::mine()), (Tab::Tables, words::tables())];
    tabs.extend((!snapshot.standings().is_empty()).then(|| (Tab::Standings, words::standings())));

    let shown = RwSignal::new(Tab::Mine);
    let is_picking = RwSignal::new(false);
    let pick = Callback::new(move |picked: String| {
        // Without storage the name holds for this visit.
        let _ = storage().map(|storage| storage.set_item(NAME_KEY, &picked));
        name.set(Some(picked));
        is_picking.set(false);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let body = move || {
        let (snapshot, name) = (snapshot.clone(), name.get().filter(|_| !is_picking.get()));
        let own = snapshot.entrants().find(|(.., one)| Some(&one.name) == name.as_ref());
        let own = own.map(|(group, place, player)| (group.clone(), place.clone(), player.clone()));
        match (shown.get(), own) {
            (Tab::Mine, Some((group, place, player))) => {
                view! { <OwnPlace group place player on_other=move || is_picking.set(true) /> }
                    .into_any()
            }
            (Tab::Mine, None) => view! { <Names snapshot missing=name pick /> }.into_any(),
            (Tab::Tables, _) => view! { <Tables snapshot name /> }.into_any(),
            (Tab::Standings, _) => view! { <Standings snapshot name /> }.into_any(),
        }
    };
    let tab = move |(tab, label)| {
        let is_shown = move || (shown.get() == tab).to_string();
        view! { <button aria-pressed=is_shown on:click=move |_| shown.set(tab)>{label}</button> }
    };
    view! {
        <header><h1><bdi>{title}</bdi></h1> {part}</header>
        <main>{body} <p class="hint">{words::snapshot(taken_at)}</p></main>
        <nav>{tabs.into_iter().map(tab).collect_view()}</nav>
    }
}
