//! How colours, pairs and archetypes have fared: a dot for the win rate, on a band for its doubt.

use leptos::prelude::*;
use turnierwart_tournament::{Deck, Showing, WhatWins};

use super::selection::Selection;
use crate::text::{self, decks as words};
use crate::ui::{Card, Choice, Hint, ListEnd, LongList, Section};
use crate::widgets::deck::Dots;

const ROWS_AT_A_TIME: usize = 15;

/// Nothing until a deck has played.
#[component]
pub fn WhatWinsCharts(selection: Selection) -> impl IntoView {
    let lists = Memo::new(move |_| {
        let all = selection.club.read().as_ref().map(|club| club.what_wins(selection.days.get()));
        let WhatWins { colours, pairs, archetypes } = all.unwrap_or_default();
        [colours, pairs, archetypes]
    });
    let chosen = RwSignal::new(usize::from(lists.read_untracked()[0].is_empty()) * 2);
    let list = LongList::new(ROWS_AT_A_TIME, move || lists.read()[chosen.get()].len());
    let rows = move || lists.read()[chosen.get()].iter().take(list.shown()).map(row).collect_view();
    let options = || vec![(0, words::colours()), (1, words::pairs()), (2, words::archetypes())];
    let legend = move || match lists.read()[chosen.get()].is_empty() {
        true => words::none_of_these().to_owned(),
        false => words::legend(Showing::ENOUGH_MATCHES),
    };
    view! {
        <Show when=move || lists.read().iter().any(|list| !list.is_empty())>
            <Card>
                <Section heading=words::what_wins()>
                    <Choice options=options() value=chosen on_change=move |list| chosen.set(list) />
                    <table class="figures what-wins">
                        <thead>
                            <tr>
                                <th scope="col" class="name">{words::deck()}</th>
                                <th scope="col" colspan="2">{text::club::win_rate()}</th>
                                <th scope="col">{words::matches()}</th>
                            </tr>
                        </thead>
                        <tbody>{rows}</tbody>
                    </table>
                </Section>
                <ListEnd list />
                <Hint>{legend}</Hint>
            </Card>
        </Show>
    }
}

fn row(showing: &Showing) -> impl IntoView + use<> {
    let ((low, high), record) = (showing.band(), showing.record);
    let style = format!("--low: {low:.3}; --high: {high:.3}; --rate: {:.3}", record.win_rate());
    let name = format!("{}{}", showing.colours.label(text::language()), showing.archetype);
    let (deck, has_too_few) =
        (Deck { colours: showing.colours, ..Deck::default() }, showing.has_too_few());
    view! {
        <tr class:few=has_too_few>
            <th scope="row" class="name">
                <div><span aria-hidden="true"><Dots deck /></span><bdi>{name}</bdi></div>
                {has_too_few.then(|| view! { <small>{words::too_few()}</small> })}
            </th>
            <td class="band"><div style=style></div></td>
            <td class="rate">{text::club::percent(record.win_percent())}</td>
            <td>{record.matches()}</td>
        </tr>
    }
}
