//! Other programs' files, on their way to becoming events:
//!
//! bytes → sheets of cells → a mapping of columns ([`Table`]) → dated evenings ([`Reading`]) →
//! what a device stores of them ([`plan`]).
//!
//! ```
//! use turnierwart_tournament::Stamp;
//! use turnierwart_tournament::import::{Dates, Opened, Reading, open};
//!
//! let csv = "Tag;Sieger;Verlierer\n28.03.25;Bert;Anna\n14.03.25;Anna;Bert\n";
//! let Opened::Tables(tables) = open("cube.csv", csv.as_bytes())? else { unreachable!() };
//! let evenings = Reading::of(&tables, Dates::default()).evenings;
//! let first = evenings[0].event(Stamp::utc(0, 1))?;
//! assert_eq!((evenings.len(), first.name(first.standings()[0].player)), (2, "Anna"));
//! # Ok::<(), turnierwart_tournament::files::ReadError>(())
//! ```

mod build;
mod colours;
mod dates;
mod doubt;
mod entry;
mod evening;
mod games;
mod guess;
pub(crate) mod headings;
mod layout;
pub(crate) mod names;
pub mod plan;
mod profile;
pub(crate) mod prose;
mod reading;
mod rounds;
mod rows;
mod score;
mod sheet;
mod split;
mod table;
mod unfold;
mod verdict;
mod workbook;

pub use dates::DateOrder;
pub use doubt::Doubt;
pub use evening::Evening;
pub use reading::{Dates, Reading};

use sheet::Sheet;
pub use table::Table;

use crate::files::cells::quoted;
use crate::files::{Column, ReadError, decode_text, without_fence};
use crate::format;
use crate::limits::FILE_BYTES;

#[derive(Clone, Debug)]
pub enum Opened {
    /// An event file or a backup, for [`read_json`](crate::files::read_json).
    Json(String),
    /// At least one, each with a first mapping.
    Tables(Vec<Table>),
}

/// Judges a file by its content. Its name may give a title and a date.
pub fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, ReadError> {
    if workbook::is_archive(bytes) && bytes.len() <= FILE_BYTES {
        let sheets = workbook::sheets(bytes)?.into_iter();
        let tables: Vec<Table> = sheets.map(|sheet| Table::new(file_name, sheet)).collect();
        return if tables.is_empty() { Err(ReadError::Empty) } else { Ok(Opened::Tables(tables)) };
    }
    let text = decode_text(bytes)?;
    let text = without_fence(&text);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    if text.trim_start().starts_with('{') {
        return Ok(Opened::Json(text.to_owned()));
    }
    if let Some(json) = format::file::embedded(text) {
        return Ok(Opened::Json(json));
    }
    let table = Table::new(file_name, Sheet::delimited(text)?);
    if table.kind().is_ok() {
        return Ok(Opened::Tables(vec![table]));
    }
    let has_header = table.layout.header.is_some() && guess::is_header(table.header());
    match prose::sheet(text).filter(|_| !has_header) {
        Some(sheet) => Ok(Opened::Tables(vec![Table::new(file_name, sheet)])),
        None if has_header || table.sheet.is_a_table() => Ok(Opened::Tables(vec![table])),
        None => Err(ReadError::Foreign),
    }
}

/// A file as text: of a workbook, its first sheet with tabs between the cells.
pub fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    if !workbook::is_archive(bytes) || bytes.len() > FILE_BYTES {
        return decode_text(bytes);
    }
    let sheet = workbook::sheets(bytes)?.into_iter().next().ok_or(ReadError::Empty)?;
    let line = |row: &sheet::Row| {
        let cells =
            row.cells.iter().map(|cell| quoted(&cell.replace('\n', " "), '\t').into_owned());
        cells.collect::<Vec<_>>().join("\t") + "\n"
    };
    Ok(sheet.rows.iter().map(line).collect())
}
