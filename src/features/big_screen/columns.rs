//! How wide the columns of a list are on the big screen, by measuring their texts.

use std::cmp::Reverse;

use crate::platform::text_width;
use crate::text::display as words;
use crate::widgets::lookup::{Column, Lookup};

/// In em, as in `board.css`: after each cell, and the largest size of headings.
const PADDING: f64 = 0.4;
const HEADING_SIZE: f64 = 0.56;
/// A longer name is cut rather than shrinking everybody's.
const WIDEST_NAME: f64 = 11.0;
/// Only so many of a column's longest texts are measured for its width.
const MEASURED: usize = 60;
/// Letters do not shrink quite in proportion.
const SLACK: f64 = 1.04;
/// A list of up to so many rows has room to say "against".
const WORDY_ROWS: usize = 12;

/// The columns of one list, with the width in em that each needs.
#[derive(Clone, PartialEq)]
pub(super) struct Widths {
    needs: Vec<(Column, f64)>,
    /// What stands before an opponent's name.
    pub before_opponent: String,
}

pub(super) fn holds_names(column: Column) -> bool {
    matches!(column, Column::Player | Column::Opponent)
}

/// In pixels, in a list whose type has that size. Weights and sizes are those of `board.css`.
pub(super) fn text_width(text: &str, column: Column, pixels: f64) -> f64 {
    let (weight, size) = match column {
        Column::Player | Column::Points | Column::Pod | Column::Seat => (650, 1.0),
        Column::Table => (650, 0.8),
        Column::Status => (400, 0.6),
        _ => (400, 0.8),
    };
    text_width::measure(text, &font(weight, size * pixels))
}

fn font(weight: u32, pixels: f64) -> String {
    format!("{weight} {pixels}px Inter, system-ui, sans-serif")
}

impl Widths {
    pub(super) fn of(list: &Lookup) -> Self {
        let is_wordy = list.rows.len() <= WORDY_ROWS;
        let before_opponent =
            if is_wordy { format!("{} ", words::against()) } else { String::new() };
        let need = |(index, &column): (usize, &Column)| {
            let mut texts: Vec<&str> = list.rows.iter().map(|row| &*row.cells[index]).collect();
            texts.sort_by_key(|text| Reverse(text.chars().count()));
            let em = |text: &str| SLACK * text_width(text, column, 100.0) / 100.0;
            // Figures are all set as wide as a zero.
            let even = |text: &str| text.replace(|letter: char| letter.is_ascii_digit(), "0");
            let widest =
                texts.iter().take(MEASURED).map(|text| em(&even(text))).fold(0.0, f64::max);
            let heading = text_width::measure(column.heading(), &font(550, 100.0)) / 100.0;
            let heading = HEADING_SIZE * heading;
            let width = match column {
                Column::Player => widest.min(WIDEST_NAME).max(heading),
                Column::Opponent => {
                    widest.min(0.8 * WIDEST_NAME).max(heading) + em(&before_opponent)
                }
                Column::Table => (widest + 0.4).max(1.3),
                // Reserved, so that the first result does not move the list.
                Column::Done => em("✓"),
                _ => widest.max(heading),
            };
            (column, width + PADDING)
        };
        Self { needs: list.columns.iter().enumerate().map(need).collect(), before_opponent }
    }

    pub(super) fn before(&self, column: Column) -> &str {
        if column == Column::Opponent { &self.before_opponent } else { "" }
    }

    pub(super) fn total(&self) -> f64 {
        self.needs.iter().map(|need| need.1).sum()
    }

    /// Each column's width in pixels. The names share what is left over, or what is missing.
    pub(super) fn shared_out(&self, table_width: f64, pixels: f64) -> Vec<f64> {
        let names: f64 =
            self.needs.iter().filter(|need| holds_names(need.0)).map(|need| need.1).sum();
        let stretch = (table_width / pixels - (self.total() - names)) / names;
        let width =
            |&(column, need)| pixels * need * if holds_names(column) { stretch } else { 1.0 };
        self.needs.iter().map(width).collect()
    }
}

/// The room for text in a cell.
pub(super) fn inner_width(column_width: f64, pixels: f64) -> f64 {
    column_width - PADDING * pixels - 1.0
}
