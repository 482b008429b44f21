//! "Why this rank?": what separates a player from the neighbours, and each opponent's share.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Played, Rate, Side, Standing};

use crate::store::Session;
use crate::text::{self, standings as words};
use crate::ui::{self, sheet};

pub(super) fn open(session: Session, rows: &[Standing], position: usize) {
    let Some(own) = rows.get(position).cloned() else { return };
    let (title, reasons) = session.peek(|event| {
        let pairs = [position.wrapping_sub(1), position].into_iter();
        let pairs = pairs.filter_map(|upper| Some((rows.get(upper)?, rows.get(upper + 1)?)));
        let reason = |(above, below): (&Standing, &Standing)| {
            let question = words::why_ahead(event.name(above.player), event.name(below.player));
            (question, event.why_ahead(above, below, text::language()))
        };
        (words::why_title(event.name(own.player), own.rank), pairs.map(reason).collect::<Vec<_>>())
    });
    sheet::open(&title, move || {
        let reason = |(question, answer): &(String, String)| {
            view! { <p class="answer"><b>{question.clone()}</b> {answer.clone()}</p> }.into_any()
        };
        let mut content: Vec<AnyView> = reasons.iter().map(reason).collect();
        content.push(session.peek(|event| matches(event, &own)));
        content
    });
}

fn matches(event: &Event, own: &Standing) -> AnyView {
    let (language, all, played) =
        (text::language(), event.standings(), event.played_by(own.player));
    if played.is_empty() {
        return ui::hint(words::no_matches());
    }
    let cells = |rates: Option<[Rate; 2]>| {
        let written = rates.map_or(["–", "–"].map(String::from), |rates| {
            rates.map(|rate| rate.percent(1, language))
        });
        written.map(|rate| view! { <td>{rate}</td> })
    };
    let row = |played: Played| {
        let opponent = all.iter().find(|row| Some(row.player) == played.counted_opponent());
        let name = match (played.opponent, played.outcome.and_then(|outcome| outcome.winner())) {
            (Some(opponent), _) => event.name(opponent),
            (None, Some(Side::First)) => text::rounds::bye(),
            (None, _) => text::rounds::missed(),
        };
        view! {
            <tr>
                <th scope="row" class="name">
                    {name.to_owned()}
                    <small>{event.round_label(played.round, language)}</small>
                </th>
                <td>{played.outcome.map_or(words::open().into(), |outcome| outcome.label(language))}</td>
                {cells(opponent.map(|row| [row.match_win, row.gw]))}
            </tr>
        }
    };
    view! {
        <table class="standings plain shares">
            <thead>
                <tr>
                    <th scope="col" class="name">{words::opponent()}</th>
                    <th scope="col">{words::result()}</th>
                    <th scope="col"><abbr title=words::their_matches()>"MW%"</abbr></th>
                    <th scope="col"><abbr title=words::their_games()>"GW%"</abbr></th>
                </tr>
            </thead>
            <tbody>{played.into_iter().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row" class="name" colspan="2">{words::mean()}</th>
                    {cells(Some([own.omw, own.ogw]))}
                </tr>
            </tfoot>
        </table>
        {ui::hint(words::shares())}
    }
    .into_any()
}
