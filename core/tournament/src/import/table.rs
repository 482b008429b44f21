//! A sheet with its mapping.

use super::dates::{self, Date};
use super::headings::{is_among, words};
use super::layout::{Kind, Layout};
use super::rounds::RoundLabel;
use super::sheet::{Row, Sheet, TITLE_ROWS};
use super::{Column, guess, unfold};
use crate::files::cells::{is_blank, keyword};
use crate::files::results::fingerprint;
use crate::files::{LineProblem, ReadError};

#[derive(Clone, Debug)]
pub struct Table {
    /// Empty for pasted text.
    pub(super) file_name: String,
    pub(super) sheet: Sheet,
    pub(super) layout: Layout,
}

impl Table {
    pub(super) fn new(file_name: &str, sheet: Sheet) -> Self {
        let sheet = unfold::unfolded(sheet);
        Self { file_name: file_name.to_owned(), layout: guess::layout(&sheet), sheet }
    }

    /// Gives a role to the column with this heading, or with this number from 1. Returns whether
    /// there is such a column.
    pub fn assign(&mut self, columns: &[(Option<Column>, String)]) -> bool {
        let find = |row: &Row, heading: &str| {
            let exactly = row.cells.iter().position(|cell| **cell == *heading);
            let word = Some(keyword(heading)).filter(|word| !word.is_empty());
            exactly.or_else(|| row.cells.iter().position(|cell| Some(keyword(cell)) == word))
        };
        let named = columns.iter().filter(|(_, heading)| heading.parse::<usize>().is_err());
        let has_all = |row: &Row| named.clone().all(|(_, heading)| find(row, heading).is_some());
        if named.clone().next().is_some() && !has_all(self.header()) {
            let Some(header) = self.sheet.rows.iter().take(TITLE_ROWS).position(has_all) else {
                return false;
            };
            self.layout = guess::with_header(&self.sheet, Some(header));
        }
        let column = |(role, heading): &(Option<Column>, String)| {
            let numbered = heading.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let column = numbered.or_else(|| find(self.header(), heading))?;
            (column < self.layout.roles.len()).then_some((column, *role))
        };
        let chosen: Option<Vec<_>> = columns.iter().map(column).collect();
        chosen.inspect(|chosen| self.layout.correct(chosen)).is_some()
    }

    /// Empty if there is none.
    pub(super) fn header(&self) -> &Row {
        static NONE: Row = Row { line: 1, cells: Vec::new(), flaw: None };
        self.layout.header.map_or(&NONE, |at| &self.sheet.rows[at])
    }

    pub(super) fn above(&self) -> Vec<&Row> {
        let rows = &self.sheet.rows[..self.layout.header.unwrap_or(0)];
        rows.iter().filter(|row| !is_about_the_file(row)).collect()
    }

    pub(super) fn body(&self) -> &[Row] {
        &self.sheet.rows[self.layout.header.map_or(0, |at| at + 1)..]
    }

    pub(super) fn kind(&self) -> Result<Kind, ReadError> {
        self.layout.kind().map_err(|problem: LineProblem| problem.at(self.header().line))
    }

    /// The same for sheets that are laid out alike, and so share a mapping.
    pub(super) fn likeness(&self) -> u64 {
        let headings: Vec<String> = self.header().cells.iter().map(|cell| keyword(cell)).collect();
        match headings.join("/").trim_end_matches('/') {
            "" => {
                let roles = self
                    .layout
                    .roles
                    .iter()
                    .map(|role| role.map_or("", |it| it.heading(Default::default())));
                fingerprint(&roles.collect::<Vec<_>>().join("\n"))
            }
            headings => fingerprint(headings),
        }
    }

    /// For a message, where there are several.
    pub fn name(&self) -> &str {
        if self.sheet.name.is_empty() { &self.file_name } else { &self.sheet.name }
    }

    pub(super) fn file_stem(&self) -> &str {
        self.file_name.rsplit_once('.').map_or(&self.file_name, |(stem, _)| stem)
    }

    /// What stands above the header, or else the file's name.
    pub(super) fn title(&self) -> String {
        let above =
            self.above().into_iter().map(text_of).find(|text| RoundLabel::heading(text).is_none());
        above.unwrap_or_else(|| self.file_stem().to_owned())
    }

    /// The date that holds until a row names one: from the sheet's name or its title, or from the
    /// file's name.
    pub(super) fn date(&self) -> Option<Date> {
        let above = self.above().iter().rev().find_map(|row| dates::parse(&text_of(row)));
        let of_file = || dates::parse(self.file_stem()).filter(|date| date.has_year());
        let has_own = self.layout.has(Column::Date);
        dates::parse(&self.sheet.name).or(above).or_else(of_file).filter(|_| !has_own)
    }

    /// For dates that are written without one.
    pub(super) fn year(&self) -> Option<i32> {
        [&self.sheet.name, &self.title(), self.file_stem()].into_iter().find_map(dates::year_in)
    }

    /// Whether each value is written once for the rows below it, as in merged cells.
    pub(super) fn is_sparse(&self, role: Column) -> bool {
        let rows = self.body().iter().filter(|row| row.filled().nth(1).is_some());
        let cells: Vec<&str> = rows.map(|row| self.layout.cell(row, role)).collect();
        let blank = cells.iter().filter(|cell| is_blank(cell)).count();
        (cells.len().div_ceil(3)..cells.len()).contains(&blank)
            && cells.windows(2).all(|pair| is_blank(pair[0]) || pair[0] != pair[1])
    }
}

/// Such as `Exported: 2025-04-01`, whose date is not that of the evening.
pub(super) fn is_about_the_file(row: &Row) -> bool {
    const LABELS: &str = "exported generated printed created updated downloaded source \
        exportiert erstellt gedruckt aktualisiert stand quelle";
    let words = words(&text_of(row));
    let mut start = words.iter().skip_while(|word| is_among(word, "last report zuletzt"));
    row.filled().nth(2).is_none() && start.next().is_some_and(|word| is_among(word, LABELS))
}

/// A title or a heading, which a comma may have split.
pub(super) fn text_of(row: &Row) -> String {
    let filled: Vec<&str> = row.filled().take(8).collect();
    filled.join(", ").trim_matches(['#', '*', '=', '-', ':', ' ']).to_owned()
}
