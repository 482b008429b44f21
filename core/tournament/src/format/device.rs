//! What a device keeps beside the journals: people, sounded calls and the called draft.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Alarm, Call, CalledDraft, Id, MergedEntry, Name, Person};

stored_like! {
    Person => PersonRecord,
    MergedEntry => MergedEntryRecord,
    Call => CallRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Person")]
struct PersonRecord {
    id: Id,
    name: Name,
    aliases: Vec<Id>,
    removed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_names: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merged: Vec<MergedEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MergedEntry")]
struct MergedEntryRecord {
    id: Id,
    name: Name,
    aliases: Vec<Id>,
    removed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Call", rename_all = "snake_case")]
enum CallRecord {
    TenMinutes,
    Overtime,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum AlarmRecord {
    Today { version: u32, sounded: BTreeMap<Id, Call> },
    Version1 { period: Id, sounded: Option<Call> },
}
stored_as!(Alarm, AlarmRecord);

const ALARM_VERSION: u32 = 2;

impl From<&Alarm> for AlarmRecord {
    fn from(alarm: &Alarm) -> Self {
        Self::Today { version: ALARM_VERSION, sounded: alarm.sounded.clone() }
    }
}

impl TryFrom<AlarmRecord> for Alarm {
    type Error = &'static str;

    fn try_from(record: AlarmRecord) -> Result<Self, Self::Error> {
        match record {
            AlarmRecord::Today { version: ALARM_VERSION, sounded } => Ok(Self { sounded }),
            AlarmRecord::Today { .. } => Err("an alarm of a newer version"),
            AlarmRecord::Version1 { period, sounded } => {
                Ok(Self { sounded: sounded.map(|call| (period, call)).into_iter().collect() })
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct DraftRecord {
    version: u32,
    packs: u32,
    cards: u32,
    /// Only in version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pick_two: bool,
    stage: usize,
    spent: i64,
    running_since: Option<i64>,
}
stored_as!(CalledDraft, DraftRecord);

/// A draft of single picks stays version 1. An older app must refuse any other, not miscall it.
fn draft_version(pick_two: bool) -> u32 {
    1 + u32::from(pick_two)
}

impl From<&CalledDraft> for DraftRecord {
    fn from(draft: &CalledDraft) -> Self {
        let CalledDraft { packs, cards, pick_two, stage, spent, running_since } = *draft;
        Self {
            version: draft_version(pick_two),
            packs,
            cards,
            pick_two,
            stage,
            spent,
            running_since,
        }
    }
}

impl TryFrom<DraftRecord> for CalledDraft {
    type Error = &'static str;

    fn try_from(record: DraftRecord) -> Result<Self, Self::Error> {
        let DraftRecord { version, packs, cards, pick_two, stage, spent, running_since } = record;
        let draft = Self { packs, cards, pick_two, stage, spent, running_since };
        let is_readable = version == draft_version(pick_two) && draft.is_valid();
        is_readable.then_some(draft).ok_or("not a called draft of version 1 or 2")
    }
}
