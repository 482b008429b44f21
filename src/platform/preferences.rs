//! Small settings of this device, as JSON in localStorage.

use gloo_storage::{LocalStorage, Storage};
use serde::{Serialize, de::DeserializeOwned};

use super::browser::window;

/// `None` if the setting is absent, unreadable or of another type.
pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    LocalStorage::get(usable_key(key)?).ok()
}

/// Returns whether the setting was stored.
pub fn set<T: Serialize + ?Sized>(key: &str, value: &T) -> bool {
    usable_key(key).is_some_and(|key| LocalStorage::set(key, value).is_ok())
}

/// Other sites may share the origin, hence the prefix, which `public/theme.js` knows too.
/// gloo-storage throws where localStorage is blocked, hence the trial read.
fn usable_key(key: &str) -> Option<String> {
    let key = format!("turnierwart.{key}");
    window().local_storage().ok()??.get_item(&key).ok()?;
    Some(key)
}
