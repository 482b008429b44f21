//! A short message at the bottom of the screen, with at most one action.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{Action, Kind, button, icon_button, sheet};
use crate::{lasting, text};

const SHOWN_MS: u32 = 5_000;
const ERROR_SHOWN_MS: u32 = 12_000;

#[derive(Clone)]
struct Notice {
    message: String,
    is_error: bool,
    action: Option<(String, Action)>,
}

thread_local! {
    static CURRENT: RefCell<Option<(Notice, Timeout)>> = const { RefCell::new(None) };
    static CHANGED: RwSignal<()> = lasting::signal(());
}

pub fn show(message: &str) {
    post(message, false, None);
}

pub fn error(message: &str) {
    post(message, true, None);
}

/// With a button such as "Undo".
pub fn offer(message: &str, label: &str, act: impl Fn() + 'static) {
    post(message, false, Some((label.to_owned(), Rc::new(act))));
}

fn post(message: &str, is_error: bool, action: Option<(String, Action)>) {
    let expiry = Timeout::new(if is_error { ERROR_SHOWN_MS } else { SHOWN_MS }, dismiss);
    CURRENT.set(Some((Notice { message: message.to_owned(), is_error, action }, expiry)));
    CHANGED.with(|changed| changed.notify());
}

pub fn dismiss() {
    if CURRENT.take().is_some() {
        CHANGED.with(|changed| changed.notify());
    }
}

/// A dialog covers everything else, so it has an outlet of its own.
pub fn outlet(in_sheet: bool) -> AnyView {
    let notice = move || {
        CHANGED.with(|changed| changed.track());
        let notice = CURRENT.with_borrow(|current| Some(current.as_ref()?.0.clone()));
        let Notice { message, is_error, action } =
            notice.filter(|_| sheet::is_open() == in_sheet)?;
        let action = action.map(|(label, act)| {
            button(Kind::Quiet, "", &label, move || {
                dismiss();
                act();
            })
        });
        Some(view! {
            <div class="notice" class:error=is_error>
                <p>{message}</p>
                {action}
                {icon_button("close", text::common::dismiss(), dismiss)}
            </div>
        })
    };
    view! { <div class="notices" role="status">{notice}</div> }.into_any()
}
