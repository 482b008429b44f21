//! Who plays, in the order in which they sit: typed, from the roster or from an event.

use leptos::prelude::*;
use turnierwart_tournament::{Id, name_key};
use turnierwart_werewolf::{Action, PlayerId, Seat};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::pieces::line;
use super::sitting;
use crate::features::roster;
use crate::platform::system;
use crate::store::records;
use crate::store::shelves::{self, Shelf};
use crate::text::{common, events, werewolf as words};
use crate::ui::{self, Kind, group, live, notice, sheet};

/// Typing narrows a longer roster down.
const MOST_SUGGESTIONS: usize = 24;
const MOST_EVENTS: u32 = 8;

pub fn section() -> AnyView {
    let query = RwSignal::new(String::new());
    let seats = Memo::new(|_| sitting::public().seats);
    let add = move |name: String| {
        // A refused name stays in the field, to be corrected.
        query.set(if sitting::send(Action::AddPlayer(name.clone())) {
            String::new()
        } else {
            name
        });
    };
    let suggestions = live(move || {
        let seated = seated(&seats.read());
        let known =
            roster::matching(&query.get()).into_iter().map(|person| person.name.to_string());
        let offered = known.filter(|name| !seated.contains(&name_key(name))).take(MOST_SUGGESTIONS);
        let chip = |name: String| {
            ui::button(Kind::Tonal, "plus", &name.clone(), move || add(name.clone()))
        };
        group("chips ww-suggestions", offered.map(chip).collect())
    });
    let list = group("list ww-seats", vec![ui::keyed(move || seats.get(), |seat| seat.id.0, row)]);
    let clear = move || {
        let removed = seats.get_untracked();
        for seat in &removed {
            sitting::send(Action::RemovePlayer(seat.id));
        }
        notice::offer(words::cleared(), events::undo(), move || sitting::seat(&removed));
    };
    let sources = vec![
        ui::button(Kind::Quiet, "trophy", words::from_event(), || spawn_local(choose_event())),
        live(move || match seats.read().is_empty() {
            true => ().into_any(),
            false => ui::button(Kind::Quiet, "trash", words::clear(), clear),
        }),
    ];
    let content = vec![
        ui::hint(words::seat_order()),
        roster::add_field(query, move |name| add(name.to_string())),
        suggestions,
        list.into_any(),
        group("buttons", sources),
    ];
    ui::section(words::players(), content)
}

fn seated(seats: &[Seat]) -> Vec<String> {
    seats.iter().map(|seat| name_key(&seat.name)).collect()
}

fn row(Seat { id, name, .. }: Seat) -> AnyView {
    let remove = move || _ = sitting::send(Action::RemovePlayer(id));
    let parts = vec![
        line("ww-strong", &name),
        ui::icon_button("down", &words::move_up(&name), move || move_up(id)),
        ui::icon_button("close", &words::remove(&name), remove),
    ];
    group("ww-seat", parts)
}

/// The table is round: up from the first seat is the last.
fn move_up(player: PlayerId) {
    let seats = untrack(sitting::public).seats;
    let Some(seat) = seats.iter().position(|seat| seat.id == player) else { return };
    let pressed = document().active_element();
    sitting::send(Action::MovePlayer { player, seat: (seat + seats.len() - 1) % seats.len() });
    // A row that is moved loses the focus.
    request_animation_frame(move || {
        let _ = pressed.map(|button| button.unchecked_into::<web_sys::HtmlElement>().focus());
    });
}

async fn choose_event() {
    let mut events = shelves::read(Shelf::Running, Some(MOST_EVENTS)).await;
    events.extend(shelves::read(Shelf::Finished, Some(MOST_EVENTS)).await);
    if events.is_empty() {
        return notice::show(words::no_events());
    }
    sheet::open(words::from_event(), move || {
        let item = |listing: &shelves::Listing| {
            let (id, event) = (listing.summary.id, &listing.summary);
            let date = system::format_date(event.created_at);
            let detail = format!("{date} · {}", common::player_count(event.players));
            ui::menu_item("trophy", &event.title, &detail, move || spawn_local(add_players_of(id)))
        };
        events.iter().map(item).collect()
    });
}

async fn add_players_of(id: Id) {
    let Ok((event, _)) = records::read_event(id).await else {
        return notice::error(words::event_unreadable());
    };
    let seated = seated(&untrack(sitting::public).seats);
    // Whole names, as the roster has them, or it would offer the same people again.
    let players = event.players().iter().zip(event.full_names());
    for (_, name) in players.filter(|(player, _)| !player.dropped) {
        if !seated.contains(&name_key(&name)) && !sitting::send(Action::AddPlayer(name)) {
            break;
        }
    }
}
