//! The few elements that the game's screens are made of. Few element types keep the bundle small.

use std::rc::Rc;

use leptos::prelude::*;

use crate::ui;

pub fn label(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

/// An empty symbol is left out.
pub fn key(
    class: &'static str,
    symbol: &'static str,
    text: &str,
    press: impl Fn() + 'static,
) -> AnyView {
    pressable(class, None, captioned(symbol, text), Rc::new(press))
}

pub fn captioned(symbol: &'static str, text: &str) -> Vec<AnyView> {
    let symbol = (!symbol.is_empty()).then(|| ui::icon(symbol));
    symbol.into_iter().chain([label("caption", text)]).collect()
}

/// `is_on` is for a button that stays down.
pub fn pressable(
    class: &'static str,
    is_on: Option<bool>,
    content: Vec<AnyView>,
    press: ui::Action,
) -> AnyView {
    let pressed = is_on.map(|is_on| if is_on { "true" } else { "false" });
    view! {
        <button type="button" class=class aria-pressed=pressed on:click=move |_| press()>
            {content}
        </button>
    }
    .into_any()
}
