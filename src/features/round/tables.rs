//! One Swiss or bracket round.

use leptos::prelude::*;
use turnierwart_tournament::{Event, RoundId};

use super::byes::Byes;
use super::early::EarlyMatches;
use super::table_list::TableList;
use crate::state::events::use_session;
use crate::text::rounds as words;
use crate::ui::{Fold, Hint};
use crate::widgets::seating::Seating;

#[component]
pub fn RoundTables(round: RoundId, pod: Option<usize>) -> impl IntoView {
    let session = use_session();
    let matches = Memo::new(move |_| {
        session.with(|event| {
            let mut matches = event.matches(round);
            matches.retain(|table| event.is_in_pod(table.id, pod));
            matches
        })
    });
    let early = match round {
        RoundId::Swiss(round) => Some(view! { <EarlyMatches round pod /> }),
        _ => None,
    };
    let query = RwSignal::new(String::new());
    let is_unproven = move || {
        let RoundId::Swiss(number) = round else { return false };
        session.with(|event| event.rounds().get(number - 1).is_some_and(|r| !r.is_proven_best()))
    };
    let draft_seats = Memo::new(move |_| {
        let is_drafted = round == RoundId::Cut(1) && session.with(|e| e.settings().cut_by_seats);
        let bracket = is_drafted.then(|| session.with(Event::bracket)).flatten();
        bracket.map(|bracket| bracket.seats).unwrap_or_default()
    });
    view! {
        <Show when=is_unproven><Hint>{words::not_proven()}</Hint></Show>
        <Show when=move || !draft_seats.read().is_empty()>
            <Fold summary=words::cut_seats()><Seating seats=draft_seats /></Fold>
        </Show>
        <TableList matches query tables=matches.read_untracked().len() />
        <Byes round pod query />
        {early}
    }
}
