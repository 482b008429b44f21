//! What is kept from one import to the next.

use serde::{Deserialize, Serialize};
use turnierwart_tournament::Id;
use turnierwart_tournament::import::plan::Answers;

use crate::state::record::{Content, Kind, Unreadable, versioned};

pub(super) const KEY: &str = "form/import";
const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    pub typed: String,
    /// Those on columns and on spellings.
    pub answers: Answers,
    pub last: Option<Receipt>,
}

/// What it takes to undo an import.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub events: Vec<Id>,
    /// The ids that the roster has gained, as people or as merged entries.
    pub people: Vec<Id>,
    pub replaced: Vec<Id>,
}

impl Content for Memory {
    const KIND: Kind = Kind::Form;

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION)
    }

    fn write(&self) -> String {
        versioned::write(self, VERSION)
    }
}
