//! The standings, by pod or overall, with a search for large fields.

mod row;
mod why;

use leptos::prelude::*;
use row::{Row, StandingRow};
use turnierwart_tournament::{Event, Mode, Standing, search_key};

use super::name_sheets::SEARCH_FROM;
use crate::state::events::use_session;
use crate::text::{self, standings as words};
use crate::ui::{Chip, Chips, Hint, ListEnd, LongList, SearchField, use_sheet};

#[component]
pub fn StandingsTable(
    /// Records in place of the points and tiebreakers. A knockout has nothing else.
    #[prop(optional, into)]
    records_only: Signal<bool>,
) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let (pod, query) = (RwSignal::new(None), RwSignal::new(String::new()));
    let standings = Memo::new(move |_| {
        session.with(|event| match pod.get().filter(|&pod| pod < event.pod_count()) {
            Some(pod) => event.pod_standings(&event.standings(), pod),
            None => event.standings(),
        })
    });
    let found = Memo::new(move |_| {
        let (query, standings) = (search_key(&query.read()), standings.read());
        let is_wanted = |row: &Standing| {
            let name =
                |event: &Event| Some(search_key(&event.player(row.player)?.name.to_string()));
            query.is_empty() || session.peek(name).is_some_and(|name| name.contains(&query))
        };
        (0..standings.len()).filter(|&at| is_wanted(&standings[at])).collect::<Vec<_>>()
    });
    let list = LongList::new(40, move || found.read().len());
    let is_knockout =
        Memo::new(move |_| session.with(|event| event.settings().mode == Mode::Knockout));
    let has_figures = Memo::new(move |_| !is_knockout.get() && !records_only.get());
    let last_in = Memo::new(move |_| {
        session.with(|event| event.last_in_cut(&standings.read())).filter(|_| pod.get().is_none())
    });
    let row = move |at: usize| {
        let row = Memo::new(move |_| {
            let (standings, is_last_in) = (standings.read(), last_in.get() == Some(at));
            session.with(|event| {
                Some(Row::of(event, standings.get(at)?, has_figures.get(), is_last_in))
            })
        });
        let explain = Callback::new(move |()| why::open(sheet, session, &standings.read(), at));
        view! { <StandingRow row explain /> }
    };
    let headings = move || {
        let figures = vec![
            (words::points(), words::points_long()),
            ("OMW%", words::omw()),
            ("GW%", words::gw()),
            ("OGW%", words::ogw()),
        ];
        let record = vec![(words::record(), words::record_long())];
        let heading =
            |(short, long)| view! { <th scope="col"><abbr title=long>{short}</abbr></th> };
        if has_figures.get() { figures } else { record }.into_iter().map(heading).collect_view()
    };
    let shown = move || found.read().iter().take(list.shown()).copied().collect::<Vec<_>>();
    let has_ties = move || !is_knockout.get() && standings.read().iter().any(|row| row.tied);
    view! {
        <PodFilter pod />
        <Show when=move || session.with(|event| event.players().len() >= SEARCH_FROM)>
            <SearchField label=text::players::find() value=query />
        </Show>
        <div class="standings-card scrolls">
            <table class="figures standings" class:records=move || !has_figures.get()>
                <thead>
                    <tr>
                        <th scope="col"><abbr title=words::rank()>"#"</abbr></th>
                        <th scope="col" class="name">{words::player()}</th>
                        {headings}
                    </tr>
                </thead>
                <tbody><For each=shown key=|at| *at children=row /></tbody>
            </table>
        </div>
        <ListEnd list />
        <Hint>{words::tap_a_row()} " " {move || has_ties().then(words::tied)}</Hint>
    }
}

#[component]
fn PodFilter(pod: RwSignal<Option<usize>>) -> impl IntoView {
    let session = use_session();
    let count = Memo::new(move |_| session.with(Event::pod_count));
    let chip = move |choice: Option<usize>| {
        let label = choice.map_or(words::overall().into(), |pod| text::rounds::pod(pod + 1));
        let pressed = Signal::derive(move || pod.get() == choice);
        view! { <Chip pressed on_press=move || pod.set(choice)>{label}</Chip> }
    };
    let choices = move || [None].into_iter().chain((0..count.get()).map(Some));
    view! {
        <Show when=move || { count.get() > 1 }>
            <Chips one_line=true><For each=choices key=|choice| *choice children=chip /></Chips>
        </Show>
    }
}
