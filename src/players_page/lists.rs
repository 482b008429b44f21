//! Everybody: to pick one's name from, by table, and by rank.

use leptos::prelude::*;
use turnierwart_tournament::snapshot::{Entrant, Group, Place, Snapshot};

use crate::text::{self, page as words};

#[component]
pub fn Names(
    snapshot: Snapshot,
    /// The name that was picked before, and is not in this link.
    missing: Option<String>,
    pick: Callback<String>,
) -> impl IntoView {
    let mut names: Vec<String> = snapshot.entrants().map(|(.., one)| one.name.clone()).collect();
    text::sort(&mut names);
    let notice = missing.map(|name| {
        let name = format!("\u{2068}{name}\u{2069}");
        let notice =
            if snapshot.part.is_empty() { words::missing(name) } else { words::other_code(name) };
        view! { <p class="card" role="status">{notice}</p> }
    });
    let button = move |name: String| {
        let label = name.clone();
        view! { <button on:click=move |_| pick.run(name.clone())><bdi>{label}</bdi></button> }
    };
    view! {
        {notice}
        <h2>{words::who()}</h2>
        <div class="names">{names.into_iter().map(button).collect_view()}</div>
    }
}

#[component]
pub fn Tables(snapshot: Snapshot, name: Option<String>) -> impl IntoView {
    let row = |place: &Place| {
        let (number, note) = match place {
            Place::Table(number, _) | Place::Seat(number, _) => (number.to_string(), ""),
            Place::Bye(_) => ("–".into(), words::bye()),
            Place::NoMatch(_) => ("–".into(), words::no_match()),
        };
        row(number, place.entrants(), note.into(), &name)
    };
    let group = |group: &Group| {
        view! { <h2>{group.label.clone()}</h2> <ul class="card">{group.places.iter().map(row).collect_view()}</ul> }
    };
    snapshot.groups.iter().map(group).collect_view()
}

#[component]
pub fn Standings(snapshot: Snapshot, name: Option<String>) -> impl IntoView {
    let row = |one: &Entrant| {
        row(one.rank.to_string(), std::slice::from_ref(one), one.record_label(), &name)
    };
    view! {
        <h2>{words::standings()}</h2>
        <ul class="card">{snapshot.standings().into_iter().map(row).collect_view()}</ul>
    }
}

fn row(number: String, entrants: &[Entrant], note: String, own: &Option<String>) -> AnyView {
    let is_own = entrants.iter().any(|one| Some(&one.name) == own.as_ref());
    let names = entrants.iter().map(|one| view! { <bdi>{one.name.clone()}</bdi> }).collect_view();
    view! { <li aria-current=is_own.then_some("true")><b>{number}</b> {names} <span class="hint">{note}</span></li> }
        .into_any()
}
