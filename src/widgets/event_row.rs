use chrono::{Datelike, NaiveDate};
use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{Phase, Placing};

use super::avatar::Avatar;
use crate::platform::system;
use crate::route::{Route, Tab};
use crate::state::events::{Listing, Role};
use crate::state::people::use_people;
use crate::text::{self, events as words};
use crate::ui::{Icon, RowLink, Symbol};

/// An event as a row of a list, with its winner.
#[component]
pub fn EventRow(listing: Listing) -> impl IntoView {
    let is_finished = listing.summary.phase == Phase::Finished;
    let to =
        Route::Event(listing.summary.id, if is_finished { Tab::Standings } else { Tab::Round });
    let (roster, placings) = (use_people().roster(), listing.summary.winners().cloned());
    let placings: Vec<Placing> = placings.collect();
    let has_winner = !placings.is_empty();
    // Under the names that they have today.
    let winners = Memo::new(move |_| {
        let roster = roster.read();
        let name = |winner: &Placing| {
            roster.find(winner.person).map_or(&winner.name, |person| &person.name).to_string()
        };
        placings.iter().map(name).collect::<Vec<_>>()
    });
    let leading = move || match has_winner {
        true => Either::Left(
            view! { <Avatar name=Signal::derive(move || winners.read()[0].clone()) /> },
        ),
        false => {
            Either::Right(view! { <span class="event-symbol"><Icon symbol=Symbol::Flag /></span> })
        }
    };
    let won_by = has_winner.then(|| {
        view! {
            <span class="event-winner">
                <span class="visually-hidden">{words::won_by()} " "</span>
                <Icon symbol=Symbol::Trophy />
                <bdi>{move || text::language().list(&winners.read())}</bdi>
            </span>
        }
    });
    view! { <RowLink leading title=listing.summary.title.clone() detail=describe(&listing) to>{won_by}</RowLink> }
}

/// The day, the size of the field, and what is special about this copy.
pub fn describe(Listing { summary, local, .. }: &Listing) -> String {
    let is_running = summary.phase != Phase::Finished;
    let parts = [
        is_running.then(|| summary.phase.label(text::language())),
        summary.day.map(written_day),
        Some(text::common::player_count(summary.players)),
        (is_running && local.role != Role::Leading).then(|| words::watching().into()),
        local.set_aside.then(|| words::second_copy().into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// This year's days go without their year.
fn written_day(day: NaiveDate) -> String {
    if day.year() == system::today().year() {
        system::format_day_short(day)
    } else {
        system::format_day(day)
    }
}
