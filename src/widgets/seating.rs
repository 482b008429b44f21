//! A draft table seen from above: seat 1 at the top right, and on clockwise.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Mode, PlayerId};

use crate::state::events::use_session;
use crate::text::rounds as words;
use crate::ui::{Hint, Icon, Symbol};

/// A longer table is drawn up to here; the printed list has all seats.
const MOST_SEATS_DRAWN: usize = 200;

#[component]
pub fn Seating(
    #[prop(into)] seats: Signal<Vec<PlayerId>>,
    /// With it, a tap on two seats exchanges them. It holds the first, for all pods together.
    #[prop(optional)]
    moving: Option<RwSignal<Option<PlayerId>>>,
) -> impl IntoView {
    let drawn = Memo::new(move |_| seats.read().len().min(MOST_SEATS_DRAWN));
    let hidden = move || seats.read().len() - drawn.get();
    let rows = move || drawn.get().div_ceil(2).max(1);
    let session = use_session();
    view! {
        <div class="seating" class:teams=move || session.with(|event| event.settings().mode == Mode::TeamDraft)>
            <div class="board" style:grid-row=move || format!("1 / span {}", rows())>
                <span><Icon symbol=Symbol::Clockwise /> {words::pass_left()}</span>
                <span><Icon symbol=Symbol::Anticlockwise /> {words::pass_right()}</span>
            </div>
            <For each=move || 0..drawn.get() key=|index| *index let(index)>
                <Seat index seats rows=Signal::derive(rows) moving />
            </For>
        </div>
        <Show when=move || { hidden() > 0 }>
            <Hint>{move || words::more_seats(hidden())}</Hint>
        </Show>
    }
}

#[component]
fn Seat(
    index: usize,
    seats: Signal<Vec<PlayerId>>,
    rows: Signal<usize>,
    moving: Option<RwSignal<Option<PlayerId>>>,
) -> impl IntoView {
    let session = use_session();
    let player = move || seats.read().get(index).copied();
    let is_right = move || index < rows.get();
    let row = move || if is_right() { index + 1 } else { (2 * rows.get()).saturating_sub(index) };
    let tap = move |_| {
        let (Some(moving), Some(player)) = (moving, player()) else { return };
        match moving.get() {
            Some(first) => {
                moving.set(None);
                session.send(Command::SwapSeats(first, player));
            }
            None => moving.set(Some(player)),
        }
    };
    let name = move || player().map(|player| session.with(|event| event.name(player).to_owned()));
    view! {
        <button
            type="button"
            class=move || if is_right() { "seat right" } else { "seat left" }
            style:grid-row=move || row().to_string()
            disabled=move || moving.is_none() || !session.leads()
            aria-pressed=move || moving.map(|moving| (moving.get() == player()).to_string())
            on:click=tap
        >
            <b>{index + 1}</b>
            " "
            <span><bdi>{name}</bdi></span>
        </button>
    }
}
