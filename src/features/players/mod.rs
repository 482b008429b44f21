//! The players of an event: who is in, who comes late, who leaves.

mod actions;
mod arrival;
mod sheets;
mod swapping;

pub use actions::drop;
use leptos::prelude::*;
pub use sheets::{pick_sheet, rename_sheet};
pub use swapping::{can_swap, swap};
use turnierwart_tournament::{Event, Phase, Player, PlayerId, search_key};

use crate::platform::system;
use crate::store::Session;
use crate::text::{self, players as words};
use crate::ui::{self, Kind};

/// Above this many rows, a list gets a search field.
pub const SEARCH_FROM: usize = 17;

pub fn tab(session: Session) -> AnyView {
    let query = RwSignal::new(String::new());
    let names = Memo::new(move |_| session.with(Event::full_names));
    let sorted = Memo::new(move |_| {
        let names = names.get();
        let named = session.peek(|event| event.players().iter().map(|p| p.id).zip(names).collect());
        system::in_name_order(named, |(_, name): &(PlayerId, String)| name.clone())
    });
    let found = Memo::new(move |_| {
        let query = search_key(&query.get());
        let mut found = sorted.get();
        found.retain(|(_, name)| query.is_empty() || search_key(name).contains(&query));
        found
    });
    let (shown, end) = ui::long_list(40, Signal::derive(move || found.read().len()));
    let rows = move || {
        let found = found.read();
        session.with(|event| {
            let row = |(id, name): &(PlayerId, String)| {
                let (id, player) = (*id, event.player(*id)?);
                let symbol = if player.dropped { "leave" } else { "person" };
                Some(ui::menu_item(symbol, name, &status(event, player), move || {
                    actions::open(session, id)
                }))
            };
            found.iter().take(shown.get()).filter_map(row).collect_view()
        })
    };
    let is_long = Memo::new(move |_| names.read().len() >= SEARCH_FROM);
    let search = move || is_long.get().then(|| ui::search_field("search", words::find(), query));
    let count = move || {
        let (active, all) = session.with(|event| (event.active().count(), event.players().len()));
        ui::hint(&if active == all {
            text::common::player_count(all)
        } else {
            words::still_in(active, all)
        })
    };
    let advice = move || {
        let is_closed = session.with(|event| matches!(event.phase(), Phase::Cut { .. }));
        let nobody = found.read().is_empty().then(words::no_such_name);
        nobody.or(is_closed.then(words::entry_closed)).map(ui::hint)
    };
    view! { {search} {count} <div class="list">{rows}</div> {end} {advice} }.into_any()
}

pub fn footer(session: Session) -> AnyView {
    let is_open = Memo::new(move |_| session.leads() && session.with(Event::takes_entries));
    let add =
        move || ui::button(Kind::Tonal, "plus", words::add(), move || arrival::add_player(session));
    (move || is_open.get().then(add)).into_any()
}

fn status(event: &Event, player: &Player) -> String {
    let table = event.rounds().last().and_then(|round| round.match_of(player.id));
    let is_swiss = matches!(event.phase(), Phase::Swiss { .. });
    let byes = event.awarded_byes(player.id);
    let parts = [
        player.dropped.then(|| words::dropped().to_owned()),
        (event.pod_count() > 1).then(|| text::rounds::pod(player.pod + 1)),
        table
            .filter(|table| is_swiss && table.outcome.is_none())
            .map(|table| text::rounds::table(table.table)),
        player.fixed_table.map(words::fixed_at),
        (byes > 0).then(|| words::byes_to_come(byes)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
