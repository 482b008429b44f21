//! Long lists show their beginning and grow as the user scrolls, so their size costs no time.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

use super::{Kind, button};
use crate::text;

/// How many rows to draw, and the end piece that goes below them. `step` rows come at a time.
pub fn long_list(step: usize, total: Signal<usize>) -> (ReadSignal<usize>, AnyView) {
    let (shown, set_shown) = signal(step);
    let grow = move || set_shown.update(|shown| *shown += step);
    let end = NodeRef::<leptos::html::Div>::new();
    end.on_load(move |end| {
        let on_near = Closure::<dyn Fn(js_sys::Array, IntersectionObserver)>::new(
            move |entries: js_sys::Array, observer: IntersectionObserver| {
                let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
                if !entry.target().is_connected() {
                    observer.disconnect();
                } else if entry.is_intersecting()
                    && shown.try_get_untracked() < total.try_get_untracked()
                {
                    grow();
                    // Observing anew reports again if the end is still near.
                    observer.unobserve(&entry.target());
                    observer.observe(&entry.target());
                }
            },
        );
        let options = IntersectionObserverInit::new();
        options.set_root_margin("400px");
        let on_near = on_near.into_js_value();
        if let Ok(observer) =
            IntersectionObserver::new_with_options(on_near.unchecked_ref(), &options)
        {
            observer.observe(&end);
        }
    });
    let has_more = Memo::new(move |_| total.get() > shown.get());
    let more = move || {
        has_more.get().then(|| button(Kind::Quiet, "down", text::common::show_more(), grow))
    };
    (shown, view! { <div class="list-end" node_ref=end>{more}</div> }.into_any())
}
