//! The table with its tiebreakers, and the bracket.

mod tree;
mod why;

use leptos::prelude::*;
pub use tree::{bracket, tree};
use turnierwart_tournament::{Event, Mode, Phase, Standing, search_key};

use super::{history, outlook, players};
use crate::store::Session;
use crate::text::{self, standings as words};
use crate::ui;

pub fn tab(session: Session) -> AnyView {
    let winner = Memo::new(move |_| {
        session.with(|event| {
            event.finished_at()?;
            Some(event.name(event.standings().first()?.player).to_owned())
        })
    });
    let hero = move || {
        Some(view! {
            <div class="champion">
                {ui::icon("trophy")}
                <p><small>{words::winner()}</small> <b>{winner.get()?}</b></p>
            </div>
        })
    };
    // Below a long table nobody would find the prizes.
    let is_long = session.peek(|event| event.players().len()) >= players::SEARCH_FROM;
    let prizes = ui::live(move || {
        winner.read().is_some().then(|| untrack(|| history::by_record(session, is_long)))
    });
    let mut parts = vec![hero.into_any(), table(session), outlook::panel(session)];
    parts.insert(if is_long { 1 } else { parts.len() }, prizes);
    parts.into_any()
}

pub fn table(session: Session) -> AnyView {
    let (pod, query) = (RwSignal::new(None), RwSignal::new(String::new()));
    let rows = Memo::new(move |_| {
        session.with(|event| match pod.get() {
            Some(pod) => event.pod_standings(&event.standings(), pod),
            None => event.standings(),
        })
    });
    let found = Memo::new(move |_| {
        let (query, rows) = (search_key(&query.get()), rows.read());
        let is_wanted = |row: &Standing| {
            let name =
                |event: &Event| event.player(row.player).map(|player| player.name.to_string());
            query.is_empty()
                || session.peek(name).is_some_and(|name| search_key(&name).contains(&query))
        };
        (0..rows.len()).filter(|&position| is_wanted(&rows[position])).collect::<Vec<_>>()
    });
    let (shown, end) = ui::long_list(40, Signal::derive(move || found.read().len()));
    let has_figures =
        Memo::new(move |_| session.with(|event| event.settings().mode != Mode::Knockout));
    let body = move || {
        let all = rows.read();
        session.with(|event| {
            let last_in = pod.get().is_none().then(|| event.last_in_cut(&all)).flatten();
            let row = |&position: &usize| {
                let why = move || why::open(session, &rows.read_untracked(), position);
                all.get(position)
                    .map(|standing| row(event, standing, last_in == Some(position), why))
            };
            found.read().iter().take(shown.get()).filter_map(row).collect_view()
        })
    };
    let headings = move || {
        let figures = [
            (words::points(), words::points_long()),
            ("OMW%", words::omw()),
            ("GW%", words::gw()),
            ("OGW%", words::ogw()),
        ];
        let heading =
            |(short, long)| view! { <th scope="col"><abbr title=long>{short}</abbr></th> };
        has_figures.get().then(|| figures.map(heading))
    };
    let has_ties = Memo::new(move |_| has_figures.get() && rows.read().iter().any(|row| row.tied));
    let is_long =
        Memo::new(move |_| session.with(|event| event.players().len()) >= players::SEARCH_FROM);
    view! {
        {pod_filter(session, pod)}
        {move || is_long.get().then(|| ui::search_field("search", text::players::find(), query))}
        <div class="scrolls">
            <table class="standings">
                <thead>
                    <tr>
                        <th scope="col"><abbr title=words::rank()>"#"</abbr></th>
                        <th scope="col" class="name">{words::player()}</th>
                        {headings}
                    </tr>
                </thead>
                <tbody>{body}</tbody>
            </table>
        </div>
        {end}
        {ui::hint(words::tap_a_row())}
        {move || has_ties.get().then(|| ui::hint(words::tied()))}
    }
    .into_any()
}

fn row(event: &Event, standing: &Standing, is_last_in: bool, why: impl Fn() + 'static) -> AnyView {
    let has_figures = event.settings().mode != Mode::Knockout;
    let rates = [standing.omw, standing.gw, standing.ogw]
        .map(|rate| view! { <td>{rate.percent(1, text::language())}</td> });
    let figures = view! { <td class="points">{standing.record.points()}</td> {rates} };
    let has_dropped = event.player(standing.player).is_some_and(|player| player.dropped);
    let notes = [
        has_figures.then(|| standing.record.to_string()),
        (standing.depth > 0).then(|| reached(event, standing.depth)),
        has_dropped.then(|| text::players::dropped().to_owned()),
    ];
    view! {
        <tr class:cut-line=is_last_in class:dropped=has_dropped on:click=move |_| why()>
            <td>{(standing.tied && has_figures).then_some("=")} {standing.rank}</td>
            <th scope="row" class="name">
                <button type="button">{event.name(standing.player).to_owned()}</button>
                <small>{notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
            </th>
            {has_figures.then_some(figures)}
        </tr>
    }
    .into_any()
}

fn reached(event: &Event, depth: usize) -> String {
    match event.cut_rounds() {
        rounds if depth > rounds => words::winner().to_owned(),
        of => Phase::Cut { round: depth, of }.label(text::language()),
    }
}

fn pod_filter(session: Session, pod: RwSignal<Option<usize>>) -> AnyView {
    let count = Memo::new(move |_| session.with(Event::pod_count));
    let chip = move |choice: Option<usize>| {
        let label = choice.map_or(words::overall().into(), |pod| text::rounds::pod(pod + 1));
        let is_chosen = move || (pod.get() == choice).to_string();
        view! { <button type="button" class="chip" aria-pressed=is_chosen on:click=move |_| pod.set(choice)>{label}</button> }
    };
    let chips = move || {
        let pods = (0..Some(count.get()).filter(|&count| count > 1)?).map(Some);
        Some(
            view! { <div class="chips line">{[None].into_iter().chain(pods).map(chip).collect_view()}</div> },
        )
    };
    chips.into_any()
}
