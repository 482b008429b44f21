//! The mapping: which column of a sheet holds what.

use std::borrow::Cow;

use super::Column;
use super::sheet::Row;
use crate::files::LineProblem;
use crate::files::cells::is_blank;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// A position among the sheet's rows.
    pub header: Option<usize>,
    /// One for each column.
    pub roles: Vec<Option<Column>>,
    /// The columns whose role comes from their content, against a heading that says nothing.
    pub guessed: Vec<usize>,
    /// The column of wins says only yes or no.
    pub has_win_flags: bool,
}

/// What the rows of a sheet are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Matches,
    Records,
    Decks,
}

impl Layout {
    pub(super) fn has(&self, role: Column) -> bool {
        self.roles.contains(&Some(role))
    }

    pub(super) fn columns(&self, role: Column) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == Some(role))
    }

    /// The first of that role that is filled.
    pub(super) fn cell<'a>(&self, row: &'a Row, role: Column) -> &'a str {
        let mut cells = self.columns(role).map(|column| row.cell(column));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// All different cells of that role, with spaces between them.
    pub(super) fn cells<'a>(&self, row: &'a Row, role: Column) -> Cow<'a, str> {
        let mut cells: Vec<&str> = self.columns(role).map(|column| row.cell(column)).collect();
        cells.retain(|cell| !is_blank(cell));
        cells.dedup();
        if let [only] = cells[..] { only.into() } else { cells.join(" ").into() }
    }

    /// The number of cells up to the last one that a match needs.
    pub(super) fn used_width(&self) -> usize {
        use Column::*;
        let is_needed = |role: &Option<Column>| {
            !matches!(role, None | Some(Date | Format | Title | Series | Cube | CubeLink))
        };
        self.roles.iter().rposition(is_needed).map_or(0, |last| last + 1)
    }

    /// The user's word on some columns. Any other column loses a role that is given away.
    pub(super) fn correct(&mut self, chosen: &[(usize, Option<Column>)]) {
        for role in &mut self.roles {
            role.take_if(|it| !it.repeats() && chosen.iter().any(|(_, new)| *new == Some(*it)));
        }
        for &(column, role) in chosen {
            self.roles.resize(self.roles.len().max(column + 1), None);
            self.roles[column] = role;
        }
        let is_left = |column: &usize| chosen.iter().all(|(other, _)| other != column);
        self.guessed.retain(|column| is_left(column) && self.roles[*column].is_some());
    }

    /// Whether the winner stands where others have the player.
    pub(super) fn leads_with_winner(&self) -> bool {
        self.has(Column::Winner) && !self.has(Column::Player) && !self.has(Column::Pairing)
    }

    pub(super) fn says_only_who_won(&self) -> bool {
        self.has_win_flags && self.has(Column::Wins) && !self.has(Column::Losses)
    }

    pub(super) fn has_opponent(&self) -> bool {
        [Column::Opponent, Column::Loser, Column::Pairing].into_iter().any(|role| self.has(role))
    }

    /// The error says which column is missing, or there twice.
    pub(super) fn kind(&self) -> Result<Kind, LineProblem> {
        use Column::*;
        let any = |roles: &[Column]| roles.iter().any(|&role| self.has(role));
        let twice = Column::all().find(|&it| !it.repeats() && self.columns(it).nth(1).is_some());
        let has_games = self.has(Wins) && self.has(Losses);
        let lacking = if self.has(Wins) { Losses } else { Wins };
        let missing = |role| Err(LineProblem::MissingColumn(role));
        match twice {
            Some(role) => Err(LineProblem::RepeatedColumn(role)),
            _ if self.has_opponent() => match () {
                _ if !any(&[Player, Winner, Pairing]) => missing(Player),
                _ if self.says_only_who_won() => Ok(Kind::Matches),
                _ if !has_games && any(&[Wins, Losses]) => missing(lacking),
                _ if has_games || any(&[Result, Winner, GameWinner]) => Ok(Kind::Matches),
                _ => missing(Result),
            },
            _ if !self.has(Player) => missing(Player),
            _ if any(&[Round, Winner]) => missing(Opponent),
            _ if has_games || any(&[Record, Result]) => Ok(Kind::Records),
            _ if any(&[Archetype, Colours]) => Ok(Kind::Decks),
            _ if any(&[Wins, Losses]) => missing(lacking),
            _ => missing(Opponent),
        }
    }
}
