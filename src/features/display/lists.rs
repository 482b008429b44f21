//! What the room looks up, as rows of text for the big screen and for paper.

use turnierwart_tournament::{Event, Match, Mode, PlayerId, RoundId};

use crate::platform::system;
use crate::text::{self, display as words, standings as columns};
use crate::ui::{Grid, GridRow};

fn by_name(class: &'static str, headings: Vec<&'static str>, rows: Vec<GridRow>) -> Grid {
    let rows = system::in_name_order(rows, |row| row.cells[0].clone());
    Grid { class, headings, name_column: 0, rows }
}

/// The tables of the draft; once a top 8 drafts anew, its table.
pub fn pods(event: &Event) -> Vec<Vec<PlayerId>> {
    let cut = event.bracket().map(|bracket| bracket.seats).filter(|seats| !seats.is_empty());
    cut.map_or_else(|| event.seats(), |seats| vec![seats])
}

pub fn seats(event: &Event) -> Grid {
    let (pods, mut rows) = (pods(event), Vec::new());
    for (seats, pod) in pods.iter().zip(1_usize..) {
        for (&player, seat) in seats.iter().zip(1_usize..) {
            rows.push(GridRow::of(&[&event.name(player), &pod, &seat]));
        }
    }
    by_name("lookup seats", vec![columns::player(), words::pod(), words::seat()], rows)
}

/// Who is in, for an event without seats.
pub fn players(event: &Event) -> Grid {
    let rows = event.active().map(|player| GridRow::of(&[&event.name(player)])).collect();
    by_name("lookup", vec![columns::player()], rows)
}

/// Those of the current round; in a round robin, those being played.
pub fn matches(event: &Event) -> Vec<Match> {
    let mut matches = event.current_round().map(|round| event.matches(round)).unwrap_or_default();
    matches.retain(|table| table.id.round != RoundId::RoundRobin || table.outcome.is_none());
    matches
}

/// Who is in the current round without a table, and the word for it.
pub fn sitting_out(event: &Event) -> (Vec<PlayerId>, &'static str) {
    let byes = match (event.current_round(), event.bracket()) {
        (Some(RoundId::RoundRobin), _) => return (event.round_robin().free, words::waiting()),
        (Some(RoundId::Cut(round)), Some(bracket)) => {
            let nodes = bracket.rounds.get(round - 1).into_iter().flatten();
            nodes.filter_map(|node| node.bye()).collect()
        }
        _ => {
            let byes = event.rounds().last().into_iter().flat_map(|round| round.byes());
            byes.map(|bye| bye.player).collect()
        }
    };
    (byes, text::rounds::bye())
}

pub fn pairings(event: &Event) -> Grid {
    let mut rows = Vec::new();
    for table in matches(event) {
        let [a, b] = table.id.players.map(|player| event.name(player));
        let class = if table.outcome.is_some() { "done" } else { "" };
        for (player, opponent) in [(a, b), (b, a)] {
            rows.push(GridRow { class, ..GridRow::of(&[&player, &opponent, &table.table]) });
        }
    }
    let (players, word) = sitting_out(event);
    rows.extend(players.into_iter().map(|player| GridRow::of(&[&event.name(player), &word, &"–"])));
    by_name("lookup pairings", vec![columns::player(), columns::opponent(), words::table()], rows)
}

/// With the first `tiebreakers` of the three.
pub fn standings(event: &Event, tiebreakers: usize) -> Grid {
    let mut headings = vec!["#", columns::player(), words::record(), columns::points()];
    headings.extend(["OMW%", "GW%", "OGW%"].into_iter().take(tiebreakers));
    if event.settings().mode == Mode::Knockout {
        headings.truncate(2);
    }
    let standings = if event.has_started() { event.standings() } else { Vec::new() };
    let last_in = event.last_in_cut(&standings);
    let mut rows = Vec::new();
    for (position, standing) in standings.iter().enumerate() {
        let (name, record) = (event.name(standing.player), standing.record);
        let mut row = GridRow::of(&[&standing.rank, &name, &record, &record.points()]);
        let rates = [standing.omw, standing.gw, standing.ogw];
        row.cells.extend(rates.map(|rate| rate.percent(1, text::language())));
        row.cells.truncate(headings.len());
        if last_in == Some(position) {
            row.class = "cut-line";
        } else if position == 0 && event.finished_at().is_some() {
            row.class = "winner";
        }
        rows.push(row);
    }
    Grid { class: "lookup ranks", headings, name_column: 1, rows }
}
