//! The top of the big screen: the event, what is going on, and the time left for it.

use leptos::prelude::*;
use turnierwart_tournament::{Clock, Id, Phase};

use crate::features::{clock, draft_timer};
use crate::store::Session;
use crate::text;

#[derive(Default, PartialEq)]
struct Headline {
    activity: String,
    time: String,
    mood: &'static str,
}

pub(super) fn show(session: Session) -> AnyView {
    let title = Memo::new(move |_| session.with(|event| event.settings().title.clone()));
    Effect::new(move || {
        document().set_title(&format!("{} – {}", title.get(), text::events::big_screen()))
    });
    let state = Memo::new(move |_| session.with(|event| (event.phase(), event.clock())));
    let shown = Memo::new(move |_| {
        let (phase, clock) = state.get();
        headline(session.id, phase, clock.filter(|clock| !clock.has_stopped()))
    });
    view! {
        <header>
            <div>
                <h1>{move || title.get()}</h1>
                <p>{move || shown.read().activity.clone()}</p>
            </div>
            <span role="timer" class=move || format!("display-clock {}", shown.read().mood)>
                {move || shown.read().time.clone()}
            </span>
        </header>
    }
    .into_any()
}

fn headline(event: Id, phase: Phase, clock: Option<Clock>) -> Headline {
    let label = phase.label(text::language());
    let timed = |activity: &str, clock: Clock| Headline {
        activity: format!("{activity} · {}", clock::progress(&clock)),
        time: clock::reading(clock.left(clock::now())),
        mood: clock::mood(&clock),
    };
    match (phase, clock) {
        (Phase::Preparing, Some(clock)) if clock.has_started() => {
            timed(text::clock::deck_building(), clock)
        }
        (Phase::Preparing, _) => {
            let (activity, time) = draft_timer::call(event).unwrap_or((label, String::new()));
            Headline { activity, time, mood: "" }
        }
        (_, Some(clock)) => timed(&label, clock),
        (_, None) => Headline { activity: label, ..Headline::default() },
    }
}
