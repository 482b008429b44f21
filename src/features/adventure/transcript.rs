//! What has been said so far, scrolled to the newest answer.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{FocusOptions, HtmlElement, ResizeObserver};

use super::turn::TurnText;
use crate::state::adventure::use_adventure;
use crate::text::adventure as words;
use crate::ui::{IconButton, Symbol};

/// The empty space below the last line, and a little for rounding.
const MARGIN_PX: i32 = 24;

#[component]
pub fn Transcript() -> impl IntoView {
    let (adventure, log) = (use_adventure(), NodeRef::<Div>::new());
    let turns = move || adventure.with(|session| session.turns.clone()).unwrap_or_default();
    let newest = Memo::new(move |_| turns().last().map(|turn| turn.number));
    // The turn whose typewriter the player has cut short.
    let skipped = RwSignal::new(None);
    let has_more = RwSignal::new(false);
    Effect::new(move || {
        newest.track();
        request_animation_frame(move || {
            if let Some(log) = log.try_get_untracked().flatten() {
                show_newest(&log, has_more);
                rescue_focus(&log);
            }
        });
    });
    log.on_load(move |log| follow_size(log.into(), has_more));
    let read_on = move || {
        if let Some(log) = log.get_untracked() {
            log.set_scroll_top(log.scroll_top() + log.client_height() * 3 / 4);
        }
    };
    view! {
        <div
            class="transcript"
            class:typing=move || skipped.get() != newest.get()
            role="log"
            tabindex="0"
            aria-label=words::transcript()
            node_ref=log
            on:pointerdown=move |_| skipped.set(newest.get_untracked())
            on:scroll=move |scroll| note_rest(&event_target(&scroll), has_more)
        >
            <For each=turns key=|turn| turn.number let(turn)><TurnText turn /></For>
        </div>
        <div class="read-on">
            <Show when=move || has_more.get()>
                <IconButton icon=Symbol::South label=words::read_on() on_press=read_on />
            </Show>
        </div>
    }
}

fn newest_turn(log: &HtmlElement) -> Option<HtmlElement> {
    log.last_element_child().map(JsCast::unchecked_into)
}

/// A long answer is shown from its beginning, a short one with what came before it.
fn show_newest(log: &HtmlElement, has_more: RwSignal<bool>) {
    if let Some(turn) = newest_turn(log) {
        log.set_scroll_top(turn.offset_top());
    }
    note_rest(log, has_more);
}

/// A text that breaks off between two paragraphs would look finished.
fn note_rest(log: &HtmlElement, has_more: RwSignal<bool>) {
    has_more.try_set(log.scroll_height() - log.scroll_top() - log.client_height() > MARGIN_PX);
}

/// The panel and the on-screen keyboard take their room from the transcript.
fn follow_size(log: HtmlElement, has_more: RwSignal<bool>) {
    let watched = log.clone();
    let on_resize = Closure::<dyn Fn()>::new(move || show_newest(&log, has_more)).into_js_value();
    if let Ok(observer) = ResizeObserver::new(on_resize.unchecked_ref()) {
        observer.observe(&watched);
    }
}

/// A command often removes the button that gave it. The keyboard then goes on from the answer.
fn rescue_focus(log: &HtmlElement) {
    let is_lost = document().active_element().is_none_or(|focused| {
        let is_heading = focused.tag_name() == "H1";
        is_heading || focused.unchecked_into::<HtmlElement>().offset_parent().is_none()
    });
    if let Some(turn) = newest_turn(log).filter(|_| is_lost) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = turn.focus_with_options(&options);
    }
}
