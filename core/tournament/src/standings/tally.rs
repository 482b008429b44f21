//! What each player has won, lost and drawn, and against whom.

use std::fmt;

use crate::model::round::Place;
use crate::{Bracket, Event, Floor, Match, Outcome, PlayerId, RoundId, Side};

/// Matches won, lost and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    pub fn points(self) -> u32 {
        3 * self.wins + self.draws
    }

    pub fn matches(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
        }
    }

    /// Counts a match whose first player is this one.
    pub(crate) fn add(&mut self, outcome: Outcome) {
        match outcome.points() {
            3 => self.wins += 1,
            1 => self.draws += 1,
            _ => self.losses += 1,
        }
    }
}

/// As players say it: `2–1`, or `2–1–1` with a draw.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.wins, self.losses)?;
        if self.draws > 0 { write!(f, "–{}", self.draws) } else { Ok(()) }
    }
}

/// One round of one player, seen from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub round: RoundId,
    /// None in a bye or a missed round.
    pub opponent: Option<PlayerId>,
    pub outcome: Option<Outcome>,
    /// See [`Match::forfeit`].
    pub forfeit: bool,
    pub for_third_place: bool,
}

impl Played {
    /// The opponent, if their rates enter the player's tiebreakers.
    pub fn counted_opponent(&self) -> Option<PlayerId> {
        let was_played = self.outcome.is_some() && !self.forfeit;
        self.opponent.filter(|_| was_played && !matches!(self.round, RoundId::Cut(_)))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub record: Record,
    pub game_points: u32,
    pub games: u32,
    /// Once for each match with a result. A bye or a forfeit is no opponent.
    pub opponents: Vec<PlayerId>,
}

impl Tally {
    pub(crate) fn add(&mut self, outcome: Outcome, opponent: Option<PlayerId>) {
        let (wins, losses, draws) = outcome.score();
        self.record.add(outcome);
        self.game_points += 3 * u32::from(wins) + u32::from(draws);
        self.games += u32::from(wins) + u32::from(losses) + u32::from(draws);
        self.opponents.extend(opponent);
    }

    pub(crate) fn match_win(&self, floor: Floor) -> (u32, u32) {
        floored(self.record.points(), 3 * self.record.matches(), floor)
    }

    pub(crate) fn game_win(&self, floor: Floor) -> (u32, u32) {
        floored(self.game_points, 3 * self.games, floor)
    }
}

fn floored(points: u32, possible: u32, floor: Floor) -> (u32, u32) {
    let (least, of) = floor.fraction();
    if points * of > least * possible { (points, possible) } else { (least, of) }
}

/// Each of that many players' record in a bracket. A bye is a win.
pub(crate) fn bracket_records(bracket: &Bracket, players: usize) -> Vec<Record> {
    let mut records = vec![Record::default(); players];
    for table in bracket.all_matches() {
        let ([a, b], Some(outcome)) = (table.id.players, table.outcome) else { continue };
        records[a.index()].add(outcome);
        records[b.index()].add(outcome.seen_from(Side::Second));
    }
    bracket.byes().for_each(|(_, player)| records[player.index()].add(Outcome::BYE));
    records
}

impl Event {
    /// Whether only each player's final record is known, and no match.
    pub fn has_only_records(&self) -> bool {
        self.players().first().is_some_and(|first| first.final_record.is_some())
    }

    /// For each player, from that many Swiss rounds or the round robin. The cut never counts.
    pub(crate) fn tallies(&self, rounds: usize) -> Vec<Tally> {
        let given = self.players().iter().map(|player| player.final_record.unwrap_or_default());
        let mut tallies: Vec<Tally> =
            given.map(|record| Tally { record, ..Tally::default() }).collect();
        let swiss = &self.rounds()[..rounds];
        let robin = self.robin.iter().flat_map(|robin| robin.begun.values());
        for table in swiss.iter().flat_map(|round| &round.matches).chain(robin) {
            let ([a, b], Some(outcome)) = (table.id.players, table.outcome) else { continue };
            tallies[a.index()].add(outcome, Some(b).filter(|_| !table.forfeit));
            tallies[b.index()]
                .add(outcome.seen_from(Side::Second), Some(a).filter(|_| !table.forfeit));
        }
        for round in swiss {
            round.byes.iter().for_each(|bye| tallies[bye.player.index()].add(Outcome::BYE, None));
            round
                .missed
                .iter()
                .for_each(|player| tallies[player.index()].add(Outcome::MISSED, None));
        }
        tallies
    }

    /// All of a player's matches, byes and missed rounds, in order.
    pub fn played_by(&self, player: PlayerId) -> Vec<Played> {
        let against = |table: &Match| {
            let side = table.id.side_of(player)?;
            let outcome = table.outcome.map(|outcome| outcome.seen_from(side));
            Some(Played {
                round: table.id.round,
                opponent: table.id.opponent_of(player),
                outcome,
                forfeit: table.forfeit,
                for_third_place: self.is_for_third_place(table.id),
            })
        };
        let swiss = self.rounds().iter().zip(1..).filter_map(|(round, number)| {
            let outcome = match round.place_of(player) {
                Place::Bye => Some(Outcome::BYE),
                Place::Missed => Some(Outcome::MISSED),
                _ => return against(round.match_of(player)?),
            };
            Some(Played {
                round: RoundId::Swiss(number),
                opponent: None,
                outcome,
                forfeit: false,
                for_third_place: false,
            })
        });
        let bracket = self.bracket();
        let robin = self.robin.iter().flat_map(|robin| robin.begun.values());
        let others = bracket.iter().flat_map(|bracket| bracket.all_matches()).chain(robin);
        let byes = bracket.iter().flat_map(Bracket::byes).filter(|bye| bye.1 == player);
        let byes = byes.map(|(round, _)| Played {
            round: RoundId::Cut(round),
            opponent: None,
            outcome: Some(Outcome::BYE),
            forfeit: false,
            for_third_place: false,
        });
        let mut played: Vec<Played> = swiss.chain(others.filter_map(against)).chain(byes).collect();
        played.sort_by_key(|played| played.round);
        played
    }
}
