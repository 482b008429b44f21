//! What every page must tell the user: the storage has failed, or a new version is waiting.

use leptos::prelude::*;

use crate::platform::database::StorageError;
use crate::{lasting, text};

thread_local! {
    static LAST_ERROR: RwSignal<Option<StorageError>> = lasting::signal(None);
    static UPDATE_READY: RwSignal<bool> = lasting::signal(false);
}

/// Shows a failed read or write on every page until it is dismissed. A session shows its own.
pub fn report(error: &StorageError) {
    last_error().set(Some(error.clone()));
}

pub fn last_error() -> RwSignal<Option<StorageError>> {
    LAST_ERROR.with(|error| *error)
}

pub fn update_ready() -> RwSignal<bool> {
    UPDATE_READY.with(|ready| *ready)
}

pub fn describe(error: &StorageError) -> String {
    match error {
        StorageError::Full => text::store::full().into(),
        StorageError::Unavailable(_) => text::store::unavailable().into(),
        StorageError::Conflict => text::store::other_window_was_first().into(),
        StorageError::Failed(cause) => text::store::failed(cause),
    }
}
