//! The clock of an event's current round with its controls, and when the evening will end.

mod adjust;
mod expected_end;
mod set_back;

use adjust::AdjustClock;
pub use expected_end::ExpectedEnd;
use leptos::prelude::*;
pub use set_back::TimeSetBack;
use turnierwart_tournament::{Clock, ClockCommand, Event};

use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::clock as words;
use crate::ui::{IconButton, Symbol, use_sheet};
use crate::widgets::clock::{ClockBar, mood, progress, reading};

/// Nothing where there is no clock, as in a final.
#[component]
pub fn RoundClock(
    /// On a felt of its own, instead of on that of the header.
    #[prop(optional)]
    as_card: bool,
) -> impl IntoView {
    let (session, clocks) = (use_session(), use_clock());
    let clock = Memo::new(move |_| session.clock());
    let read = move |read: fn(&Clock, i64) -> String| {
        Memo::new(move |_| clock.get().map(|clock| read(&clock, clocks.now())).unwrap_or_default())
    };
    let time = read(|clock, now| reading(clock.left(now)));
    let mood = read(|clock, now| mood(clock, now).to_owned());
    let progress = read(progress);
    let status = Memo::new(move |_| match clock.get()? {
        clock if clock.ends_at().is_some() && session.leads() && !clocks.can_sound() => {
            Some(words::tap_for_sound().into())
        }
        clock if !clock.has_started() && session.with(Event::is_before_play) => {
            let is_registering = session.with(Event::building_minutes_ahead).is_some();
            Some(if is_registering { words::registering() } else { words::deck_building() }.into())
        }
        _ => Some(progress.get()),
    });
    let class =
        move || format!("clock {} {}", mood.get(), if as_card { "clock-card felt" } else { "" });
    view! {
        <Show when=move || clock.read().is_some()>
            <div class=class>
                <span class="clock-time" role="timer">{time}</span>
                <span class="clock-status">{status}</span>
                <span class="clock-controls">
                    <Show when=move || session.leads() && clock.get().is_some_and(|clock| !clock.has_stopped())>
                        <Controls clock />
                    </Show>
                </span>
                <ClockBar clock />
            </div>
        </Show>
    }
}

#[component]
fn Controls(clock: Memo<Option<Clock>>) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let is_running = Memo::new(move |_| clock.get().is_some_and(|clock| clock.ends_at().is_some()));
    let toggle = move || {
        let command =
            if is_running.get_untracked() { ClockCommand::Pause } else { ClockCommand::Start };
        session.set_clock(command);
    };
    view! {
        <IconButton icon=Symbol::Sliders label=words::adjust() on_press=move || sheet.open(words::adjust(), AdjustClock) />
        // After a draw, the main button starts it.
        <Show when=move || !session.with(|event| event.awaits_clock_in(session.pod()))>
            <span class="clock-toggle">
                <IconButton
                    icon=move || if is_running.get() { Symbol::Pause } else { Symbol::Play }
                    label=move || if is_running.get() { words::pause() } else { words::start() }
                    on_press=toggle
                />
            </span>
        </Show>
    }
}
