//! A deck as lettered dots, and its photo.

use leptos::prelude::*;
use turnierwart_tournament::{Deck, Id};

use crate::state::club::photos::{Photo, use_photo};
use crate::text::{self, decks as words};

/// The colours only. A splash has a small letter in a ring.
#[component]
pub fn Dots(deck: Deck) -> impl IntoView {
    let mut label = deck.colours.label(text::language());
    if deck.splash.count() > 0 {
        label = words::with_splash(label, deck.splash.label(text::language()));
    }
    let dot = |letter: char| view! { <i class="dot" data-letter=letter.to_string()></i> };
    (!label.is_empty()).then(|| {
        view! { <span class="dots" role="img" aria-label=label>{deck.letters().chars().map(dot).collect_view()}</span> }
    })
}

#[component]
pub fn DeckLine(deck: Deck) -> impl IntoView {
    let archetype = deck.archetype.clone();
    view! { <span class="deck-line"><Dots deck /><bdi>{archetype}</bdi></span> }
}

/// Nothing until it is read, or if this device lacks it.
#[component]
pub fn DeckPhoto(origin: Id, photo: Id) -> impl IntoView {
    let photo = use_photo(origin, photo);
    move || {
        let address = photo.with(|photo| photo.map(Photo::address))?;
        Some(view! { <img class="deck-photo" src=address alt=words::photo() /> })
    }
}
