use leptos::prelude::*;
use turnierwart_tournament::{Event, Phase};

use crate::platform::system;
use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::events as words;
use crate::ui::Hint;

/// It is an estimate, so it is rounded up to this many milliseconds.
const FIVE_MINUTES: i64 = 300_000;

#[component]
pub fn ExpectedEnd() -> impl IntoView {
    let (session, clocks) = (use_session(), use_clock());
    // A change of time zone moves the written time, and no moment.
    let minute = Memo::new(move |_| (clocks.now() / 60_000, system::utc_offset_minutes()));
    let end = Memo::new(move |_| {
        let end = (minute.get(), session.with(|event| event.expected_end(system::now()))?);
        Some((end.0, (end.1 + FIVE_MINUTES - 1) / FIVE_MINUTES * FIVE_MINUTES))
    });
    let is_final = Memo::new(
        move |_| matches!(session.with(Event::phase), Phase::Cut { round, of } if round == of),
    );
    let line = move || match is_final.get() {
        true => Some(words::untimed_final().to_owned()),
        false => end
            .get()
            .map(|(_, end)| words::expected_end(system::format_time(end).replace(' ', "\u{a0}"))),
    };
    view! { <Hint centred=true>{line}</Hint> }
}
