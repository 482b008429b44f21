//! The envelope of the JSON files, and the event file.

use serde::Deserialize;

use super::{Content, ReadError, backup};
use crate::journal::fact::Entry;
use crate::{Event, Id};

const EVENT: &str = "turnierwart-event";
pub(super) const BACKUP: &str = "turnierwart-backup";
const RESCUE: &str = "turnierwart-rescue";
/// Of all three formats.
pub(super) const VERSION: u64 = 1;

/// Read first and alone, so that a newer file is named as such whatever else it holds.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default)]
    format: String,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct EventFile {
    id: Id,
    hands_over: bool,
    entries: Vec<Entry>,
}

pub(super) fn read(text: &str) -> Result<Content, ReadError> {
    let is_ours = text.contains("turnierwart-");
    let envelope: Envelope = parse(text).map_err(|error| match error {
        ReadError::Damaged { .. } if !is_ours => ReadError::Foreign,
        error => error,
    })?;
    let reader = match envelope.format.as_str() {
        EVENT => read_event,
        BACKUP => backup::read,
        RESCUE => backup::read_rescue,
        _ => return Err(ReadError::Foreign),
    };
    match envelope.version {
        Some(VERSION) => reader(text),
        Some(version) if version > VERSION => Err(ReadError::TooNew { version }),
        _ => Err(ReadError::Damaged { detail: "no version".to_owned() }),
    }
}

/// One of our files inside a message, with the greeting before it blanked out.
pub(super) fn embedded(text: &str) -> Option<String> {
    let start = text[..text.find("\"turnierwart-")?].rfind('{')?;
    Some("\n".repeat(text[..start].matches('\n').count()) + &text[start..])
}

fn read_event(text: &str) -> Result<Content, ReadError> {
    let EventFile { id, hands_over, entries } = parse(text)?;
    let event = Event::from_entries(id, entries).map_err(ReadError::Journal)?;
    Ok(Content::Event { event, hands_over })
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    // What follows the closing brace, such as a mail's signature, is not looked at.
    T::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| refusal(&error))
}

fn refusal(error: &serde_json::Error) -> ReadError {
    if error.is_eof() {
        return ReadError::Truncated;
    }
    // The message may quote any amount of the file.
    let message = error.to_string();
    let cause = message.split(", expected one of").next().unwrap_or_default();
    let cause: String =
        cause.split(" at line ").next().unwrap_or_default().chars().take(80).collect();
    let cause = crate::model::name::tidy(&cause);
    ReadError::Damaged { detail: format!("line {}: {cause}", error.line()) }
}

pub(crate) fn event_file(event: &Event, hands_over: bool) -> String {
    format!(
        "{{\"format\":\"{EVENT}\",\"version\":{VERSION},\"id\":\"{}\",\"hands_over\":{hands_over},\"entries\":[\n{}\n]}}\n",
        event.id(),
        event.records(0).join(",\n")
    )
}
