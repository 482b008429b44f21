//! A round robin: who plays, who is free, and what to play next.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, MatchId, RoundRobinView, search_key};

use super::keys::keep_focus;
use super::table_list::TableList;
use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{
    Button, Fold, Hint, Kind, List, RowButton, SearchField, Section, Symbol, use_sheet,
};
use crate::widgets::commands::use_commands;
use crate::widgets::names::{listed, pair};
use crate::widgets::table_card::open_table;
use crate::widgets::teams::TeamGrid;

const MOST_LISTED: usize = 40;

#[component]
pub fn RoundRobin() -> impl IntoView {
    let session = use_session();
    let robin = Memo::new(move |_| session.with(Event::round_robin));
    let matches = Memo::new(move |_| robin.read().playing.clone());
    let tables = session.peek(|event| event.active().count() / 2);
    let has_free =
        move || !robin.read().free.is_empty() && session.with(Event::finished_at).is_none();
    let has_teams = session.peek(Event::team_score).is_some();
    view! {
        {has_teams.then(|| view! { <TeamGrid /> })}
        <Show when=move || !matches.read().is_empty()>
            <div class="section-head"><h2>{words::playing_now()}</h2></div>
        </Show>
        <TableList matches query=RwSignal::new(String::new()) tables all_open=true />
        <Show when=has_free><UpNext robin /></Show>
        {(!has_teams).then(|| view! { <AllMatches robin /> })}
    }
}

#[component]
fn UpNext(robin: Memo<RoundRobinView>) -> impl IntoView {
    let session = use_session();
    let suggested = move || robin.read().suggested.clone();
    let begin = move |matches| {
        session.send(Command::BeginMatches(matches));
        keep_focus();
    };
    let row = move |id: MatchId| {
        let title = Signal::derive(move || session.with(|event| pair(event, id)));
        view! { <RowButton icon=Symbol::Play title on_press=move || begin(vec![id]) /> }
    };
    view! {
        <Section heading=words::up_next() class:up-next=true>
            <Hint>{move || session.with(|event| words::free(listed(event, &robin.read().free)))}</Hint>
            <List><For each=suggested key=|id| *id children=row /></List>
            <Show when=move || { suggested().len() > 1 }>
                <Button kind=Kind::Primary icon=Symbol::Play on_press=move || begin(suggested())>
                    {move || words::start_all(suggested().len())}
                </Button>
            </Show>
        </Section>
    }
}

/// Any match can be started out of turn, entered or corrected from here.
#[component]
fn AllMatches(robin: Memo<RoundRobinView>) -> impl IntoView {
    let session = use_session();
    let query = RwSignal::new(String::new());
    let found = move || {
        let (robin, query) = (robin.read(), search_key(&query.read()));
        let is_wanted = |id: &MatchId| {
            query.is_empty() || session.with(|event| search_key(&pair(event, *id)).contains(&query))
        };
        let unplayed = robin.unplayed.iter().copied().filter(is_wanted).take(MOST_LISTED);
        let finished = robin.finished.iter().map(|table| table.id).filter(is_wanted);
        unplayed.chain(finished.take(MOST_LISTED)).collect::<Vec<_>>()
    };
    let is_cut_short = move || {
        let robin = robin.read();
        robin.unplayed.len().max(robin.finished.len()) > MOST_LISTED && query.read().is_empty()
    };
    view! {
        <Fold summary=words::all_matches()>
            <SearchField label=text::players::find() value=query />
            <List><For each=found key=|id| *id let(id)><MatchRow id robin /></For></List>
            <Hint>{move || is_cut_short().then(text::players::type_for_more)}</Hint>
        </Fold>
    }
}

#[component]
fn MatchRow(id: MatchId, robin: Memo<RoundRobinView>) -> impl IntoView {
    let (session, commands, sheet) = (use_session(), use_commands(), use_sheet());
    let outcome = move || session.with(|event| event.find_match(id)?.outcome);
    let is_forfeit =
        move || session.with(|event| event.find_match(id)).is_some_and(|it| it.forfeit);
    let can_start = move || {
        outcome().is_none() && id.players.iter().all(|player| robin.read().free.contains(player))
    };
    let title = Signal::derive(move || session.with(|event| pair(event, id)));
    let detail = Signal::derive(move || match outcome() {
        Some(outcome) if is_forfeit() => {
            format!("{} · {}", outcome.label(text::language()), words::forfeit())
        }
        Some(outcome) => outcome.label(text::language()),
        None if can_start() => words::can_start().into(),
        None => words::not_played().into(),
    });
    let press = move || {
        if can_start() {
            // Its table may be far above.
            commands.send_told(Command::BeginMatches(vec![id]));
            keep_focus();
        } else {
            open_table(sheet, session, id);
        }
    };
    view! { <RowButton title detail on_press=press /> }
}
