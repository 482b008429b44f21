//! Every text of the app, in English and German.
//!
//! `build.rs` makes a module of each file in `src/translations/`, so the key `table` in
//! `round.json` is `text::round::table(number)`. Texts are not reactive: the app mounts again when
//! the language changes.

use std::{
    cell::Cell,
    fmt::{Display, Write},
    sync::OnceLock,
};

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

/// Also marks the page, for screen readers, hyphenation and the crash page.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
    if let Some(page) = leptos::prelude::document().document_element() {
        let _ = page.set_attribute("lang", code());
    }
}

// These three are never inlined, so that a key costs the bundle little more than its letters.

#[inline(never)]
fn pick(number: usize) -> &'static str {
    static SPLIT: [OnceLock<Vec<&str>>; 2] = [OnceLock::new(), OnceLock::new()];
    let (split, all) = match language() {
        Language::English => (&SPLIT[0], ENGLISH),
        Language::German => (&SPLIT[1], GERMAN),
    };
    split.get_or_init(|| all.split('\u{1e}').collect())[number]
}

#[inline(never)]
fn plural(forms: &'static str, count: &dyn Display) -> &'static str {
    match forms.split_once('|') {
        Some((one, _)) if count.to_string() == "1" => one,
        Some((_, many)) => many,
        None => forms,
    }
}

/// U+0001 in the template stands for the first value, and so on. Values are never scanned.
#[inline(never)]
fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut text = String::with_capacity(template.len());
    for letter in template.chars() {
        match values.get((letter as usize).wrapping_sub(1)) {
            Some(value) => _ = write!(text, "{value}"),
            None => text.push(letter),
        }
    }
    text
}
