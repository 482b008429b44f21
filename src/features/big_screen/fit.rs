//! The largest type in which a list fits. Where that would be too small to read across a room, the
//! list gets pages instead.

use crate::ui::Size;

/// Type sizes in pixels on a screen of 1920 × 1080.
const LARGEST: f64 = 64.0;
const SMALLEST: f64 = 28.0;
/// On any screen.
const LEAST_PIXELS: f64 = 16.0;
/// In em, as in `board.css`.
const ROW_HEIGHT: f64 = 1.45;
const HEADING_HEIGHT: f64 = 1.0;
const TABLE_GAP: f64 = 1.0;
/// A short list spreads its rows, but no further than this.
const TALLEST_ROW: f64 = 2.2;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fit {
    pub pixels: f64,
    /// Side by side on a page.
    pub tables: usize,
    /// In each table.
    pub rows: usize,
    pub pages: usize,
    /// In pixels.
    pub table_width: f64,
    pub row_height: f64,
}

impl Fit {
    /// The fewest pages that the smallest type allows, then the largest type that keeps to them.
    /// A row is `width` em wide, and `scale` is 1 on a screen of 1920 × 1080.
    pub(super) fn of(count: usize, width: f64, room: Size, scale: f64) -> Self {
        let count = count.max(1);
        let rows_at =
            |pixels: f64| (((room.height / pixels - HEADING_HEIGHT) / ROW_HEIGHT) as usize).max(1);
        let tables_at =
            |pixels: f64| ((room.width / pixels + TABLE_GAP) / (width + TABLE_GAP)) as usize;
        let smallest = (SMALLEST * scale).round().max(LEAST_PIXELS);
        let largest = (LARGEST * scale).max(2.0 * LEAST_PIXELS);
        let pages = count.div_ceil(tables_at(smallest).max(1) * rows_at(smallest));
        let on_a_page = count.div_ceil(pages);
        let pixels = (smallest as u32..=largest as u32)
            .rev()
            .map(f64::from)
            .find(|&pixels| tables_at(pixels) * rows_at(pixels) >= on_a_page)
            .unwrap_or(smallest);
        let tables = on_a_page.div_ceil(rows_at(pixels));
        let rows = on_a_page.div_ceil(tables);
        Self {
            pixels,
            tables,
            rows,
            pages: count.div_ceil(tables * rows),
            table_width: (room.width + TABLE_GAP * pixels) / tables as f64 - TABLE_GAP * pixels,
            row_height: ((room.height - HEADING_HEIGHT * pixels) / rows as f64)
                .min(TALLEST_ROW * pixels)
                .floor(),
        }
    }
}
