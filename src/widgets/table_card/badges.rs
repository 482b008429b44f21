//! What is unusual about a table: a rare result, a forfeit, third place, a rematch, extra time.

use leptos::prelude::*;
use turnierwart_tournament::{Match, Outcome};

use super::more::describe;
use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::rounds as words;
use crate::widgets::clock::reading;

#[component]
pub fn Badges(table: Memo<Option<Match>>, rare: Memo<Option<Outcome>>) -> impl IntoView {
    let (session, time) = (use_session(), use_clock());
    let extra_time = Memo::new(move |_| {
        let table = table.get().filter(|table| table.extra_minutes > 0)?;
        let clock = session.with(|event| {
            let pod = event.player(table.id.players[0]).map(|player| player.pod);
            let is_on = table.outcome.is_none() && event.round_in(pod) == Some(table.id.round);
            event.clock_in(pod).filter(|clock| is_on && clock.has_started())
        });
        let left =
            clock.map(|clock| clock.left(time.now()) + i64::from(table.extra_minutes) * 60_000);
        let countdown = left.map(|left| format!(" · {}", reading(left))).unwrap_or_default();
        Some(format!("+{} min{countdown}", table.extra_minutes))
    });
    let is_for_third_place = Memo::new(move |_| {
        table.get().is_some_and(|table| session.with(|event| event.is_for_third_place(table.id)))
    });
    view! {
        <div class="badges">
            <Show when=move || is_for_third_place.get()>
                <span class="badge">{words::for_third_place()}</span>
            </Show>
            <Show when=move || table.get().is_some_and(|table| table.forfeit)>
                <span class="badge">{words::forfeit()}</span>
            </Show>
            {move || rare.get().map(|rare| view! { <span class="badge entered">{describe(rare)}</span> })}
            <Show when=move || table.get().is_some_and(|table| table.rematch)>
                <span class="badge">{words::rematch()}</span>
            </Show>
            <Show when=move || extra_time.read().is_some()>
                <span class="badge">{extra_time}</span>
            </Show>
        </div>
    }
}
