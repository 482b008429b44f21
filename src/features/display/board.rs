//! A list in the largest type that fits. Where that would be too small to read across a room, it
//! turns pages instead.

use leptos::prelude::*;

use crate::ui::Grid;

/// Type sizes as shares of a 16:9 screen's height: 72 and 28 pixels of 1080.
const LARGEST: f64 = 72.0 / 1080.0;
const SMALLEST: f64 = 28.0 / 1080.0;
const SMALLEST_PIXELS: u32 = 14;
/// In em, as in `50-display.css`.
const ROW_HEIGHT: f64 = 1.5;
const HEADING_HEIGHT: f64 = 1.25;
const COLUMN_GAP: f64 = 0.75;
const CELL_PADDING: f64 = 0.5;
const LETTER_WIDTH: f64 = 0.56;
/// Cells other than the name are set smaller.
const DETAIL_SIZE: f64 = 0.8;
/// A longer name is cut short rather than shrinking everybody's.
const MOST_LETTERS: usize = 18;

/// The room below the header, in pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stage {
    pub width: f64,
    pub height: f64,
    /// The height of the largest 16:9 screen within the window.
    scale: f64,
}

impl Stage {
    /// The shares are those of `.display` in `50-display.css`.
    pub(super) fn measure() -> Self {
        let [width, height] = [window().inner_width(), window().inner_height()]
            .map(|size| size.ok().and_then(|size| size.as_f64()).unwrap_or(0.0));
        let scale = height.min(width * 9.0 / 16.0);
        Self { width: 0.93 * width, height: 0.71 * height, scale }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fit {
    pixels: u32,
    columns: usize,
    rows: usize,
    pub pages: usize,
}

impl Fit {
    /// The fewest pages that the smallest type allows, then the largest type that keeps to them.
    pub(super) fn of(grid: &Grid, stage: Stage) -> Self {
        let (width, count) = (width_in_em(grid), grid.rows.len().max(1));
        let rows_at = |pixels: u32| {
            (((stage.height / f64::from(pixels) - HEADING_HEIGHT) / ROW_HEIGHT) as usize).max(1)
        };
        let room_at = |pixels: u32| {
            let columns = (stage.width / f64::from(pixels) + COLUMN_GAP) / (width + COLUMN_GAP);
            columns as usize * rows_at(pixels)
        };
        let smallest = ((SMALLEST * stage.scale).round() as u32).max(SMALLEST_PIXELS);
        let on_a_page = count.div_ceil(count.div_ceil(room_at(smallest).max(rows_at(smallest))));
        let sizes = smallest..=(LARGEST * stage.scale) as u32;
        let pixels = sizes.rev().find(|&pixels| room_at(pixels) >= on_a_page).unwrap_or(smallest);
        let columns = on_a_page.div_ceil(rows_at(pixels));
        let rows = on_a_page.div_ceil(columns);
        Self { pixels, columns, rows, pages: count.div_ceil(columns * rows) }
    }

    pub(super) fn show(self, grid: &Grid, page: usize) -> AnyView {
        let Self { pixels, columns, rows, .. } = self;
        let shown = grid.rows.chunks(rows).skip(page * columns).take(columns);
        let tables: Vec<AnyView> = shown.map(|rows| grid.show_rows(rows)).collect();
        let style = format!("font-size: {pixels}px; --columns: {columns}; --rows: {rows}");
        view! { <div class="board-columns" style=style>{tables}</div> }.into_any()
    }
}

fn width_in_em(grid: &Grid) -> f64 {
    let width_of = |column: usize| {
        let letters = grid.rows.iter().map(|row| row.cells[column].chars().count()).max();
        let size = if column == grid.name_column { 1.0 } else { DETAIL_SIZE };
        letters.unwrap_or(0).clamp(3, MOST_LETTERS) as f64 * LETTER_WIDTH * size + CELL_PADDING
    };
    (0..grid.headings.len()).map(width_of).sum::<f64>() + CELL_PADDING
}
