//! An event's line in the lists, and what this device knows of it beside the journal.

use chrono::DateTime;
use serde::{Deserialize, Serialize};
use turnierwart_tournament::format::VERSION;
use turnierwart_tournament::plans::{self, Status};
use turnierwart_tournament::{Event, Id, Phase, Summary};

use crate::state::record::versioned;

pub(super) const ALL_LISTS: &str = "shelf/";

/// What belongs to this device and stays outside the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Local {
    pub role: Role,
    /// A diverged copy, which stays out of the statistics until it is chosen.
    pub set_aside: bool,
    /// The example event, which never counts.
    pub example: bool,
    pub deleted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Leading,
    Watching,
    /// Watching, and able to write the hand-over file again.
    HandedOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventList {
    Running,
    Finished,
    Deleted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub local: Local,
    pub summary: Summary,
}

impl Local {
    /// These marks, with those replaced that were changed from `before` to `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        fn pick<T: PartialEq>(kept: T, before: T, after: T) -> T {
            if before == after { kept } else { after }
        }
        Self {
            role: pick(self.role, before.role, after.role),
            set_aside: pick(self.set_aside, before.set_aside, after.set_aside),
            example: pick(self.example, before.example, after.example),
            deleted: pick(self.deleted, before.deleted, after.deleted),
        }
    }
}

impl From<Local> for Status {
    fn from(Local { role, set_aside, example, deleted }: Local) -> Self {
        let role = match role {
            Role::Leading => plans::Role::Leading,
            Role::Watching => plans::Role::Watching,
            Role::HandedOver => plans::Role::HandedOver,
        };
        Self { role, set_aside, example, deleted }
    }
}

impl From<Status> for Local {
    fn from(Status { role, set_aside, example, deleted }: Status) -> Self {
        let role = match role {
            plans::Role::Leading => Role::Leading,
            plans::Role::Watching => Role::Watching,
            plans::Role::HandedOver => Role::HandedOver,
        };
        Self { role, set_aside, example, deleted }
    }
}

impl EventList {
    pub const ALL: [Self; 3] = [Self::Running, Self::Finished, Self::Deleted];

    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Running => "shelf/running/",
            Self::Finished => "shelf/finished/",
            Self::Deleted => "shelf/deleted/",
        }
    }
}

impl Listing {
    pub fn of(event: &Event, local: Local) -> Self {
        Self { local, summary: event.summary() }
    }

    pub fn list(&self) -> EventList {
        match self.summary.phase {
            _ if self.local.deleted => EventList::Deleted,
            Phase::Finished => EventList::Finished,
            _ => EventList::Running,
        }
    }

    /// A summary of any other version is made anew from its journal.
    pub(super) fn read(text: &str) -> Option<Self> {
        // The summary checks its own version, so a long history is read only once.
        serde_json::from_str(text).ok()
    }

    pub(super) fn write(&self) -> String {
        versioned::write(self, VERSION)
    }

    /// Sorts the newest event first.
    pub(super) fn key(&self) -> String {
        let age = 999_999_999_999_999 - self.played_at();
        format!("{}{age:015}/{}", self.list().prefix(), self.summary.id)
    }

    /// When it was created, or that time on its day if the two are further apart than time zones.
    fn played_at(&self) -> i64 {
        let created_at = self.summary.created_at;
        let created = DateTime::from_timestamp_millis(created_at).unwrap_or_default().date_naive();
        let shift =
            self.summary.day.map(|day| day - created).filter(|shift| shift.num_days().abs() > 1);
        (created_at + shift.unwrap_or_default().num_milliseconds()).max(0)
    }
}

/// The event that the key of a head or a summary names.
pub(super) fn id_in(key: &str) -> Option<Id> {
    key.rsplit('/').next()?.parse().ok()
}
