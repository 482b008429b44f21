//! The club's history: finished events, the season, and each player's record.

mod chart;
mod person;
mod season;

use leptos::prelude::*;
pub use person::person_page;
pub use season::season_page;
use turnierwart_tournament::{Club, Event, Id, Mode};

use super::events;
use crate::route::Route;
use crate::store::shelves::{self, Listing, Shelf};
use crate::store::{Session, people};
use crate::text::{self, history as words};
use crate::ui::{self, Grid, GridRow, Page};

fn club_of(listings: &[Listing], counts: fn(&Listing) -> bool) -> Club {
    let summaries =
        listings.iter().filter(|listing| counts(listing)).map(|listing| listing.summary.clone());
    Club::new(summaries.collect(), &people::roster().read())
}

/// The events that count; `None` until they are read.
fn statistics() -> Memo<Option<Club>> {
    let listings = shelves::watch(Shelf::Finished, None);
    let counts = |listing: &Listing| !listing.local.set_aside;
    Memo::new(move |_| Some(club_of(listings.read().as_ref()?, counts)))
}

fn list(rows: Vec<AnyView>) -> AnyView {
    view! { <div class="list">{rows}</div> }.into_any()
}

pub fn page() -> AnyView {
    thread_local! {
        /// Coming back from an event finds the search as it was left.
        static QUERY: RwSignal<String> = crate::lasting::signal(String::new());
    }
    let (listings, query) = (shelves::watch(Shelf::Finished, None), QUERY.with(|query| *query));
    let club = Memo::new(move |_| Some(club_of(listings.read().as_ref()?, |_| true)));
    let is_empty = Memo::new(move |_| Some(club.read().as_ref()?.events().is_empty()));
    let found = Memo::new(move |_| {
        let (club, query) = (club.read(), query.read());
        club.iter().flat_map(|club| club.search(&query)).map(|event| event.id).collect::<Vec<Id>>()
    });
    let results = move || {
        let (shown, end) = ui::long_list(30, Signal::derive(move || found.read().len()));
        let rows = move || {
            let listings = listings.read();
            let listing =
                |id: &Id| listings.iter().flatten().find(|listing| listing.summary.id == *id);
            match &found.read()[..] {
                [] => ui::hint(words::none_found()),
                found => list(
                    found
                        .iter()
                        .take(shown.get())
                        .filter_map(listing)
                        .map(events::event_row)
                        .collect(),
                ),
            }
        };
        vec![
            list(vec![ui::row("chart", words::season(), words::season_detail(), Route::Season)]),
            ui::search_field("search", words::find(), query),
            rows.into_any(),
            end,
        ]
    };
    let body = move || match is_empty.get() {
        None => Vec::new(),
        Some(true) => vec![ui::empty("history", words::empty(), words::empty_detail())],
        Some(false) => untrack(results),
    };
    Page::titled(text::common::history()).show(vec![body.into_any()])
}

/// For handing out prizes. A pure knockout has no records to group by.
pub fn by_record(session: Session, is_folded: bool) -> AnyView {
    let frame = if is_folded { ui::fold } else { ui::section };
    let groups = move |event: &Event| {
        let group = |(record, players): (_, Vec<_>)| {
            let names: Vec<&str> = players.iter().map(|&player| event.name(player)).collect();
            GridRow::of(&[&record, &names.join(", "), &names.len()])
        };
        let grid = Grid {
            class: "standings plain by-record",
            headings: vec![text::display::record(), text::common::players(), words::count()],
            name_column: 1,
            rows: event.standings_by_record().into_iter().map(group).collect(),
        };
        let note = event.bracket().map(|_| ui::hint(words::before_the_cut()));
        frame(words::by_record(), vec![grid.show(), note.into_any()])
    };
    let shown = move || {
        session.with(|event| (event.settings().mode != Mode::Knockout).then(|| groups(event)))
    };
    shown.into_any()
}
