//! Loads one of the app's further bundles into the page.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// `public/start.js` defines it.
    #[wasm_bindgen(js_name = turnierwartLoadBundle)]
    fn load_bundle(name: &str) -> Promise;
}

/// What the bundle exports, or why it did not load. `name` is that of its binary.
pub async fn load<Exports: JsCast>(name: &str) -> Result<Exports, String> {
    let exports = JsFuture::from(load_bundle(name)).await;
    exports.map(JsCast::unchecked_into).map_err(|cause| cause.as_string().unwrap_or_default())
}
