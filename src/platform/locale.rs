//! The device's ways of writing and sorting, in the language that the page's `lang` names.

use std::cell::RefCell;
use std::collections::HashMap;

use chrono::{NaiveDate, NaiveTime};
use js_sys::Intl::{
    Collator, CollatorOptions, DateTimeFormat, DateTimeFormatOptions, DateTimeStyle, DayFormat,
    MonthFormat, NumberFormat, WeekdayFormat,
};
use js_sys::{Array, Function, Object};
use wasm_bindgen::prelude::*;

use super::browser::{document, window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    fn canonical_locales(locale: &JsValue) -> Result<Vec<String>, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Style {
    Time,
    Date,
    ShortDate,
    Weekday,
}

thread_local! {
    /// By language. Making a formatter costs far more than using it.
    static FORMATTERS: RefCell<HashMap<(String, Style), Function>> = RefCell::default();
}

/// Whether German comes before English among the browser's languages.
pub fn prefers_german() -> bool {
    browser_locales()
        .find(|locale| speaks(locale, "de") || speaks(locale, "en"))
        .is_some_and(|first| speaks(&first, "de"))
}

/// "21:40" or "9:40 PM". Empty for a time outside the calendar.
pub fn format_time(milliseconds: i64) -> String {
    format(Style::Time, on_the_local_clock(milliseconds))
}

/// "25.12.2026" or "Dec 25, 2026". Empty for a time outside the calendar.
pub fn format_date(milliseconds: i64) -> String {
    format(Style::Date, on_the_local_clock(milliseconds))
}

/// "Friday" or "Freitag".
pub fn format_weekday(milliseconds: i64) -> String {
    format(Style::Weekday, on_the_local_clock(milliseconds))
}

/// "18.12.2026" or "18 Dec 2026", in every time zone.
pub fn format_day(day: NaiveDate) -> String {
    format(Style::Date, midnight(day))
}

/// "18. Dez." or "18 Dec".
pub fn format_day_short(day: NaiveDate) -> String {
    format(Style::ShortDate, midnight(day))
}

/// Whether the device's region writes a half as 0,5.
pub fn has_decimal_comma() -> bool {
    let Some(locale) = browser_locales().next() else { return false };
    let format = NumberFormat::new(&Array::of1(&locale.as_str().into()), &Object::new()).format();
    let half =
        format.call1(&JsValue::UNDEFINED, &0.5.into()).ok().and_then(|half| half.as_string());
    half.is_some_and(|half| half.contains(','))
}

/// What Excel expects between the cells of a CSV file: `;` where the region writes a decimal comma.
pub fn list_separator() -> char {
    // Switzerland and Liechtenstein write a decimal point, and separate with `;` all the same.
    let is_swiss = |locale: String| locale.split('-').any(|part| matches!(part, "CH" | "LI"));
    if has_decimal_comma() || browser_locales().next().is_some_and(is_swiss) { ';' } else { ',' }
}

/// Dictionary order: "Ärmel" beside "Armin", and "Player 2" before "Player 10".
pub fn in_name_order<T>(items: Vec<T>, name: impl Fn(&T) -> String) -> Vec<T> {
    let options = CollatorOptions::new();
    options.set_numeric(true);
    let compare = Collator::new(&locales_for(&page_language()), &options).compare();
    let mut named: Vec<(JsValue, T)> =
        items.into_iter().map(|item| (name(&item).into(), item)).collect();
    named.sort_by(|(a, _), (b, _)| {
        let order = compare.call2(&JsValue::UNDEFINED, a, b).ok().and_then(|order| order.as_f64());
        (order.unwrap_or_default() as i32).cmp(&0)
    });
    named.into_iter().map(|(_, item)| item).collect()
}

/// A formatter keeps the time zone in which it was made. So all of them write UTC, and a moment is
/// shifted by the offset that the device's present zone has for it.
fn on_the_local_clock(milliseconds: i64) -> f64 {
    let moment = milliseconds as f64;
    moment - js_sys::Date::new(&moment.into()).get_timezone_offset() * 60_000.0
}

fn midnight(day: NaiveDate) -> f64 {
    day.and_time(NaiveTime::MIN).and_utc().timestamp_millis() as f64
}

fn format(style: Style, milliseconds: f64) -> String {
    let formatter = FORMATTERS.with_borrow_mut(|formatters| {
        let known = formatters.entry((page_language(), style));
        known.or_insert_with_key(|(language, _)| new_formatter(language, style)).clone()
    });
    let text = formatter.call1(&JsValue::UNDEFINED, &milliseconds.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

fn new_formatter(language: &str, style: Style) -> Function {
    let options = DateTimeFormatOptions::new();
    options.set_time_zone("UTC");
    match style {
        Style::Time => options.set_time_style(DateTimeStyle::Short),
        Style::Date => options.set_date_style(DateTimeStyle::Medium),
        Style::ShortDate => {
            options.set_day(DayFormat::Numeric);
            options.set_month(MonthFormat::Short);
        }
        Style::Weekday => options.set_weekday(WeekdayFormat::Long),
    }
    DateTimeFormat::new(&locales_for(language), &options).format()
}

fn page_language() -> String {
    document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default()
}

/// The browser's own variant of the language knows whether its user reads a 24-hour clock.
fn locales_for(language: &str) -> Array {
    let variant = browser_locales().find(|locale| speaks(locale, language));
    let fallback = if language == "de" { "de" } else { "en-GB" };
    Array::of1(&variant.as_deref().unwrap_or(fallback).into())
}

/// Without malformed ones, such as `en-US@posix`, on which `Intl` would throw.
fn browser_locales() -> impl Iterator<Item = String> {
    let locales = window().navigator().languages().into_iter();
    locales.flat_map(|locale| canonical_locales(&locale).unwrap_or_default())
}

fn speaks(locale: &str, language: &str) -> bool {
    locale.split('-').next() == Some(language)
}
