//! The day on which an event is played: a calendar date, the same in every time zone.

use chrono::{DateTime, Datelike, NaiveDate};

use super::clock::{END_OF_TIME, MINUTE};
use crate::limits;

/// The date of a moment in a time zone. The time 0 means "unknown": the command has no clock.
pub(crate) fn at(time: i64, utc_offset_minutes: i32) -> Option<NaiveDate> {
    let local = time.saturating_add(i64::from(utc_offset_minutes) * MINUTE).clamp(0, END_OF_TIME);
    Some(DateTime::from_timestamp_millis(local).filter(|_| time > 0)?.date_naive())
}

pub(crate) fn is_valid(day: NaiveDate) -> bool {
    limits::YEARS.contains(&day.year())
}
