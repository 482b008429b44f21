//! This window's visibility, and messages to the app's other windows.

use std::rc::Rc;

use web_sys::BroadcastChannel;

use super::js;

thread_local! {
    /// One channel for sending and receiving, so that a window does not hear itself.
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("turnierwart").ok();
}

/// A frozen window may miss the message, so windows also read again [`on_return`].
pub fn broadcast(message: &str) {
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        let _ = channel.post_message(&message.into());
    }
}

pub fn on_broadcast(callback: impl Fn(String) + 'static) {
    let Some(channel) = CHANNEL.with(Clone::clone) else { return };
    js::listen(&channel, "message", move |event| {
        if let Some(message) = js::get(&event, "data").as_string() {
            callback(message);
        }
    });
}

/// Calls back when the page is visible again or wakes from being frozen; one return can be both.
pub fn on_return(callback: impl Fn() + 'static) {
    let Some(document) = js::window().document() else { return };
    let callback = Rc::new(callback);
    let on_resume = callback.clone();
    js::listen(&document, "resume", move |_| on_resume());
    js::listen(&document, "visibilitychange", move |_| {
        if is_visible() {
            callback();
        }
    });
}

pub fn is_visible() -> bool {
    js::window().document().is_some_and(|document| !document.hidden())
}
