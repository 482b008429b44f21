//! A clock in words, and as a bar.

use leptos::prelude::*;
use turnierwart_tournament::{Call, Clock};

use crate::platform::system;
use crate::state::clock::use_clock;
use crate::text::clock as words;

const LONGEST_OVERTIME_MS: i64 = (999 * 60 + 59) * 1000;

/// `31:07`, or `+02:15` in overtime.
pub fn reading(left_ms: i64) -> String {
    // The clock of an event that was forgotten would outgrow its place.
    let left_ms = left_ms.max(-LONGEST_OVERTIME_MS);
    let (sign, seconds) = match left_ms {
        1.. => ("", left_ms.unsigned_abs().div_ceil(1000)),
        _ => ("+", left_ms.unsigned_abs() / 1000),
    };
    format!("{sign}{:02}:{:02}", seconds / 60, seconds % 60)
}

/// The class that gives a clock its colour.
pub fn mood(clock: &Clock, now: i64) -> &'static str {
    match clock.call(now) {
        _ if clock.has_stopped() => "stopped",
        _ if !clock.has_started() => "ready",
        _ if clock.ends_at().is_none() => "paused",
        Some(Call::TenMinutes) => "soon",
        Some(Call::Overtime) => "over",
        None => "",
    }
}

/// When the time ends, or why it does not run.
pub fn progress(clock: &Clock, now: i64) -> String {
    match clock.ends_at() {
        _ if clock.has_stopped() => words::all_results_in().into(),
        Some(deadline) if now >= deadline => words::overtime().into(),
        Some(deadline) => words::ends(system::format_time(deadline)),
        None if clock.has_started() => words::paused().into(),
        None => words::not_started().into(),
    }
}

/// How much of its time a clock has used.
#[component]
pub fn ClockBar(#[prop(into)] clock: Signal<Option<Clock>>) -> impl IntoView {
    let clocks = use_clock();
    let used = Memo::new(move |_| {
        let Some(clock) = clock.get() else { return 0 };
        let whole = i64::from(clock.minutes().max(1)) * 60_000;
        ((whole - clock.left(clocks.now())).saturating_mul(100) / whole).clamp(0, 100)
    });
    view! { <div class="clock-bar"><div style:width=move || format!("{}%", used.get())></div></div> }
}
