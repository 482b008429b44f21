//! The results CSV: from text to checked lines, and from those to the facts of an event.

mod bracket;
mod field;
mod header;
mod lines;
mod schedule;
mod score;

use field::Field;
use header::Header;
use schedule::Schedule;

use super::ReadError;
use crate::chance::Chance;
use crate::journal::fact::{Entry, Fact};
use crate::model::clock::END_OF_TIME;
use crate::model::name::tidy;
use crate::{Event, Format, Id, Mode, Settings, Stamp, limits};

pub(super) fn read(text: &str, file_name: &str, stamp: Stamp) -> Result<Event, ReadError> {
    let header = Header::find(text)?;
    let (mut field, mut schedule) = (Field::default(), Schedule::default());
    lines::read(&header, &mut field, &mut schedule)?;
    schedule.check_rounds()?;
    let (registrations, ids) = field.register(stamp.seed)?;
    schedule.renumber(&ids);

    // Two files never share an id, even under one seed.
    let id = Id::new(Chance::new(fingerprint(text) ^ stamp.seed).number());
    let settings = settings(&title(&header.title, file_name), ids.len(), &schedule);
    let mut facts = vec![Fact::Created(Box::new(settings))];
    facts.extend(registrations);
    facts.extend(schedule.facts(ids.len()));
    // All of it is one entry, so that undo never eats into what was imported.
    let event_from = |facts| {
        let entry = Entry { id, at: stamp.at.clamp(0, END_OF_TIME), facts };
        Event::from_entries(id, vec![entry]).map_err(ReadError::Journal)
    };
    if !schedule.cut.is_empty() {
        let cut = bracket::facts(&event_from(facts.clone())?, &schedule.cut)?;
        facts.extend(cut);
    }
    event_from(facts)
}

fn settings(title: &str, players: usize, schedule: &Schedule) -> Settings {
    let suggested = Settings::suggested(title, players);
    let played = schedule.swiss.len();
    let (mode, rounds) = match (played, schedule.cut.len()) {
        _ if schedule.is_round_robin => (Mode::RoundRobin, suggested.rounds),
        (0, 1..) => (Mode::Knockout, suggested.rounds),
        (_, 1..) => (Mode::SwissWithCut, played),
        _ => (suggested.mode, suggested.rounds.max(played)),
    };
    Settings { mode, rounds, format: Format::Constructed, ..suggested }
}

/// The title above the header, or else the file's name.
fn title(above: &str, file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let cut_to_fit =
        |text: &str| tidy(&text.chars().take(limits::NAME_CHARACTERS).collect::<String>());
    let mut titles = [above, stem].into_iter().map(cut_to_fit);
    titles.find(|title| !title.is_empty()).unwrap_or_else(|| "Import".to_owned())
}

/// FNV-1a: the same on every machine and in every version.
fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
