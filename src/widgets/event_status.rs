use leptos::prelude::*;
use turnierwart_tournament::Phase;

use crate::state::events::use_session;
use crate::state::saving::SaveState;
use crate::text::{self, events as words};

/// Where the event stands, and whether it is saved.
#[component]
pub fn EventStatus() -> impl IntoView {
    let session = use_session();
    let phase = Memo::new(move |_| {
        session.with(|event| match (event.phase(), session.pod()) {
            (Phase::Swiss { of, .. }, Some(pod)) => {
                let round = Phase::Swiss { round: event.pod_round(pod), of };
                format!("{} · {}", text::rounds::pod(pod + 1), round.label(text::language()))
            }
            (phase, _) => phase.label(text::language()),
        })
    });
    let saving = Memo::new(move |_| match session.saving() {
        SaveState::Done => ("saved", words::saved()),
        SaveState::Busy => ("saving", words::saving()),
        SaveState::Failed(_) => ("failed", words::not_saved()),
    });
    view! {
        <span class="phase">{phase}</span>
        " "
        <span data-saving=move || saving.get().0>{move || saving.get().1}</span>
    }
}
