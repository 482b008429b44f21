//! The envelope of the JSON files, and the event file.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{VERSION, backup, json};
use crate::files::{Content, ReadError};
use crate::plans::HandOver;
use crate::steps::share;
use crate::{CalledDraft, Event, Id, Pause};

const EVENT: &str = "turnierwart-event";
pub(super) const BACKUP: &str = "turnierwart-backup";
const RESCUE: &str = "turnierwart-rescue";

/// Read first and alone, so that a newer file is named as such whatever else it holds.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default)]
    format: String,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct EventFile<'a> {
    id: Id,
    hands_over: bool,
    sent_at: Option<i64>,
    called_draft: Option<CalledDraft>,
    #[serde(default)]
    club: Vec<(String, String)>,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

pub(crate) async fn read(text: &str, pause: &mut impl Pause) -> Result<Content, ReadError> {
    let is_ours = text.contains("turnierwart-");
    let envelope: Envelope = parse(text).map_err(|error| match error {
        ReadError::Damaged { .. } if !is_ours => ReadError::Foreign,
        error => error,
    })?;
    if ![EVENT, BACKUP, RESCUE].contains(&envelope.format.as_str()) {
        return Err(ReadError::Foreign);
    }
    match envelope.version {
        Some(version @ 1..) => readable(version)?,
        _ => return Err(ReadError::Damaged { detail: "no version".to_owned() }),
    }
    pause(0.0).await;
    match envelope.format.as_str() {
        EVENT => read_event(text, pause).await,
        BACKUP => backup::read(text, pause).await,
        _ => backup::read_rescue(text, pause).await,
    }
}

pub(super) fn readable(version: u64) -> Result<(), ReadError> {
    if version > VERSION.into() { Err(ReadError::TooNew { version }) } else { Ok(()) }
}

/// One of our files inside a message, with the greeting before it blanked out.
pub(crate) fn embedded(text: &str) -> Option<String> {
    let before = &text[..text.find("\"turnierwart-")?];
    let is_format = before.trim_end().strip_suffix(':')?.trim_end().ends_with("\"format\"");
    let start = before.rfind('{').filter(|_| is_format)?;
    Some("\n".repeat(text[..start].matches('\n').count()) + &text[start..])
}

async fn read_event(text: &str, pause: &mut impl Pause) -> Result<Content, ReadError> {
    let EventFile { id, hands_over, sent_at, called_draft, club, entries: records } = parse(text)?;
    let mut entries = Vec::with_capacity(records.len());
    for record in records.iter().map(|record| record.get()) {
        let start = record.as_ptr().addr() - text.as_ptr().addr();
        let refused = |error| refusal(&error, text[..start].matches('\n').count());
        entries.push(serde_json::from_str(record).map_err(refused)?);
        pause(share(entries.len(), 2 * records.len())).await;
    }
    let mut second_half = async |done: f32| pause(0.5 + done / 2.0).await;
    let event = Event::from_entries_in_steps(id, entries, &mut second_half).await;
    let hand_over = hands_over.then_some(HandOver { sent_at, called_draft });
    Ok(Content::Event { event: event.map_err(ReadError::Journal)?, hand_over, club })
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    // What follows the closing brace, such as a mail's signature, is not looked at.
    T::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| refusal(&error, 0))
}

fn refusal(error: &serde_json::Error, lines_before: usize) -> ReadError {
    if error.is_eof() {
        return ReadError::Truncated;
    }
    // The message may quote any amount of the file.
    let message = error.to_string();
    let cause = message.split(", expected one of").next().unwrap_or_default();
    let cause: String =
        cause.split(" at line ").next().unwrap_or_default().chars().take(80).collect();
    let cause = crate::model::name::tidy(&cause);
    ReadError::Damaged { detail: format!("line {}: {cause}", lines_before + error.line()) }
}

pub(crate) fn write_event(
    event: &Event,
    hand_over: Option<HandOver>,
    club: &[(String, String)],
) -> String {
    let club = if club.is_empty() { String::new() } else { format!(",\n\"club\":{}", json(&club)) };
    let hands_over = hand_over.map_or("false".to_owned(), |HandOver { sent_at, called_draft }| {
        format!("true,\"sent_at\":{},\"called_draft\":{}", json(&sent_at), json(&called_draft))
    });
    format!(
        "{{\"format\":\"{EVENT}\",\"version\":{VERSION},\"id\":\"{}\",\"hands_over\":{hands_over},\"entries\":[\n{}\n]{club}}}\n",
        event.id(),
        event.records(0).join(",\n")
    )
}
