use leptos::prelude::*;
use turnierwart_tournament::{Deck, Event, Phase, Standing};

use crate::text::{self, standings as words};
use crate::widgets::avatar::Avatar;
use crate::widgets::deck::DeckLine;
use crate::widgets::teams::team_label;

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    place: usize,
    name: String,
    whole_name: String,
    note: String,
    deck: Option<Deck>,
    /// The first is the one that counts most.
    figures: Vec<String>,
    has_dropped: bool,
    /// The line of the cut runs below it.
    is_last_in: bool,
}

impl Row {
    pub fn of(event: &Event, standing: &Standing, has_figures: bool, is_last_in: bool) -> Self {
        let player = event.player(standing.player);
        let has_dropped = player.is_some_and(|player| player.dropped);
        let notes = [
            has_figures.then(|| standing.record.to_string()),
            team_label(event, standing.player),
            reached(event, standing),
            has_dropped.then(|| text::players::dropped().to_owned()),
        ];
        let rates = [standing.omw, standing.gw, standing.ogw];
        let rates = rates.into_iter().map(|rate| rate.percent(1, text::language()));
        Self {
            place: standing.place,
            name: event.name(standing.player).to_owned(),
            whole_name: player.map(|player| player.name.to_string()).unwrap_or_default(),
            note: notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            deck: event.public_deck(standing.player).cloned(),
            figures: match has_figures {
                true => [standing.record.points().to_string()].into_iter().chain(rates).collect(),
                false => vec![standing.record.to_string()],
            },
            has_dropped,
            is_last_in,
        }
    }
}

/// How far a player has come in the bracket.
fn reached(event: &Event, standing: &Standing) -> Option<String> {
    match (standing.depth, event.cut_rounds()) {
        (0, _) => None,
        _ if standing.is_third => Some(text::display::third_place().to_owned()),
        (round, of) if round > of => Some(words::winner().to_owned()),
        (round, of) => Some(Phase::Cut { round, of }.label(text::language())),
    }
}

#[component]
pub fn StandingRow(row: Memo<Option<Row>>, explain: Callback<()>) -> impl IntoView {
    let row = move || row.get().unwrap_or_default();
    let cell = |(at, figure)| view! { <td class:points=at == 0>{figure}</td> };
    view! {
        <tr
            class:cut-line=move || row().is_last_in
            class:dropped=move || row().has_dropped
            on:click=move |_| explain.run(())
        >
            <td>{move || row().place}</td>
            <th scope="row" class="name">
                <div>
                    <Avatar name=Signal::derive(move || row().whole_name) />
                    <div>
                        <button type="button"><bdi>{move || row().name}</bdi></button>
                        {move || row().deck.map(|deck| view! { <small><DeckLine deck /></small> })}
                        <small>{move || row().note}</small>
                    </div>
                </div>
            </th>
            {move || row().figures.into_iter().enumerate().map(cell).collect_view()}
        </tr>
    }
}
