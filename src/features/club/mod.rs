//! The club: the season table, series, finished events, the people, and a page for each of them.

mod day_choice;
mod evenings;
mod frame;
mod history;
mod merge;
mod people;
mod person;
mod person_actions;
mod profile;
mod rating_chart;
mod season;
mod season_table;
mod selection;
mod series;
mod sharing;
mod trophy_decks;
mod what_wins;

use chrono::NaiveDate;
pub use history::HistoryPage;
use leptos::prelude::*;
pub use people::PeoplePage;
pub use person::PersonPage;
pub use season::SeasonPage;
pub use series::SeriesPage;
use turnierwart_tournament::{Club, Id, Person, Ranking, Roster};

use crate::platform::system;
use crate::state::events::{EventList, Listing, use_events};
use crate::state::people::use_people;
use crate::text::club as words;

/// They outlive the pages, so that coming back from an event or a player finds them as they were.
#[derive(Clone, Copy, Default)]
struct Filters {
    history_query: RwSignal<String>,
    people_query: RwSignal<String>,
    /// As `2026-12-25`; an empty one sets no limit.
    first_day: RwSignal<String>,
    last_day: RwSignal<String>,
    cube: RwSignal<Option<String>>,
    ranking: RwSignal<Ranking>,
}

/// Call once, at the root.
pub fn provide() {
    provide_context(Filters::default());
}

type Listings = ReadSignal<Option<Vec<Listing>>>;

fn watch_finished() -> Listings {
    use_events().watch(EventList::Finished, None)
}

/// The statistics of the events that `counts` accepts; `None` until they and the roster are read.
fn club_of(listings: Listings, counts: fn(&Listing) -> bool) -> Memo<Option<Club>> {
    let people = use_people();
    Memo::new(move |_| {
        let listings = listings.read();
        let counted =
            listings.as_ref().filter(|_| people.is_loaded())?.iter().filter(|l| counts(l));
        let summaries = counted.map(|listing| listing.summary.clone()).collect();
        Some(Club::new(summaries, &people.roster().read()))
    })
}

/// A second copy of an event does not count.
fn statistics(listings: Listings) -> Memo<Option<Club>> {
    club_of(listings, |listing| !listing.local.set_aside)
}

/// The roster, with those whom only events know as removed people.
fn everyone(club: Memo<Option<Club>>) -> Memo<Roster> {
    let roster = use_people().roster();
    Memo::new(move |_| {
        let (roster, club) = (roster.read(), club.read());
        let rows = club.iter().flat_map(|club| club.members());
        let unknown = rows.filter(|row| roster.find(row.person).is_none()).map(|row| {
            let mut person = Person::new(row.person, row.name.clone());
            person.removed = true;
            person
        });
        roster.with(&unknown.collect::<Vec<_>>())
    })
}

fn day_text(day: Option<NaiveDate>) -> String {
    day.map(system::format_day).unwrap_or_default()
}

/// "12 events · last on 18 Dec 2026", which tells namesakes apart.
fn activity(club: &Club, person: Id) -> String {
    let played = club.member(person).map_or(&[][..], |member| &member.appearances);
    match played.last().map(|last| club.events()[last.event].day) {
        None => words::no_event_yet().into(),
        Some(None) => words::event_count(played.len()),
        Some(day) => {
            format!("{} · {}", words::event_count(played.len()), words::last_on(day_text(day)))
        }
    }
}
