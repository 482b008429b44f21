//! Time, chance and the device's ways of writing and sorting.

use chrono::{Local, NaiveDate, Utc};

use super::browser::window;
pub use super::locale::*;

/// Wall-clock milliseconds since 1970. Unlike `performance.now()`, this goes on during sleep.
pub fn now() -> i64 {
    Utc::now().timestamp_millis()
}

/// The calendar day in this device's time zone.
pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// Local time minus UTC, at present: 60 in a German winter.
pub fn utc_offset_minutes() -> i32 {
    Local::now().offset().local_minus_utc() / 60
}

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    let crypto = window().crypto();
    crypto
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser gives eight random bytes");
    u64::from_le_bytes(bytes)
}

pub fn print() {
    let _ = window().print();
}
