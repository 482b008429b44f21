use leptos::prelude::*;
use turnierwart_tournament::Id;

use crate::route::{Route, Tab};
use crate::state::clock::use_clock;
use crate::state::events::{Listing, Role};
use crate::text::{self, events as words};
use crate::widgets::clock::{ClockBar, mood, progress, reading};

#[component]
pub fn RunningEvents(running: Memo<Vec<Listing>>) -> impl IntoView {
    let card = move |id: Id| {
        // The card outlives its event by a moment, and then keeps what it last showed.
        let listing = Memo::new(move |last: Option<&Option<Listing>>| {
            let found = running.read().iter().find(|listing| listing.summary.id == id).cloned();
            found.or_else(|| last?.clone())
        });
        move || listing.get().map(|listing| view! { <RunningEvent listing /> })
    };
    let ids = move || running.read().iter().map(|listing| listing.summary.id).collect::<Vec<_>>();
    view! { <For each=ids key=|id| *id children=card /> }
}

#[component]
fn RunningEvent(listing: Listing) -> impl IntoView {
    let (clocks, Listing { summary, local, .. }) = (use_clock(), listing);
    let clock = summary.clock.filter(|clock| clock.has_started() && !clock.has_stopped());
    let details = [
        Some(summary.phase.label(text::language())),
        Some(text::common::player_count(summary.players)),
        (local.role != Role::Leading).then(|| words::watching().into()),
        local.set_aside.then(|| words::second_copy().into()),
    ];
    let time = clock.map(|clock| {
        let time = Memo::new(move |_| reading(clock.left(clocks.now())));
        let status = Memo::new(move |_| progress(&clock, clocks.now()));
        view! {
            <p class="running-clock"><span class="clock-time">{time}</span> " " <small>{status}</small></p>
            <ClockBar clock=Some(clock) />
        }
    });
    let mood = Memo::new(move |_| clock.map_or("", |clock| mood(&clock, clocks.now())));
    view! {
        <a class=move || format!("running felt {}", mood.get()) href=Route::Event(summary.id, Tab::Round).href()>
            <div>
                <p class="kicker">{words::running()}</p>
                <h2 class="serif">{summary.title}</h2>
                <p class="hint">{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            </div>
            {time}
        </a>
    }
}
