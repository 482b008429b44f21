//! Finding the header, and with it the separator and the columns.

use crate::files::cells::{self, Row, Rows, keyword};
use crate::files::{Column, LineProblem, ReadError};

/// The header is looked for in this many lines that are not empty.
const TITLE_LINES: usize = 50;

const HEADINGS: [(Column, &[&str]); 8] = [
    (Column::Round, &["round", "runde", "rnd"]),
    (Column::Player, &["player", "spieler", "player1", "spieler1", "playera", "spielera"]),
    (Column::Opponent, &["opponent", "gegner", "player2", "spieler2", "playerb", "spielerb"]),
    (Column::Wins, &["wins", "siege", "won", "gewonnen"]),
    (Column::Losses, &["losses", "niederlagen", "lost", "verloren"]),
    (Column::Draws, &["draws", "remis", "drawn", "unentschieden"]),
    (Column::Result, &["result", "ergebnis", "score", "resultat"]),
    (Column::Stage, &["stage", "phase"]),
];

pub(super) struct Header<'a> {
    /// The first cell above the header, if any.
    pub title: String,
    pub width: usize,
    positions: [Option<usize>; HEADINGS.len()],
    separator: char,
    line: usize,
    body: &'a str,
}

impl<'a> Header<'a> {
    pub(super) fn find(text: &'a str) -> Result<Self, ReadError> {
        let (mut body, mut above, mut nearest) = (text, Vec::new(), ReadError::Foreign);
        for (written, line) in text.split_inclusive('\n').zip(1..) {
            body = &body[written.len()..];
            if written.chars().all(|c| c.is_whitespace() || cells::SEPARATORS.contains(&c)) {
                continue;
            }
            for separator in cells::SEPARATORS {
                let Some(row) = cells::rows(written, separator, line).next() else { continue };
                match positions(&row) {
                    Ok(positions) => {
                        let (title, width) = (title(&above, separator), row.cells.len());
                        return Ok(Self { title, width, positions, separator, line, body });
                    }
                    Err(Some(problem)) if nearest == ReadError::Foreign => {
                        nearest = problem.at(line)
                    }
                    Err(_) => {}
                }
            }
            above.push(written);
            if above.len() > TITLE_LINES {
                break;
            }
        }
        Err(nearest)
    }

    pub(super) fn rows(&self) -> Rows<'a> {
        cells::rows(self.body, self.separator, self.line + 1)
    }

    pub(super) fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        row.cell(self.positions[column as usize])
    }

    /// The number of cells up to the last column that is read.
    pub(super) fn used_width(&self) -> usize {
        self.positions.iter().flatten().max().map_or(0, |last| last + 1)
    }

    /// Files joined end to end have the header again.
    pub(super) fn is_repeated_in(&self, row: &Row) -> bool {
        let names_itself = |column| column_named(self.cell(row, column)) == Some(column);
        !self.cell(row, Column::Round).starts_with(|c: char| c.is_ascii_digit())
            && names_itself(Column::Player)
            && names_itself(Column::Opponent)
            && (names_itself(Column::Wins) || names_itself(Column::Result))
    }
}

fn column_named(cell: &str) -> Option<Column> {
    let word = keyword(cell);
    HEADINGS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|&(column, _)| column)
}

/// The error is `None` for a row that does not even resemble a header.
fn positions(row: &Row) -> Result<[Option<usize>; HEADINGS.len()], Option<LineProblem>> {
    let (mut positions, mut repeated) = ([None; HEADINGS.len()], None);
    for (position, cell) in row.cells.iter().enumerate() {
        let Some(column) = column_named(cell) else { continue };
        if positions[column as usize].replace(position).is_some() {
            repeated = Some(LineProblem::RepeatedColumn(column));
        }
    }
    let has = |column: Column| positions[column as usize].is_some();
    let has_games = has(Column::Wins) || has(Column::Losses) || !has(Column::Result);
    let needed = [
        (Column::Player, true),
        (Column::Opponent, true),
        (Column::Round, !has(Column::Stage)),
        (Column::Wins, has_games),
        (Column::Losses, has_games),
    ];
    let missing = needed.into_iter().find(|&(column, is_needed)| is_needed && !has(column));
    match missing.map(|(column, _)| LineProblem::MissingColumn(column)).or(repeated) {
        None => Ok(positions),
        problem => Err(problem.filter(|_| positions.iter().flatten().count() >= 2)),
    }
}

fn title(above: &[&str], separator: char) -> String {
    let Some(line) = above.iter().find(|line| !line.starts_with("sep=")) else {
        return String::new();
    };
    let cells = cells::rows(line, separator, 1).next().map(|row| row.cells).unwrap_or_default();
    let filled: Vec<&str> = cells.iter().map(|cell| &**cell).filter(|c| !c.is_empty()).collect();
    filled.join(", ").trim_start_matches(['#', ' ']).to_owned()
}
