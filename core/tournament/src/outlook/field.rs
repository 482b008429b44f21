//! The event as a proof sees it: what each player's figures can still become.

use std::cmp::Reverse;

use super::span::Span;
use crate::standings::tally::Tally;
use crate::{BestOf, Event, Floor, Outcome, Side};

/// How a table ends, game scores aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    FirstWins,
    SecondWins,
    Draw,
    DoubleLoss,
}

impl Ending {
    pub(super) const ALL: &[Self] =
        &[Self::FirstWins, Self::SecondWins, Self::Draw, Self::DoubleLoss];

    fn of(outcome: Outcome) -> Self {
        match (outcome, outcome.winner()) {
            (Outcome::DoubleLoss, _) => Self::DoubleLoss,
            (_, Some(Side::First)) => Self::FirstWins,
            (_, Some(Side::Second)) => Self::SecondWins,
            (_, None) => Self::Draw,
        }
    }
}

/// The figures that follow from a player's own results.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figures {
    pub points: Span,
    match_win: Span,
    game_win: Span,
}

impl Figures {
    fn of(tally: &Tally, floor: Floor) -> Self {
        Self {
            points: Span::exactly(tally.record.points().into()),
            match_win: Span::rate(tally.match_win(floor)),
            game_win: Span::rate(tally.game_win(floor)),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            points: self.points.or(other.points),
            match_win: self.match_win.or(other.match_win),
            game_win: self.game_win.or(other.game_win),
        }
    }
}

/// Orders players as the standings do; the greater is ahead.
pub(super) type Key = ([u64; 4], Reverse<(u32, usize)>);

#[derive(Clone, Debug)]
pub(super) struct Entrant {
    /// Without the open table, and without opponents.
    tally: Tally,
    /// The opponent at the open table included.
    pub opponents: Vec<usize>,
    pub table: Option<(usize, Side)>,
    /// Has not dropped, and is not kept out by points alone. Nobody else takes a place in the cut.
    pub contends: bool,
    lot: u32,
    /// For each [`Ending`], over all its game scores.
    after: [Figures; 4],
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub cut: usize,
    pub best_of: BestOf,
    floor: Floor,
    pub entrants: Vec<Entrant>,
    pub contenders: Vec<usize>,
    /// The open tables.
    pub tables: Vec<[usize; 2]>,
    /// What the room calls each of them.
    pub table_numbers: Vec<u32>,
    /// Each player's figures under what is assumed at the moment.
    pub figures: Vec<Figures>,
}

impl Field {
    pub(super) fn new(event: &Event, cut: usize) -> Self {
        let (floor, best_of) = (event.settings.floor, event.settings.best_of);
        let entrant = |(mut tally, player): (Tally, &crate::Player)| Entrant {
            opponents: std::mem::take(&mut tally.opponents).iter().map(|p| p.index()).collect(),
            after: [Figures::of(&tally, floor); 4],
            tally,
            table: None,
            contends: !player.dropped,
            lot: player.lot,
        };
        let tallies = event.tallies(event.swiss.drawn()).into_iter();
        let entrants: Vec<Entrant> = tallies.zip(event.players()).map(entrant).collect();
        let figures = entrants.iter().map(|entrant| entrant.after[0]).collect();
        let (contenders, tables, table_numbers) = Default::default();
        let mut field =
            Self { cut, best_of, floor, entrants, contenders, tables, table_numbers, figures };
        let outcomes = possible_outcomes(best_of);
        let tables = event.swiss.current().into_iter().flat_map(|round| round.matches());
        for table in tables.filter(|table| table.outcome.is_none()) {
            field.open(table.id.players.map(|player| player.index()), &outcomes);
            field.table_numbers.push(table.table);
        }
        field.find_contenders();
        field
    }

    fn open(&mut self, players: [usize; 2], outcomes: &[Outcome]) {
        let table = self.tables.len();
        self.tables.push(players);
        for side in Side::BOTH {
            let player = players[side.index()];
            let mut after = [None; 4];
            for &outcome in outcomes {
                let figures = self.figures_after(player, outcome.seen_from(side));
                let known: &mut Option<Figures> = &mut after[Ending::of(outcome) as usize];
                *known = Some(known.map_or(figures, |known| known.or(figures)));
            }
            let entrant = &mut self.entrants[player];
            entrant.after = after.map(Option::unwrap_or_default);
            entrant.table = Some((table, side));
            entrant.opponents.push(players[1 - side.index()]);
        }
        self.assume(table, Ending::ALL);
    }

    fn find_contenders(&mut self) {
        let active = || self.entrants.iter().zip(&self.figures).filter(|(e, _)| e.contends);
        let points: Vec<u64> = active().map(|(_, figures)| figures.points.low).collect();
        let fills_cut = |least: &u64| points.iter().filter(|&p| p >= least).count() >= self.cut;
        let needed = (1..).take_while(fills_cut).last().unwrap_or(0);
        for (player, entrant) in self.entrants.iter_mut().enumerate() {
            entrant.contends &= self.figures[player].points.high >= needed;
            self.contenders.extend(entrant.contends.then_some(player));
        }
    }

    fn figures_after(&self, player: usize, outcome: Outcome) -> Figures {
        let mut tally = self.entrants[player].tally.clone();
        tally.add(outcome, None);
        Figures::of(&tally, self.floor)
    }

    /// From now on the table has one of these endings, with any game score.
    pub(super) fn assume(&mut self, table: usize, endings: &[Ending]) {
        for player in self.tables[table] {
            let figures = endings.iter().map(|&end| self.entrants[player].after[end as usize]);
            self.figures[player] = figures.reduce(Figures::or).unwrap_or_default();
        }
    }

    pub(super) fn assume_score(&mut self, table: usize, outcome: Outcome) {
        for (player, side) in self.tables[table].into_iter().zip(Side::BOTH) {
            self.figures[player] = self.figures_after(player, outcome.seen_from(side));
        }
    }

    /// The worst and the best that a player can stand.
    pub(super) fn keys(&self, player: usize) -> (Key, Key) {
        let (entrant, own) = (&self.entrants[player], self.figures[player]);
        let (mut omw, mut ogw) = (Span::default(), Span::default());
        for &opponent in &entrant.opponents {
            omw = omw.plus(self.figures[opponent].match_win);
            ogw = ogw.plus(self.figures[opponent].game_win);
        }
        let mean = |sum: Span| match entrant.opponents.len() {
            0 => Span::rate(self.floor.fraction()),
            count => sum.shared_by(count as u64),
        };
        let spans = [own.points, mean(omw), own.game_win, mean(ogw)];
        let lot = Reverse((entrant.lot, player));
        ((spans.map(|span| span.low), lot), (spans.map(|span| span.high), lot))
    }

    /// Once every table that matters has a score.
    pub(super) fn makes_cut(&self, player: usize) -> bool {
        let (own, _) = self.keys(player);
        let is_ahead = |&&rival: &&usize| {
            self.figures[rival].points.low >= own.0[0] && self.keys(rival).0 > own
        };
        self.contenders.iter().filter(is_ahead).count() < self.cut
    }

    /// Whether the player would make the cut with the best tiebreakers.
    pub(super) fn has_points_for_cut(&self, player: usize) -> bool {
        let points = |player: usize| self.figures[player].points.low;
        self.contenders.iter().filter(|&&rival| points(rival) > points(player)).count() < self.cut
    }

    /// The open tables on which a player's figures depend.
    pub(super) fn tables_behind(&self, player: usize) -> impl Iterator<Item = usize> {
        let opponents = self.entrants[player].opponents.iter();
        opponents.filter_map(|&opponent| Some(self.entrants[opponent].table?.0))
    }
}

/// Every result that entry accepts.
fn possible_outcomes(best_of: BestOf) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::DoubleLoss];
    for wins in 0..=best_of.wins_needed() {
        for losses in 0..=best_of.wins_needed() {
            let scores = (0..=Outcome::MOST_DRAWS).map(|draws| Outcome::games(wins, losses, draws));
            outcomes.extend(scores.filter(|&outcome| best_of.allows(outcome)));
        }
    }
    outcomes
}
