//! Keeps the screen on while anything asks for it.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::browser::{answer, document};
use super::windows;

#[wasm_bindgen]
extern "C" {
    type Lock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_lock(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn released(lock: &Lock) -> bool;
    #[wasm_bindgen(method)]
    fn release(lock: &Lock);
}

struct WakeLock {
    reasons: Vec<&'static str>,
    lock: Option<Lock>,
    is_requesting: bool,
}

thread_local! {
    static WAKE_LOCK: RefCell<WakeLock> = RefCell::new(WakeLock::new());
}

/// The screen stays on until every reason is withdrawn. Repeating a call changes nothing.
pub fn hold(reason: &'static str, wanted: bool) {
    WAKE_LOCK.with_borrow_mut(|state| {
        state.reasons.retain(|other| *other != reason);
        state.reasons.extend(wanted.then_some(reason));
        state.update();
    });
}

impl WakeLock {
    fn new() -> Self {
        let update = || WAKE_LOCK.with_borrow_mut(Self::update);
        // The browser releases the lock whenever the page is hidden, and may grant it only on a tap.
        windows::on_return(update);
        for tap in ["click", "keydown"] {
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&document(), tap, options, move |_| update()).forget();
        }
        Self { reasons: Vec::new(), lock: None, is_requesting: false }
    }

    fn update(&mut self) {
        self.release_if_unwanted();
        let is_held = self.lock.as_ref().is_some_and(|lock| !lock.released());
        if !self.reasons.is_empty() && !is_held && !self.is_requesting && windows::is_visible() {
            self.is_requesting = true;
            spawn_local(request());
        }
    }

    fn release_if_unwanted(&mut self) {
        if let Some(lock) = self.lock.take_if(|_| self.reasons.is_empty()) {
            lock.release();
        }
    }
}

async fn request() {
    let lock = async { answer(request_lock("screen")?).await }.await.ok();
    WAKE_LOCK.with_borrow_mut(|state| {
        (state.lock, state.is_requesting) = (lock, false);
        // The last reason may have gone while the browser was answering.
        state.release_if_unwanted();
    });
}
