use leptos::ev;
use leptos::prelude::*;
use turnierwart_tournament::Event;
use wasm_bindgen::JsCast;

use crate::state::events::use_session;
use crate::text::events as words;
use crate::ui::{IconButton, Symbol};
use crate::widgets::commands::use_commands;

/// Also answers Ctrl+Z, and Ctrl+Shift+Z for redo.
#[component]
pub fn UndoButton() -> impl IntoView {
    let (session, commands) = (use_session(), use_commands());
    let shortcuts = window_event_listener(ev::keydown, move |key| {
        if (key.ctrl_key() || key.meta_key())
            && key.key().eq_ignore_ascii_case("z")
            && !has_typed_text()
        {
            key.prevent_default();
            if key.shift_key() { commands.redo() } else { commands.undo() }
        }
    });
    on_cleanup(move || shortcuts.remove());
    let cannot_undo = Memo::new(move |_| !(session.with(Event::can_undo) && session.leads()));
    view! { <IconButton icon=Symbol::Undo label=words::undo() disabled=cannot_undo on_press=move || commands.undo() /> }
}

/// Then the keys undo the typing. An empty search field, where entry by keyboard rests, has none.
fn has_typed_text() -> bool {
    document().active_element().is_some_and(|focused| {
        let input = focused.dyn_ref::<web_sys::HtmlInputElement>();
        focused.tag_name() == "TEXTAREA" || input.is_some_and(|input| !input.value().is_empty())
    })
}
