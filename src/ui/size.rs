use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// In CSS pixels, before any transform.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// Follows an element's inner size, which is nothing until it is laid out.
pub fn use_size(element: NodeRef<Div>) -> Memo<Size> {
    let size = RwSignal::new(Size::default());
    Effect::new(move |_| {
        let element = element.get()?;
        let measured = element.clone();
        let listener = Closure::<dyn Fn()>::new(move || {
            let (width, height) = (measured.client_width().into(), measured.client_height().into());
            size.try_set(Size { width, height });
        });
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Observation { observer, _listener: listener })
    });
    Memo::new(move |_| size.get())
}

struct Observation {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
