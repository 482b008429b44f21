//! The backup file, and the rescue file that the app's crash page writes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::{BACKUP, VERSION, parse};
use super::{Content, ReadError};
use crate::{Event, Id, JournalError, Person, Roster};

/// All that one device keeps.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Backup {
    pub events: Vec<(Event, Marks)>,
    pub people: Vec<Person>,
    /// The games' saves, as keys and values that mean nothing here.
    pub saves: Vec<(String, String)>,
    /// After reading: how many events and people were damaged. Such an event is in `events` as far
    /// as its journal was whole, so that one bad record does not cost all the others.
    pub damaged: usize,
}

/// What a device has noted about an event, outside its journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// A diverged copy that was not chosen.
    pub set_aside: bool,
    pub example: bool,
    pub deleted: bool,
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

impl Backup {
    pub fn write(&self) -> String {
        let event = |(event, marks): &(Event, Marks)| {
            let (id, entries) = (event.id(), event.records(0).join(",\n"));
            format!("{{\"id\":\"{id}\",\"marks\":{},\"entries\":[\n{entries}\n]}}", json(marks))
        };
        let events: Vec<String> = self.events.iter().map(event).collect();
        let people: Vec<String> = self.people.iter().map(json).collect();
        let saves: Vec<String> = self.saves.iter().map(json).collect();
        let [events, people, saves] = [events, people, saves].map(|lines| lines.join(",\n"));
        format!(
            "{{\"format\":\"{BACKUP}\",\"version\":{VERSION},\"people\":[\n{people}\n],\"saves\":[\n{saves}\n],\"events\":[\n{events}\n]}}\n"
        )
    }

    fn add_event(&mut self, id: Id, marks: Marks, mut records: &[String], mut is_whole: bool) {
        // Each try ends before the entry that failed; a contradiction may hide behind bad syntax.
        for _ in 0..3 {
            match Event::from_records(id, records) {
                Ok(event) => {
                    self.events.push((event, marks));
                    break;
                }
                Err(JournalError::Empty) => records = &[],
                Err(
                    JournalError::Unreadable { entry, .. }
                    | JournalError::Contradictory { entry, .. },
                ) => records = &records[..entry - 1],
            }
            is_whole = false;
        }
        self.damaged += usize::from(!is_whole);
    }

    fn add_person(&mut self, person: Option<Person>) {
        self.damaged += usize::from(person.is_none());
        self.people.extend(person);
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn read(text: &str) -> Result<Content, ReadError> {
    let file: BackupFile = parse(text)?;
    let mut backup = Backup { saves: file.saves, ..Backup::default() };
    for person in file.people {
        backup.add_person(parse(person.get()).ok());
    }
    for event in file.events {
        let Ok(SavedEvent { id, marks, entries }) = parse(event.get()) else {
            backup.damaged += 1;
            continue;
        };
        let records: Vec<String> = entries.iter().map(|entry| entry.get().to_owned()).collect();
        backup.add_event(id, marks, &records, true);
    }
    Ok(Content::Backup(backup))
}

pub(super) fn read_rescue(text: &str) -> Result<Content, ReadError> {
    let RescueFile { stores } = parse(text)?;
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
    for (id, (records, head)) in journals {
        let (marks, revision) = head.map(|head| (head.local, head.revision)).unwrap_or_default();
        backup.add_event(id, marks, &records, records.len() as u64 >= revision);
    }
    Ok(Content::Backup(backup))
}

impl Roster {
    /// The records to store so that the roster knows these people too. Nobody is renamed, removed
    /// or merged with another of the roster; a stranger joins the one person who has their first
    /// and last name, and is added otherwise.
    pub fn restored(&self, people: &[Person]) -> Vec<Person> {
        let theirs = Roster::new(people.to_vec());
        let mut changed = BTreeMap::<Id, Person>::new();
        let mut placed = std::collections::BTreeSet::new();
        for person in people {
            let ids = || [person.id].into_iter().chain(person.aliases.iter().copied());
            let by_name = || match (&self.named(&person.name)[..], theirs.named(&person.name).len())
            {
                (&[ours], 1) if !ours.name.last().is_empty() => {
                    theirs.find(ours.id).is_none().then_some(ours)
                }
                _ => None,
            };
            let known = ids().find_map(|id| self.find(id)).or_else(by_name);
            let new_ids: Vec<Id> =
                ids().filter(|&id| self.find(id).is_none() && placed.insert(id)).collect();
            let Some(&id) = new_ids.first() else { continue };
            let record =
                known.cloned().unwrap_or(Person { id, aliases: Vec::new(), ..person.clone() });
            let record = changed.entry(record.id).or_insert(record);
            let own = record.id;
            record.aliases.extend(new_ids.into_iter().filter(|&id| id != own));
        }
        changed.into_values().collect()
    }
}
