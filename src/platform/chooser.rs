//! The browser's dialog for choosing files, or a whole folder.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};

use super::{browser::document, files};

#[derive(Clone, Copy)]
pub enum Pick {
    File,
    Files,
    Folder,
    /// From the camera or the gallery.
    Picture,
}

/// Call it on a tap. `chosen` is not called if the user cancels.
pub fn open(pick: Pick, chosen: impl FnOnce(Vec<File>) + 'static) {
    let Ok(input) = document().create_element("input") else { return };
    let input: HtmlInputElement = input.unchecked_into();
    input.set_type("file");
    input.set_multiple(matches!(pick, Pick::Files));
    input.set_webkitdirectory(matches!(pick, Pick::Folder));
    input.set_accept(if matches!(pick, Pick::Picture) { "image/*" } else { "" });
    let source = input.clone();
    EventListener::once(&input, "change", move |_| chosen(files::in_list(source.files()))).forget();
    input.click();
}
