//! The players of an event: who is in, who comes late, who leaves.

mod add_player;
mod fixed_table;
mod late_entry;
mod player_menu;

pub use add_player::AddPlayerButton;
use leptos::prelude::*;
use player_menu::PlayerMenu;
use turnierwart_tournament::{Event, Phase, Player, PlayerId, search_key};

use crate::platform::system;
use crate::state::events::use_session;
use crate::text::{self, players as words};
use crate::ui::{Hint, Icon, List, ListEnd, LongList, RowButton, SearchField, Symbol, use_sheet};
use crate::widgets::avatar::Avatar;
use crate::widgets::name_sheets::SEARCH_FROM;
use crate::widgets::teams::team_label;

#[component]
pub fn PlayersTab() -> impl IntoView {
    let session = use_session();
    let query = RwSignal::new(String::new());
    let names = Memo::new(move |_| session.with(Event::full_names));
    let sorted = Memo::new(move |_| {
        let names = names.get();
        let named = session.peek(|event| event.players().iter().map(|p| p.id).zip(names).collect());
        system::in_name_order(named, |(_, name): &(PlayerId, String)| name.clone())
    });
    let found = Memo::new(move |_| {
        let query = search_key(&query.read());
        let mut found = sorted.get();
        found.retain(|(_, name)| query.is_empty() || search_key(name).contains(&query));
        found
    });
    let list = LongList::new(40, move || found.read().len());
    let shown = move || found.read().iter().take(list.shown()).cloned().collect::<Vec<_>>();
    let count = move || match session.with(|event| (event.active().count(), event.players().len()))
    {
        (active, all) if active == all => text::common::player_count(all),
        (active, all) => words::still_in(active, all),
    };
    let advice = move || {
        let is_closed = session.with(|event| matches!(event.phase(), Phase::Cut { .. }));
        found.read().is_empty().then(words::no_such_name).or(is_closed.then(words::entry_closed))
    };
    view! {
        <Show when=move || { names.read().len() >= SEARCH_FROM || !query.read().is_empty() }>
            <SearchField label=words::find() value=query />
        </Show>
        <Hint>{count}</Hint>
        <List>
            <For each=shown key=Clone::clone children=|(id, name)| view! { <PlayerRow id name /> } />
        </List>
        <ListEnd list />
        <Hint>{advice}</Hint>
    }
}

#[component]
fn PlayerRow(id: PlayerId, name: String) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let name = Signal::stored(name);
    let detail = Memo::new(move |_| {
        session.with(|event| event.player(id).map(|p| status(event, p)).unwrap_or_default())
    });
    let has_dropped = move || session.with(|event| event.player(id).is_some_and(|p| p.dropped));
    view! {
        <RowButton
            leading=move || view! { <Avatar name /> }
            title=name
            detail
            on_press=move || sheet.open(name.get(), move || view! { <PlayerMenu id /> })
            class:player-row=true
            class:dropped=has_dropped
        >
            <Icon symbol=Symbol::More />
        </RowButton>
    }
}

fn status(event: &Event, player: &Player) -> String {
    let early = event.early_matches().iter().find(|table| table.id.side_of(player.id).is_some());
    let table = early.or_else(|| event.round_of(player.id)?.match_of(player.id));
    let is_swiss = matches!(event.phase(), Phase::Swiss { .. });
    let byes = event.awarded_byes(player.id);
    let parts = [
        player.dropped.then(|| words::dropped().to_owned()),
        team_label(event, player.id),
        (event.pod_count() > 1).then(|| text::rounds::pod(player.pod + 1)),
        table
            .filter(|table| is_swiss && table.outcome.is_none())
            .map(|table| text::rounds::table(table.table)),
        player.fixed_table.map(words::fixed_at),
        (byes > 0).then(|| words::byes_to_come(byes)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
