//! Rows and cells of a CSV, in and out.
//!
//! The `csv` crate is not used: it takes a space before a quote for text and reads an unclosed quote
//! to the end of the file in silence, and both would turn into wrong names here.

use std::borrow::Cow;

use crate::model::name::fold;

pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// Cells further right are dropped, so that a line of separators cannot fill the memory.
const MOST_CELLS: usize = 1024;

pub(super) struct Row<'a> {
    /// Where the row begins, from 1.
    pub line: usize,
    /// Without quotes and surrounding space.
    pub cells: Vec<Cow<'a, str>>,
    pub has_line_end: bool,
    pub has_open_quote: bool,
}

impl Row<'_> {
    pub(super) fn cell(&self, index: Option<usize>) -> &str {
        index.and_then(|index| self.cells.get(index)).map_or("", |cell| cell)
    }
}

pub(super) struct Rows<'a> {
    rest: &'a str,
    separator: char,
    line: usize,
}

pub(super) fn rows(text: &str, separator: char, first_line: usize) -> Rows<'_> {
    Rows { rest: text, separator, line: first_line }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let mut row =
            Row { line: self.line, cells: Vec::new(), has_line_end: false, has_open_quote: false };
        loop {
            let cell = self.cell(&mut row.has_open_quote);
            if row.cells.len() < MOST_CELLS {
                row.cells.push(cell);
            }
            let mut letters = self.rest.chars();
            let end = letters.next();
            self.rest = letters.as_str();
            if end != Some(self.separator) {
                self.line += 1;
                row.has_line_end = end.is_some();
                return Some(row);
            }
        }
    }
}

impl<'a> Rows<'a> {
    fn cell(&mut self, has_open_quote: &mut bool) -> Cow<'a, str> {
        let ends = [self.separator, '\n'];
        if let Some(quoted) = self.rest.trim_start_matches(' ').strip_prefix('"') {
            let closed = closing_quote(quoted).map(|at| (&quoted[..at], &quoted[at + 1..]));
            let (inner, after) = closed.unwrap_or((quoted, ""));
            let after = after.trim_start_matches(' ');
            let is_whole = after.is_empty() || after.starts_with(ends);
            // Otherwise the quotes belong to a name, as in `"Doc" Brown`.
            if is_whole || inner.contains('\n') {
                *has_open_quote |= closed.is_none() || !is_whole;
                self.line += inner.matches('\n').count();
                self.rest = after;
                return inner.trim().replace("\"\"", "\"").into();
            }
        }
        let (cell, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        cell.trim().into()
    }
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}

/// A heading or keyword as it is compared: only its letters and digits, in lower case.
pub(super) fn keyword(cell: &str) -> String {
    let start: String = cell.chars().take(60).collect();
    fold(&start).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Nothing but a dash or a ruled line.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| matches!(c, '-' | '–' | '—' | ':' | ' '))
}

pub(super) fn means_nobody(cell: &str) -> bool {
    let word = cell.trim_matches(['*', '-', '(', ')', ' ']);
    is_blank(cell) || ["bye", "freilos", "spielfrei"].iter().any(|w| word.eq_ignore_ascii_case(w))
}

/// Whether a spreadsheet would take this for a formula, or the reader for a bye.
fn is_no_plain_text(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@']) || means_nobody(text)
}

/// Such as `007` or `1-2`, which a spreadsheet would rewrite.
fn looks_like_a_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E')
}

/// Puts an apostrophe before a name that would not stay text.
pub(crate) fn guarded(name: &str, for_spreadsheet: bool) -> String {
    let is_needed =
        is_no_plain_text(name) || is_guarded(name) || for_spreadsheet && looks_like_a_number(name);
    if is_needed { format!("'{name}") } else { name.to_owned() }
}

/// The opposite of [`guarded`]. `'t Hart` keeps its apostrophe.
pub(super) fn unguarded(cell: &str) -> &str {
    if is_guarded(cell) { &cell[1..] } else { cell }
}

fn is_guarded(cell: &str) -> bool {
    let bare = cell.trim_start_matches('\'');
    bare.len() < cell.len()
        && !bare.is_empty()
        && (is_no_plain_text(bare) || looks_like_a_number(bare))
}

/// Quotes a cell that holds any separator: a spreadsheet set to another one must not split it.
pub(crate) fn quoted(cell: &str, separator: char) -> Cow<'_, str> {
    let is_decimal = cell.chars().all(|c| c.is_ascii_digit() || c == ',') && separator != ',';
    if !is_decimal && (cell.contains(SEPARATORS) || cell.contains('"')) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        cell.into()
    }
}
