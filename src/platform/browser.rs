//! What several adapters need from the browser.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, Document, DomException, EventTarget, ServiceWorkerContainer, Url, Window,
};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// web-sys hands out an API that is absent, as over plain HTTP, as a typed `undefined`.
pub fn present<T: JsCast>(api: T) -> Result<T, JsValue> {
    if api.as_ref().is_undefined() { Err("the browser lacks this feature".into()) } else { Ok(api) }
}

pub fn service_workers() -> Result<ServiceWorkerContainer, JsValue> {
    present(window().navigator().service_worker())
}

/// Listens for as long as the page lives. `E` is the type that the browser gives this event.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    listener: impl Fn(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    let typed = move |event: &web_sys::Event| listener(event.unchecked_ref());
    EventListener::new_with_options(target, name, options, typed).forget();
}

/// Waits for a promise whose value, by its specification, is a `T`.
pub async fn answer<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    Ok(JsFuture::from(promise).await?.unchecked_into())
}

/// For a call whose refusal changes nothing. A promise that is merely dropped would log it.
pub fn ignore(call: Result<Promise, JsValue>) {
    if let Ok(promise) = call {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}

pub fn object_url(bytes: &[u8], mime: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    Url::create_object_url_with_blob(&blob)
}

/// The name of a thrown `DOMException`, such as `AbortError`.
pub fn exception_name(error: &JsValue) -> Option<String> {
    error.dyn_ref::<DomException>().map(DomException::name)
}

/// The browser's own words for a thrown value.
pub fn describe(error: &JsValue) -> String {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) => error.to_string().into(),
        None => error.as_string().unwrap_or_else(|| "unknown error".to_owned()),
    }
}
