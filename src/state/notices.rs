//! The one short message that is on show, with at most one action.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

const SHOWN_MS: u32 = 5_000;
const ERROR_SHOWN_MS: u32 = 12_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: u32,
    pub message: String,
    pub is_error: bool,
    /// The label of its button.
    pub action: Option<String>,
}

struct Shown {
    notice: Notice,
    holds: Rc<dyn Fn() -> bool>,
    act: Option<Box<dyn FnOnce()>>,
    _expiry: Timeout,
}

#[derive(Clone, Copy)]
pub struct Notices {
    shown: RwSignal<Option<Shown>, LocalStorage>,
    last_id: StoredValue<u32>,
}

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub(super) fn new() -> Self {
        let notices = Self { shown: RwSignal::new_local(None), last_id: StoredValue::new(0) };
        Effect::new(move || {
            let holds = notices.shown.read().as_ref().map(|shown| shown.holds.clone());
            if holds.is_some_and(|holds| !holds()) {
                notices.dismiss();
            }
        });
        notices
    }

    pub fn current(self) -> Option<Notice> {
        self.shown.read().as_ref().map(|shown| shown.notice.clone())
    }

    pub fn show(self, message: impl Into<String>) {
        self.post(message.into(), false, None, Rc::new(|| true));
    }

    /// It goes away when a later command succeeds or the page changes.
    pub fn error(self, message: impl Into<String>) {
        self.error_while(message, || true);
    }

    /// Goes away sooner, once `holds` is false. `holds` may outlive the view that made it.
    pub fn error_while(self, message: impl Into<String>, holds: impl Fn() -> bool + 'static) {
        self.post(message.into(), true, None, Rc::new(holds));
    }

    /// With a button such as "Undo".
    pub fn offer(
        self,
        message: impl Into<String>,
        label: impl Into<String>,
        act: impl FnOnce() + 'static,
    ) {
        self.offer_while(message, label, || true, act);
    }

    /// Goes away once `holds` is false. `holds` and `act` may outlive the view that made them.
    pub fn offer_while(
        self,
        message: impl Into<String>,
        label: impl Into<String>,
        holds: impl Fn() -> bool + 'static,
        act: impl FnOnce() + 'static,
    ) {
        self.post(message.into(), false, Some((label.into(), Box::new(act))), Rc::new(holds));
    }

    /// Closes the notice and runs its action.
    pub fn act(self) {
        let shown = self.shown.write().take();
        if let Some(Shown { act: Some(act), holds, .. }) = shown
            && untrack(|| holds())
        {
            act();
        }
    }

    pub fn dismiss(self) {
        self.shown.set(None);
    }

    /// For when something has worked: an earlier error no longer describes what is on the screen.
    pub fn clear_error(self) {
        if self.shown.read_untracked().as_ref().is_some_and(|shown| shown.notice.is_error) {
            self.dismiss();
        }
    }

    pub fn page_changed(self) {
        self.clear_error();
    }

    fn post(
        self,
        message: String,
        is_error: bool,
        action: Option<(String, Box<dyn FnOnce()>)>,
        holds: Rc<dyn Fn() -> bool>,
    ) {
        *self.last_id.write_value() += 1;
        let (action, act) = action.unzip();
        let notice = Notice { id: self.last_id.get_value(), message, is_error, action };
        let duration = if is_error { ERROR_SHOWN_MS } else { SHOWN_MS };
        let _expiry = Timeout::new(duration, move || self.dismiss());
        self.shown.set(Some(Shown { notice, holds, act, _expiry }));
    }
}
