//! One row, understood.

use std::borrow::Cow;

use chrono::NaiveDate;

use super::layout::Kind;
use super::rounds::{self, RoundLabel};
use super::score::{self, Score};
use super::sheet::Row;
use super::{Column, Doubt, Table, prose};
use crate::files::LineProblem;
use crate::files::cells::{is_blank, is_unknown, keyword, means_nobody, unguarded};
use crate::files::results::Stage;
use crate::{Outcome, Record, Side, name_key};

/// What tells one evening of a sheet from the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Occasion<'a> {
    pub day: Option<NaiveDate>,
    pub label: String,
    pub cube: &'a str,
}

#[derive(Clone, Debug)]
pub(super) struct Entry<'a> {
    pub table: &'a Table,
    pub row: &'a Row,
    pub occasion: Occasion<'a>,
    /// How many empty lines are above it.
    pub gap: usize,
    /// A line of text above it that is neither a round nor a date alone.
    pub heading: Option<&'a Row>,
    pub round: Option<RoundLabel>,
    pub stage: Stage,
    pub player: Cow<'a, str>,
    pub opponent: Option<&'a str>,
    /// The side of the row on which the player stands.
    pub side: Side,
    pub content: Content,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// Without an opponent, a bye or a missed round. Without a score, an open table or a bye.
    Match(Option<Score>),
    Record(Record),
    /// Only the name, and perhaps a deck.
    Player,
    Unusable(LineProblem),
}

impl<'a> Entry<'a> {
    pub(super) fn cell(&self, role: Column) -> &'a str {
        unguarded(self.table.layout.cell(self.row, role))
    }

    pub(super) fn is_match(&self) -> bool {
        matches!(self.content, Content::Match(_))
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if let Content::Match(score) = self.content { score.map(|it| it.outcome) } else { None }
    }

    /// The number of a Swiss round.
    pub(super) fn number(&self) -> Option<usize> {
        match (self.stage, self.round) {
            (Stage::Swiss, Some(RoundLabel::Number(number))) => Some(number),
            _ => None,
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.player].into_iter().chain(self.opponent).filter(|name| !name.is_empty())
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = String> {
        self.names().map(name_key)
    }

    /// The same from both sides of a match.
    pub(super) fn pair(&self) -> [String; 2] {
        let mut pair = [name_key(&self.player), name_key(self.opponent.unwrap_or_default())];
        pair.sort();
        pair
    }

    pub(super) fn is_forfeit(&self) -> bool {
        self.stage == Stage::RoundRobin
            && self.outcome().is_some_and(|outcome| outcome.winner().is_some())
            && matches!(keyword(self.cell(Column::Result)).as_str(), "forfeit" | "kampflos")
    }

    /// Reads the players and the result. `round` holds so far what a heading or an earlier row
    /// has said. `winner_first` is for [`score::with_winner`].
    pub(super) fn read(&mut self, kind: Kind, winner_first: bool) -> Result<Content, LineProblem> {
        let (layout, row) = (&self.table.layout, self.row);
        let names = names_in(self.table, row);
        let (player, opponent, side) = match names.map(means_nobody) {
            [false, false] => (names[0], Some(names[1]), Side::First),
            [false, true] => (names[0], None, Side::First),
            [true, false] if !is_blank(names[0]) => (names[1], None, Side::Second),
            [true, _] => return Err(LineProblem::EmptyCell(Column::Player)),
        };
        self.player = match layout.cell(row, Column::LastName) {
            last if is_blank(last) || kind == Kind::Matches => player.into(),
            last => format!("{player} {last}").into(),
        };
        (self.opponent, self.side) = (opponent, side);
        let stage = layout.cell(row, Column::Stage);
        match kind {
            Kind::Decks => return Ok(Content::Player),
            Kind::Matches if opponent.is_some() || !rounds::is_record_stage(stage) => {}
            _ => return score::record(layout, row).map(Content::Record),
        }

        let round = layout.cell(row, Column::Round);
        let (stage, named_round) = rounds::stage(stage)?;
        if !is_blank(round) && stage != Stage::RoundRobin {
            self.round = Some(RoundLabel::in_cell(round)?);
        }
        self.round = self.round.or(named_round);
        let is_cut = matches!(self.round, Some(RoundLabel::Cut(_))) && stage == Stage::Swiss;
        self.stage = if is_cut { Stage::Cut } else { stage };

        let score = score::written(layout, row, names)?;
        let score = score::with_winner(score, layout, row, names, winner_first)?;
        let score = score.map(|it| Score { outcome: it.outcome.seen_from(side), ..it });
        let is_goalless = score.is_some_and(|it| it.outcome == Outcome::games(0, 0, 0));
        if names.into_iter().any(is_unknown) {
            self.doubt = Some(Doubt::UnknownOpponent(row.line));
        } else if is_goalless && opponent.is_some() {
            self.doubt = Some(Doubt::NoGames(row.line));
        }
        let has_rounds = layout.has(Column::Round) || layout.has(Column::Stage);
        let is_bare = is_blank(names[1]) && score.is_none() && self.round.is_none() && has_rounds;
        Ok(match opponent {
            None if is_bare || stage == Stage::RoundRobin => Content::Player,
            None => Content::Match(score.filter(|_| !is_goalless)),
            Some(_) => Content::Match(score),
        })
    }
}

/// The cells of a row's two sides, as they stand.
pub(super) fn names_in<'a>(table: &Table, row: &'a Row) -> [&'a str; 2] {
    let cell = |role| table.layout.cell(row, role);
    if table.layout.has(Column::Pairing) {
        return prose::pairing(cell(Column::Pairing)).unwrap_or([cell(Column::Pairing), ""]);
    }
    let first = if table.layout.leads_with_winner() { Column::Winner } else { Column::Player };
    let second = if table.layout.has(Column::Opponent) { Column::Opponent } else { Column::Loser };
    [cell(first), cell(second)]
}
