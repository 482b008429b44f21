//! An event on its way out: as text for people, as CSV and as the event file.

mod chat;
mod club_csv;
mod columns;
mod course;
mod csv;
mod report;
mod short;

pub use club_csv::ClubCsv;
pub use csv::CsvStyle;

use crate::plans::HandOver;
use crate::{Event, Language, format};

/// What to make of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The winner and the standings, for a chat.
    Result,
    /// The tables of the round, for a chat.
    Pairings,
    /// The whole course without columns, for a proportional font.
    Chat,
    /// Every round with its standings, in fixed width.
    Report,
    Standings(CsvStyle),
    Results(CsvStyle),
    EventFile,
    /// The event file that gives the lead to whoever opens it.
    HandOver(HandOver),
}

/// Who an export is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    pub language: Language,
    /// The device's region writes 0,5. Spreadsheets follow the region, whatever the app's language.
    pub decimal_comma: bool,
    /// Excel in that region expects semicolons between the cells.
    pub semicolons: bool,
}

impl Export {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Result | Self::Pairings | Self::Chat | Self::Report => "text/plain",
            Self::Standings(_) | Self::Results(_) => "text/csv",
            Self::EventFile | Self::HandOver(_) => "application/json",
        }
    }
}

impl Event {
    pub fn export(&self, export: Export, audience: Audience) -> String {
        self.export_with(export, audience, &[])
    }

    /// An event file takes the records of the event's series and photos along.
    pub fn export_with(
        &self,
        export: Export,
        audience: Audience,
        club: &[(String, String)],
    ) -> String {
        match export {
            Export::Result => short::result(self, audience),
            Export::Pairings => short::pairings(self, audience),
            Export::Chat => chat::write(self, audience),
            Export::Report => report::write(self, audience),
            Export::Standings(style) => csv::standings(self, style, audience),
            Export::Results(style) => csv::results(self, style, audience),
            Export::EventFile => format::file::write_event(self, None, club),
            Export::HandOver(notes) => format::file::write_event(self, Some(notes), club),
        }
    }

    /// A name that every file system takes, such as `Friday-Cube-2026-03-06-report.txt`.
    pub fn file_name(&self, export: Export, audience: Audience) -> String {
        const LONGEST_TITLE: usize = 40;
        let (english, german, extension) = match export {
            Export::Result => ("result", "Ergebnis", "txt"),
            Export::Pairings => ("pairings", "Paarungen", "txt"),
            Export::Chat => ("chat", "Chat", "txt"),
            Export::Report => ("report", "Bericht", "txt"),
            Export::Standings(_) => ("standings", "Tabelle", "csv"),
            Export::Results(_) => ("results", "Ergebnisse", "csv"),
            Export::EventFile => ("event", "Turnier", "json"),
            Export::HandOver(_) => ("hand-over", "Uebergabe", "json"),
        };
        let title: String = self.settings.title.chars().take(LONGEST_TITLE).collect();
        let is_kept = |c: char| c.is_alphanumeric() || crate::model::name::is_combining_mark(c);
        let date = self.day.map(|day| Language::English.date(day));
        let mut words: Vec<&str> = title.split(|c| !is_kept(c)).filter(|w| !w.is_empty()).collect();
        words.extend(date.as_deref());
        words.push(audience.language.pick(english, german));
        format!("{}.{extension}", words.join("-"))
    }
}
