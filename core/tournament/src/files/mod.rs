//! Files on their way in: event files, backups, results CSVs and player lists.
//!
//! ```
//! use turnierwart_tournament::Stamp;
//! use turnierwart_tournament::files::{Content, read};
//!
//! let csv = "Runde;Spieler;Gegner;Ergebnis\n1;Anna;Bert;1:2\n";
//! let Content::Results(event) = read(csv.as_bytes(), "cube.csv", Stamp::utc(0, 1))? else {
//!     unreachable!()
//! };
//! assert_eq!(event.name(event.standings()[0].player), "Bert");
//! # Ok::<(), turnierwart_tournament::files::ReadError>(())
//! ```

mod backup;
pub(crate) mod cells;
mod column;
pub(crate) mod error;
mod messages;
mod player_list;
pub(crate) mod results;
mod text;

pub use backup::{Backup, Marks};
pub use cells::csv_cell;
pub use column::Column;
pub use error::{LineProblem, ReadError};
pub use player_list::{Comma, PlayerList, RefusedLine, read_player_list};
pub use text::decode_text;
pub(crate) use text::without_fence;

use crate::import::{self, Dates, Opened, Reading};
use crate::limits::{FILE_BYTES, OWN_FILE_BYTES};
use crate::plans::HandOver;
use crate::{Event, Pause, Stamp, format, steps};

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Content {
    Event {
        event: Event,
        /// The device that wrote the file has given up the lead.
        hand_over: Option<HandOver>,
        /// Its series and photos, as keys and values.
        club: Vec<(String, String)>,
    },
    /// The results of one evening, as a new event.
    Results(Event),
    /// Also a rescue file.
    Backup(Backup),
}

/// Reads a file of one event or a backup, judging by its content alone. Only results draw on
/// `file_name`, for want of a title, and on `stamp`. [`import`] reads more, and tells its doubts.
pub fn read(bytes: &[u8], file_name: &str, stamp: Stamp) -> Result<Content, ReadError> {
    let from_json = |json: &str| steps::at_once(read_json(json, &mut steps::no_pause));
    if let Some(json) = plain_json(bytes)? {
        return from_json(json);
    }
    let tables = match import::open(file_name, bytes)? {
        Opened::Json(json) => return from_json(&json),
        Opened::Tables(tables) => tables,
    };
    let reading = Reading::of(&tables, Dates::default());
    match &reading.evenings[..] {
        [] => Err(reading.unread.first().map_or(ReadError::Foreign, |it| it.1.clone())),
        [only] => only.event(stamp).map(Content::Results),
        several => Err(ReadError::SeveralEvenings(several.len())),
    }
}

/// The text of a file that is JSON in UTF-8, as our own are. It needs no decoder and no copy.
pub fn plain_json(bytes: &[u8]) -> Result<Option<&str>, ReadError> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match json.first() {
        Some(b'{') if bytes.len() > OWN_FILE_BYTES => Err(ReadError::FarTooLarge),
        Some(b'{') => Ok(str::from_utf8(json).ok()),
        _ if bytes.len() > FILE_BYTES => Err(ReadError::TooLarge),
        _ => Ok(None),
    }
}

/// Reads an event file or a backup, with pauses while it goes through journals.
pub async fn read_json(json: &str, pause: &mut impl Pause) -> Result<Content, ReadError> {
    format::file::read(json, pause).await
}
