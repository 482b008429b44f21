//! Text in columns, measured as a fixed-width font shows it.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Right,
}

/// The first row is the header. A column with nothing below its header is left out.
pub(super) fn write(out: &mut String, aligns: &[Align], rows: &[Vec<String>]) {
    let width = |column: usize| {
        let is_used = rows.iter().skip(1).any(|row| !row[column].is_empty());
        rows.iter().map(|row| row[column].width()).max().filter(|_| is_used)
    };
    let widths: Vec<Option<usize>> = (0..aligns.len()).map(width).collect();
    for row in rows {
        let mut line = String::new();
        for ((cell, width), &align) in row.iter().zip(&widths).zip(aligns) {
            let Some(width) = width else { continue };
            let padding = " ".repeat(width - cell.width());
            line.extend(match align {
                Align::Left => [cell, &padding, "  "],
                Align::Right => [&padding, cell, "  "],
            });
        }
        out.extend([line.trim_end(), "\n"]);
    }
}

pub(super) fn underlined(out: &mut String, heading: &str, stroke: &str) {
    out.extend([heading, "\n", &stroke.repeat(heading.width()), "\n"]);
}
