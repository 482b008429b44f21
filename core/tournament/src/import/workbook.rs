//! The sheets of an xlsx or ods file.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::sheet::{Row, Sheet};
use crate::files::ReadError;
use crate::files::cells::{MOST_CELLS, is_blank};
use crate::limits::{CELLS, FILE_BYTES};

pub(super) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Hidden sheets are left out.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let is_ods = check_size(bytes)?;
    let mut book = Book::default();
    if is_ods {
        let mut file = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in visible(&file) {
            let range = file.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            book.begin(name);
            for (row, column, value) in range.used_cells() {
                book.put(top as usize + row, left as usize + column, value)?;
            }
        }
    } else {
        let mut file = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in visible(&file) {
            // Cell by cell: a range would fill all the room up to a stray cell far away.
            let mut cells = file.worksheet_cells_reader(&name).map_err(unreadable)?;
            book.begin(name);
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                book.put(row as usize, column as usize, &cell.get_value().clone().into())?;
            }
        }
    }
    book.sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(book.sheets)
}

fn unreadable<E>(_: E) -> ReadError {
    ReadError::Workbook
}

fn visible<'a>(file: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = file.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    cells: usize,
    bytes: usize,
}

impl Book {
    fn begin(&mut self, name: String) {
        self.sheets.push(Sheet { name, ..Sheet::default() });
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ReadError> {
        let text = text_of(value);
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        if is_blank(&text) || column >= MOST_CELLS {
            return Ok(());
        }
        let line = row.saturating_add(1);
        let mut row = sheet.rows.pop_if(|last| last.line == line).unwrap_or(Row::of(line, &[]));
        self.cells += (column + 1).saturating_sub(row.cells.len());
        self.bytes += text.len();
        row.cells.resize(row.cells.len().max(column + 1), "".into());
        row.cells[column] = text.trim().into();
        sheet.rows.push(row);
        match () {
            _ if self.cells > CELLS => Err(ReadError::TooManyCells),
            _ if self.bytes > FILE_BYTES => Err(ReadError::UnpacksTooLarge),
            _ => Ok(()),
        }
    }
}

/// A date in the one form that cannot be misread. A score that became one is refused later.
fn text_of(value: &Data) -> String {
    let Data::DateTime(time) = value else { return value.to_string() };
    if !(0.0..3e6).contains(&time.as_f64()) {
        return time.as_f64().to_string();
    }
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    if time.is_duration() || time.as_f64() < 1.0 {
        format!("{hour:02}:{minute:02}")
    } else if (hour, minute) == (0, 0) {
        format!("{year}-{month:02}-{day:02}")
    } else {
        format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    }
}

/// Unpacks all but the pictures once, since the sizes that an archive states need not be true.
/// Returns whether it is an ods file.
fn check_size(bytes: &[u8]) -> Result<bool, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut room, mut is_ods) = (FILE_BYTES as u64, false);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let name = entry.name_raw().to_ascii_lowercase();
        if name.starts_with(b"xl/media/") || name.starts_with(b"pictures/") {
            continue;
        }
        let mut content = Vec::new();
        if entry.size() > room
            || entry.take(room + 1).read_to_end(&mut content).map_err(unreadable)? as u64 > room
        {
            return Err(ReadError::UnpacksTooLarge);
        }
        room -= content.len() as u64;
        if name == b"content.xml" {
            is_ods = true;
            check_repeats(&String::from_utf8_lossy(&content))?;
        }
    }
    Ok(is_ods)
}

/// An ods file says "this cell a thousand times", and calamine then makes each of them.
fn check_repeats(xml: &str) -> Result<(), ReadError> {
    let repeats = |element: &str, attribute: &str| -> u64 {
        let after = element.split('>').next().and_then(|tag| Some(tag.split_once(attribute)?.1));
        let number = after.and_then(|after| after.split(['"', '\'']).nth(1)?.parse().ok());
        number.unwrap_or(1_u64).min(1 << 21)
    };
    let (mut cells, mut bytes) = (0_u64, 0_u64);
    for table in xml.split("<table:table ") {
        let (mut rows, mut height, mut width) = (0, 0, 0);
        for row in table.split("<table:table-row") {
            let (times, mut columns) = (repeats(row, "rows-repeated"), 0);
            rows += times;
            for cell in row.split("table-cell ").skip(1) {
                let across = repeats(cell, "columns-repeated");
                columns += across;
                if cell.contains("office:value") || cell.contains("formula=") {
                    (height, width) = (rows, columns.max(width));
                    let size = (times * across).saturating_mul(cell.len() as u64);
                    bytes = bytes.saturating_add(size);
                }
            }
        }
        cells = cells.saturating_add(height.saturating_mul(width));
    }
    match () {
        _ if bytes > FILE_BYTES as u64 => Err(ReadError::UnpacksTooLarge),
        _ if cells > CELLS as u64 => Err(ReadError::TooManyCells),
        _ => Ok(()),
    }
}
