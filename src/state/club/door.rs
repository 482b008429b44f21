//! Who is here and who has paid. It stays on this device: no journal, file or backup holds it.

use serde::{Deserialize, Serialize};
use turnierwart_tournament::Id;

use crate::state::events::stored::door_key;
use crate::state::record::{Content, Kind, Record, Unreadable, use_record, versioned};

const VERSION: u32 = 1;

/// The people with each tick.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Door {
    pub here: Vec<Id>,
    pub paid: Vec<Id>,
}

impl Content for Door {
    const KIND: Kind = Kind::Form;

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION)
    }

    fn write(&self) -> String {
        versioned::write(self, VERSION)
    }
}

pub fn use_door(origin: Id) -> Record<Door> {
    use_record(&door_key(origin))
}
