//! The browser's dialog for choosing files that are not read at once, or a whole folder.

use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::js;

#[derive(Clone, Copy)]
pub enum Pick {
    File,
    Files,
    Folder,
}

/// Call it on a tap. `chosen` is not called if the user cancels.
pub fn open(pick: Pick, chosen: fn(Vec<File>)) {
    let input = js::window().document().and_then(|page| page.create_element("input").ok());
    let Some(input) = input.map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    input.set_type("file");
    input.set_multiple(matches!(pick, Pick::Files));
    input.set_webkitdirectory(matches!(pick, Pick::Folder));
    let source = input.clone();
    js::listen(&input, "change", move |_| {
        if let Some(files) = source.files() {
            chosen((0..files.length()).filter_map(|index| files.get(index)).collect());
        }
    });
    input.click();
}
