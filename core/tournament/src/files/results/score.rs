//! The cells that hold numbers and results.

use super::header::Header;
use crate::Outcome;
use crate::files::cells::{Row, is_blank, keyword, means_nobody};
use crate::files::error::excerpt;
use crate::files::{Column, LineProblem};

const MOST_GAMES: usize = 9;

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

/// The row's result as its player saw it; `None` at an open table.
pub(super) fn outcome(
    header: &Header,
    row: &Row,
    has_opponent: bool,
) -> Result<Option<Outcome>, LineProblem> {
    let count = |column| games(header.cell(row, column), column);
    let counted = match [count(Column::Wins)?, count(Column::Losses)?, count(Column::Draws)?] {
        [None, None, None] => None,
        [None, Some(_), _] if has_opponent => return Err(LineProblem::EmptyCell(Column::Wins)),
        [Some(_), None, _] if has_opponent => return Err(LineProblem::EmptyCell(Column::Losses)),
        [None, None, Some(0)] => return Err(LineProblem::EmptyCell(Column::Wins)),
        counts => {
            let [wins, losses, draws] = counts.map(Option::unwrap_or_default);
            Some(Outcome::games(wins, losses, draws))
        }
    };
    let cell = header.cell(row, Column::Result);
    if is_blank(cell) || !has_opponent && means_nobody(cell) {
        return Ok(counted);
    }
    let Some(counted) = counted else { return written(cell).map(Some) };
    let (wins, losses, _) = counted.score();
    match written(cell) {
        Ok(Outcome::DoubleLoss) if wins == 0 => Ok(Some(Outcome::DoubleLoss)),
        Ok(Outcome::Games { wins: w, losses: l, draws })
            if counted == Outcome::games(w, l, draws)
                || draws == 0 && (w, l) == (wins, losses)
                || wins == losses && cell.starts_with(char::is_alphabetic) =>
        {
            Ok(Some(counted))
        }
        Ok(_) => Err(LineProblem::ScoresDisagree),
        // Beside the numbers, a remark such as "won" says nothing new.
        Err(LineProblem::BadCell(..)) => Ok(Some(counted)),
        Err(problem) => Err(problem),
    }
}

fn games(cell: &str, column: Column) -> Result<Option<u8>, LineProblem> {
    match whole_number(cell) {
        _ if is_blank(cell) => Ok(None),
        Some(count @ ..=MOST_GAMES) => Ok(Some(count as u8)),
        _ => Err(refusal(cell, column)),
    }
}

fn written(cell: &str) -> Result<Outcome, LineProblem> {
    match keyword(cell).as_str() {
        "doubleloss" | "beideverlieren" | "doppelniederlage" => return Ok(Outcome::DoubleLoss),
        "draw" | "remis" | "unentschieden" => return Ok(Outcome::games(1, 1, 0)),
        "id" | "intentionaldraw" => return Ok(Outcome::INTENTIONAL_DRAW),
        _ => {}
    }
    // `'2-1` and `="2-1"` are how people keep a spreadsheet from making a date of it.
    let parts = cell.trim_matches(['\'', '=', '"']).split([':', '-', '–', '—', '−']);
    let digit = |part: &str| part.trim().parse::<u8>().ok().filter(|_| part.trim().len() == 1);
    match parts.take(4).map(digit).collect::<Vec<_>>()[..] {
        [Some(wins), Some(losses)] => Ok(Outcome::games(wins, losses, 0)),
        [Some(wins), Some(losses), Some(draws)] => Ok(Outcome::games(wins, losses, draws)),
        _ => Err(refusal(cell, Column::Result)),
    }
}

fn refusal(cell: &str, column: Column) -> LineProblem {
    let text = excerpt(cell);
    if looks_like_a_date(&text) {
        LineProblem::DateForScore(text)
    } else {
        LineProblem::BadCell(column, text)
    }
}

/// `02.01.2000`, `2/1/00`, `02. Jan`, `02:01`, or a date's serial number. A score has no number
/// above 3, so the month is one of the first three.
fn looks_like_a_date(text: &str) -> bool {
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    let word = keyword(text);
    let has_month = ["jan", "feb", "mar", "mrz"].iter().any(|month| word.contains(month));
    let is_padded =
        |number: &&str| number.len() == 4 || number.len() == 2 && number.starts_with('0');
    match numbers[..] {
        [] => false,
        [only] => has_month || only.len() == 5 && only == text,
        _ => has_month || numbers.iter().any(is_padded) || text.contains('/'),
    }
}
