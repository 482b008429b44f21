//! "Table 2, against Bert", and the time left.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use turnierwart_tournament::snapshot::{Entrant, Group, Place, Time};

use crate::text::{self, page as words};

/// By then the round is long over, and the link an old one.
const LONGEST_OVERTIME_SECONDS: i64 = 60 * 60;

#[component]
pub fn OwnPlace(
    group: Group,
    place: Place,
    player: Entrant,
    #[prop(into)] on_other: Callback<()>,
) -> impl IntoView {
    let headline = match place {
        Place::Table(number, _) => words::table(number),
        Place::Seat(number, _) => words::seat(number),
        Place::Bye(_) => words::bye().into(),
        Place::NoMatch(_) => words::no_match().into(),
    };
    let opponent = place.opponent_of(&player.name).map(|opponent| {
        let record = (opponent.rank > 0).then(|| opponent.record_label());
        view! {
            <p class="opponent">{words::against()} " " <bdi>{opponent.name.clone()}</bdi></p>
            <p class="hint">{record}</p>
        }
    });
    let standing = (player.rank > 0).then(|| words::standing(player.record_label(), player.rank));
    let time = match group.time {
        Time::EndsAt(end) => view! { <Countdown end /> }.into_any(),
        Time::Paused => view! { <p>{words::paused()}</p> }.into_any(),
        Time::Untimed => view! { <p>{words::untimed()}</p> }.into_any(),
    };
    view! {
        <section class="card own-place">
            <p class="kicker">{group.label}</p>
            <h2>{headline}</h2>
            {opponent}
        </section>
        <section class="card felt">{time}</section>
        <section class="card me">
            <p><b><bdi>{player.name}</bdi></b> <span class="hint">{standing}</span></p>
            <button on:click=move |_| on_other.run(())>{words::not_me()}</button>
        </section>
    }
}

#[component]
fn Countdown(end: u32) -> impl IntoView {
    let seconds_left = move || i64::from(end) - (js_sys::Date::now() / 1000.0) as i64;
    let left = RwSignal::new(seconds_left());
    StoredValue::new_local(Interval::new(250, move || _ = left.try_set(seconds_left())));
    let reading = move || match left.get() {
        left if left < -LONGEST_OVERTIME_SECONDS => words::over().to_owned(),
        left => {
            let (sign, seconds) = (if left > 0 { "" } else { "+" }, left.abs());
            format!("{sign}{:02}:{:02}", seconds / 60, seconds % 60)
        }
    };
    view! {
        <p class="clock" role="timer" class:over=move || { left.get() <= 0 }>{reading}</p>
        <p>{words::ends(text::moment(end))}</p>
    }
}
