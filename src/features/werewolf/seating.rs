//! Who plays, in the order in which they sit: typed, from the roster or from an event.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Id, Name, name_key};
use turnierwart_werewolf::{Action, Phase, Seat};

use crate::platform::system;
use crate::state::events::{EventList, Listing, use_events};
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::state::werewolf::{Werewolf, use_werewolf};
use crate::text::{common, werewolf as words};
use crate::ui::{
    Button, Chips, Hint, Icon, IconButton, Kind, RowButton, Section, Symbol, use_sheet,
};
use crate::widgets::name_field::NameField;

/// Typing narrows a longer roster down.
const MOST_SUGGESTIONS: usize = 24;
const MOST_EVENTS: u32 = 8;

/// A refused name stays in the field, to be corrected.
pub fn add_player(game: Werewolf, typed: RwSignal<String>, name: String) {
    let is_seated = game.send(Action::AddPlayer(name.clone()));
    typed.set(if is_seated { String::new() } else { name });
}

fn is_seated(seats: &[Seat], name: &str) -> bool {
    let key = name_key(name);
    seats.iter().any(|seat| name_key(&seat.name) == key)
}

#[component]
pub fn Seating(typed: RwSignal<String>) -> impl IntoView {
    let (game, people, notices, sheet) = (use_werewolf(), use_people(), use_notices(), use_sheet());
    let seats = game.watch(|game| game.public().seats);
    let suggestions = move || {
        let seats = seats.get();
        let known = people.matching(&typed.get()).into_iter().map(|person| person.name.to_string());
        let mut names: Vec<_> =
            known.filter(|name| !is_seated(&seats, name)).take(MOST_SUGGESTIONS).collect();
        names.dedup();
        names
    };
    let suggestion = move |name: String| {
        let label = name.clone();
        let on_press = move || add_player(game, typed, name.clone());
        view! { <Button icon=Symbol::Plus on_press>{label}</Button> }
    };
    let clear = move || {
        let removed = seats.get_untracked();
        for seat in &removed {
            game.send(Action::RemovePlayer(seat.id));
        }
        let is_empty = move || {
            game.track();
            game.public().seats.is_empty()
        };
        notices.offer_while(words::cleared(), words::undo(), is_empty, move || {
            game.seat(removed.into_iter().map(|seat| seat.name));
        });
    };
    let choose_event = move || sheet.open(words::from_event(), || view! { <EventChoice /> });
    view! {
        <Section heading=words::players()>
            <Hint>{words::seat_order()}</Hint>
            <NameField query=typed on_name=move |name: Name| add_player(game, typed, name.to_string()) />
            <div class="ww-suggestions">
                <Chips><For each=suggestions key=String::clone children=suggestion /></Chips>
            </div>
            <div class="list ww-seats">
                <For each=move || seats.get() key=|seat| (seat.id, seat.name.clone()) let(seat)>
                    <SeatRow seat seats />
                </For>
            </div>
            <div class="buttons">
                <Button kind=Kind::Quiet icon=Symbol::Trophy on_press=choose_event>{words::from_event()}</Button>
                <Show when=move || !seats.read().is_empty()>
                    <Button kind=Kind::Quiet icon=Symbol::Trash on_press=clear>{words::clear()}</Button>
                </Show>
            </div>
        </Section>
    }
}

#[component]
fn SeatRow(seat: Seat, seats: Memo<Vec<Seat>>) -> impl IntoView {
    let (game, Seat { id: player, name, .. }) = (use_werewolf(), seat);
    let (up, up_label) = (NodeRef::<html::Button>::new(), words::move_up(&name));
    let move_up = move |_| {
        let seats = seats.get_untracked();
        let Some(seat) = seats.iter().position(|seat| seat.id == player) else { return };
        // The table is round: up from the first seat is the last.
        game.send(Action::MovePlayer { player, seat: (seat + seats.len() - 1) % seats.len() });
        // A row that is moved loses the focus.
        let pressed = up.get_untracked();
        request_animation_frame(move || _ = pressed.map(|button| button.focus()));
    };
    let (remove, remove_label) =
        (move || _ = game.send(Action::RemovePlayer(player)), words::remove(&name));
    view! {
        <div class="ww-seat">
            <p class="ww-strong">{name}</p>
            <button type="button" class="icon-button" aria-label=up_label.clone() title=up_label node_ref=up on:click=move_up>
                <Icon symbol=Symbol::North />
            </button>
            <IconButton icon=Symbol::Close label=remove_label on_press=remove />
        </div>
    }
}

#[component]
fn EventChoice() -> impl IntoView {
    let (game, events, notices) = (use_werewolf(), use_events(), use_notices());
    let [running, finished] =
        [EventList::Running, EventList::Finished].map(|list| events.watch(list, Some(MOST_EVENTS)));
    let listings = move || Some([running.get()?, finished.get()?].concat());
    let seat_players_of = move |id: Id| async move {
        let Ok((event, _)) = events.read(id).await else {
            return notices.error(words::event_unreadable());
        };
        let public = game.public();
        // Whole names, as the roster has them, or it would offer the same people again.
        let players = event.players().iter().zip(event.full_names());
        let present = players.filter(|(player, _)| !player.dropped).map(|(_, name)| name);
        if public.phase == Phase::Lobby {
            game.seat(present.filter(|name| !is_seated(&public.seats, name)));
        }
    };
    let row = move |Listing { summary, .. }| {
        let (id, date) = (summary.id, summary.day.map(system::format_day).unwrap_or_default());
        let detail = format!("{date} · {}", common::player_count(summary.players));
        let on_press = move || spawn_local(seat_players_of(id));
        view! { <RowButton icon=Symbol::Trophy title=summary.title detail on_press /> }
    };
    view! {
        <For each=move || listings().unwrap_or_default() key=|listing| listing.summary.id children=row />
        <Show when=move || listings().is_some_and(|listings| listings.is_empty())>
            <Hint>{words::no_events()}</Hint>
        </Show>
    }
}
