//! What has been said, with words that can be tapped.

use std::cell::Cell;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use turnierwart_adventure::{Action, Block, Quest, Role, Span};
use wasm_bindgen::prelude::*;
use web_sys::{FocusOptions, HtmlElement, ResizeObserver};

use super::parts::{key, label};
use super::sitting::{self, Tray, Turn};
use crate::text::adventure as words;
use crate::ui::{self, group, live};

/// The empty space below the last line, and a little for rounding.
const MARGIN_PX: i32 = 24;

pub fn log() -> AnyView {
    let log = NodeRef::<Div>::new();
    let newest = Memo::new(|_| sitting::read(|now| Some(now.turns.last()?.number)).flatten());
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
    let more =
        live(move || has_more.get().then(|| ui::icon_button("south", words::read_on(), read_on)));
    let turns = || sitting::read(|sitting| sitting.turns.clone()).unwrap_or_default();
    let is_typing = move || skipped.get() != newest.get();
    view! {
        <div
            class="transcript"
            class:typing=is_typing
            role="log"
            tabindex="0"
            aria-label=words::transcript()
            node_ref=log
            on:pointerdown=move |_| skipped.set(newest.get_untracked())
            on:scroll=move |event| note_rest(&event_target(&event), has_more)
        >
            {ui::keyed(turns, |turn| turn.number, turn)}
        </div>
        {group("read-on", vec![more])}
    }
    .into_any()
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
    let has_rest = log.scroll_height() - log.scroll_top() - log.client_height() > MARGIN_PX;
    has_more.try_maybe_update(|has_more| (std::mem::replace(has_more, has_rest) != has_rest, ()));
}

/// The tray and the on-screen keyboard take their room from the transcript.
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

fn turn(turn: Arc<Turn>) -> AnyView {
    let stay = turn.stay;
    let writer = Writer { stay, words: Cell::new(0) };
    let echo = (!turn.command.is_empty()).then(|| label("echo", &turn.command));
    let blocks: Vec<_> = echo
        .into_iter()
        .chain(turn.blocks.iter().filter_map(|block| writer.block(block)))
        .collect();
    view! { <div class="turn" tabindex="-1">{blocks}</div> }.into_any()
}

/// Numbers the words of a turn; the style sheet makes a typewriter of that. The whole text is there
/// from the start, so nothing jumps and a screen reader need not wait.
struct Writer {
    stay: u32,
    words: Cell<u32>,
}

impl Writer {
    fn timing(&self) -> String {
        format!("--word:{}", self.words.replace(self.words.get() + 1))
    }

    fn block(&self, block: &Block) -> Option<AnyView> {
        let timing = self.timing();
        let (class, content) = match block {
            Block::Heading(name) => {
                ("room-name", vec![view! { <h2>{name.clone()}</h2> }.into_any()])
            }
            Block::Text(spans) => {
                ("passage", spans.iter().flat_map(|span| self.span(span)).collect())
            }
            Block::Note(note) => ("note", vec![label("", note)]),
            Block::Quest(quest) => ("news", news(quest)),
            Block::List { label: name, entries } => {
                let mut content = vec![label("list-name", name)];
                for (index, entry) in entries.iter().enumerate() {
                    content.push(label("", if index == 0 { " " } else { ", " }));
                    content.extend(self.span(entry));
                }
                ("passage", content)
            }
            Block::Choices(choices) => ("choices", choices.iter().map(choice).collect()),
            Block::Rule => ("rule", Vec::new()),
            Block::Art(art) => {
                ("art", vec![view! { <pre aria-hidden="true">{art.clone()}</pre> }.into_any()])
            }
            _ => return None,
        };
        Some(view! { <div class=class style=timing>{content}</div> }.into_any())
    }

    fn span(&self, span: &Span) -> Vec<AnyView> {
        let class = role_class(span.role);
        let Some(command) = span.command.clone() else {
            let word = |word: &str| {
                view! { <span class=class style=self.timing()>{word.to_owned()}</span> }.into_any()
            };
            return span.text.split_inclusive(' ').map(word).collect();
        };
        let (stay, subject) = (self.stay, span.subject.clone());
        let named = subject.clone();
        let is_live = Memo::new(move |_| {
            let is_in_view = |now: &sitting::Sitting| {
                now.stay == stay
                    && now.status.ending.is_none()
                    && named.as_ref().is_none_or(|id| now.subject(id).is_some())
            };
            sitting::read(is_in_view) == Some(true)
        });
        let tap = move || match &subject {
            _ if !is_live.get_untracked() => {}
            Some(id) => sitting::touch(id),
            None => sitting::play_then(&command, Tray::Closed),
        };
        let tap_by_key = tap.clone();
        let on_key = move |event: web_sys::KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
                tap_by_key();
            }
        };
        // A real button would not wrap with its sentence.
        let word = view! {
            <span
                class=class
                style=self.timing()
                role=move || is_live.get().then_some("button")
                tabindex=move || is_live.get().then_some("0")
                on:click=move |_| tap()
                on:keydown=on_key
            >
                {span.text.clone()}
            </span>
        };
        vec![word.into_any()]
    }
}

pub fn role_class(role: Role) -> &'static str {
    match role {
        Role::Plain => "",
        Role::Item => "as-item",
        Role::Scenery => "as-scenery",
        Role::Person => "as-person",
        Role::Exit => "as-exit",
        Role::Danger => "as-danger",
    }
}

fn news(quest: &Quest) -> Vec<AnyView> {
    let symbol = if quest.goal.is_some() { "flag" } else { "check" };
    let goal = quest.goal.as_deref().unwrap_or(words::quest_done());
    vec![ui::icon(symbol), group("", vec![label("quest-name", &quest.name), label("", goal)])]
}

fn choice(action: &Action) -> AnyView {
    let command = action.command.clone();
    key("chip", "", &action.label, move || sitting::play_then(&command, Tray::Closed))
}
