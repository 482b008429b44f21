//! The beginning of a list in a preview, with a button for more.

use leptos::prelude::*;

use crate::text::transfer as words;
use crate::ui::{Button, Kind};

const LINES_SHOWN: usize = 8;
const MORE_AT_ONCE: usize = 200;

#[component]
pub fn ShortList(
    #[prop(optional)] class: &'static str,
    items: Vec<String>,
    #[prop(default = LINES_SHOWN)] most: usize,
) -> impl IntoView {
    let total = items.len();
    // "And 1 more" would take the room of that one.
    let shown = RwSignal::new(if total == most + 1 { total } else { most });
    let item = |item: &String| view! { <li dir="auto">{item.clone()}</li> };
    view! {
        <ul class=class hidden=total == 0>
            {move || items.iter().take(shown.get()).map(item).collect_view()}
        </ul>
        <Show when=move || { total > shown.get() }>
            <Button kind=Kind::Quiet on_press=move || *shown.write() += MORE_AT_ONCE>
                {move || words::and_more(total.saturating_sub(shown.get()))}
            </Button>
        </Show>
    }
}

/// Shows nothing without items.
#[component]
pub fn TitledList(#[prop(into)] heading: String, items: Vec<String>) -> impl IntoView {
    (!items.is_empty()).then(|| {
        view! {
            <div class="steps">
                <h2>{heading}</h2>
                <ShortList items />
            </div>
        }
    })
}
