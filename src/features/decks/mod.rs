//! Everyone's deck on one screen: a tap for each colour, and a sheet for the archetype and a photo.

mod details;

use details::DeckDetails;
use leptos::prelude::*;
use turnierwart_tournament::{Colour, Command, Deck, Event, Note, PlayerId, Summary};

use crate::platform::system;
use crate::route::{Route, Tab};
use crate::state::events::{EventSession, use_session};
use crate::text::{self, decks as words};
use crate::ui::{Hint, Icon, List, ListEnd, LongList, Page, Symbol, use_sheet};
use crate::widgets::event_status::EventStatus;
use crate::widgets::series_field::earlier_events;

#[component]
pub fn DecksPage() -> impl IntoView {
    let (session, earlier) = (use_session(), earlier_events());
    let named = session.peek(|event| {
        let players = event.standings().into_iter().map(|row| row.player);
        players.map(|player| (player, event.name(player).to_owned())).collect::<Vec<_>>()
    });
    let players = system::in_name_order(named, |(_, name): &(PlayerId, String)| name.clone());
    let count = players.len();
    let list = LongList::new(40, move || count);
    let shown = move || players.iter().take(list.shown()).cloned().collect::<Vec<_>>();
    let is_over = session.peek(Event::finished_at).is_some();
    let parent = Route::Event(session.id, if is_over { Tab::Standings } else { Tab::Round });
    view! {
        <Page title=words::decks() subtitle=EventStatus parent>
            <Hint>{words::how_to()} " " {(!is_over).then(words::secret)}</Hint>
            <List>
                <For each=shown key=|player| player.0 let((player, name))>
                    <DeckRow player name earlier />
                </For>
            </List>
            <ListEnd list />
        </Page>
    }
}

fn deck_of(session: EventSession, player: PlayerId) -> Deck {
    session.with(|event| event.deck(player).cloned().unwrap_or_default())
}

/// Returns whether the deck has changed.
fn set_deck(session: EventSession, player: PlayerId, deck: Deck) -> bool {
    let person = session.peek(|event| Some(event.player(player)?.person));
    person.is_some_and(|person| session.send(Command::Note(Note::Deck { person, deck })))
}

#[component]
fn DeckRow(player: PlayerId, name: String, earlier: Memo<Vec<Summary>>) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let deck = Memo::new(move |_| deck_of(session, player));
    let colour = move |colour: Colour| {
        let state = move || match deck.get() {
            deck if deck.colours.has(colour) => "true",
            deck if deck.splash.has(colour) => "mixed",
            _ => "false",
        };
        view! {
            <button
                type="button"
                class="colour"
                data-letter=colour.letter().to_string()
                aria-label=colour.label(text::language())
                aria-pressed=state
                on:click=move |_| _ = set_deck(session, player, deck.get_untracked().cycled(colour))
            ></button>
        }
    };
    let (title, label) = (name.clone(), name.clone());
    let open = move |_| sheet.open(title.clone(), move || view! { <DeckDetails player earlier /> });
    let detail = move || match deck.get() {
        Deck { archetype, photo: None, .. } if archetype.is_empty() => words::more().to_owned(),
        Deck { archetype, photo: None, .. } => archetype,
        Deck { archetype, .. } if archetype.is_empty() => words::photo().to_owned(),
        Deck { archetype, .. } => format!("{archetype} · {}", words::photo()),
    };
    view! {
        <div class="deck-row" role="group" aria-label=label>
            <button type="button" class="deck-name pressable" on:click=open>
                <b><bdi>{name}</bdi></b>
                <small><Icon symbol=Symbol::Edit /><span>{detail}</span></small>
            </button>
            <div class="colours">{Colour::ALL.map(colour)}</div>
        </div>
    }
}
