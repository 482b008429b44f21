//! The page's texts, times and order of names, in the phone's language.

use js_sys::{Array, Date, Intl, JsString, Object};
use leptos::prelude::{document, window};
use turnierwart_tournament::Language;

include!(concat!(env!("OUT_DIR"), "/players_text.rs"));

fn language() -> Language {
    let is_german = window().navigator().language().is_some_and(|tag| tag.starts_with("de"));
    if is_german { Language::German } else { Language::English }
}

pub fn follow_browser() {
    if let (Some(page), Language::German) = (document().document_element(), language()) {
        let _ = page.set_attribute("lang", "de");
    }
}

/// The time of day, with the date unless that is today's.
pub fn moment(seconds: u32) -> String {
    let date = Date::new(&(f64::from(seconds) * 1000.0).into());
    let options = Intl::DateTimeFormatOptions::new();
    options.set_time_style(Intl::DateTimeStyle::Short);
    if date.to_date_string() != Date::new_0().to_date_string() {
        options.set_date_style(Intl::DateTimeStyle::Medium);
    }
    date.to_locale_string("default", &options).into()
}

pub fn sort(names: &mut [String]) {
    let (locales, options) = (Array::new(), Object::new());
    names.sort_by(|a, b| JsString::from(a.as_str()).locale_compare(b, &locales, &options).cmp(&0));
}
