//! A round robin: who plays, who is free, and what to play next.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Match, MatchId, RoundRobinView, search_key};

use super::table;
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind};

const MOST_LISTED: usize = 40;

pub(super) fn matches(session: Session) -> AnyView {
    let robin = Memo::new(move |_| session.with(Event::round_robin));
    let playing =
        Memo::new(move |_| robin.read().playing.iter().map(|table| table.id).collect::<Vec<_>>());
    let card = move |id: MatchId| table::card_of(session, id, true);
    let heading = move || {
        (!playing.read().is_empty())
            .then(|| view! { <h2 class="subhead">{words::playing_now()}</h2> })
    };
    let next = move || session.with(|event| up_next(session, event, &robin.read()));
    view! {
        {heading}
        <div class="tables">{ui::keyed(move || playing.get(), |id| *id, card)}</div>
        {next}
        {all_matches(session, robin)}
    }
    .into_any()
}

fn pair(event: &Event, id: MatchId) -> String {
    id.players.map(|player| event.name(player)).join(" – ")
}

fn up_next(session: Session, event: &Event, robin: &RoundRobinView) -> Option<AnyView> {
    if robin.free.is_empty() || event.finished_at().is_some() {
        return None;
    }
    let begin =
        move |matches: &[MatchId]| _ = session.send(Command::BeginMatches(matches.to_vec()));
    let row = |&id: &MatchId| ui::menu_item("play", &pair(event, id), "", move || begin(&[id]));
    let free: Vec<&str> = robin.free.iter().map(|&player| event.name(player)).collect();
    let mut content = vec![ui::hint(&words::free(free.join(", ")))];
    let suggested = robin.suggested.clone();
    if !suggested.is_empty() {
        content.push(
            view! { <div class="list">{suggested.iter().map(row).collect_view()}</div> }.into_any(),
        );
    }
    if suggested.len() > 1 {
        content.push(ui::button(
            Kind::Primary,
            "play",
            &words::start_all(suggested.len()),
            move || begin(&suggested),
        ));
    }
    Some(ui::section(words::up_next(), content))
}

/// Any match can be started out of turn, entered or corrected from here.
fn all_matches(session: Session, robin: Memo<RoundRobinView>) -> AnyView {
    let query = RwSignal::new(String::new());
    let rows = move || {
        let (robin, query) = (robin.read(), search_key(&query.get()));
        session.with(|event| {
            let is_wanted =
                |id: &MatchId| query.is_empty() || search_key(&pair(event, *id)).contains(&query);
            let unplayed = |&id: &MatchId| {
                let are_free = id.players.iter().all(|player| robin.free.contains(player));
                let detail = if are_free { words::can_start() } else { words::not_played() };
                ui::menu_item("", &pair(event, id), detail, move || match are_free {
                    true => _ = session.send(Command::BeginMatches(vec![id])),
                    false => table::table_sheet(session, id),
                })
            };
            let finished = |&Match { id, outcome, .. }: &Match| {
                let result =
                    outcome.map(|outcome| outcome.label(text::language())).unwrap_or_default();
                ui::menu_item("check", &pair(event, id), &result, move || {
                    table::table_sheet(session, id)
                })
            };
            let unplayed =
                robin.unplayed.iter().filter(|id| is_wanted(id)).take(MOST_LISTED).map(unplayed);
            let finished = robin
                .finished
                .iter()
                .filter(|table| is_wanted(&table.id))
                .take(MOST_LISTED)
                .map(finished);
            let is_cut_short =
                robin.unplayed.len().max(robin.finished.len()) > MOST_LISTED && query.is_empty();
            view! {
                <div class="list">{unplayed.chain(finished).collect_view()}</div>
                {is_cut_short.then(|| ui::hint(text::players::type_for_more()))}
            }
        })
    };
    ui::fold(
        words::all_matches(),
        vec![ui::search_field("search", text::players::find(), query), rows.into_any()],
    )
}
