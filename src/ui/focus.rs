//! Where the keyboard's focus is.

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

const TEXT_FIELDS: &str = "textarea, input:not([type=radio], [type=checkbox], [type=range])";

fn focused_field() -> Option<HtmlElement> {
    let focused = document().active_element()?;
    focused.matches(TEXT_FIELDS).ok()?.then(|| focused.unchecked_into())
}

/// Whether keys go into a field, and so are no shortcuts.
pub fn is_typing() -> bool {
    focused_field().is_some()
}

/// Whether nothing has the focus, as when the focused control has just gone.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// Calls back when the window loses the focus, is hidden or comes back, while the caller lives.
pub fn on_window_left(callback: impl Fn() + Copy + 'static) {
    StoredValue::new_local([
        EventListener::new(&window(), "blur", move |_| callback()),
        EventListener::new(&document(), "visibilitychange", move |_| callback()),
    ]);
}

/// Makes a field that is being typed in hand over its text now, while its screen is still there.
pub fn finish_typing() {
    if let Some(field) = focused_field() {
        let _ = field.blur();
    }
}
