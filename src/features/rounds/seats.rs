//! Before round 1: where everybody sits, and which way the packs go.

use leptos::prelude::*;
use turnierwart_tournament::{ClockCommand, Command, Event, Format, PlayerId, suggest};

use super::pod_choice;
use crate::features::events::send_told;
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind};

/// A longer table is drawn up to here; the printed list has all seats.
const MOST_SEATS_DRAWN: usize = 200;

pub(super) fn preparation(session: Session) -> AnyView {
    let pods = Memo::new(move |_| session.with(Event::seats));
    let moving = RwSignal::new(None);
    let (shown, end) = ui::long_list(6, Signal::derive(move || pods.read().len()));
    let tables = move || {
        let pods = pods.read();
        let table = |(index, seats): (usize, &Vec<PlayerId>)| {
            let heading =
                if pods.len() > 1 { words::pod(index + 1) } else { words::seats().into() };
            ui::section(&heading, vec![seating(session, seats, Some(moving))])
        };
        pods.iter().enumerate().take(shown.get()).map(table).collect_view()
    };
    let sizes = move || pods.read().iter().map(Vec::len).collect::<Vec<usize>>();
    let draw = move |sizes: Vec<usize>| _ = send_told(session, Command::DrawSeats(sizes));
    // Above the seats, because below those of a large field nobody would find it.
    let split = ui::live(move || pod_choice(sizes(), draw));
    let controls = move || {
        let sizes = sizes();
        if sizes.is_empty() {
            return session.with(|event| without_seats(session, event));
        }
        let same_sizes = if sizes.len() > 1 { sizes } else { Vec::new() };
        view! {
            <p class="hint centred">{move || if moving.get().is_some() { words::pick_second() } else { words::tap_to_swap() }}</p>
            <div class="buttons centred">
                {ui::button(Kind::Tonal, "dice", words::draw_seats(), move || draw(same_sizes.clone()))}
                {ui::link(Kind::Tonal, "sound", words::called_draft(), Route::Event(session.id, Tab::Draft))}
            </div>
        }
        .into_any()
    };
    view! { {split} <div class="pods">{tables}</div> {end} {controls} }.into_any()
}

fn without_seats(session: Session, event: &Event) -> AnyView {
    let players = text::common::player_count(event.active().count());
    match (event.settings().format, suggest::building_minutes(event.settings().format)) {
        (Format::Sealed, &[register, build]) => {
            let is_registering = event.building_minutes_ahead().is_some();
            let set = |label: String, minutes, is_chosen| {
                let set = move || _ = session.send(Command::Clock(ClockCommand::Set(minutes)));
                ui::button(Kind::Tonal, if is_chosen { "check" } else { "" }, &label, set)
            };
            let stages = [
                set(words::register_pools(register), register, is_registering),
                set(words::build_decks(build), build, !is_registering),
            ];
            let stages = view! { <div class="buttons centred">{stages}</div> };
            (ui::empty("people", &players, words::sealed_plan()), stages).into_any()
        }
        _ => ui::empty("people", &players, words::ready_to_start()),
    }
}

/// The table seen from above, seat 1 at the top right and on clockwise. With `moving`, tapping two
/// seats exchanges them.
pub fn seating(
    session: Session,
    seats: &[PlayerId],
    moving: Option<RwSignal<Option<PlayerId>>>,
) -> AnyView {
    let hidden = seats.len().checked_sub(MOST_SEATS_DRAWN).filter(|&hidden| hidden > 0);
    let seats = &seats[..seats.len().min(MOST_SEATS_DRAWN)];
    let rows = seats.len().div_ceil(2);
    let seat = |(index, &player): (usize, &PlayerId)| {
        let (side, row) =
            if index < rows { ("right", index + 1) } else { ("left", 2 * rows - index) };
        let tap = move |_| {
            let Some(moving) = moving else { return };
            match moving.get_untracked() {
                Some(first) => {
                    moving.set(None);
                    session.send(Command::SwapSeats(first, player));
                }
                None => moving.set(Some(player)),
            }
        };
        view! {
            <button
                type="button"
                class=format!("seat {side}")
                style=format!("grid-row: {row}")
                disabled=move || moving.is_none() || !session.leads()
                aria-pressed=move || moving.is_some_and(|moving| moving.get() == Some(player)).to_string()
                on:click=tap
            >
                <b>{index + 1}</b>
                " "
                <span>{move || session.with(|event| event.name(player).to_owned())}</span>
            </button>
        }
    };
    view! {
        <div class="seating">
            <div class="board" style=format!("grid-row: 1 / span {}", rows.max(1))>
                <span>{ui::icon("clockwise")} {words::pass_left()}</span>
                <span>{ui::icon("anticlockwise")} {words::pass_right()}</span>
            </div>
            {seats.iter().enumerate().map(seat).collect_view()}
        </div>
        {hidden.map(|hidden| ui::hint(&words::more_seats(hidden)))}
    }
    .into_any()
}
