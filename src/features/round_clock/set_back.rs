use leptos::prelude::*;
use turnierwart_tournament::ClockCommand;

use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::clock as words;
use crate::ui::{Banner, Button, Kind, Tone};

/// Says so when the device's time has gone back, which adds as much to a running clock.
#[component]
pub fn TimeSetBack() -> impl IntoView {
    let (session, clocks) = (use_session(), use_clock());
    let clock = Memo::new(move |_| session.clock());
    let minutes = Memo::new(move |_| {
        i32::try_from((clocks.set_back_by(&clock.get()?)? + 30_000) / 60_000).ok()
    });
    move || {
        let minutes = minutes.get()?;
        let take_off = move || session.set_clock(ClockCommand::Add(-minutes));
        Some(view! {
            <Banner tone=Tone::Warning message=words::time_set_back(minutes)>
                <Show when=move || session.leads()>
                    <Button kind=Kind::Quiet on_press=take_off>{words::take_off(minutes)}</Button>
                </Show>
            </Banner>
        })
    }
}
