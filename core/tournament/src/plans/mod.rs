//! Decisions about what a device keeps. A screen shows a plan, and the app stores its changes in
//! one transaction.

mod club_records;
mod copies;
mod differences;
mod event_plan;
mod hand_over;
mod matching;
mod next_evening;
mod next_title;
mod picking;
mod reminder;
mod restore;
mod saves;
mod setup;

pub use club_records::club_writes;
pub use copies::{Extent, Role, Status, StoredEvent, choose_copy, settle_copies};
pub use differences::{Difference, differences};
pub use event_plan::{Answer, EventPlan, Placement};
pub use hand_over::{Clocks, HandOver};
pub use matching::{Matching, Stranger};
pub use next_title::next_title;
pub use picking::{LATELY, Meant};
pub use reminder::Reminder;
pub use restore::{CopyChoice, EventCounts, Holdings, RestorePlan};
pub use saves::{Save, SaveKind, SaveWrite, SavesPlan};
pub use setup::Setup;

use crate::{CalledDraft, Id, Person};

/// What a plan stores, all or nothing.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Each is new, or continues the stored event with its id.
    pub events: Vec<StoredEvent>,
    pub people: Vec<Person>,
    pub saves: Vec<SaveWrite>,
    /// With the id of its event.
    pub called_draft: Option<(Id, CalledDraft)>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
            && self.people.is_empty()
            && self.saves.is_empty()
            && self.called_draft.is_none()
    }
}
