//! A list with columns: a form's answers, a shop's tickets, pairings, or a poll.

use std::collections::BTreeSet;

use super::PlayerList;
use super::item::{could_be_a_name, from_columns};
use super::standing::Standing;
use crate::files::Column;
use crate::files::LineProblem;
use crate::files::cells::{self, Row, is_blank, keyword, means_nobody, unguarded};
use crate::import::headings::{FIRST_NAME, LAST_NAME, is_among, role_of, words};
use crate::limits;

/// A header is looked for in this many rows.
const TITLE_ROWS: usize = 10;
const PERSON: &str = "name names namen fullname playername player players participant participants \
    attendee guest spieler spielername spielerin teilnehmer teilnehmende nom nombre";
const SOMETHING_ELSE: &str = "buyer purchaser order billing kaufer besteller event discord user screen \
    arena nick phase ticket deck team store product id email mail number count elo rating points record";
const ANSWER: &str = "status attending response rsvp coming answer zusage teilnahme antwort dabei";
const TOTAL: &str = "total sum summe gesamt count anzahl";

#[derive(Default)]
struct Columns {
    first: Option<usize>,
    last: Option<usize>,
    opponent: Option<usize>,
    answer: Option<usize>,
    /// An empty answer means no.
    is_a_poll: bool,
}

impl PlayerList {
    /// Returns whether it is one.
    pub(super) fn read_table(&mut self, text: &str) -> bool {
        for separator in cells::SEPARATORS.into_iter().filter(|&it| text.contains(it)) {
            let rows: Vec<Row> =
                cells::rows(text, separator, 1).take(4 * limits::PLAYERS).collect();
            let is_table = |rows: &[Row]| {
                2 * rows.iter().filter(|row| row.cells.len() > 1).count() > rows.len()
            };
            let headed = (1..=rows.len().min(TITLE_ROWS)).find_map(|after| {
                Some((Columns::named_in(&rows[after - 1])?, &rows[after..]))
                    .filter(|(_, body)| is_table(body))
            });
            let poll = || Some((Columns::of_poll(&rows)?, &rows[..])).filter(|_| is_table(&rows));
            if let Some((columns, body)) = headed.or_else(poll) {
                body.iter().for_each(|row| self.read_row(row, &columns));
                if columns.opponent.is_some() {
                    self.keep_each_once();
                }
                return true;
            }
        }
        false
    }

    fn read_row(&mut self, row: &Row, columns: &Columns) {
        let [first, last, opponent] =
            [columns.first, columns.last, columns.opponent].map(|at| row.cell(at));
        let (text, answer) = (format!("{first} {last}"), row.cell(columns.answer));
        let otherwise = if columns.is_a_poll { Standing::Out } else { Standing::In };
        let is_header_again = || Columns::named_in(row).is_some() && role_of(first).is_some();
        let problem = match () {
            _ if is_blank(first) && is_blank(last) && is_blank(opponent) || is_header_again() => {
                return;
            }
            _ if columns.opponent.is_some() && row.cells.len() == 1 => return,
            _ if row.has_open_quote => Some(LineProblem::OpenQuote),
            _ if is_among(&keyword(&text), TOTAL) || text.contains("://") => {
                Some(LineProblem::NoName)
            }
            _ => Standing::mentioned_in(answer).unwrap_or(otherwise).problem(),
        };
        if let Some(problem) = problem {
            return self.refuse(row.line, &text, problem);
        }
        if !means_nobody(first) || !is_blank(last) {
            self.add(row.line, &text, from_columns(unguarded(first), unguarded(last)));
        }
        if !means_nobody(opponent) {
            self.add(row.line, opponent, from_columns(unguarded(opponent), ""));
        }
    }
}

impl Columns {
    fn named_in(header: &Row) -> Option<Self> {
        let headings: Vec<Vec<String>> = header.cells.iter().map(|cell| words(cell)).collect();
        let has = |words: &[String], list| words.iter().any(|word| is_among(word, list));
        let find = |list| {
            headings
                .iter()
                .position(|it| it.len() <= 6 && has(it, list) && !has(it, SOMETHING_ELSE))
        };
        let with_role = |role| {
            let is_worded = |cell: &str| cell.contains(char::is_alphabetic);
            header.cells.iter().position(|cell| role_of(cell) == Some(role) && is_worded(cell))
        };
        let is_a_name = |&at: &usize| headings[at].len() == 1 || has(&headings[at], "name");
        let (first, last) = (find(FIRST_NAME).filter(is_a_name), find(LAST_NAME).filter(is_a_name));
        let whole = with_role(Column::Player).or(find(PERSON));
        // Beside "Vorname", "Name" is the last name.
        let bare_name = headings.iter().position(|it| it == &["name"]).filter(|_| first.is_some());
        let columns = match (first, last) {
            (None, Some(last)) if whole.is_some_and(|whole| whole != last) => [whole, None],
            (None, Some(last)) => [None, Some(last)],
            _ => [first.or(whole), last.or(bare_name)],
        };
        let answer =
            headings.iter().position(|it| has(it, ANSWER) && !has(it, "payment paid check"));
        let found = Self {
            first: columns[0],
            last: columns[1],
            opponent: with_role(Column::Opponent),
            answer,
            is_a_poll: false,
        };
        // "ATTENDEE;CN=…" or "anna@guest.org" is a value, whatever its words.
        let has_values = header.cells.iter().any(|cell| cell.contains(['=', '@']));
        (headings.len() > 1 && columns != [None; 2] && !has_values).then_some(found)
    }

    /// Names with ticks beside them. Of several dates, the one that most have ticked counts.
    fn of_poll(rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?.min(40);
        let is_a_name = |cell: &str| {
            could_be_a_name(cell)
                && Standing::said_by(cell).is_none()
                && !is_among(&keyword(cell), TOTAL)
        };
        let with_name = |column| rows.iter().filter(move |row| is_a_name(row.cell(Some(column))));
        let different = |&column: &usize| {
            BTreeSet::from_iter(with_name(column).map(|row| row.cell(Some(column)))).len()
        };
        let names = (0..width).rev().max_by_key(different)?;
        let named = || with_name(names);
        let ticks = |column: usize| {
            let cells =
                || named().map(|row| row.cell(Some(column))).filter(|cell| !cell.is_empty());
            let are_answers =
                cells().all(|cell| is_blank(cell) || Standing::said_by(cell).is_some());
            // A rank is no tick.
            let are_answers = are_answers && (column > names || cells().all(|cell| cell != "1"));
            cells()
                .filter(|cell| are_answers && Standing::said_by(cell) == Some(Standing::In))
                .count()
        };
        let has_ticks_beside = ticks(names + 1) > 0 || names + 1 == width;
        let best = (0..width)
            .rev()
            .max_by_key(|&column| ticks(column))
            .filter(|&it| ticks(it) > 1 && has_ticks_beside)?;
        Some(Self { first: Some(names), answer: Some(best), is_a_poll: true, ..Self::default() })
    }
}
