//! "Why this rank?": what separates a player from the neighbours, and each opponent's share.

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{Event, Mode, Played, Rate, Side, Standing, isolated};

use crate::state::events::{EventSession, use_session};
use crate::text::{self, standings as words};
use crate::ui::{Hint, Sheet};

pub fn open(sheet: Sheet, session: EventSession, rows: &[Standing], at: usize) {
    let Some(own) = rows.get(at).cloned() else { return };
    let name = |row: &Standing| session.peek(|event| isolated(event.name(row.player)));
    let reason = |pair: &[Standing]| {
        let answer = session.peek(|event| event.why_ahead(&pair[0], &pair[1], text::language()));
        (words::why_ahead(name(&pair[0]), name(&pair[1])), answer)
    };
    let neighbours = &rows[at.saturating_sub(1)..rows.len().min(at + 2)];
    let reasons: Vec<(String, String)> = neighbours.windows(2).map(reason).collect();
    sheet.open(words::why_title(name(&own), own.place), move || {
        let reason =
            |(question, answer)| view! { <p class="answer"><b>{question}</b> {answer}</p> };
        view! {
            {reasons.iter().cloned().map(reason).collect_view()}
            <Matches own=own.clone() />
        }
    });
}

#[component]
fn Matches(own: Standing) -> impl IntoView {
    let (session, language) = (use_session(), text::language());
    let played = session.peek(|event| event.played_by(own.player));
    if played.is_empty() {
        return Either::Left(view! { <Hint>{words::no_matches()}</Hint> });
    }
    // No rate decides anything in a pure knockout.
    let has_rates = session.peek(|event| event.settings().mode != Mode::Knockout);
    let all = session.peek(Event::standings);
    let cells = move |rates: Option<[Rate; 2]>| {
        let written = rates.map(|rates| rates.map(|rate| rate.percent(1, language)));
        let written = written.unwrap_or(["–", "–"].map(String::from));
        has_rates.then(|| written.map(|rate| view! { <td>{rate}</td> }))
    };
    let row = |played: Played| {
        let opponent = all.iter().find(|row| Some(row.player) == played.counted_opponent());
        let name = match (played.opponent, played.outcome.and_then(|outcome| outcome.winner())) {
            (Some(opponent), _) => session.peek(|event| event.name(opponent).to_owned()),
            (None, Some(Side::First)) => text::rounds::bye().to_owned(),
            (None, _) => text::rounds::missed().to_owned(),
        };
        let occasion = match played.forfeit {
            true => text::rounds::forfeit().to_owned(),
            false if played.for_third_place => text::rounds::for_third_place().to_owned(),
            false => session.peek(|event| event.round_label(played.round, language)),
        };
        view! {
            <tr>
                <th scope="row" class="name">
                    <bdi>{name}</bdi>
                    <small>{occasion}</small>
                </th>
                <td>{played.outcome.map_or(words::open().into(), |outcome| outcome.label(language))}</td>
                {cells(opponent.map(|row| [row.match_win, row.gw]))}
            </tr>
        }
    };
    let heading = |(short, long)| view! { <th scope="col"><abbr title=long>{short}</abbr></th> };
    let rates = [("MW%", words::their_matches()), ("GW%", words::their_games())];
    let mean = view! {
        <tfoot>
            <tr>
                <th scope="row" class="name" colspan="2">{words::mean()}</th>
                {cells(Some([own.omw, own.ogw]))}
            </tr>
        </tfoot>
    };
    Either::Right(view! {
        <table class="figures shares">
            <thead>
                <tr>
                    <th scope="col" class="name">{words::opponent()}</th>
                    <th scope="col">{words::result()}</th>
                    {has_rates.then(|| rates.map(heading))}
                </tr>
            </thead>
            <tbody>{played.into_iter().map(row).collect_view()}</tbody>
            {has_rates.then_some(mean)}
        </table>
        {has_rates.then(|| view! { <Hint>{words::shares()}</Hint> })}
    })
}
