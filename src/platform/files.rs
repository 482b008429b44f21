//! Text and files on their way out of the app and into it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::js;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Shared,
    Cancelled,
    Failed,
}

/// Returns whether the browser was handed the file. It never tells whether the user kept it.
pub fn download(name: &str, mime: &str, text: &str) -> bool {
    let link = js::window().document().and_then(|document| document.create_element("a").ok());
    let (Some(link), Ok(url)) = (link, js::object_url(text.as_bytes(), mime)) else { return false };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers read the address only after asking where to save.
    Timeout::new(600_000, move || _ = Url::revoke_object_url(&url)).forget();
    true
}

/// Whether this device has a share sheet that takes files.
pub fn can_share() -> bool {
    let answer = share_data("test", "test")
        .and_then(|data| js::call(&js::window().navigator(), "canShare", &[&data]));
    answer.is_ok_and(|answer| answer.is_truthy())
}

/// Opens the share sheet. Call it on a tap. All but a CSV goes as `.txt`, because Web Share refuses `.json`.
pub async fn share(name: &str, text: &str) -> ShareOutcome {
    let Ok(data) = share_data(name, text) else { return ShareOutcome::Failed };
    match js::ask(&js::window().navigator(), "share", &[&data]).await {
        Ok(_) => ShareOutcome::Shared,
        Err(error) if js::get(&error, "name") == "AbortError" => ShareOutcome::Cancelled,
        Err(_) => ShareOutcome::Failed,
    }
}

fn share_data(name: &str, text: &str) -> Result<JsValue, JsValue> {
    let (name, kind) = match name.rsplit_once('.') {
        Some((_, "csv")) => (name.to_owned(), "text/csv"),
        split => (format!("{}.txt", split.map_or(name, |(stem, _)| stem)), "text/plain"),
    };
    let options = FilePropertyBag::new();
    options.set_type(kind);
    let file = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), &name, &options)?;
    Ok(js::object(&[("files", &Array::of1(&file))]))
}

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    js::ask(&js::navigator("clipboard"), "writeText", &[&text.into()]).await.is_ok()
}

/// A file of more than `limit` bytes is refused before any of it is read.
pub async fn read(file: File, limit: usize) -> Result<Vec<u8>, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge { limit });
    }
    let buffer = js::ask(&file, "arrayBuffer", &[]).await.map_err(unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// One of the app's own files, by its path inside `public/`.
pub async fn fetch_text(path: &str) -> Result<String, FileError> {
    Ok(fetch(path, "text").await.map_err(unreadable)?.as_string().unwrap_or_default())
}

/// `reader` is the method of `Response` that reads the body.
pub(super) async fn fetch(path: &str, reader: &str) -> Result<JsValue, JsValue> {
    let response = js::ask(&js::window(), "fetch", &[&path.into()]).await?;
    if js::get(&response, "ok").is_falsy() {
        return Err(format!("{path} was not found").into());
    }
    js::ask(&response, reader, &[]).await
}

pub(super) fn unreadable(error: JsValue) -> FileError {
    FileError::Unreadable(js::describe(&error))
}
