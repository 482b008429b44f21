//! An event on its way out: as text for people, as CSV and as the event file.

mod chat;
mod columns;
mod course;
mod csv;
mod report;

use chrono::{DateTime, Datelike};
pub use csv::CsvStyle;

use crate::{Event, Language};

/// What to make of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// The whole course without columns, for a proportional font.
    Chat,
    /// Every round with its standings, in fixed width.
    Report,
    Standings(CsvStyle),
    Results(CsvStyle),
    EventFile,
    /// The event file that gives the lead to whoever opens it.
    HandOver,
}

/// Who an export is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    pub language: Language,
    /// How far local time is ahead of UTC; it decides the event's date.
    pub utc_offset_minutes: i32,
}

impl Export {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Chat | Self::Report => "text/plain",
            Self::Standings(_) | Self::Results(_) => "text/csv",
            Self::EventFile | Self::HandOver => "application/json",
        }
    }
}

impl Event {
    pub fn export(&self, export: Export, audience: Audience) -> String {
        match export {
            Export::Chat => chat::write(self, audience),
            Export::Report => report::write(self, audience),
            Export::Standings(style) => csv::standings(self, style, audience.language),
            Export::Results(style) => csv::results(self, style, audience.language),
            Export::EventFile => crate::files::json::event_file(self, false),
            Export::HandOver => crate::files::json::event_file(self, true),
        }
    }

    /// A name that every file system takes, such as `Friday-Cube-2026-03-06-report.txt`.
    pub fn file_name(&self, export: Export, audience: Audience) -> String {
        const LONGEST_TITLE: usize = 40;
        let (english, german, extension) = match export {
            Export::Chat => ("chat", "Chat", "txt"),
            Export::Report => ("report", "Bericht", "txt"),
            Export::Standings(_) => ("standings", "Tabelle", "csv"),
            Export::Results(_) => ("results", "Ergebnisse", "csv"),
            Export::EventFile => ("event", "Turnier", "json"),
            Export::HandOver => ("hand-over", "Uebergabe", "json"),
        };
        let title: String = self.settings.title.chars().take(LONGEST_TITLE).collect();
        let is_kept = |c: char| c.is_alphanumeric() || crate::model::name::is_combining_mark(c);
        let date = self.date(Audience { language: Language::English, ..audience });
        let mut words: Vec<&str> = title.split(|c| !is_kept(c)).filter(|w| !w.is_empty()).collect();
        words.extend(date.as_deref());
        words.push(audience.language.pick(english, german));
        format!("{}.{extension}", words.join("-"))
    }

    /// None for an event without a time: the command reads a results CSV that way.
    fn date(&self, audience: Audience) -> Option<String> {
        let local = self.created_at() + i64::from(audience.utc_offset_minutes) * 60_000;
        let day = DateTime::from_timestamp_millis(local).filter(|_| self.created_at() > 0)?;
        let (year, month, day) = (day.year(), day.month(), day.day());
        Some(crate::words::say!(
            audience.language,
            "{year}-{month:02}-{day:02}",
            "{day:02}.{month:02}.{year}"
        ))
    }
}
