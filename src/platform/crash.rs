//! After a panic the wasm cannot be trusted, so `public/crash.js` takes over the page.

use wasm_bindgen::JsValue;

use super::js;

/// Call this before anything else.
pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = JsValue::from(panic.to_string());
        web_sys::console::error_1(&cause);
        let _ = js::call(&js::window(), "turnierwartCrashed", &[&cause]);
    }));
}
