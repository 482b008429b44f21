//! Entering results by keyboard.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, KeyboardEvent};

pub(super) fn focus(selector: &str) {
    focus_element(document().query_selector(selector).ok().flatten());
}

fn focus_element(element: Option<web_sys::Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// The list grows one table ahead of the focus: quick typing outruns its growth on scrolling, and
/// the next digit would overwrite this table's result.
fn focus_next(card: &web_sys::Element) {
    let next = card.next_element_sibling();
    if next.as_ref().and_then(|next| next.next_element_sibling()).is_none()
        && let Ok(Some(show_more)) = document().query_selector(".tables ~ .list-end button")
    {
        show_more.unchecked_into::<HtmlElement>().click();
    }
    focus_element(next);
}

/// A digit presses that result button of the table in focus; the arrows move between tables.
pub(super) fn navigate(key: &KeyboardEvent, query: RwSignal<String>) {
    let Ok(Some(card)) = event_target::<web_sys::Element>(key).closest(".table") else { return };
    match key.key().as_str() {
        _ if key.ctrl_key() || key.alt_key() || key.meta_key() => return,
        "ArrowDown" => focus_next(&card),
        "ArrowUp" => focus_element(card.previous_element_sibling()),
        digit @ ("1" | "2" | "3" | "4" | "5" | "6" | "7") => {
            let Ok(Some(button)) = card.query_selector(&format!(".result:nth-of-type({digit})"))
            else {
                return;
            };
            let score = button.text_content().unwrap_or_default();
            button.unchecked_into::<HtmlElement>().click();
            if query.read_untracked().is_empty() {
                focus_next(&card);
                if card.next_element_sibling().is_none() {
                    // After the last table, Enter takes the step that its result has unblocked.
                    spawn_local(async { focus(".next-step .primary") });
                }
            } else {
                // The table goes out of sight with the search.
                let table = card.get_attribute("aria-label").unwrap_or_default();
                if card.query_selector(".result:disabled").is_ok_and(|found| found.is_none()) {
                    crate::ui::notice::show(&format!("{table} · {score}"));
                }
                query.set(String::new());
                focus(".table-tools input");
            }
        }
        _ => return,
    }
    key.prevent_default();
}
