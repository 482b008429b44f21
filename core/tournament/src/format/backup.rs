//! The backup file, and the rescue file that the app's crash page writes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::file::{BACKUP, parse, readable};
use super::{VERSION, json};
use crate::files::{Backup, Content, Marks, ReadError};
use crate::steps::share;
use crate::{Event, Id, Pause, Person};

stored_like!(Marks => MarksRecord);

/// In a rescue file the marks stand among other notes of the app.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Marks")]
struct MarksRecord {
    #[serde(default)]
    set_aside: bool,
    #[serde(default)]
    example: bool,
    #[serde(default)]
    deleted: bool,
}

#[derive(Deserialize)]
struct BackupFile<'a> {
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
    people: Vec<&'a RawValue>,
    saves: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct SavedEvent<'a> {
    id: Id,
    marks: Marks,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

/// The app's database, each store as keys and values.
#[derive(Deserialize)]
struct RescueFile {
    stores: Stores,
}

#[derive(Deserialize)]
struct Stores {
    events: Vec<(String, String)>,
    entries: Vec<(String, String)>,
    players: Vec<(String, String)>,
    saves: Vec<(String, String)>,
}

/// A record of the stores `events` and `players`.
#[derive(Deserialize)]
struct Record {
    #[serde(default)]
    local: Marks,
    #[serde(default)]
    revision: u64,
    person: Option<Person>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub(crate) fn write(backup: &Backup) -> String {
    let event = |(event, marks): &(Event, Marks)| {
        let (id, entries) = (event.id(), event.records(0).join(",\n"));
        format!("{{\"id\":\"{id}\",\"marks\":{},\"entries\":[\n{entries}\n]}}", json(marks))
    };
    let events: Vec<String> = backup.events.iter().map(event).collect();
    let people: Vec<String> = backup.people.iter().map(json).collect();
    let saves: Vec<String> = backup.saves.iter().map(json).collect();
    let [events, people, saves] = [events, people, saves].map(|lines| lines.join(",\n"));
    format!(
        "{{\"format\":\"{BACKUP}\",\"version\":{VERSION},\"people\":[\n{people}\n],\"saves\":[\n{saves}\n],\"events\":[\n{events}\n]}}\n"
    )
}

pub(super) async fn read(text: &str, pause: &mut impl Pause) -> Result<Content, ReadError> {
    let file: BackupFile = parse(text)?;
    let mut backup = Backup { saves: file.saves, ..Backup::default() };
    for person in file.people {
        backup.add_person(parse(person.get()).ok());
    }
    let total = file.events.len();
    for (done, event) in file.events.into_iter().enumerate() {
        let Ok(SavedEvent { id, marks, entries }) = parse(event.get()) else {
            backup.damaged += 1;
            continue;
        };
        let records: Vec<String> = entries.iter().map(|entry| entry.get().to_owned()).collect();
        let mut pause = async |part| pause(share(done, total) + part * share(1, total)).await;
        backup.add_event(id, marks, &records, true, &mut pause).await;
    }
    Ok(Content::Backup(backup))
}

pub(super) async fn read_rescue(text: &str, pause: &mut impl Pause) -> Result<Content, ReadError> {
    let RescueFile { stores } = parse(text)?;
    // The crash page copies records without reading them, so each has a version of its own.
    for (_, record) in stores.events.iter().chain(&stores.players) {
        parse(record).map_or(Ok(()), |Versioned { version }| readable(version))?;
    }
    let mut backup = Backup { saves: stores.saves, ..Backup::default() };
    for (_, record) in &stores.players {
        backup.add_person(parse(record).ok().and_then(|record: Record| record.person));
    }
    // The journal is the event, so it is taken even where its head is lost.
    let mut journals = BTreeMap::<Id, (Vec<String>, Option<Record>)>::new();
    for (key, record) in stores.entries {
        let Some((Ok(id), Ok(position))) =
            key.split_once('/').map(|(id, position)| (id.parse(), position.parse::<usize>()))
        else {
            continue;
        };
        let records = &mut journals.entry(id).or_default().0;
        if position == records.len() {
            records.push(record);
        }
    }
    for (key, head) in &stores.events {
        if let Ok(id) = key.parse() {
            journals.entry(id).or_default().1 = parse(head).ok();
        }
    }
    let total = journals.len();
    for (done, (id, (records, head))) in journals.into_iter().enumerate() {
        let (marks, revision) = head.map(|head| (head.local, head.revision)).unwrap_or_default();
        let mut pause = async |part| pause(share(done, total) + part * share(1, total)).await;
        backup.add_event(id, marks, &records, records.len() as u64 >= revision, &mut pause).await;
    }
    Ok(Content::Backup(backup))
}
