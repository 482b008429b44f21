//! System notifications. They go through the service worker, the only way that Android allows.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::js;

pub fn is_allowed() -> bool {
    js::get(&api(), "permission") == "granted"
}

/// Asks the user if need be, and returns whether notifications are allowed. Call it on a tap.
pub async fn request_permission() -> bool {
    js::ask(&api(), "requestPermission", &[]).await.is_ok_and(|answer| answer == "granted")
}

/// Replaces the app's previous notification. Does nothing without permission.
pub fn show(title: &str, body: &str) {
    if !is_allowed() {
        return;
    }
    let title = JsValue::from(title);
    let options = js::object(&[
        ("body", &body.into()),
        ("icon", &"icons/icon-192.png".into()),
        ("tag", &"turnierwart".into()),
        ("renotify", &true.into()),
    ]);
    spawn_local(async move {
        if let Ok(registration) =
            js::ask(&js::navigator("serviceWorker"), "getRegistration", &[]).await
        {
            let _ = js::ask(&registration, "showNotification", &[&title, &options]).await;
        }
    });
}

fn api() -> JsValue {
    js::get(&js::window(), "Notification")
}
