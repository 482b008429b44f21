//! Signals that outlive every screen, also the remount after a change of language.

use leptos::prelude::*;

thread_local! {
    static OWNER: Owner = Owner::new();
}

/// Call before mounting, while no screen can become the owner's parent.
pub fn start() {
    OWNER.with(|_| ());
}

pub fn signal<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    OWNER.with(|owner| owner.with(|| RwSignal::new(value)))
}
