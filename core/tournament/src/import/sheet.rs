//! Sheets of cells, and how delimited text becomes one.

use super::headings;
use crate::files::cells::{self, SEPARATORS};
use crate::files::{LineProblem, ReadError};
use crate::limits;

/// A header, and with it the separator, is looked for in this many rows.
pub(super) const TITLE_ROWS: usize = 50;

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    /// Empty unless it is part of a workbook.
    pub name: String,
    /// Without the empty ones.
    pub rows: Vec<Row>,
    /// Separators set its cells apart, so a stray one shifts them.
    pub is_delimited: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<Box<str>>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    OpenQuote,
    NoLineEnd,
}

impl Row {
    pub(super) fn of(line: usize, cells: &[&str]) -> Self {
        Self { line, cells: cells.iter().map(|cell| cell.trim().into()).collect(), flaw: None }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cells::is_blank(cell))
    }
}

impl Sheet {
    pub(super) fn delimited(text: &str) -> Result<Self, ReadError> {
        let separator = separator(text);
        let (mut rows, mut count) = (Vec::new(), 0);
        for row in cells::rows(text, separator, 1) {
            count += row.cells.len();
            if count > limits::CELLS {
                return Err(ReadError::TooManyCells);
            }
            let flaw = match (row.has_open_quote, row.has_line_end) {
                (true, _) => Some(Flaw::OpenQuote),
                (_, false) => Some(Flaw::NoLineEnd),
                _ => None,
            };
            let cells = row.cells.into_iter().map(Box::from).collect();
            let row = Row { line: row.line, cells, flaw };
            let is_hint = rows.is_empty() && row.cell(0).starts_with("sep=");
            if !is_hint && (row.filled().next().is_some() || flaw == Some(Flaw::OpenQuote)) {
                rows.push(row);
            }
        }
        Ok(Self { name: String::new(), rows, is_delimited: true })
    }

    /// Whether most of its rows have several cells.
    pub(super) fn is_a_table(&self) -> bool {
        let wide = self.rows.iter().filter(|row| row.filled().nth(1).is_some()).count();
        wide >= 2 && 5 * wide >= 3 * self.rows.len()
    }

    /// What is wrong with a row's shape, if the columns that are read take `width` cells.
    pub(super) fn problem_of(&self, row: &Row, width: usize) -> Option<LineProblem> {
        let is_short = |row: &Row| row.cells.len() < width;
        // Whoever leaves out empty cells at the end of a row does so before the last row, too.
        let is_a_habit = || {
            let mut earlier = self.rows.iter().filter(|other| other.line < row.line);
            earlier.any(|other| is_short(other) && other.filled().nth(2).is_some())
        };
        match row.flaw? {
            Flaw::OpenQuote => Some(LineProblem::OpenQuote),
            Flaw::NoLineEnd => (is_short(row) && !is_a_habit()).then_some(LineProblem::CutShort),
        }
    }
}

/// The one that brings out the most headings, or else the one that splits the most rows.
fn separator(text: &str) -> char {
    let merit = |&separator: &char| {
        let (mut headings, mut split) = (0, 0);
        let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
        for line in lines.take(TITLE_ROWS) {
            let Some(row) = cells::rows(line, separator, 1).next() else { continue };
            if row.cells.len() > 1 {
                let known = row.cells.iter().filter(|cell| headings::role_of(cell).is_some());
                headings = headings.max(known.count());
                split += 1;
            }
        }
        (if headings > 1 { headings } else { 0 }, split)
    };
    SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(',')
}
