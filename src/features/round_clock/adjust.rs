use leptos::prelude::*;
use turnierwart_tournament::{ClockCommand, limits};

use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::clock as words;
use crate::ui::{Button, Hint, Stepper, Symbol, use_sheet};
use crate::widgets::clock::reading;

/// The sheet that adds minutes to the clock, or sets it anew.
#[component]
pub fn AdjustClock() -> impl IntoView {
    let (session, clocks, sheet) = (use_session(), use_clock(), use_sheet());
    let send = move |command| session.set_clock(command);
    let time = Memo::new(move |_| session.clock().map(|clock| reading(clock.left(clocks.now()))));
    let add = move |minutes: i32| {
        let label = format!("{}{} min", if minutes < 0 { "−" } else { "+" }, minutes.abs());
        view! { <Button repeats=true on_press=move || send(ClockCommand::Add(minutes))>{label}</Button> }
    };
    let reset = move |minutes: u32| {
        sheet.close();
        send(ClockCommand::Set(minutes));
    };
    let preset = move |&minutes: &u32| view! { <Button on_press=move || reset(minutes)>{words::reset_to(minutes)}</Button> };
    let presets =
        session.peek(|event| if event.is_before_play() { event.building_minutes() } else { &[] });
    let length =
        RwSignal::new(untrack(|| session.clock()).map_or(1, |clock| clock.minutes() as usize));
    view! {
        <p class="clock-time">{time}</p>
        <div class="buttons even">{[-5, -1, 1, 5].map(add)}</div>
        <Stepper
            label=words::minutes()
            range=1..=limits::CLOCK_MINUTES as usize
            value=length
            on_change=move |minutes: usize| length.set(minutes)
        />
        <div class="buttons">
            <Button icon=Symbol::Undo on_press=move || reset(length.get_untracked() as u32)>{words::reset()}</Button>
            {presets.iter().map(preset).collect_view()}
        </div>
        <Hint>{words::locked_phone()}</Hint>
    }
}
