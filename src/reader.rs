//! The worker that reads other programs' files. Its decoders would make the app's own bundle much
//! larger, and here their work neither blocks a screen nor has to run to its end.
//!
//! `public/reader.js` passes the calls of `platform::reader` on to these functions. An error is a
//! sentence for the user.

use std::cell::Cell;

use js_sys::Uint8Array;
use turnierwart_tournament::Language;
use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::import::plan::ImportPlan;
use turnierwart_tournament::import::{self, Opened};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f32);
}

fn main() {}

fn sentence(error: ReadError, is_german: bool) -> String {
    error.message(if is_german { Language::German } else { Language::English })
}

#[wasm_bindgen]
pub fn text(bytes: &[u8], is_german: bool) -> Result<String, String> {
    import::text_of(bytes).map_err(|error| sentence(error, is_german))
}

/// The JSON in the file, or nothing if it holds tables.
#[wasm_bindgen]
pub fn json(bytes: &[u8], is_german: bool) -> Result<String, String> {
    match import::open("", bytes).map_err(|error| sentence(error, is_german))? {
        Opened::Json(json) => Ok(json),
        Opened::Tables(_) => Ok(String::new()),
    }
}

#[wasm_bindgen]
pub fn plan(
    request: &str,
    names: Vec<String>,
    contents: Vec<Uint8Array>,
) -> Result<String, String> {
    let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    let files: Vec<_> = names.into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect();
    let posted = Cell::new(0.0);
    let progress = |share: f32| {
        if share - posted.get() > 0.02 {
            posted.set(share);
            post_progress(share);
        }
    };
    serde_json::to_string(&ImportPlan::new(&files, &request, &progress))
        .map_err(|error| error.to_string())
}
