//! How wide a text would be, without laying it out.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::browser::{self, document};

thread_local! {
    static CANVAS: Option<CanvasRenderingContext2d> = new_canvas();
}

/// In CSS pixels. `font` is as in CSS: `600 16px Inter`. See [`fonts_loaded`].
pub fn measure(text: &str, font: &str) -> f64 {
    let metrics = CANVAS.with(|canvas| {
        let canvas = canvas.as_ref()?;
        canvas.set_font(font);
        canvas.measure_text(text).ok()
    });
    metrics.map_or(0.0, |metrics| metrics.width())
}

/// Until a font is loaded, [`measure`] uses its fallback.
pub async fn fonts_loaded() {
    if let Ok(loaded) = document().fonts().ready() {
        let _ = browser::answer::<web_sys::FontFaceSet>(loaded).await;
    }
}

fn new_canvas() -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
