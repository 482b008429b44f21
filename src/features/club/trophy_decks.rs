//! The decks that have won a trophy, the newest first.

use chrono::NaiveDate;
use leptos::prelude::*;
use turnierwart_tournament::{Deck, Id, Record};

use super::day_text;
use super::selection::Selection;
use crate::route::{Route, Tab};
use crate::text::decks as words;
use crate::ui::{ButtonLink, Hint, Icon, ListEnd, LongList, Section, Symbol, use_sheet};
use crate::widgets::deck::{DeckLine, DeckPhoto, Dots};

const DECKS_AT_A_TIME: usize = 12;

#[derive(Clone, PartialEq)]
struct TrophyDeck {
    event: Id,
    origin: Id,
    title: String,
    day: Option<NaiveDate>,
    person: Id,
    name: String,
    record: Record,
    deck: Deck,
}

#[component]
pub fn TrophyDecks(selection: Selection) -> impl IntoView {
    let decks = Memo::new(move |_| {
        let (club, days, scoring) =
            (selection.club.read(), selection.days.get(), selection.scoring());
        let mut decks = Vec::new();
        for event in club.iter().flat_map(|club| club.events().iter().rev()) {
            let won = event.placings.iter().filter(|it| scoring.trophies(it.won, it.trophies) > 0);
            decks.extend(won.filter(|_| event.is_within(&days)).filter_map(|placing| {
                Some(TrophyDeck {
                    deck: placing.deck.clone()?,
                    event: event.id,
                    origin: event.origin,
                    title: event.title.clone(),
                    day: event.day,
                    person: placing.person,
                    name: placing.name.to_string(),
                    record: placing.record,
                })
            }));
        }
        decks
    });
    let list = LongList::new(DECKS_AT_A_TIME, move || decks.read().len());
    let shown = move || decks.read().iter().take(list.shown()).cloned().collect::<Vec<_>>();
    view! {
        <Show when=move || !decks.read().is_empty()>
            <Section heading=words::trophy_decks()>
                <div class="trophy-decks">
                    <For each=shown key=|it| (it.event, it.person, it.deck.label(), it.deck.photo) let(trophy)>
                        <Tile trophy />
                    </For>
                </div>
                <ListEnd list />
            </Section>
        </Show>
    }
}

#[component]
fn Tile(trophy: TrophyDeck) -> impl IntoView {
    let sheet = use_sheet();
    let TrophyDeck { origin, day, name, record, deck, .. } = trophy.clone();
    let (id, archetype) = (deck.photo, deck.archetype.clone());
    let photo = move || id.map(|photo| view! { <DeckPhoto origin photo /> });
    let details = move || {
        let TrophyDeck { event, title, deck, .. } = trophy.clone();
        view! {
            <DeckLine deck />
            {photo()}
            <Hint>{format!("{record} · {}", day_text(day))}</Hint>
            <ButtonLink to=Route::Event(event, Tab::Standings)>{title}</ButtonLink>
        }
    };
    let title = name.clone();
    view! {
        <button type="button" class="trophy-deck pressable" on:click=move |_| sheet.open(title.clone(), details.clone())>
            <span class="cover felt">{photo()} <Dots deck /> <Icon symbol=Symbol::Trophy /></span>
            <b><bdi>{name}</bdi></b>
            <span><bdi>{archetype}</bdi></span>
            <small>{format!("{record} · {}", day_text(day))}</small>
        </button>
    }
}
