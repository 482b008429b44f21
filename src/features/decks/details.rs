//! One deck's archetype and photo.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{
    Deck, Event, PlayerId, Summary, limits, name_key, suggested_archetypes,
};

use super::{deck_of, set_deck};
use crate::platform::canvas::scaled_photo;
use crate::platform::chooser::{self, Pick};
use crate::state;
use crate::state::club::photos::{Photo, use_photo};
use crate::state::events::use_session;
use crate::state::notices::use_notices;
use crate::text::{self, decks as words};
use crate::ui::{Button, Kind, Symbol, use_sheet};
use crate::widgets::deck::DeckPhoto;
use crate::widgets::series_field::NameOrPick;

/// Enough to tell the cards of a deck that is laid out.
const PHOTO_PIXELS: f64 = 1280.0;

#[component]
pub(super) fn DeckDetails(player: PlayerId, earlier: Memo<Vec<Summary>>) -> impl IntoView {
    let (session, sheet, notices) = (use_session(), use_sheet(), use_notices());
    let origin = session.peek(Event::origin);
    let deck = move || untrack(|| deck_of(session, player));
    let name = Memo::new(move |_| deck_of(session, player).archetype);
    let photo = Memo::new(move |_| deck_of(session, player).photo);
    let offered = Signal::derive(move || {
        let earlier = earlier.read();
        let placings = earlier.iter().flat_map(|event| &event.placings);
        let decks: Vec<&Deck> = placings.filter_map(|placing| placing.deck.as_ref()).collect();
        suggested_archetypes(&decks, &deck())
    });
    let choose = move |typed: String| {
        let known = offered.get_untracked().into_iter().find(|it| name_key(it) == name_key(&typed));
        // Retyping the present name corrects its spelling.
        let known = known.filter(|_| name_key(&typed) != name_key(&deck().archetype));
        set_deck(session, player, Deck { archetype: known.unwrap_or(typed), ..deck() });
    };
    // The camera may outlive this sheet, so the records are opened now.
    let take_photo = move || {
        let id = state::new_id();
        let (old, new) = (deck().photo.map(|old| use_photo(origin, old)), use_photo(origin, id));
        chooser::open(Pick::Picture, move |files| {
            spawn_local(async move {
                let Some(file) = files.first() else { return };
                if file.size() > limits::FILE_BYTES as f64 {
                    return notices.error(words::too_large(limits::FILE_BYTES >> 20));
                }
                let Some(jpeg) = scaled_photo(file, PHOTO_PIXELS).await else {
                    return notices.error(words::no_picture());
                };
                if set_deck(session, player, Deck { photo: Some(id), ..deck() }) {
                    new.set(Photo { jpeg });
                    old.into_iter().for_each(|old| old.remove());
                }
            });
        });
    };
    let shown_photo = move || {
        let id = photo.get()?;
        let record = use_photo(origin, id);
        let remove = move || {
            let before = record.get_untracked();
            if set_deck(session, player, Deck { photo: None, ..deck() }) {
                record.remove();
                notices.offer(words::photo_removed(), text::club::undo(), move || {
                    before.into_iter().for_each(|photo| record.set(photo));
                    set_deck(session, player, Deck { photo: Some(id), ..deck() });
                });
            }
        };
        Some(view! {
            <DeckPhoto origin photo=id />
            <Button kind=Kind::Quiet icon=Symbol::Trash on_press=remove>{words::remove_photo()}</Button>
        })
    };
    view! {
        <NameOrPick label=words::archetype() name offered on_choose=choose />
        {shown_photo}
        <div class="ways">
            <Button icon=Symbol::Camera on_press=take_photo>
                {move || if photo.get().is_some() { words::other_photo() } else { words::add_photo() }}
            </Button>
            <Button kind=Kind::Primary on_press=move || sheet.close()>{text::setup::done()}</Button>
        </div>
    }
}
