//! Choosing whose round to show, once pods go on by themselves.

use leptos::prelude::*;
use turnierwart_tournament::{Event, RoundId};

use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{Chip, Chips};
use crate::widgets::clock::reading;

/// Each pod with its round and its clock, so that none is out of sight.
#[component]
pub fn PodSwitcher() -> impl IntoView {
    let (session, time) = (use_session(), use_clock());
    let (clocks, shown) =
        (Memo::new(move |_| session.with(Event::pod_clocks)), Memo::new(move |_| session.pod()));
    let chip = move |pod: usize| {
        let state = Memo::new(move |_| {
            let round = session.with(|event| {
                event.round_label(RoundId::Swiss(event.pod_round(pod)), text::language())
            });
            match clocks.read().iter().find(|(pods, _)| pods.contains(&pod)) {
                Some((_, clock)) if !clock.has_stopped() => {
                    format!("{round} · {}", reading(clock.left(time.now())))
                }
                _ => format!("{round} ✓"),
            }
        });
        view! {
            <Chip pressed=Signal::derive(move || shown.get() == Some(pod)) on_press=move || session.show_pod(pod)>
                {words::pod(pod + 1)} " " <small>{state}</small>
            </Chip>
        }
    };
    view! {
        <div class="pod-switcher">
            <Chips one_line=true>
                <For each=move || 0..session.with(Event::pod_count) key=|pod| *pod children=chip />
            </Chips>
        </div>
    }
}
