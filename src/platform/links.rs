//! Addresses that leave this device.

use web_sys::Url;

use super::browser::window;

/// The whole address of a path beside the app.
pub fn beside_the_app(path: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    Url::new_with_base(path, &here).map(|url| url.href()).unwrap_or_default()
}

pub fn is_https() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "https:")
}

pub fn host() -> String {
    window().location().hostname().unwrap_or_default()
}

/// False only where the device is sure to have no network.
pub fn is_online() -> bool {
    window().navigator().on_line()
}
