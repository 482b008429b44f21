//! Below the tables: who has begun the next round early, and who could.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, MatchId, RoundId, isolated};

use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{List, RowButton, Symbol};
use crate::widgets::commands::use_commands;
use crate::widgets::table_card::{TableCard, result_for_key};

/// The matches of the round after `round`.
#[component]
pub fn EarlyMatches(round: usize, pod: Option<usize>) -> impl IntoView {
    let (session, commands) = (use_session(), use_commands());
    let next = RoundId::Swiss(round + 1);
    let here = move |find: fn(&Event) -> Vec<MatchId>| {
        Memo::new(move |_| {
            session.with(|event| {
                let is_current = event.round_in(pod) == Some(RoundId::Swiss(round));
                let mut ids = if is_current { find(event) } else { Vec::new() };
                ids.retain(|&id| id.round == next && event.is_in_pod(id, pod));
                ids
            })
        })
    };
    let begun = here(|event| event.early_matches().iter().map(|table| table.id).collect());
    let offers = here(Event::early_starts);
    let card = move |id: MatchId| {
        let table = Memo::new(move |_| session.with(|event| event.find_match(id)));
        view! { <TableCard id table /> }
    };
    let offer = move |id: MatchId| {
        let title = Signal::derive(move || {
            let [a, b] =
                session.with(|event| id.players.map(|player| isolated(event.name(player))));
            words::early_offer(a, b, round + 1)
        });
        view! { <RowButton icon=Symbol::Play title on_press=move || commands.send_told(Command::StartEarly(id.players)) /> }
    };
    let heading =
        session.peek(|event| words::begun_early(event.round_label(next, text::language())));
    view! {
        <Show when=move || !begun.read().is_empty()>
            <h2 class="kicker early-heading">{heading.clone()}</h2>
            <div class="tables" on:keydown=|key| _ = result_for_key(&key).map(|(_, button)| button.click())><For each=move || begun.get() key=|id| *id children=card /></div>
        </Show>
        <Show when=move || session.leads() && !offers.read().is_empty()>
            <List class:early-offers=true><For each=move || offers.get() key=|id| *id children=offer /></List>
        </Show>
    }
}
