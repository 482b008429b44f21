//! From the rows below the header to the schedule.

use super::field::Field;
use super::header::Header;
use super::schedule::{Line, Schedule, Stage};
use super::score;
use crate::files::cells::{Row, is_blank, keyword, means_nobody};
use crate::files::error::excerpt;
use crate::files::{Column, LineProblem, ReadError};
use crate::{Outcome, Refusal, Side, limits};

pub(super) fn read(
    header: &Header,
    field: &mut Field,
    schedule: &mut Schedule,
) -> Result<(), ReadError> {
    let mut rows_run_short = false;
    for row in header.rows() {
        if row.has_open_quote {
            return Err(LineProblem::OpenQuote.at(row.line));
        }
        let is_short = row.cells.len() < header.used_width();
        if is_remark(header, &row, is_short) {
            continue;
        }
        // Whoever leaves out empty cells at the end of a row does so before the last row, too.
        if is_short && !row.has_line_end && !rows_run_short {
            return Err(LineProblem::CutShort.at(row.line));
        }
        rows_run_short |= is_short;
        read_row(header, &row, field, schedule).map_err(|problem| problem.at(row.line))?;
    }
    Ok(())
}

/// An empty row, a ruled line, a comment, a heading such as "Round 2", or the header again.
fn is_remark(header: &Header, row: &Row, is_short: bool) -> bool {
    use Column::{Draws, Losses, Opponent, Player, Result, Wins};
    let is_comment = is_short && row.cell(Some(0)).starts_with('#');
    let may_be_cut_short = is_short && !row.has_line_end && row.cell(Some(0)).parse::<u8>().is_ok();
    let is_empty = |&column: &Column| is_blank(header.cell(row, column));
    is_comment
        || !may_be_cut_short && [Player, Opponent, Wins, Losses, Draws, Result].iter().all(is_empty)
        || header.is_repeated_in(row)
}

fn read_row(
    header: &Header,
    row: &Row,
    field: &mut Field,
    schedule: &mut Schedule,
) -> Result<(), LineProblem> {
    if row.cells.iter().skip(header.width).any(|cell| !cell.is_empty()) {
        return Err(LineProblem::TooManyCells);
    }
    let names = [Column::Player, Column::Opponent].map(|column| header.cell(row, column));
    let (player, opponent, side) = match names.map(means_nobody) {
        [false, false] => (names[0], Some(names[1]), Side::First),
        [false, true] => (names[0], None, Side::First),
        [true, false] if !is_blank(names[0]) => (names[1], None, Side::Second),
        [true, _] => return Err(LineProblem::EmptyCell(Column::Player)),
    };
    let stage = stage(header.cell(row, Column::Stage))?;
    let outcome = score::outcome(header, row, opponent.is_some())?.map(|o| o.seen_from(side));
    let round = header.cell(row, Column::Round);
    let is_entry = opponent.is_none() && outcome.is_none() && is_blank(round);
    let round = match stage {
        _ if is_entry && row.cells.len() > 1 => None,
        Stage::RoundRobin => opponent.map(|_| 0),
        Stage::Swiss | Stage::Cut => Some(round_number(round)?),
    };

    let player = field.enter(player, row.line)?;
    let opponent = opponent.map(|name| field.enter(name, row.line)).transpose()?;
    if opponent == Some(player) {
        return Err(LineProblem::AgainstThemselves(field.name(player)));
    }
    schedule.enter_stage(stage, field.len(), round.is_some())?;
    let Some(round) = round else {
        schedule.waiting.insert(player);
        return Ok(());
    };
    let outcome = match (opponent, outcome) {
        (Some(_), Some(outcome)) if stage == Stage::Cut && outcome.winner().is_none() => {
            return Err(LineProblem::Refused(Refusal::NeedsWinner));
        }
        (Some(_), outcome) => outcome,
        (None, outcome) => Some(match outcome.map_or(3, Outcome::points) {
            3 => Outcome::BYE,
            0 => Outcome::MISSED,
            _ => return Err(LineProblem::DrawWithoutOpponent),
        }),
    };
    schedule.add(stage, round, Line { number: row.line, player, opponent, outcome }, field)
}

fn stage(cell: &str) -> Result<Stage, LineProblem> {
    match keyword(cell).trim_end_matches(|c: char| c.is_ascii_digit()) {
        "swiss" | "schweizer" | "schweizersystem" => Ok(Stage::Swiss),
        "cut" | "topcut" | "top" | "ko" | "knockout" | "playoff" | "playoffs" => Ok(Stage::Cut),
        "roundrobin" | "jedergegenjeden" => Ok(Stage::RoundRobin),
        _ if is_blank(cell) => Ok(Stage::Swiss),
        _ => Err(LineProblem::BadCell(Column::Stage, excerpt(cell))),
    }
}

/// `2`, `2.`, `R2` or `Round 2`.
fn round_number(cell: &str) -> Result<usize, LineProblem> {
    let number = cell.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = cell[..cell.len() - number.len()].to_ascii_lowercase();
    let is_label = ["", "r", "round", "runde"].contains(&word.as_str());
    match score::whole_number(number.trim()).filter(|_| is_label) {
        Some(round @ 1..=limits::ROUNDS) => Ok(round),
        Some(1..) => Err(LineProblem::Refused(Refusal::RoundsOutOfRange)),
        _ if is_blank(cell) => Err(LineProblem::EmptyCell(Column::Round)),
        _ => Err(LineProblem::BadCell(Column::Round, excerpt(cell))),
    }
}
