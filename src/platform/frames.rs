//! Pauses in which the browser can paint, take taps and sound the clock.

use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::browser::window;

/// A hidden window paints no frame, and waits this long instead.
const HIDDEN_WAIT_MS: i32 = 200;

/// Waits until the next frame has been painted.
pub async fn painted() {
    let frame = Promise::new(&mut |resolve, _| {
        let _ = window().request_animation_frame(&resolve);
        let _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, HIDDEN_WAIT_MS);
    });
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(0).await;
}

/// Ends the current task, for a pause between slices of long work.
pub async fn yield_now() {
    // A timer would wait up to a minute in a hidden window; a message does not.
    let Ok(channel) = MessageChannel::new() else { return };
    let message = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(message).await;
    }
    channel.port1().close();
}
