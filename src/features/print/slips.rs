//! One slip for each open table, to cut apart, fill in and sign.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Match};

use crate::text::{self, print as words};
use crate::ui::{Grid, GridRow};

pub(super) fn all(event: &Event, matches: &[Match]) -> Option<AnyView> {
    let open = matches.iter().filter(|table| table.outcome.is_none());
    let slips: Vec<AnyView> = open.map(|table| slip(event, table)).collect();
    (!slips.is_empty()).then(|| slips.into_any())
}

fn slip(event: &Event, table: &Match) -> AnyView {
    let [a, b] = table.id.players.map(|player| event.name(player));
    let grid = Grid {
        class: "slip-form",
        headings: vec![
            text::standings::player(),
            words::games(),
            words::drops(),
            words::signature(),
        ],
        name_column: 0,
        rows: [a, b, text::rounds::games_drawn()]
            .map(|name| GridRow::of(&[&name, &"", &"", &""]))
            .to_vec(),
    };
    let round = event.round_label(table.id.round, text::language());
    view! {
        <div class="slip">
            <p>
                <b>{text::rounds::table(super::table_number(table))}</b>
                <span>{format!("{} · {round}", event.settings().title)}</span>
            </p>
            {grid.show()}
        </div>
    }
    .into_any()
}
