//! Down a sheet: headings, dates and rounds hold for the rows below them.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use super::dates::{self, Date, DateOrder};
use super::entry::{Content, Entry, Occasion, names_in};
use super::headings::{is_among, role_of};
use super::layout::Kind;
use super::rounds::RoundLabel;
use super::sheet::{Flaw, Row};
use super::table::{is_about_the_file, text_of};
use super::{Column, Doubt, Table, guess, score};
use crate::Side;
use crate::files::LineProblem;
use crate::files::cells::{is_blank, keyword, means_nobody, unguarded};
use crate::files::error::excerpt;
use crate::files::results::Stage;

/// How to read the dates that leave something open, and which did.
#[derive(Clone, Debug)]
pub(super) struct Calendar {
    pub order: DateOrder,
    pub year: Option<i32>,
    pub seen: Vec<(Date, String)>,
}

struct Walk<'a, 'c> {
    table: &'a Table,
    calendar: &'c mut Calendar,
    year: Option<i32>,
    occasion: Occasion<'a>,
    /// The last text in the column of dates, which most rows repeat.
    date_cell: &'a str,
    labels: Vec<&'a str>,
    round: Option<RoundLabel>,
    heading: Option<&'a Row>,
}

pub(super) fn entries<'a>(table: &'a Table, kind: Kind, calendar: &mut Calendar) -> Vec<Entry<'a>> {
    let (layout, body) = (&table.layout, table.body());
    let above = table.above().last().and_then(|row| RoundLabel::heading(&text_of(row)));
    let mut walk = Walk {
        table,
        year: table.year().or(calendar.year),
        calendar,
        occasion: Occasion::default(),
        date_cell: "",
        labels: vec![""; layout.columns(Column::Event).count()],
        round: above.or_else(|| RoundLabel::heading(table.name())),
        heading: None,
    };
    walk.occasion.day = table.date().and_then(|date| walk.day_of(date, &table.title()));
    let has_sparse = [Column::Date, Column::Round].map(|role| table.is_sparse(role));
    let is_lost = |row: &Row| {
        let score = score::written(layout, row, names_in(table, row)).ok().flatten();
        score.is_some_and(|score| score.outcome.winner() == Some(Side::Second))
    };
    let winner_first = layout.has(Column::Winner) && !body.iter().any(is_lost);
    let wide = body.iter().filter(|row| row.filled().nth(1).is_some());
    let players: BTreeSet<&str> =
        wide.flat_map(|row| names_in(table, row)).filter(|name| !is_blank(name)).collect();

    let (mut entries, mut line, mut is_other_table) = (Vec::<Entry>::new(), 0, false);
    for row in body {
        match walk.kind_of(row, &players) {
            RowKind::Remark => continue,
            RowKind::Header => is_other_table = false,
            RowKind::OtherHeader => {
                is_other_table = true;
                entries
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.doubt = Some(Doubt::OtherTable(row.line)));
            }
            RowKind::Heading => is_other_table &= !walk.follow_heading(row),
            RowKind::Entry if is_other_table => {}
            RowKind::Entry => {
                let gap = if line == 0 { 0 } else { row.line.saturating_sub(line + 1) };
                entries.push(walk.entry(row, gap, kind, has_sparse, winner_first));
                line = row.line;
            }
        }
    }
    // A last line that was not understood may be a result.
    if let (Some(row), Some(last)) = (walk.heading.filter(|_| !is_other_table), entries.last_mut())
        && text_of(row).contains(|c: char| c.is_ascii_digit())
    {
        last.doubt = Some(Doubt::Skipped(row.line, excerpt(&text_of(row))));
    }
    entries
}

fn heads_standings(row: &Row) -> bool {
    row.filled().any(|cell| is_among(&keyword(cell), "rank platz points punkte"))
        && row.filled().any(|cell| role_of(cell) == Some(Column::Player))
}

enum RowKind {
    Entry,
    Heading,
    /// Files joined end to end have the header again.
    Header,
    /// Such as that of the standings below the matches.
    OtherHeader,
    Remark,
}

impl<'a> Walk<'a, '_> {
    fn kind_of(&self, row: &Row, players: &BTreeSet<&str>) -> RowKind {
        use Column::*;
        let (layout, names) = (&self.table.layout, names_in(self.table, row));
        let first = row.filled().next().unwrap_or_default();
        let is_empty = |role| is_blank(layout.cell(row, role));
        let has_result =
            ![Wins, Losses, Draws, Result, Record, GameWinner].into_iter().all(is_empty);
        let is_short = row.cells.len() < layout.used_width();
        let breaks_off = is_short && row.flaw.is_some() && score::whole_number(first).is_some();
        let is_alone = row.filled().nth(1).is_none();
        let is_a_name = |name: &str| {
            players.contains(name) || layout.columns(Player).next() > Some(0) && layout.has(Round)
        };
        let is_heading = || RoundLabel::heading(first).is_some() || dates::parse(first).is_some();
        let may_be_a_table = players.contains(names[1]) || is_blank(names[1]) && layout.has(Round);
        let is_total = || {
            is_among(&keyword(first), "total totals sum summe gesamt")
                && names.into_iter().any(is_blank)
        };
        match () {
            _ if row.flaw == Some(Flaw::OpenQuote) || breaks_off => RowKind::Entry,
            _ if !has_result && is_about_the_file(row) && !players.contains(names[1]) => {
                RowKind::Remark
            }
            _ if is_short && first.starts_with('#') && !is_heading() || is_total() => {
                RowKind::Remark
            }
            _ if names.into_iter().all(is_blank) && !has_result => {
                let is_beside =
                    row.cells.iter().take(layout.used_width()).all(|cell| is_blank(cell));
                if is_beside { RowKind::Remark } else { RowKind::Heading }
            }
            _ if names.into_iter().all(means_nobody) && !names.into_iter().any(is_blank) => {
                RowKind::Remark
            }
            // A comma has split it: "Friday, 14 March 2025".
            _ if is_short
                && !has_result
                && !layout.has(Date)
                && !layout.has(Event)
                && dates::parse(&text_of(row)).is_some_and(dates::Date::has_year) =>
            {
                RowKind::Heading
            }
            _ if is_alone
                && (row.cells.len() == 1 && !players.contains(first)
                    || !is_a_name(first)
                    || is_heading()) =>
            {
                RowKind::Heading
            }
            _ if !has_result && !may_be_a_table && is_heading() && names[0] == first => {
                RowKind::Heading
            }
            _ if !row.filled().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
                && (guess::is_header(row) || heads_standings(row)) =>
            {
                self.kind_of_header(row)
            }
            _ if self.repeats_header(row) => RowKind::Header,
            _ => RowKind::Entry,
        }
    }

    fn repeats_header(&self, row: &Row) -> bool {
        self.table.layout.header.is_some() && row.filled().eq(self.table.header().filled())
    }

    fn kind_of_header(&self, row: &Row) -> RowKind {
        let roles: Vec<Option<Column>> = row.cells.iter().map(|cell| role_of(cell)).collect();
        let ours = self.table.header().cells.iter().map(|cell| role_of(cell));
        let has = |role| roles.contains(&Some(role));
        let has_figures = [Column::Wins, Column::Record, Column::Result].into_iter().any(has);
        match () {
            _ if ours.eq(roles.iter().copied()) || self.repeats_header(row) => RowKind::Header,
            // The row is refused, since its matches would be read by the wrong columns.
            _ if has(Column::Opponent) || !has(Column::Player) => RowKind::Entry,
            _ if heads_standings(row) || has_figures && row.filled().all(|cell| cell.len() > 1) => {
                RowKind::OtherHeader
            }
            _ => RowKind::Entry,
        }
    }

    /// Returns whether it names a round or a date.
    fn follow_heading(&mut self, row: &'a Row) -> bool {
        let text = text_of(row);
        let (round, date) = (RoundLabel::heading(&text), dates::parse(&text));
        if let Some(date) = date {
            let day = self.day_of(date, &text);
            if day != self.occasion.day || day.is_none() {
                let label = if day.is_none() { text } else { String::new() };
                (self.occasion, self.round) = (Occasion { day, label, cube: "" }, None);
            }
        }
        self.round = round.or(self.round);
        if round.is_none() {
            self.heading = Some(row);
        }
        round.is_some() || date.is_some()
    }

    fn day_of(&mut self, date: Date, text: &str) -> Option<NaiveDate> {
        if date.has_year() || self.table.year().is_none() || date.is_ambiguous() {
            self.calendar.seen.push((date, excerpt(text)));
        }
        let day = date.day(self.calendar.order, self.year)?;
        // A season runs over New Year, in either direction.
        let months =
            self.occasion.day.map_or(0, |before| day.month() as i32 - before.month() as i32);
        let year = day.year() - if date.has_year() { 0 } else { months / 8 };
        self.year = Some(year);
        date.day(self.calendar.order, self.year)
    }

    fn entry(
        &mut self,
        row: &'a Row,
        gap: usize,
        kind: Kind,
        [sparse_dates, sparse_rounds]: [bool; 2],
        winner_first: bool,
    ) -> Entry<'a> {
        let (table, layout) = (self.table, &self.table.layout);
        let dated = self.follow_occasion(row, sparse_dates);
        let mut entry = Entry {
            table,
            row,
            occasion: self.occasion.clone(),
            gap,
            heading: self.heading.take(),
            round: self.round,
            stage: Stage::Swiss,
            player: "".into(),
            opponent: None,
            side: Side::First,
            content: Content::Player,
            doubt: dated.clone().ok().flatten(),
        };
        let width = table.header().cells.len();
        let overflows = table.sheet.is_delimited
            && width > 0
            && row.cells.iter().skip(width).any(|cell| !cell.is_empty());
        let shape = table
            .sheet
            .problem_of(row, layout.used_width())
            .or(overflows.then_some(LineProblem::TooManyCells));
        let content = entry.read(kind, winner_first);
        entry.content = match shape.or(dated.err()) {
            Some(problem) => Content::Unusable(problem),
            None => content.unwrap_or_else(Content::Unusable),
        };
        if sparse_rounds {
            self.round = entry.round;
        } else if !is_blank(layout.cell(row, Column::Round)) {
            self.round = None;
        }
        entry
    }

    /// An empty cell means "as above".
    fn follow_occasion(
        &mut self,
        row: &'a Row,
        has_sparse_dates: bool,
    ) -> Result<Option<Doubt>, LineProblem> {
        let layout = &self.table.layout;
        let (before, mut is_new_label) = (self.occasion.day, false);
        for (label, column) in self.labels.iter_mut().zip(layout.columns(Column::Event)) {
            let cell = unguarded(row.cell(column));
            if !is_blank(cell) && cell != *label {
                (*label, is_new_label) = (cell, true);
            }
        }
        let (cell, mut doubt) = (layout.cell(row, Column::Date), None);
        let is_new_date = !is_blank(cell) && cell != self.date_cell;
        if is_new_date {
            let bad = || LineProblem::BadCell(Column::Date, excerpt(cell));
            let day = self.day_of(dates::in_cell(cell).ok_or_else(bad)?, cell);
            let eve = day.and_then(|day| day.pred_opt());
            self.occasion.day = if dates::is_in_the_small_hours(cell) { eve } else { day };
            self.date_cell = cell;
        } else if is_blank(cell) && layout.has(Column::Date) && !has_sparse_dates {
            if is_new_label {
                (self.occasion.day, self.date_cell) = (None, "");
            } else if before.is_some() && self.calendar.seen.len() > 1 {
                doubt = Some(Doubt::NoDate(row.line));
            }
        } else if is_new_label && !layout.has(Column::Date) {
            let dated = self.labels.iter().find_map(|&label| Some((dates::parse(label)?, label)));
            if let Some((date, label)) = dated.filter(|(date, _)| date.has_year()) {
                self.occasion.day = self.day_of(date, label);
            }
        }
        if is_new_label || is_new_date {
            // Without a year, the date's text still tells the evenings apart.
            let text = Some(self.date_cell).filter(|_| self.occasion.day.is_none());
            let parts = self.labels.iter().copied().chain(text).filter(|part| !part.is_empty());
            self.occasion.label = parts.collect::<Vec<_>>().join(" ");
        }
        let cube = unguarded(layout.cell(row, Column::Cube));
        if !is_blank(cube) || is_new_label || before != self.occasion.day {
            self.occasion.cube = if is_blank(cube) { "" } else { cube };
        }
        Ok(doubt)
    }
}
