//! What the cells of a column look like. It finds the columns that no heading names.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::rounds::RoundLabel;
use super::sheet::Row;
use super::{Column, dates, prose, score};
use crate::files::cells::{is_blank, means_nobody};

const SAMPLE_ROWS: usize = 300;
const MOST_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// In a column, the largest.
    Number(usize),
    Score,
    Date,
    Pairing,
    Text,
}

impl Content {
    pub(super) fn of(cell: &str) -> Self {
        let has_letters = cell.contains(char::is_alphabetic);
        match score::whole_number(cell) {
            _ if score::figures(cell).is_some() => Self::Score,
            _ if dates::parse(cell).is_some_and(|date| date.has_year() || !has_letters) => {
                Self::Date
            }
            Some(number) => Self::Number(number),
            None if prose::pairing(cell).is_some() => Self::Pairing,
            None => Self::Text,
        }
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Pairing)
    }
}

pub(super) struct Profile<'a> {
    rows: Vec<&'a Row>,
    /// What most of a column's filled cells are.
    contents: Vec<Option<Content>>,
}

impl<'a> Profile<'a> {
    pub(super) fn of(body: &'a [Row]) -> Self {
        let wide = body.iter().filter(|row| row.filled().nth(1).is_some());
        let rows: Vec<&Row> = wide.take(SAMPLE_ROWS).collect();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
        let mut profile = Self { rows, contents: Vec::new() };
        profile.contents = (0..width).map(|column| commonest(profile.cells(column))).collect();
        profile
    }

    pub(super) fn width(&self) -> usize {
        self.contents.len()
    }

    pub(super) fn content(&self, column: usize) -> Option<Content> {
        self.contents.get(column).copied().flatten()
    }

    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !is_blank(cell))
    }

    /// Gives the roles that the headings have left open to the columns that look the part.
    pub(super) fn complete(&self, layout: &mut Layout) {
        use Column::*;
        let holds = |content| move |column| self.content(column) == Some(content);
        let is_headed = layout.has(Player) || layout.has(Winner) || layout.has(Pairing);
        if layout.kind().is_err() {
            if !is_headed && !self.give(layout, Pairing, &holds(Content::Pairing)) {
                self.give(layout, Player, &|column| self.are_names(column));
            }
            let first = layout.columns(Player).chain(layout.columns(Winner)).next();
            let next_to = |column| first.is_some_and(|first| self.meet(first, column));
            if !layout.has_opponent() {
                self.give(layout, Opponent, &next_to);
            }
            self.find_results(layout, first.unwrap_or(0));
        }
        let has_dated_ids = layout.columns(Event).any(holds(Content::Date));
        // A row's own time stamp may be that of its typing, weeks later.
        if layout.kind().is_ok() && !has_dated_ids {
            self.give(layout, Date, &|it| {
                holds(Content::Date)(it) && self.runs(it) < self.rows.len()
            });
        }
        if layout.has_opponent() && !layout.has(Stage) {
            let players = layout.columns(Player).chain(layout.columns(Winner)).next();
            self.give(layout, Round, &|column| self.are_rounds(column, players));
        }
    }

    fn find_results(&self, layout: &mut Layout, player: usize) {
        use Column::*;
        let is_count =
            |column| column > player && matches!(self.content(column), Some(Content::Number(..=3)));
        let opponent = layout.columns(Opponent).next();
        let is_winner = |column| {
            let names_one = |row: &&&Row| {
                [Some(player), opponent]
                    .iter()
                    .flatten()
                    .any(|&it| row.cell(it) == row.cell(column))
            };
            self.are_names(column)
                && 4 * self.rows.iter().filter(names_one).count() >= 3 * self.rows.len()
        };
        if layout.kind().is_ok() {
            return;
        }
        let free_counts =
            (0..self.width()).filter(|&it| layout.roles[it].is_none() && is_count(it));
        let has_counts = free_counts.count() >= 2 || layout.has(Wins) || layout.has(Losses);
        let has_score = self.give(layout, Result, &|it| self.content(it) == Some(Content::Score));
        if opponent.is_some() {
            self.give(layout, Winner, &is_winner);
        }
        if !has_score && has_counts && layout.has_opponent() {
            self.give(layout, Wins, &is_count);
            self.give(layout, Losses, &is_count);
            let zeros = |column| self.cells(column).filter(|cell| *cell == "0").count();
            self.give(layout, Draws, &|it| is_count(it) && 2 * zeros(it) >= self.cells(it).count());
        }
    }

    /// Gives a role that no column has to the first free one that fits. Returns whether it did.
    fn give(&self, layout: &mut Layout, role: Column, fits: &dyn Fn(usize) -> bool) -> bool {
        let mut free =
            (0..self.width()).filter(|&it| layout.roles[it].is_none() && !layout.has(role));
        let Some(column) = free.find(|&column| fits(column)) else { return false };
        layout.roles[column] = Some(role);
        layout.guessed.push(column);
        true
    }

    /// Text that changes from row to row, unlike an evening's title or a round.
    fn are_names(&self, column: usize) -> bool {
        let is_round = |cell| RoundLabel::parse(cell).is_some();
        self.content(column) == Some(Content::Text)
            && 2 * self.runs(column) > self.rows.len()
            && !self.cells(column).all(is_round)
    }

    /// Whether those in one column turn up in the other. After one round nobody does.
    fn meet(&self, first: usize, second: usize) -> bool {
        let names = |column| self.cells(column).filter(|cell| !means_nobody(cell));
        let known: BTreeSet<&str> = names(first).collect();
        let is_one_round = known.len() == names(first).count()
            && names(second).collect::<BTreeSet<_>>().len() == names(second).count();
        self.are_names(second) && (is_one_round || names(second).any(|name| known.contains(name)))
    }

    /// Numbers from 1 that stay for some rows, in which no player comes twice. Tables and games
    /// change with each row, and evenings keep theirs while players come again.
    fn are_rounds(&self, column: usize, players: Option<usize>) -> bool {
        let mut runs = self.rows.chunk_by(|a, b| a.cell(column) == b.cell(column));
        let is_one_round = |rows: &[&Row]| {
            let names = rows.iter().map(|row| players.map(|players| row.cell(players)));
            players.is_none() || names.collect::<BTreeSet<_>>().len() == rows.len()
        };
        let labels: Option<Vec<RoundLabel>> = self.cells(column).map(RoundLabel::parse).collect();
        labels.is_some_and(|all| {
            all.len() == self.rows.len() && all.first() == Some(&RoundLabel::Number(1))
        }) && 3 * self.runs(column) <= 2 * self.rows.len()
            && runs.all(is_one_round)
    }

    /// How many stretches of equal cells the column has.
    fn runs(&self, column: usize) -> usize {
        self.rows.chunk_by(|a, b| a.cell(column) == b.cell(column)).count()
    }
}

fn commonest<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Content> {
    use Content::*;
    let mut counts = [Number(0), Score, Date, Pairing, Text].map(|content| (content, 0));
    for content in cells.map(Content::of) {
        match (content, &mut counts[0]) {
            (Number(new), (Number(largest), count)) => {
                (*largest, *count) = (new.max(*largest), *count + 1)
            }
            _ => counts.iter_mut().filter(|it| it.0 == content).for_each(|it| it.1 += 1),
        }
    }
    counts.into_iter().rev().max_by_key(|it| it.1).filter(|it| it.1 > 0).map(|it| it.0)
}
