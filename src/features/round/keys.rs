//! Entering results by keyboard, and where the focus goes afterwards.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent};

use crate::state::notices::{Notices, use_notices};
use crate::ui::{LongList, Sheet, focus_is_lost, is_typing, use_sheet};
use crate::widgets::table_card::result_for_key;

const SEARCH: &str = ".table-tools input";
const OPEN_TABLE: &str = ".tables .table:not(.done)";
const ANY_TABLE: &str = ".tables .table";
const NEXT_MATCH: &str = ".up-next .row";
const NEXT_STEP: &str = ".next-step .primary";

#[derive(Clone, Copy)]
pub struct Keys {
    list: LongList,
    query: RwSignal<String>,
    only_open: RwSignal<bool>,
    notices: Notices,
    sheet: Sheet,
}

impl Keys {
    /// From now on "/" leads to the search or, without one, to what waits for a result.
    pub fn listen(list: LongList, query: RwSignal<String>, only_open: RwSignal<bool>) -> Self {
        let sheet = use_sheet();
        let slash = window_event_listener(leptos::ev::keydown, move |key| {
            if key.key() == "/" && !is_typing() && !sheet.is_open() {
                key.prevent_default();
                focus(first_of(&[SEARCH, OPEN_TABLE, ANY_TABLE, NEXT_MATCH]));
            }
        });
        on_cleanup(move || slash.remove());
        Self { list, query, only_open, notices: use_notices(), sheet }
    }

    /// A digit presses that result button of the table in focus; the arrows move between tables.
    pub fn press(self, key: &KeyboardEvent) {
        let target = event_target::<Element>(key);
        let Ok(Some(card)) = target.closest(".table") else { return };
        let leaves_with_button = self.only_open.get() && target.class_list().contains("result");
        match (key.key().as_str(), result_for_key(key)) {
            (_, Some((card, button))) => self.enter(&card, &button),
            ("Enter" | " ", _) if leaves_with_button => self.enter(&card, target.unchecked_ref()),
            ("ArrowDown", _) => self.focus_next(&card),
            ("ArrowUp", _) => focus(card.previous_element_sibling()),
            _ => return,
        }
        key.prevent_default();
    }

    fn enter(self, card: &Element, button: &HtmlElement) {
        let earlier_notice = self.notices.current();
        button.click();
        if self.sheet.is_open() {
            return;
        }
        if !self.query.read().is_empty() {
            // The table goes out of sight with the search.
            if self.notices.current() == earlier_notice {
                let table = card.get_attribute("aria-label").unwrap_or_default();
                self.notices.show(format!("{table} · {}", button.inner_text()));
            }
            self.query.set(String::new());
            focus(first_of(&[SEARCH]));
        } else if card.next_element_sibling().is_some() {
            self.focus_next(card);
        } else {
            // Once the result is shown. Enter then takes the step that it has unblocked.
            spawn_local(async {
                let lost = focus_is_lost().then(|| first_of(&[OPEN_TABLE, NEXT_MATCH])).flatten();
                focus(lost.or_else(|| first_of(&[NEXT_STEP])));
            });
        }
    }

    /// The list grows one table ahead of the focus: quick typing outruns its growth on scrolling,
    /// and the next digit would overwrite this table's result.
    fn focus_next(self, card: &Element) {
        let next = card.next_element_sibling();
        if next.as_ref().and_then(Element::next_element_sibling).is_none() {
            self.list.grow();
        }
        focus(next);
    }
}

pub fn focus_first_table() {
    focus(first_of(&[ANY_TABLE]));
}

/// For a tap that removes its own button: the focus goes on to the tables, and nothing scrolls.
pub fn keep_focus() {
    request_animation_frame(|| {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(table) = first_of(&[OPEN_TABLE, ANY_TABLE]).filter(|_| focus_is_lost()) {
            let _ = table.unchecked_into::<HtmlElement>().focus_with_options(&options);
        }
    });
}

fn first_of(selectors: &[&str]) -> Option<Element> {
    selectors.iter().find_map(|selector| document().query_selector(selector).ok()?)
}

fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}
