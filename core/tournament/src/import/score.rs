//! The cells that hold numbers and results.

use super::Column;
use super::layout::Layout;
use super::sheet::Row;
use super::verdict::{self, Said, Verdict};
use crate::files::LineProblem;
use crate::files::cells::{is_blank, keyword, means_nobody};
use crate::files::error::excerpt;
use crate::{Outcome, Record, Side, limits};

pub(super) const MOST_GAMES: usize = 9;

/// A result as the row's first player saw it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub outcome: Outcome,
    /// Otherwise the row only says who won, which counts as 1:0.
    pub has_games: bool,
}

/// A whole number, also as a spreadsheet formats it: `2`, `2.0`, `2,00` or `2E+00`.
pub(super) fn whole_number(cell: &str) -> Option<usize> {
    let (digits, exponent) = cell.split_once(['E', 'e']).unwrap_or((cell, "0"));
    let exponent: usize = exponent.parse().ok().filter(|&exponent| exponent < 4)?;
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(fraction.len()).filter(|_| !whole.is_empty())?;
    let number: u32 = [whole, fraction, &"000"[..zeros]].concat().parse().ok()?;
    Some(number as usize)
}

/// Wins, losses and draws in one cell: `2:1`, `1-1-1` or `3/0/0`.
pub(super) fn figures(cell: &str) -> Option<[u8; 3]> {
    // `'2-1` and `="2-1"` are how people keep a spreadsheet from making a date of it.
    let parts = cell.trim_matches(['\'', '=', '"']).split([':', '-', '–', '—', '−', '/']);
    let number = |part: &str| {
        let is_plain = part.len() == 1 || part.len() == 2 && part.starts_with('1');
        part.parse::<u8>().ok().filter(|_| is_plain)
    };
    match parts.take(4).map(|part| number(part.trim())).collect::<Option<Vec<_>>>()?[..] {
        [wins, losses] if !cell.contains('/') => Some([wins, losses, 0]),
        [wins, losses, draws @ ..10] => Some([wins, losses, draws]),
        _ => None,
    }
}

/// A player's matches of a whole evening.
pub(super) fn record(layout: &Layout, row: &Row) -> Result<Record, LineProblem> {
    let written = [Column::Record, Column::Result].map(|role| layout.cell(row, role));
    let [wins, losses, draws] = match written.into_iter().find(|cell| !is_blank(cell)) {
        Some(cell) => figures(without_drop(cell)).ok_or_else(|| refusal(cell, Column::Record))?,
        None => {
            let lacking = if layout.has(Column::Wins) { Column::Wins } else { Column::Record };
            counts(layout, row, limits::ROUNDS, false)?.ok_or(LineProblem::EmptyCell(lacking))?
        }
    }
    .map(u32::from);
    Ok(Record { wins, losses, draws })
}

/// `0-2 drop` or `1-2 (dropped)`.
fn without_drop(cell: &str) -> &str {
    let dropped = cell.rsplit_once(' ').filter(|(_, word)| keyword(word).starts_with("drop"));
    dropped.map_or(cell, |(record, _)| record.trim_end_matches(','))
}

fn counts(
    layout: &Layout,
    row: &Row,
    most: usize,
    needs_both: bool,
) -> Result<Option<[u8; 3]>, LineProblem> {
    let count = |role| {
        let cell = layout.cell(row, role);
        match whole_number(cell).filter(|&count| count <= most) {
            _ if is_blank(cell) => Ok(None),
            Some(count) => Ok(Some(count as u8)),
            None => Err(refusal(cell, role)),
        }
    };
    match [count(Column::Wins)?, count(Column::Losses)?, count(Column::Draws)?] {
        [None, None, None] => Ok(None),
        [None, Some(_), _] if needs_both => Err(LineProblem::EmptyCell(Column::Wins)),
        [Some(_), None, _] if needs_both => Err(LineProblem::EmptyCell(Column::Losses)),
        [None, None, Some(0)] => Err(LineProblem::EmptyCell(Column::Wins)),
        counts => Ok(Some(counts.map(Option::unwrap_or_default))),
    }
}

/// All that a row says of its result but the column of the winner; `None` at an open table.
pub(super) fn written(
    layout: &Layout,
    row: &Row,
    names: [&str; 2],
) -> Result<Option<Score>, LineProblem> {
    let has_opponent = !names.into_iter().any(means_nobody);
    if layout.says_only_who_won() {
        let cell = layout.cell(row, Column::Wins);
        let said = verdict::said(layout.cell(row, Column::Result), names).and_then(|it| it.games);
        let winner = match verdict::yes_or_no(cell) {
            _ if is_blank(cell) => {
                return Ok(said.map(|outcome| Score { outcome, has_games: true }));
            }
            // A drawn match is not won either.
            Some(false) if said.is_some_and(|games| games.winner().is_none()) => Verdict::Draw,
            Some(has_won) => Verdict::Won(Side::BOTH[usize::from(!has_won)]),
            None => return Err(refusal(cell, Column::Wins)),
        };
        return Said { verdict: Some(winner), games: said }.score().map(Some);
    }
    let counted = match counts(layout, row, MOST_GAMES, has_opponent)? {
        Some([wins, losses, draws]) => Some(Outcome::games(wins, losses, draws)),
        None => game_by_game(layout, row, names)?,
    };
    let with_games = |outcome| Ok(Some(Score { outcome, has_games: true }));
    let cell = layout.cells(row, Column::Result);
    if verdict::is_open(&cell) || !has_opponent && means_nobody(&cell) {
        return counted.map_or(Ok(None), with_games);
    }
    let said = verdict::said(&cell, names).ok_or_else(|| refusal(&cell, Column::Result));
    let Some(counted) = counted else { return said?.score().map(Some) };
    let (wins, losses, _) = counted.score();
    match said {
        Ok(Said { verdict: Some(Verdict::DoubleLoss), .. }) if wins == 0 => {
            with_games(Outcome::DoubleLoss)
        }
        Ok(said) => {
            let Score { outcome, has_games } = said.score()?;
            let agrees = match outcome {
                Outcome::DoubleLoss => false,
                _ if !has_games || wins == losses && said.verdict.is_some() => {
                    outcome.winner() == counted.winner()
                }
                _ => outcome == counted || outcome == Outcome::games(wins, losses, 0),
            };
            if agrees { with_games(counted) } else { Err(LineProblem::ScoresDisagree) }
        }
        // Beside the numbers, a remark such as "time" says nothing new.
        Err(LineProblem::BadCell(..)) => with_games(counted),
        Err(problem) => Err(problem),
    }
}

fn game_by_game(
    layout: &Layout,
    row: &Row,
    names: [&str; 2],
) -> Result<Option<Outcome>, LineProblem> {
    let mut games = [0_u8; 3];
    for cell in layout.columns(Column::GameWinner).take(MOST_GAMES).map(|column| row.cell(column)) {
        match verdict::winner(cell, names) {
            _ if is_blank(cell) => {}
            Some(Verdict::Won(side)) => games[side.index()] += 1,
            Some(_) => games[2] += 1,
            None => return Err(refusal(cell, Column::GameWinner)),
        }
    }
    Ok((games != [0; 3]).then(|| Outcome::games(games[0], games[1], games[2])))
}

/// Holds a score against the column of the winner. `winner_first`: the sheet writes every score
/// from the winner's side.
pub(super) fn with_winner(
    score: Option<Score>,
    layout: &Layout,
    row: &Row,
    names: [&str; 2],
    winner_first: bool,
) -> Result<Option<Score>, LineProblem> {
    let cell = layout.cell(row, Column::Winner);
    let verdict = match score {
        _ if layout.leads_with_winner() => match score.map(|score| score.outcome.winner()) {
            Some(None) => return Ok(score),
            _ => Verdict::Won(Side::First),
        },
        _ if verdict::is_open(cell) || names.into_iter().any(means_nobody) => return Ok(score),
        _ => verdict::winner(cell, names).ok_or_else(|| refusal(cell, Column::Winner))?,
    };
    let said = Said { verdict: Some(verdict), games: None }.score()?;
    match score {
        None => Ok(Some(said)),
        _ if verdict == Verdict::DoubleLoss => Ok(Some(said)),
        Some(score) if score.outcome.winner() == said.outcome.winner() => Ok(Some(score)),
        Some(score) => {
            let outcome = score.outcome.seen_from(Side::Second);
            let may_turn =
                score.has_games && winner_first && outcome.winner() == said.outcome.winner();
            if may_turn {
                Ok(Some(Score { outcome, ..score }))
            } else {
                Err(LineProblem::ScoresDisagree)
            }
        }
    }
}

fn refusal(cell: &str, role: Column) -> LineProblem {
    let text = excerpt(cell);
    if looks_like_a_date(&text) {
        LineProblem::DateForScore(text)
    } else {
        LineProblem::BadCell(role, text)
    }
}

/// `02.01.2000`, `2/1/00`, `02. Jan`, `02:01`, or a date's serial number. A score has no number
/// above 3, so the month is one of the first three.
fn looks_like_a_date(text: &str) -> bool {
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    let word = keyword(text);
    let has_month =
        word.len() < 14 && ["jan", "feb", "mar", "mrz"].iter().any(|month| word.contains(month));
    let is_padded =
        |number: &&str| number.len() == 4 || number.len() == 2 && number.starts_with('0');
    match numbers[..] {
        [] => false,
        [only] => has_month || only.len() == 5 && only == text,
        _ => has_month || numbers.iter().any(is_padded) || text.contains('/'),
    }
}
