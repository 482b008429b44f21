//! This window's visibility, and messages to the app's other windows.

use std::rc::Rc;

use web_sys::{BroadcastChannel, Event, MessageEvent};

use super::browser::{self, document, window};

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
    browser::listen(&channel, "message", move |event: &MessageEvent| {
        if let Some(message) = event.data().as_string() {
            callback(message);
        }
    });
}

/// Calls back when the page is visible again or wakes from being frozen; one return can be both.
pub fn on_return(callback: impl Fn() + 'static) {
    let callback = Rc::new(callback);
    let on_resume = callback.clone();
    browser::listen(&document(), "resume", move |_: &Event| on_resume());
    browser::listen(&document(), "visibilitychange", move |_: &Event| {
        if is_visible() {
            callback();
        }
    });
}

/// Has the browser ask the user before the window closes or reloads, whenever `must_ask` says so.
pub fn ask_before_leaving(must_ask: impl Fn() -> bool + 'static) {
    browser::listen(&window(), "beforeunload", move |leaving: &Event| {
        if must_ask() {
            leaving.prevent_default();
        }
    });
}

pub fn is_visible() -> bool {
    !document().hidden()
}
