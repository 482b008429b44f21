//! Keeps the screen on while anything asks for it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{js, windows};

thread_local! {
    static REASONS: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static IS_REQUESTING: Cell<bool> = const { Cell::new(false) };
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
}

/// The screen stays on until every reason is withdrawn. Repeating a call changes nothing.
pub fn hold(reason: &'static str, wanted: bool) {
    REASONS.with_borrow_mut(|reasons| {
        reasons.retain(|other| *other != reason);
        reasons.extend(wanted.then_some(reason));
    });
    if !IS_LISTENING.replace(true) {
        // The browser releases the lock whenever the page is hidden.
        windows::on_return(update);
    }
    update();
}

fn update() {
    if REASONS.with_borrow(Vec::is_empty) {
        if let Some(lock) = LOCK.take() {
            spawn_local(async move { _ = js::ask(&lock, "release", &[]).await });
        }
        return;
    }
    let is_held = LOCK
        .with_borrow(|lock| lock.as_ref().is_some_and(|lock| js::get(lock, "released").is_falsy()));
    if !is_held && windows::is_visible() && !IS_REQUESTING.replace(true) {
        spawn_local(request());
    }
}

async fn request() {
    LOCK.set(js::ask(&js::navigator("wakeLock"), "request", &[&"screen".into()]).await.ok());
    IS_REQUESTING.set(false);
    // The last reason may have gone while the browser was answering.
    if REASONS.with_borrow(Vec::is_empty) {
        update();
    }
}
