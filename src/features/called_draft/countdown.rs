use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::DraftTask;

use super::cues;
use crate::state::clock::use_clock;
use crate::text::draft as words;
use crate::ui::{Icon, Symbol};
use crate::widgets::draft_call::DraftCall;

/// The seconds in a ring that empties, and what to do in them.
#[component]
pub(super) fn Countdown(call: Memo<DraftCall>) -> impl IntoView {
    let clock = use_clock();
    let figure = move || {
        let DraftCall { stage, seconds, .. } = call.get();
        let symbol = match (stage.task, seconds) {
            (DraftTask::Pass, _) if stage.passes_left() => Symbol::Back,
            (DraftTask::Pass, _) => Symbol::Forward,
            (_, Some(seconds)) => return Either::Left(seconds),
            (DraftTask::Done, _) => Symbol::Check,
            (_, None) => Symbol::Cards,
        };
        Either::Right(view! { <Icon symbol /> })
    };
    let ring = move || {
        let DraftCall { stage, seconds, .. } = call.get();
        let share = seconds.zip(stage.seconds()).map(|(left, all)| 100 * left / u64::from(all));
        format!("--left: {}%", share.unwrap_or(100))
    };
    let note = move || match call.get() {
        call if call.is_paused() => words::paused(),
        call if call.is_running && !clock.can_sound() => words::tap_for_sound(),
        DraftCall { stage, .. } => match stage.task {
            DraftTask::Open | DraftTask::Pick if stage.passes_left() => words::goes_left(),
            DraftTask::Open | DraftTask::Pick => words::goes_right(),
            _ => "",
        },
    };
    let instruction = Memo::new(move |_| call.get().instruction());
    view! {
        <div
            class="draft-countdown felt"
            class:passing=move || call.get().stage.task == DraftTask::Pass
            class:soon=move || matches!(call.get().seconds, Some(..=cues::COUNTDOWN))
            class:paused=move || call.get().is_paused()
        >
            <p>{move || call.get().progress()}</p>
            <div class="draft-ring" role="timer" style=ring>{figure}</div>
            <h2 class="serif" aria-live="polite">{instruction}</h2>
            <p class="draft-note">{note}</p>
        </div>
    }
}
