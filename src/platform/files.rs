//! Text and files on their way out of the app and into it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, FilePropertyBag, HtmlAnchorElement, Response, ShareData, Url};

use super::browser::{self, document, window};

const PNG: &str = "image/png";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn share_sheet_takes(data: &ShareData) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
    /// Android can deliver a share with neither a file nor text.
    #[error("the share was empty")]
    EmptyShare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Shared,
    Cancelled,
    Failed,
}

/// Returns whether the browser was handed the file. It never tells whether the user kept it.
pub fn download(name: &str, mime: &str, text: &str) -> bool {
    download_bytes(name, mime, text.as_bytes())
}

/// `png` is in Base64.
pub fn download_picture(name: &str, png: &str) -> bool {
    decoded(png).is_ok_and(|bytes| download_bytes(name, PNG, &bytes))
}

fn decoded(base64: &str) -> Result<Vec<u8>, JsValue> {
    Ok(window().atob(base64)?.chars().map(|byte| byte as u8).collect())
}

fn download_bytes(name: &str, mime: &str, bytes: &[u8]) -> bool {
    let (link, url) = (document().create_element("a"), browser::object_url(bytes, mime));
    let (Ok(link), Ok(url)) = (link, url) else { return false };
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
    share_data("test", "test").and_then(|data| share_sheet_takes(&data)).unwrap_or(false)
}

/// Opens the share sheet. Call it on a tap. All but a CSV goes as `.txt`, because Web Share refuses `.json`.
pub async fn share(name: &str, text: &str) -> ShareOutcome {
    offer(share_data(name, text)).await
}

/// As a message instead of a file.
pub async fn share_message(text: &str) -> ShareOutcome {
    let data = ShareData::new();
    data.set_text(text);
    offer(Ok(data)).await
}

/// `png` is in Base64.
pub async fn share_picture(name: &str, png: &str) -> ShareOutcome {
    offer(decoded(png).and_then(|bytes| with_file(name, PNG, &Uint8Array::from(&bytes[..])))).await
}

async fn offer(data: Result<ShareData, JsValue>) -> ShareOutcome {
    let Ok(data) = data else { return ShareOutcome::Failed };
    let shared = async { JsFuture::from(open_share_sheet(&data)?).await };
    match shared.await.map_err(|error| browser::exception_name(&error)) {
        Ok(_) => ShareOutcome::Shared,
        Err(Some(name)) if name == "AbortError" => ShareOutcome::Cancelled,
        Err(_) => ShareOutcome::Failed,
    }
}

fn share_data(name: &str, text: &str) -> Result<ShareData, JsValue> {
    let (name, kind) = match name.rsplit_once('.') {
        Some((_, "csv")) => (name.to_owned(), "text/csv"),
        split => (format!("{}.txt", split.map_or(name, |(stem, _)| stem)), "text/plain"),
    };
    with_file(&name, kind, &text.into())
}

fn with_file(name: &str, kind: &str, content: &JsValue) -> Result<ShareData, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    let file = File::new_with_str_sequence_and_options(&Array::of1(content), name, &options)?;
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    Ok(data)
}

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let Ok(clipboard) = browser::present(window().navigator().clipboard()) else { return false };
    JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A file of more than `limit` bytes is refused before any of it is read.
pub async fn read(file: File, limit: usize) -> Result<Vec<u8>, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge { limit });
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// One of the app's own files, by its path inside `public/`.
pub async fn fetch_text(path: &str) -> Result<String, FileError> {
    let text = async { JsFuture::from(fetch(path).await?.text()?).await };
    Ok(text.await.map_err(unreadable)?.as_string().unwrap_or_default())
}

pub(super) async fn fetch(path: &str) -> Result<Response, JsValue> {
    let response: Response = browser::answer(window().fetch_with_str(path)).await?;
    if response.ok() { Ok(response) } else { Err(format!("{path} was not found").into()) }
}

pub(super) fn in_list(list: Option<FileList>) -> Vec<File> {
    let Some(list) = list else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.get(index)).collect()
}

pub(super) fn unreadable(error: JsValue) -> FileError {
    FileError::Unreadable(browser::describe(&error))
}
