//! System notifications. They go through the service worker, the only way that Android allows.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};

use super::browser::{self, answer, present};

#[wasm_bindgen]
extern "C" {
    /// Safari on an iPhone has it only in an installed app.
    #[wasm_bindgen(thread_local_v2, js_name = Notification)]
    static API: Option<js_sys::Function>;
}

pub fn is_allowed() -> bool {
    API.with(Option::is_some) && Notification::permission() == NotificationPermission::Granted
}

/// Asks the user if need be, and returns whether notifications are allowed. Call it on a tap.
pub async fn request_permission() -> bool {
    let Ok(asked) = Notification::request_permission() else { return false };
    JsFuture::from(asked).await.is_ok_and(|answer| answer == "granted")
}

/// Replaces the app's previous notification. Does nothing without permission.
pub fn show(title: &str, body: &str) {
    if !is_allowed() {
        return;
    }
    let options = NotificationOptions::new();
    options.set_body(body);
    options.set_icon("icons/icon-192.png");
    options.set_tag("turnierwart");
    options.set_renotify(true);
    let title = title.to_owned();
    spawn_local(async move { _ = post(&title, &options).await });
}

async fn post(title: &str, options: &NotificationOptions) -> Result<JsValue, JsValue> {
    let registration: ServiceWorkerRegistration =
        present(answer(browser::service_workers()?.get_registration()).await?)?;
    JsFuture::from(registration.show_notification_with_options(title, options)?).await
}
