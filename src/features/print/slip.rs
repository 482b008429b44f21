//! A slip for one open table, to cut out, fill in and sign.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Match};

use crate::text::{self, display, print as words};

#[derive(Clone, PartialEq)]
pub(super) struct Slip {
    /// Empty for a round-robin match that has no table yet.
    table: String,
    title: String,
    round: String,
    names: [String; 2],
}

impl Slip {
    pub(super) fn of(event: &Event, table: &Match) -> Self {
        Self {
            table: if table.table == 0 { String::new() } else { table.table.to_string() },
            title: event.settings().title.clone(),
            round: event.match_label(table.id, text::language()),
            names: table.id.players.map(|player| event.name(player).to_owned()),
        }
    }
}

#[component]
pub(super) fn ResultSlip(slip: Slip) -> impl IntoView {
    let Slip { table, title, round, names: [first, second] } = slip;
    let row = |name: String| view! { <tr><th scope="row" class="name">{name}</th><td /><td /><td /></tr> };
    view! {
        <div class="slip">
            <p>
                <b>{display::table()} " " {table}</b>
                <span><bdi>{title}</bdi> " · " {round}</span>
            </p>
            <table>
                <thead>
                    <tr>
                        <th scope="col" class="name">{display::player()}</th>
                        <th scope="col">{words::games()}</th>
                        <th scope="col">{words::drops()}</th>
                        <th scope="col">{words::signature()}</th>
                    </tr>
                </thead>
                <tbody>{[first, second, words::games_drawn().to_owned()].map(row)}</tbody>
            </table>
        </div>
    }
}
