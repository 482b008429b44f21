//! A list of evenings as one player saw them.

use leptos::prelude::*;
use turnierwart_tournament::{Appearance, Club, Deck, Id};

use super::day_text;
use crate::route::{Route, Tab};
use crate::text::club as words;
use crate::ui::{List, ListEnd, LongList, RowLink, Symbol};
use crate::widgets::deck::Dots;

const ROWS_AT_A_TIME: usize = 20;

#[derive(Clone)]
pub struct Evening {
    id: Id,
    title: String,
    played: Appearance,
    day: Option<chrono::NaiveDate>,
    players: usize,
    deck: Deck,
    has_trophy: bool,
    figure: String,
}

impl Evening {
    pub fn of(club: &Club, played: &Appearance, has_trophy: bool, figure: String) -> Self {
        let event = &club.events()[played.event];
        let (id, title, day) = (event.id, event.title.clone(), event.day);
        let (players, deck) =
            (event.placings.len(), club.deck(played).cloned().unwrap_or_default());
        Self { id, title, played: *played, day, players, deck, has_trophy, figure }
    }
}

/// It gets the oldest first, and shows the newest first.
#[component]
pub fn Evenings(evenings: Vec<Evening>) -> impl IntoView {
    let count = evenings.len();
    let list = LongList::new(ROWS_AT_A_TIME, move || count);
    let shown = move || evenings.iter().rev().take(list.shown()).cloned().collect::<Vec<_>>();
    let row = |Evening { id, title, played, day, players, deck, has_trophy, figure }: Evening| {
        let mut notes =
            vec![day_text(day), words::place(played.rank, players), deck.archetype.clone()];
        notes.retain(|note| !note.is_empty());
        let icon = if has_trophy { Symbol::Trophy } else { Symbol::Flag };
        view! {
            <RowLink icon title detail=notes.join(" · ") to=Route::Event(id, Tab::Standings) class:evening=true>
                <Dots deck />
                <b class="evening-record">{figure}</b>
            </RowLink>
        }
    };
    view! {
        <List>
            <For each=shown key=|evening| evening.id children=row />
        </List>
        <ListEnd list />
    }
}
