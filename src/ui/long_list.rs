//! Long lists show their beginning and grow as the user scrolls, so their size costs no time.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

use super::button::{Button, Kind};
use super::icon::Symbol;
use crate::text;

#[derive(Clone, Copy)]
pub struct LongList {
    step: usize,
    shown: RwSignal<usize>,
    has_more: Memo<bool>,
}

impl LongList {
    /// `step` rows come at a time.
    pub fn new(step: usize, total: impl Fn() -> usize + Send + Sync + 'static) -> Self {
        let shown = RwSignal::new(step);
        Self { step, shown, has_more: Memo::new(move |_| total() > shown.get()) }
    }

    /// How many rows to draw.
    pub fn shown(self) -> usize {
        self.shown.get()
    }

    pub fn grow(self) {
        if self.has_more.get_untracked() {
            *self.shown.write() += self.step;
        }
    }
}

/// Goes below the rows of a [`LongList`].
#[component]
pub fn ListEnd(list: LongList) -> impl IntoView {
    let end = NodeRef::<leptos::html::Div>::new();
    Effect::new(move |_| {
        // Observing anew reports again if the end is still near.
        list.shown.track();
        let end = end.get().filter(|_| list.has_more.get())?;
        Nearness::observe(&end, move || list.grow())
    });
    view! {
        <div class="list-end" node_ref=end>
            <Show when=move || list.has_more.get()>
                <Button kind=Kind::Quiet icon=Symbol::Down on_press=move || list.grow()>
                    {text::common::show_more()}
                </Button>
            </Show>
        </div>
    }
}

/// Reports when an element comes near the screen, until it is dropped.
struct Nearness {
    observer: IntersectionObserver,
    _listener: Closure<dyn Fn(js_sys::Array)>,
}

impl Nearness {
    fn observe(element: &web_sys::Element, on_near: impl Fn() + 'static) -> Option<Self> {
        let on_near = UnsyncCallback::new(move |()| on_near());
        let listener = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
            if entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting() {
                on_near.try_run(());
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("400px");
        let observer =
            IntersectionObserver::new_with_options(listener.as_ref().unchecked_ref(), &options)
                .ok()?;
        observer.observe(element);
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for Nearness {
    fn drop(&mut self) {
        self.observer.take_records();
        self.observer.disconnect();
    }
}
