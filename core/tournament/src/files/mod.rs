//! Files on their way in: event files, backups, results CSVs and player lists.
//!
//! ```
//! use turnierwart_tournament::Stamp;
//! use turnierwart_tournament::files::{Content, read};
//!
//! let csv = "Runde;Spieler;Gegner;Ergebnis\n1;Anna;Bert;1:2\n";
//! let Content::Results(event) = read(csv.as_bytes(), "cube.csv", Stamp { at: 0, seed: 1 })? else {
//!     unreachable!()
//! };
//! assert_eq!(event.name(event.standings()[0].player), "Bert");
//! # Ok::<(), turnierwart_tournament::files::ReadError>(())
//! ```

mod backup;
pub(crate) mod cells;
mod copies;
mod error;
pub(crate) mod json;
mod matching;
mod messages;
mod player_list;
pub(crate) mod results;
mod text;

pub use backup::{Backup, Marks};
pub use copies::Placement;
pub use error::{Column, LineProblem, ReadError};
pub use matching::{Recognition, recognise};
pub use player_list::{PlayerList, RefusedLine, read_player_list};
pub use text::decode_text;

use crate::{Event, Stamp};

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Content {
    Event {
        event: Event,
        /// The device that wrote the file has given up the lead.
        hands_over: bool,
    },
    /// A results CSV, as a new running event.
    Results(Event),
    /// Also a rescue file.
    Backup(Backup),
}

/// Reads any file, judging by its content alone. Only a results CSV draws on `file_name`, for want
/// of a title, and on `stamp`.
pub fn read(bytes: &[u8], file_name: &str, stamp: Stamp) -> Result<Content, ReadError> {
    let text = decode_text(bytes)?;
    let text = text::without_fence(&text);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    if text.trim_start().starts_with('{') {
        return json::read(text);
    }
    match (results::read(text, file_name, stamp), json::embedded(text)) {
        (Err(ReadError::Foreign), Some(json)) => json::read(&json),
        (event, _) => event.map(Content::Results),
    }
}
