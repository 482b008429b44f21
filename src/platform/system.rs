//! Time, chance and the device's ways of writing and sorting.

use std::{cell::RefCell, cmp::Ordering};

use chrono::{Local, Utc};
use js_sys::{Array, Function, Math, Reflect};
use wasm_bindgen::prelude::*;

use super::js;
use crate::text::{self, Language};

/// Wall-clock milliseconds since 1970. Unlike `performance.now()`, this goes on during sleep.
pub fn now() -> i64 {
    Utc::now().timestamp_millis()
}

/// Local time minus UTC: 60 in a German winter.
pub fn utc_offset_minutes() -> i32 {
    Local::now().offset().local_minus_utc() / 60
}

/// A day such as `2026-12-25` and a time such as `24:00`, read in this device's time zone.
pub fn local_time(day: &str, time: &str) -> Option<i64> {
    let milliseconds = js_sys::Date::parse(&format!("{day}T{time}"));
    (!day.is_empty() && milliseconds.is_finite()).then_some(milliseconds as i64)
}

pub fn this_year() -> u32 {
    js_sys::Date::new_0().get_full_year()
}

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    if js::window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .is_err()
    {
        bytes.fill_with(|| (Math::random() * 256.0) as u8);
    }
    u64::from_le_bytes(bytes)
}

/// Whether German comes before English among the browser's languages.
pub fn prefers_german() -> bool {
    browser_locales()
        .find(|locale| speaks(locale, "de") || speaks(locale, "en"))
        .is_some_and(|first| speaks(&first, "de"))
}

/// "21:40" or "9:40 PM". Empty for a time outside the calendar.
pub fn format_time(milliseconds: i64) -> String {
    format(Intl::Time, milliseconds)
}

/// "25.12.2026" or "Dec 25, 2026". Empty for a time outside the calendar.
pub fn format_date(milliseconds: i64) -> String {
    format(Intl::Date, milliseconds)
}

/// "Friday" or "Freitag".
pub fn format_weekday(milliseconds: i64) -> String {
    format(Intl::Weekday, milliseconds)
}

/// Dictionary order: "Ärmel" beside "Armin", and "Player 2" before "Player 10".
pub fn in_name_order<T>(items: Vec<T>, name: impl Fn(&T) -> String) -> Vec<T> {
    let order = name_order(&items.iter().map(|item| name(item).into()).collect::<Vec<_>>());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|position| items[position].take()).collect()
}

fn name_order(names: &[JsValue]) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..names.len()).collect();
    let compare = Intl::Collator.function();
    positions.sort_by(|&a, &b| {
        let order = compare.call2(&JsValue::UNDEFINED, &names[a], &names[b]);
        order.ok().and_then(|order| order.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    });
    positions
}

pub fn print() {
    let _ = js::window().print();
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Intl {
    Time,
    Date,
    Weekday,
    Collator,
}

impl Intl {
    /// Made when first needed and then kept: making one costs far more than using it.
    fn function(self) -> Function {
        thread_local! { static MADE: RefCell<Vec<(Intl, Language, Function)>> = RefCell::default(); }
        let language = text::language();
        MADE.with_borrow_mut(|made| {
            if let Some((.., function)) = made.iter().find(|m| (m.0, m.1) == (self, language)) {
                return function.clone();
            }
            let function = self.make(language);
            made.push((self, language, function.clone()));
            function
        })
    }

    fn make(self, language: Language) -> Function {
        let (class, option, value, method) = match self {
            Self::Time => ("DateTimeFormat", "timeStyle", "short".into(), "format"),
            Self::Date => ("DateTimeFormat", "dateStyle", "medium".into(), "format"),
            Self::Weekday => ("DateTimeFormat", "weekday", "long".into(), "format"),
            Self::Collator => ("Collator", "numeric", JsValue::TRUE, "compare"),
        };
        // The browser's own variant of the language knows whether its user reads a 24-hour clock.
        let fallback = if language == Language::English { "en-GB" } else { "de" };
        let locale = browser_locales().find(|locale| speaks(locale, text::code()));
        let class: Function = js::get(&js::get(&js::window(), "Intl"), class).unchecked_into();
        let build = |locale: &str| {
            Reflect::construct(
                &class,
                &Array::of2(&locale.into(), &js::object(&[(option, &value)])),
            )
        };
        let built = build(locale.as_deref().unwrap_or(fallback)).or_else(|_| build(fallback));
        js::get(&built.unwrap_or_default(), method).unchecked_into()
    }
}

fn format(formatter: Intl, milliseconds: i64) -> String {
    let text = formatter.function().call1(&JsValue::UNDEFINED, &(milliseconds as f64).into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

fn browser_locales() -> impl Iterator<Item = String> {
    js::window().navigator().languages().into_iter().filter_map(|locale| locale.as_string())
}

fn speaks(locale: &str, language_code: &str) -> bool {
    locale.split('-').next() == Some(language_code)
}
