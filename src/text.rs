//! Every text of the app, in English and German.
//!
//! `build.rs` makes a module of each file in `src/translations/`, so the key `table` in
//! `rounds.json` is `text::rounds::table(number)`. Texts are not reactive: the app mounts again when
//! the language changes.

use std::{cell::Cell, fmt::Display};

pub use turnierwart_tournament::Language;

include!(concat!(env!("OUT_DIR"), "/text.rs"));

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// The language's tag, as in `lang="de"`.
pub fn code() -> &'static str {
    match language() {
        Language::English => "en",
        Language::German => "de",
    }
}

/// Also marks the page, for screen readers, hyphenation, dates and the crash page.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
    if let Some(page) = leptos::prelude::document().document_element() {
        let _ = page.set_attribute("lang", code());
    }
}

/// Chooses between the two forms of a plural.
fn is_one(count: &dyn Display) -> bool {
    count.to_string() == "1"
}
