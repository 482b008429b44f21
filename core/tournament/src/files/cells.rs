//! Rows and cells of a CSV, in and out.
//!
//! The `csv` crate is not used: it takes a space before a quote for text and reads an unclosed quote
//! to the end of the file in silence, and both would turn into wrong names here.

use std::borrow::Cow;

use crate::model::name::fold;

pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// Cells further right are dropped, so that a line of separators cannot fill the memory.
pub(crate) const MOST_CELLS: usize = 1024;

pub(crate) struct Row<'a> {
    /// Where the row begins, from 1.
    pub line: usize,
    /// Without quotes and surrounding space.
    pub cells: Vec<Cow<'a, str>>,
    pub has_line_end: bool,
    pub has_open_quote: bool,
}

impl Row<'_> {
    pub(crate) fn cell(&self, index: Option<usize>) -> &str {
        index.and_then(|index| self.cells.get(index)).map_or("", |cell| cell)
    }
}

pub(crate) struct Rows<'a> {
    rest: &'a str,
    separator: char,
    line: usize,
}

pub(crate) fn rows(text: &str, separator: char, first_line: usize) -> Rows<'_> {
    Rows { rest: text, separator, line: first_line }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        self.line += skip_empty_lines(&mut self.rest, &[self.separator]);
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

/// Passes over whole lines of nothing but spaces and separators, and counts them. A spreadsheet
/// can save a million of them, so they are not taken apart into cells.
fn skip_empty_lines(text: &mut &str, separators: &[char]) -> usize {
    let (mut lines, mut end) = (0, 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => (lines, end) = (lines + 1, at + 1),
            b' ' | b'\t' => {}
            _ if separators.contains(&byte.into()) => {}
            _ => break,
        }
    }
    *text = &text[end..];
    lines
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
pub(crate) fn keyword(cell: &str) -> String {
    let start: String = cell.chars().take(60).collect();
    fold(&start).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Nothing but a dash or a ruled line.
pub(crate) fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| matches!(c, '-' | '–' | '—' | ':' | ' '))
}

pub(crate) fn means_nobody(cell: &str) -> bool {
    is_blank(cell) || is_bye(cell) || is_unknown(cell)
}

pub(crate) fn is_bye(cell: &str) -> bool {
    const WORDS: [&str; 8] =
        ["bye", "freilos", "spielfrei", "dummy", "n/a", "none", "nobody", "niemand"];
    let word = cell.trim_matches(['*', '-', '(', ')', '[', ']', '<', '>', '_', '.', ' ']);
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Stands for somebody whose name was not noted.
pub(crate) fn is_unknown(cell: &str) -> bool {
    const WORDS: [&str; 7] =
        ["unknown", "unbekannt", "missing", "missing player", "n.n.", "tbd", "#n/a"];
    let word = cell.trim_matches(['(', ')', '[', ']']);
    !word.is_empty() && word.bytes().all(|byte| byte == b'?')
        || WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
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
    if is_needed && !name.is_empty() { format!("'{name}") } else { name.to_owned() }
}

/// The opposite of [`guarded`]. `'t Hart` keeps its apostrophe.
pub(crate) fn unguarded(cell: &str) -> &str {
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

/// A user's text as a cell of the command's output.
pub fn csv_cell(text: &str) -> String {
    quoted(&guarded(text, false), ',').into_owned()
}
