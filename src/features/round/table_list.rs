//! The cards of many tables, with search and keyboard entry.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Match, MatchId, PlayerId, search_key};

use super::keys::{Keys, focus_first_table};
use crate::state::events::use_session;
use crate::text::rounds as words;
use crate::ui::{Chip, Hint, ListEnd, LongList, SearchField};
use crate::widgets::table_card::TableCard;

const TOOLS_FROM_TABLES: usize = 9;

#[component]
pub fn TableList(
    matches: Memo<Vec<Match>>,
    query: RwSignal<String>,
    /// How many tables to expect. It decides once whether there is a search, so that the search
    /// never comes or goes under a finger.
    tables: usize,
    /// `matches` holds open tables only.
    #[prop(optional)]
    all_open: bool,
) -> impl IntoView {
    let session = use_session();
    let only_open = RwSignal::new(all_open);
    let found = Memo::new(move |_| {
        let (query, only_open) = (search_key(&query.read()), only_open.get());
        let is_wanted = |table: &&Match| {
            !(only_open && table.outcome.is_some())
                && (query.is_empty() || session.peek(|event| answers(event, table, &query)))
        };
        matches.read().iter().filter(is_wanted).copied().collect::<Vec<_>>()
    });
    let list = LongList::new(12, move || found.read().len());
    let shown = Memo::new(move |_| {
        found.read().iter().take(list.shown()).map(|table| table.id).collect::<Vec<_>>()
    });
    let keys = Keys::listen(list, query, only_open);
    let card = move |id: MatchId| {
        let table = Memo::new(move |_| found.read().iter().find(|table| table.id == id).copied());
        view! { <TableCard id table vanishes=only_open /> }
    };
    let nothing = move || {
        let is_empty = found.read().is_empty() && !matches.read().is_empty();
        is_empty
            .then(|| if query.read().is_empty() { words::none_open() } else { words::none_found() })
    };
    let to_first_table = |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        focus_first_table();
    };
    view! {
        <Show when=move || { tables >= TOOLS_FROM_TABLES }>
            <form class="bar table-tools" on:submit=to_first_table>
                <SearchField label=words::find() value=query />
                <Show when=move || !all_open>
                    <Chip pressed=only_open on_press=move || only_open.update(|on| *on = !*on)>
                        {words::only_open()}
                    </Chip>
                </Show>
            </form>
            <p class="hint keys">{words::keys()}</p>
        </Show>
        <div class="tables" on:keydown=move |key| keys.press(&key)>
            <For each=move || shown.get() key=|id| *id children=card />
        </div>
        <Hint>{nothing}</Hint>
        <ListEnd list />
    }
}

fn answers(event: &Event, table: &Match, query: &str) -> bool {
    match query.parse::<u32>() {
        Ok(number) => table.table == number,
        Err(_) => table.id.players.iter().any(|&player| is_called(event, player, query)),
    }
}

pub fn is_called(event: &Event, player: PlayerId, query: &str) -> bool {
    event.player(player).is_some_and(|player| search_key(&player.name.to_string()).contains(query))
}
