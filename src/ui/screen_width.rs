use gloo_events::EventListener;
use leptos::prelude::*;

/// The width from which the styles give a page several columns.
const WIDE: &str = "(min-width: 64em)";

#[derive(Clone, Copy)]
struct IsWide(ReadSignal<bool>);

pub(super) fn provide() {
    let (is_wide, set_is_wide) = signal(false);
    if let Ok(Some(query)) = window().match_media(WIDE) {
        set_is_wide.set(query.matches());
        EventListener::new(&query.clone(), "change", move |_| set_is_wide.set(query.matches()))
            .forget();
    }
    provide_context(IsWide(is_wide));
}

/// Whether there is room for a second column.
pub fn use_is_wide() -> ReadSignal<bool> {
    expect_context::<IsWide>().0
}
