//! Full screen, and a second window for a second screen.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::browser::{self, document, window};

// web-sys drops the promises of these two, and with them a refusal.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn enter_full_screen() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn leave_full_screen() -> Result<Promise, JsValue>;
}

/// Call it on a tap. Does nothing where pages cannot fill the screen, as on an iPhone.
pub fn toggle_full_screen() {
    let is_full = document().fullscreen_element().is_some();
    browser::ignore(if is_full { leave_full_screen() } else { enter_full_screen() });
}

/// Opens `href` in a window of its own, and returns whether the browser allowed it. Call it on a tap.
pub fn open_window(href: &str) -> bool {
    let features = "popup,width=1280,height=720";
    let opened = window().open_with_url_and_target_and_features(href, "_blank", features);
    matches!(opened, Ok(Some(_)))
}
