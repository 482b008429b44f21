use leptos::prelude::*;
use turnierwart_tournament::{
    Event, MatchId, Outcome, PlayerId, Side, TeamMatch, TeamScore, isolated,
};

use super::members;
use crate::state::events::use_session;
use crate::text::{self, teams as words};
use crate::ui::use_sheet;
use crate::widgets::names::pair;
use crate::widgets::table_card::open_table;

/// Every match of the two teams, as the first team sees it, and what is at stake.
#[component]
pub fn TeamGrid(#[prop(optional)] read_only: bool) -> impl IntoView {
    let session = use_session();
    let score = Memo::new(move |_| session.with(Event::team_score));
    // Only a change of players draws the grid anew, so a cell keeps the focus over its result.
    let teams = Memo::new(move |_| session.with(members));
    let cell = move |place: Option<(usize, usize)>| {
        let played = Memo::new(move |_| {
            let score = score.read();
            let score = score.as_ref()?;
            let Some((row, column)) = place else { return score.decider };
            *score.grid.get(row)?.get(column)?
        });
        view! { <Cell played read_only /> }
    };
    let grid = move || {
        let [rows, columns] = teams.get();
        let width = columns.len();
        let row = |(row, name): (usize, String)| {
            let cells = (0..width).map(|column| view! { <td>{cell(Some((row, column)))}</td> });
            view! { <tr><th scope="row"><bdi>{name}</bdi></th>{cells.collect_view()}</tr> }
        };
        let heading = |name: String| view! { <th scope="col"><bdi>{name}</bdi></th> };
        view! {
            <table>
                <thead><tr><td />{columns.into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let deciders = Memo::new(move |_| {
        let id = score.read().as_ref()?.decider?.table.id;
        Some(format!("{}: {}", words::decider(), session.with(|event| pair_by_teams(event, id))))
    });
    let decider = move || {
        deciders
            .get()
            .map(|title| view! { <p class="decider"><span>{title}</span>{cell(None)}</p> })
    };
    let verdict = move || session.with(|event| verdict(event, score.read().as_ref()?));
    view! {
        <div class="team-grid">{grid}{decider}</div>
        <p class="team-verdict" role="status">{verdict}</p>
    }
}

#[component]
fn Cell(played: Memo<Option<TeamMatch>>, read_only: bool) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let looks = move || match played.get().map(|it| (it.outcome, it.table.table)) {
        Some((Some(outcome), _)) => {
            let class = match outcome.winner() {
                Some(Side::First) => "first",
                Some(Side::Second) => "second",
                None => "drawn",
            };
            let is_short = outcome != Outcome::DoubleLoss;
            (class, if is_short { outcome.label(text::language()) } else { "0:0".to_owned() })
        }
        Some((None, 1..)) => ("playing", words::playing().to_owned()),
        _ => ("", "·".to_owned()),
    };
    let label = move || {
        let TeamMatch { table: played, outcome } = played.get()?;
        let state = match outcome {
            Some(outcome) => outcome.label(text::language()),
            None if played.table > 0 => words::playing().to_owned(),
            None => text::rounds::not_played().to_owned(),
        };
        Some(format!("{}: {state}", session.with(|event| pair_by_teams(event, played.id))))
    };
    let open = move |_| _ = played.get().map(|it| open_table(sheet, session, it.table.id));
    view! {
        <button
            type="button"
            class=move || format!("cell pressable {}", looks().0)
            aria-label=label
            disabled=move || read_only || played.read().is_none()
            on:click=open
        >
            {move || looks().1}
        </button>
    }
}

fn pair_by_teams(event: &Event, mut id: MatchId) -> String {
    let team = event.team_of(id.players[0]).unwrap_or(0);
    id.players.rotate_left(team);
    pair(event, id)
}

fn verdict(event: &Event, score: &TeamScore) -> Option<String> {
    let names = |team: usize| {
        let name = |&player: &PlayerId| isolated(event.name(player));
        text::language().list(&score.teams[team].iter().map(name).collect::<Vec<_>>())
    };
    let is_over = event.finished_at().is_some();
    let winner = if is_over { score.leader() } else { score.winner() };
    Some(match (winner, [0, 1].map(|team| score.needs_one_win(team))) {
        (Some(team), _) => words::have_won(names(team)),
        _ if is_over || score.is_tied() => words::level().to_owned(),
        (_, [true, true]) => words::next_win().to_owned(),
        (_, needs) => words::one_more(names(needs.iter().position(|&needs| needs)?)),
    })
}
