use leptos::prelude::*;

use crate::route::{Route, Tab, use_router};
use crate::state::clock::use_clock;
use crate::text::clock as words;
use crate::ui::{Icon, Symbol};
use crate::widgets::clock::{mood, reading};

/// A running clock in the header of every page that does not show that clock itself.
#[component]
pub fn HeaderClock() -> impl IntoView {
    let (clocks, router) = (use_clock(), use_router());
    let shown = Memo::new(move |_| {
        let is_elsewhere =
            |id| ![Route::Events, Route::Event(id, Tab::Round)].contains(&router.current());
        let others = clocks.running().into_iter().filter(|running| is_elsewhere(running.event));
        others.min_by_key(|running| running.clock.ends_at().unwrap_or(i64::MAX))
    });
    move || {
        let running = shown.get()?;
        let (clock, is_audible, is_paused) =
            (running.clock, running.is_audible, !running.is_counting());
        let time = Memo::new(move |_| reading(clock.left(clocks.now())));
        let class = Memo::new(move |_| format!("clock-chip {}", mood(&clock, clocks.now())));
        let symbol = move || match is_audible && !clocks.can_sound() {
            _ if is_paused => Symbol::Pause,
            true => Symbol::Muted,
            false => Symbol::Clock,
        };
        Some(view! {
            <a class=class href=Route::Event(running.event, Tab::Round).href() title=words::of_event(&running.title)>
                <Icon symbol />
                {running.pods.map(|pods| view! { <small>{pods}</small> " " })}
                {time}
                {is_paused.then(|| view! { <span class="visually-hidden">" " {words::paused()}</span> })}
            </a>
        })
    }
}
