//! The photos of decks. Each is a record of its own, which is read when it is first shown.

use serde::{Deserialize, Serialize};
use turnierwart_tournament::Id;
use turnierwart_tournament::format::club::{VERSION, photo_key};

use crate::state::record::{Content, Kind, Record, Unreadable, use_record, versioned};
use crate::text;

#[derive(Clone, Serialize, Deserialize)]
pub struct Photo {
    /// In Base64.
    pub jpeg: String,
}

impl Photo {
    pub fn address(&self) -> String {
        format!("data:image/jpeg;base64,{}", self.jpeg)
    }
}

impl Content for Photo {
    const KIND: Kind = Kind::Game(text::decks::photo);

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION)
    }

    fn write(&self) -> String {
        versioned::write(self, VERSION)
    }
}

/// `origin` is that of the photo's event.
pub fn use_photo(origin: Id, photo: Id) -> Record<Photo> {
    use_record(&photo_key(origin, photo))
}
