use std::rc::Rc;

use leptos::prelude::*;

use super::blocks::row_content;
use super::{Action, icon, sheet};
use crate::route::Route;

#[derive(Clone, Copy)]
pub enum Kind {
    /// The one obvious next step.
    Primary,
    Tonal,
    Quiet,
    Danger,
}

impl Kind {
    fn class(self) -> &'static str {
        match self {
            Self::Primary => "button primary",
            Self::Tonal => "button tonal",
            Self::Quiet => "button quiet",
            Self::Danger => "button danger",
        }
    }
}

/// An empty symbol is left out.
pub fn button(
    kind: Kind,
    symbol: &'static str,
    label: &str,
    press: impl Fn() + 'static,
) -> AnyView {
    pressable(kind.class(), None, labelled(symbol, label), Rc::new(press))
}

pub fn icon_button(symbol: &'static str, label: &str, press: impl Fn() + 'static) -> AnyView {
    pressable("icon-button", Some(label.to_owned()), icon(symbol), Rc::new(press))
}

/// A row of a `.list` or of a sheet. It closes the sheet first, so `press` may open the next.
pub fn menu_item(
    symbol: &'static str,
    title: &str,
    detail: &str,
    press: impl Fn() + 'static,
) -> AnyView {
    let press = move || {
        sheet::close();
        press();
    };
    pressable("row", None, row_content(symbol, title, detail), Rc::new(press))
}

pub fn link(kind: Kind, symbol: &'static str, label: &str, to: Route) -> AnyView {
    view! { <a class=kind.class() href=to.href()>{labelled(symbol, label)}</a> }.into_any()
}

fn labelled(symbol: &'static str, label: &str) -> AnyView {
    ((!symbol.is_empty()).then(|| icon(symbol)), label.to_owned()).into_any()
}

fn pressable(
    class: &'static str,
    name: Option<String>,
    content: AnyView,
    press: Action,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=name.clone() title=name on:click=move |_| press()>
            {content}
        </button>
    }
    .into_any()
}
