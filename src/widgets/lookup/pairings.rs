use turnierwart_tournament::{Event, Match, PlayerId, RoundId, Side};

use super::{Column, Lookup, Row};
use crate::text::{self, display as words};

/// Those of each pod's current round, and any that has begun early; in a round robin, those being
/// played.
pub fn current_matches(event: &Event) -> Vec<Match> {
    let mut matches = event.current_matches();
    matches.retain(|table| table.id.round != RoundId::RoundRobin || table.outcome.is_none());
    matches.extend(event.early_matches());
    matches
}

pub fn pairings_by_name(event: &Event, columns: &[Column]) -> Lookup {
    let (mut rows, columns) = (Vec::new(), with_pod(event, columns));
    for table in current_matches(event) {
        let is_latest = |side: &Side| {
            let mut early = event.early_matches().iter().filter(|early| early.id != table.id);
            early.all(|early| early.id.side_of(table.id.players[side.index()]).is_none())
        };
        rows.extend(
            Side::BOTH
                .into_iter()
                .filter(is_latest)
                .map(|side| playing(event, &columns, &table, side)),
        );
    }
    rows.extend(sitting_out(event, &columns));
    Lookup::new("pairings", &columns, rows).by_name()
}

pub fn pairings_by_table(event: &Event, matches: &[Match]) -> Lookup {
    let columns =
        with_pod(event, &[Column::Table, Column::Player, Column::Opponent, Column::Result]);
    let mut rows: Vec<Row> =
        matches.iter().map(|table| playing(event, &columns, table, Side::First)).collect();
    if event.current_round() != Some(RoundId::RoundRobin) {
        rows.extend(sitting_out(event, &columns));
    }
    Lookup::new("by-table", &columns, rows)
}

/// Where pods are in different rounds, each row says whose round it belongs to.
fn with_pod(event: &Event, columns: &[Column]) -> Vec<Column> {
    let mut columns = columns.to_vec();
    if event.pods_are_apart() {
        columns.insert(columns.len() - 1, Column::Pod);
    }
    columns
}

fn pod_number(event: &Event, player: PlayerId) -> String {
    event.player(player).map(|player| (player.pod + 1).to_string()).unwrap_or_default()
}

fn playing(event: &Event, columns: &[Column], table: &Match, side: Side) -> Row {
    let name = |index: usize| event.name(table.id.players[index]).to_owned();
    let row = Row::of(columns, |column| match (column, table.outcome) {
        (Column::Player, _) => name(side.index()),
        (Column::Opponent, _) => name(1 - side.index()),
        (Column::Pod, _) => pod_number(event, table.id.players[side.index()]),
        // A round-robin match has no table until it starts.
        (Column::Table, _) if table.table > 0 => table.table.to_string(),
        (Column::Result, Some(outcome)) => outcome.seen_from(side).label(text::language()),
        (Column::Done, Some(_)) => "✓".to_owned(),
        _ => String::new(),
    });
    row.marked("done", table.outcome.is_some())
}

pub fn byes(event: &Event) -> Vec<PlayerId> {
    match (event.current_round(), event.bracket()) {
        (Some(RoundId::RoundRobin), _) => Vec::new(),
        (Some(RoundId::Cut(round)), Some(bracket)) => {
            bracket.byes().filter(|bye| bye.0 == round).map(|bye| bye.1).collect()
        }
        _ => {
            let players = event.players().iter().map(|player| player.id);
            players.filter(|&player| event.has_bye(player)).collect()
        }
    }
}

/// Who is in the current round without a table.
fn sitting_out(event: &Event, columns: &[Column]) -> Vec<Row> {
    let (players, word) = match event.current_round() {
        Some(RoundId::RoundRobin) => (event.round_robin().free, words::waiting()),
        _ => (byes(event), words::bye()),
    };
    let row = |player| {
        let cell = |column| match column {
            Column::Player => event.name(player).to_owned(),
            Column::Opponent => word.to_owned(),
            Column::Pod => pod_number(event, player),
            Column::Table => "–".to_owned(),
            _ => String::new(),
        };
        Row::of(columns, cell).marked("sits-out", true)
    };
    players.into_iter().map(row).collect()
}
