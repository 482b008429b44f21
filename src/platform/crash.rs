//! After a panic the wasm cannot be trusted, so `public/crash.js` takes over the page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `public/start.js` defines it.
    #[wasm_bindgen(catch, js_name = turnierwartCrashed)]
    fn show_crash_page(cause: &str) -> Result<(), JsValue>;
}

/// Call this before anything else.
pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        web_sys::console::error_1(&cause.as_str().into());
        let _ = show_crash_page(&cause);
    }));
}
