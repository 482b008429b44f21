//! Forming the teams of a team draft: by lot or by rating. By hand is a swap of seats.

use leptos::prelude::*;
use turnierwart_tournament::{Club, Command, Event, PlayerId};

use crate::state::events::{EventList, use_events, use_session};
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::text::teams as words;
use crate::ui::{Button, Symbol};
use crate::widgets::commands::use_commands;

#[component]
pub fn ByRating() -> impl IntoView {
    let (session, commands, notices, people) =
        (use_session(), use_commands(), use_notices(), use_people());
    let finished = use_events().watch(EventList::Finished, None);
    let balance = move || {
        let roster = people.roster().get_untracked();
        let listings = finished.get_untracked().into_iter().flatten();
        let summaries = listings.filter(|it| !it.local.set_aside).map(|it| it.summary).collect();
        let club = Club::new(summaries, &roster);
        let teams = session.peek(|event| {
            event.even_teams(|player: PlayerId| {
                let person = event.players()[player.index()].person;
                let member = club.member(roster.find(person).map_or(person, |known| known.id));
                member.map_or(Club::FIRST_RATING, |member| member.rating)
            })
        });
        if session.peek(Event::line_up).is_some_and(|now| teams == now) {
            notices.show(words::already_even());
        } else {
            commands.send_told(Command::FormTeams(teams));
        }
    };
    let is_reading = Signal::derive(move || finished.read().is_none() || !people.is_loaded());
    view! { <Button icon=Symbol::Chart disabled=is_reading on_press=balance>{words::by_rating()}</Button> }
}
