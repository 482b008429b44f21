//! The players grouped by their record, with the packs that each of them gets.

use leptos::prelude::*;
use turnierwart_tournament::{Event, PlayerId, Prizes, Record};

use super::names::listed;
use crate::state::events::use_session;
use crate::text::{self, standings as words};
use crate::ui::{Card, Grid, GridRow, GridTable, Hint};

#[component]
pub fn PrizeTable() -> impl IntoView {
    let session = use_session();
    let has_prizes = |event: &Event| *event.prizes() != Prizes::None;
    let grid = move |event: &Event| {
        let group = |(record, players): (Record, Vec<PlayerId>)| {
            let mut row = GridRow::of(&[&record, &listed(event, &players), &players.len()]);
            row.cells.extend(has_prizes(event).then(|| event.prizes().packs(record).to_string()));
            row
        };
        let mut headings = vec![words::record(), text::common::players(), words::count()];
        headings.extend(has_prizes(event).then(text::door::packs_each));
        let rows = event.standings_by_record().into_iter().map(group).collect();
        Grid { class: "figures by-record", headings, name_column: 1, rows }
    };
    let total = move |event: &Event| {
        let total = has_prizes(event).then(|| text::door::in_all(event.packs_in_all()))?;
        Some(view! { <b class="packs-in-all">{total}</b> })
    };
    view! {
        <Card>
            {move || view! { <GridTable grid=session.with(grid) /> }}
            {move || session.with(total)}
        </Card>
        <Hint>{move || session.with(|event| event.bracket().map(|_| words::before_the_cut()))}</Hint>
    }
}
