//! The first tab of an event: seats before round 1, then the tables.

mod byes;
mod early;
mod keys;
mod line_up;
mod new_draw;
mod pod_switcher;
mod robin;
mod seats;
mod table_list;
mod tables;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use new_draw::NewDrawOffer;
use pod_switcher::PodSwitcher;
use robin::RoundRobin;
use seats::Preparation;
use tables::RoundTables;
use turnierwart_tournament::{Event, RoundId};

use crate::state::events::use_session;
use crate::text;
use crate::ui::{Chip, Hint};

#[component]
pub fn RoundTab() -> impl IntoView {
    let session = use_session();
    let pod = Memo::new(move |_| session.pod());
    // `None` stands for the seats of the draft that is under way.
    let rounds = Memo::new(move |_| {
        session.with(|event| {
            let last = event.round_in(pod.get());
            let mut rounds: Vec<_> = event.round_ids().into_iter().map(Some).collect();
            rounds.retain(|&round| round <= last);
            rounds.extend(event.is_before_play().then_some(None));
            rounds
        })
    });
    let picked = RwSignal::new(None);
    // A pick holds until the list of rounds changes; then the current round is shown again.
    Effect::watch(move || (rounds.track(), pod.track()), move |_, _, _| picked.set(None), false);
    let shown = Memo::new(move |_| {
        let rounds = rounds.read();
        picked.get().filter(|round| rounds.contains(round)).or(rounds.last().copied()).flatten()
    });
    let chip = move |round: Option<RoundId>| {
        let label = move || {
            session.with(|event| match round {
                Some(round) => event.round_label(round, text::language()),
                None => event.phase().label(text::language()),
            })
        };
        let pressed = Signal::derive(move || shown.get() == round);
        view! { <Chip pressed on_press=move || picked.set(Some(round))>{label}</Chip> }
    };
    let body = move |(shown, pod): (Option<RoundId>, Option<usize>)| match shown {
        None if session.peek(Event::has_only_records) => {
            EitherOf3::A(view! { <Hint>{text::import::only_records()}</Hint> }.into_any())
        }
        None => EitherOf3::A(view! { <Preparation /> }.into_any()),
        Some(RoundId::RoundRobin) => EitherOf3::B(view! { <RoundRobin /> }),
        Some(round) => EitherOf3::C(view! { <RoundTables round pod /> }),
    };
    view! {
        <div class="round-tab">
            <Show when=move || pod.get().is_some()><PodSwitcher /></Show>
            <Show when=move || { rounds.read().len() > 1 }>
                <div class="round-switcher">
                    <div><For each=move || rounds.get() key=|round| *round children=chip /></div>
                </div>
            </Show>
            // Keyed, so that each round starts with its own search and its own cards.
            <For each=move || [(shown.get(), pod.get())] key=|shown| *shown children=body />
            <NewDrawOffer on_answer=move || picked.set(None) />
        </div>
    }
}
