//! A list that fills the big screen, one page at a time.

use leptos::prelude::*;
use turnierwart_tournament::FittingNames;

use super::columns::{Widths, holds_names, inner_width, text_width};
use super::fit::Fit;
use crate::platform::text_width::fonts_loaded;
use crate::ui::Size;
use crate::widgets::lookup::{Column, Lookup, LookupRows, LookupTable, Row};

/// It shows the page that `turns` has reached, and reports how many `pages` it has.
#[component]
pub(super) fn Board(
    list: Lookup,
    room: Memo<Size>,
    turns: Memo<usize>,
    pages: RwSignal<usize>,
) -> impl IntoView {
    let names = names_in(&list);
    let list = StoredValue::new(list);
    let fonts = LocalResource::new(fonts_loaded);
    let widths = Memo::new(move |_| {
        fonts.track();
        Widths::of(&list.read_value())
    });
    let fit = Memo::new(move |_| {
        Fit::of(list.read_value().rows.len(), widths.read().total(), room.get(), screen_scale())
    });
    Effect::new(move || pages.set(fit.get().pages));
    let page = Memo::new(move |_| turns.get() % fit.get().pages);

    move || {
        let (fit, widths, list) = (fit.get(), widths.get(), list.read_value());
        let columns = widths.shared_out(fit.table_width, fit.pixels);
        let fitted = |row: &Row| {
            let mut row = row.clone();
            for ((cell, &column), &width) in row.cells.iter_mut().zip(&list.columns).zip(&columns) {
                if holds_names(column) {
                    let (before, room) = (widths.before(column), inner_width(width, fit.pixels));
                    let fits = |name: &str| {
                        text_width(&format!("{before}{name}"), column, fit.pixels) <= room
                    };
                    *cell = names.fit(cell, fits);
                }
            }
            row
        };
        let table = |rows: &[Row]| {
            let (headings, rows) = (list.columns.clone(), rows.iter().map(fitted).collect());
            view! {
                <LookupTable class=list.class columns=headings.clone() widths=columns.clone()>
                    <LookupRows columns=headings rows />
                </LookupTable>
            }
        };
        let tables = list.rows.chunks(fit.rows).skip(page.get() * fit.tables).take(fit.tables);
        let style = format!(
            "font-size: {}px; --row-height: {}px; --before-opponent: '{}'",
            fit.pixels, fit.row_height, widths.before_opponent,
        );
        let is_wordy = !widths.before_opponent.is_empty();
        (room.get().width > 0.0).then(|| {
            view! { <div class="display-board" class:wordy=is_wordy style=style>{tables.map(table).collect_view()}</div> }
        })
    }
}

fn names_in(list: &Lookup) -> FittingNames {
    let column = list.columns.iter().position(|&column| column == Column::Player);
    FittingNames::among(list.rows.iter().filter_map(|row| Some(&*row.cells[column?])))
}

/// The largest 16:9 screen within the window, compared with one of 1920 × 1080.
fn screen_scale() -> f64 {
    let [width, height] = [window().inner_width(), window().inner_height()]
        .map(|size| size.ok().and_then(|size| size.as_f64()).unwrap_or_default());
    (width / 1920.0).min(height / 1080.0)
}
