//! Drawing a picture, and scaling a photo down.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement};

use super::browser::{self, document};

#[wasm_bindgen]
extern "C" {
    type Bitmap;
    /// It turns a photo upright, as the camera has noted.
    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn decode(file: &File) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Bitmap) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Bitmap) -> f64;

    #[wasm_bindgen(js_name = Path2D)]
    type Path;
    #[wasm_bindgen(constructor, js_class = "Path2D")]
    fn new(svg: &str) -> Path;

    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    type Pen;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_bitmap(this: &Pen, bitmap: &Bitmap, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(method, js_name = stroke)]
    fn stroke_path(this: &Pen, path: &Path);
    #[wasm_bindgen(method, setter = imageSmoothingQuality)]
    fn set_smoothing(this: &Pen, quality: &str);
}

/// Colours and fonts are written as in CSS.
pub struct Canvas {
    element: HtmlCanvasElement,
    pen: Pen,
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        element.set_width(width as u32);
        element.set_height(height as u32);
        let pen: Pen = element.get_context("2d").ok()??.unchecked_into();
        pen.set_text_baseline("middle");
        Some(Self { element, pen })
    }

    pub fn rectangle(&self, colour: &str, (x, y): (f64, f64), width: f64, height: f64) {
        self.pen.set_fill_style_str(colour);
        self.pen.fill_rect(x, y, width, height);
    }

    pub fn disc(&self, colour: &str, (x, y): (f64, f64), radius: f64) {
        self.pen.set_fill_style_str(colour);
        self.pen.begin_path();
        let _ = self.pen.arc(x, y, radius, 0.0, std::f64::consts::TAU);
        self.pen.fill();
    }

    /// `align` is `left`, `center` or `right`, and `y` the middle of the line.
    pub fn text(&self, text: &str, font: &str, colour: &str, align: &str, (x, y): (f64, f64)) {
        self.pen.set_font(font);
        self.pen.set_fill_style_str(colour);
        self.pen.set_text_align(align);
        let _ = self.pen.fill_text(text, x, y);
    }

    /// Strokes an SVG path on a 24 px grid, around its middle.
    pub fn icon(&self, path: &str, colour: &str, (x, y): (f64, f64), size: f64) {
        let _ = self.pen.set_transform(
            size / 24.0,
            0.0,
            0.0,
            size / 24.0,
            x - size / 2.0,
            y - size / 2.0,
        );
        self.pen.set_stroke_style_str(colour);
        self.pen.set_line_width(1.6);
        self.pen.set_line_cap("round");
        self.pen.set_line_join("round");
        self.pen.stroke_path(&Path::new(path));
        let _ = self.pen.reset_transform();
    }

    /// In Base64.
    pub fn png(&self) -> Option<String> {
        content(self.element.to_data_url())
    }
}

/// A JPEG in Base64 with no side longer than `longest`, or `None` if the file is no picture.
/// Whatever else the camera has noted, such as the place, is left behind.
pub async fn scaled_photo(file: &File, longest: f64) -> Option<String> {
    const QUALITY: f64 = 0.6;
    let bitmap: Bitmap = browser::answer(decode(file).ok()?).await.ok()?;
    let scale = (longest / bitmap.width().max(bitmap.height())).min(1.0);
    let [width, height] =
        [bitmap.width(), bitmap.height()].map(|side| (side * scale).round().max(1.0));
    let canvas = Canvas::new(width, height)?;
    canvas.rectangle("white", (0.0, 0.0), width, height);
    canvas.pen.set_smoothing("high");
    canvas.pen.draw_bitmap(&bitmap, 0.0, 0.0, width, height);
    content(canvas.element.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()))
}

fn content(data_url: Result<String, JsValue>) -> Option<String> {
    Some(data_url.ok()?.split_once(";base64,")?.1.to_owned())
}
