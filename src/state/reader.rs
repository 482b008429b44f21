//! What the app asks of the worker that reads other programs' files. An error is a sentence, and
//! dropping a future stops its work.

use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use turnierwart_tournament::import::plan::{ImportPlan, Request};
use wasm_bindgen::JsValue;

use super::progress::Progress;
use crate::platform::reader;
use crate::text::{self, Language, transfer as words};

/// A name and a content.
pub type File = (String, Arc<Vec<u8>>);

/// Of a workbook, its first sheet.
pub async fn text_of(bytes: &[u8]) -> Result<String, String> {
    about_file("text", bytes).await
}

/// The event file or backup that these bytes hold in some encoding, or `None` if they hold tables.
pub async fn json_in(bytes: &[u8]) -> Result<Option<String>, String> {
    Ok(Some(about_file("json", bytes).await?).filter(|json| !json.is_empty()))
}

pub async fn plan(
    request: &Request,
    files: &[File],
    progress: &Progress,
) -> Result<ImportPlan, String> {
    let names: Array = files.iter().map(|(name, _)| JsValue::from(name)).collect();
    let contents: Array = files.iter().map(|(_, bytes)| Uint8Array::from(&bytes[..])).collect();
    let request = serde_json::to_string(request).unwrap_or_default();
    let plan =
        call(Array::of4(&"plan".into(), &request.into(), &names, &contents), progress).await?;
    serde_json::from_str(&plan).map_err(|_| words::reader_failed().to_owned())
}

async fn about_file(function: &str, bytes: &[u8]) -> Result<String, String> {
    let is_german = text::language() == Language::German;
    call(
        Array::of3(&function.into(), &Uint8Array::from(bytes), &is_german.into()),
        &Progress::new(),
    )
    .await
}

async fn call(call: Array, progress: &Progress) -> Result<String, String> {
    let answer = reader::call(call, &|share| progress.show(share)).await;
    answer.map_err(|cause| cause.unwrap_or_else(|| words::reader_failed().to_owned()))
}
