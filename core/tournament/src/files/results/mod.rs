//! From checked lines of results to the facts of an event. `import` brings the lines.

mod bracket;
mod field;
mod schedule;
mod seats;
mod teams;
mod third_place;

pub(crate) use field::{Field, numbered};
pub(crate) use schedule::{Line, Schedule, Stage};

use super::ReadError;
use crate::journal::fact::{Entry, Fact};
use crate::model::clock::END_OF_TIME;
use crate::{Event, Format, Id, Mode, Settings};

/// What an event needs beside its results.
pub(crate) struct Frame<'a> {
    pub id: Id,
    pub at: i64,
    pub title: &'a str,
    pub format: Format,
    pub is_over: bool,
    /// They follow the registrations.
    pub notes: Vec<Fact>,
}

impl Schedule {
    /// `person` gives the id for a name's key.
    pub(crate) fn event(
        mut self,
        field: &Field,
        person: &dyn Fn(&str) -> Id,
        frame: Frame,
    ) -> Result<Event, ReadError> {
        self.check_rounds()?;
        let (registrations, ids) = field.register(person)?;
        self.renumber(&ids);
        let mut facts = vec![Fact::Created(Box::new(self.settings(&frame, ids.len())))];
        facts.extend(registrations);
        facts.extend(frame.notes);
        facts.extend(self.facts(ids.len())?);
        // All of it is one entry, so that undo never eats into what was imported.
        let event_from = |facts| {
            let entry = Entry { id: frame.id, at: frame.at.clamp(0, END_OF_TIME), facts };
            Event::from_entries(frame.id, vec![entry]).map_err(ReadError::Journal)
        };
        if !self.cut.is_empty() {
            let cut = bracket::facts(&event_from(facts.clone())?, &self.cut)?;
            facts.extend(cut);
        }
        facts.extend(frame.is_over.then_some(Fact::Finished));
        event_from(facts)
    }

    fn settings(&self, frame: &Frame, players: usize) -> Settings {
        let suggested = Settings::suggested(frame.title, players);
        let played = self.swiss.len();
        let (mode, rounds) = match (played, self.cut.len()) {
            _ if self.is_team_draft() => (Mode::TeamDraft, suggested.rounds),
            _ if self.is_round_robin => (Mode::RoundRobin, suggested.rounds),
            (0, 1..) => (Mode::Knockout, suggested.rounds),
            (_, 1..) => (Mode::SwissWithCut, played),
            _ if frame.is_over => (Mode::Swiss, played.max(1)),
            _ => (suggested.mode, suggested.rounds.max(played)),
        };
        Settings { mode, rounds, format: frame.format, ..suggested }
    }
}

/// FNV-1a: the same on every machine and in every version.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
