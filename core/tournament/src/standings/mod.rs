//! The table, by MTR 3.1 and Appendix C. It is always computed, never stored.

mod at_table;
mod rate;
pub(crate) mod tally;
mod winners;

use std::collections::BTreeMap;

use std::cmp::Reverse;

use num_bigint::BigUint;
pub use rate::Rate;
use rate::Scale;
use tally::Tally;
pub use tally::{Played, Record};

use crate::model::round::Place;
use crate::model::round_robin::RoundRobin;
use crate::{Event, Floor, Mode, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1, with no gaps and none twice.
    pub rank: usize,
    /// The number to show: rows that only the lot separates share the first one's rank.
    pub place: usize,
    /// Only the lot separates this row from a neighbour.
    pub tied: bool,
    /// Without the cut. In a pure knockout it is the record in the bracket, and decides nothing.
    pub record: Record,
    /// The player's own match-win rate, floored: their share in their opponents' OMW%.
    pub match_win: Rate,
    pub omw: Rate,
    pub gw: Rate,
    pub ogw: Rate,
    /// The last bracket round reached, from 1; one more for the champion; 0 outside the bracket.
    pub depth: usize,
    /// Has won the match for third place.
    pub is_third: bool,
    points: u32,
    /// OMW%, GW% and OGW% as numerators over a denominator that the whole table shares.
    exact: [BigUint; 3],
    /// Points from the matches among those who are level, then among those still level, and so on.
    head_to_head: Vec<u32>,
    last_resort: u32,
}

/// What puts one row above another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    Bracket,
    ThirdPlace,
    Points,
    Omw,
    Gw,
    Ogw,
    HeadToHead,
    Lot,
}

impl Standing {
    /// Both rows must come from the same table.
    pub fn separated_by(&self, other: &Self) -> Tiebreak {
        let differences = [
            (Tiebreak::Bracket, self.depth != other.depth),
            (Tiebreak::ThirdPlace, self.is_third != other.is_third),
            (Tiebreak::Points, self.points != other.points),
            (Tiebreak::Omw, self.exact[0] != other.exact[0]),
            (Tiebreak::Gw, self.exact[1] != other.exact[1]),
            (Tiebreak::Ogw, self.exact[2] != other.exact[2]),
            (Tiebreak::HeadToHead, self.head_to_head != other.head_to_head),
        ];
        differences.into_iter().find(|(_, differs)| *differs).map_or(Tiebreak::Lot, |(by, _)| by)
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self.separated_by(other) == Tiebreak::Lot
    }

    fn order(&self) -> impl Ord + '_ {
        let merits = (self.depth, self.is_third, self.points, &self.exact, &self.head_to_head);
        (Reverse(merits), self.last_resort, self.player)
    }
}

impl Event {
    /// The order as it stands: depth in the bracket first, then the Swiss rank.
    pub fn standings(&self) -> Vec<Standing> {
        let mut rows = rows(self, self.swiss.drawn());
        if let Some(bracket) = self.bracket() {
            let third = bracket.third_place.and_then(|table| table.winner());
            for row in &mut rows {
                row.is_third = third == Some(row.player);
                row.depth = bracket.depths.get(&row.player).copied().unwrap_or(0);
            }
            if self.settings.mode == Mode::Knockout {
                let seeds = BTreeMap::from_iter(bracket.seeds.iter().copied().zip(0_u32..));
                let records = tally::bracket_records(&bracket, self.entrants.len());
                for row in &mut rows {
                    row.record = records[row.player.index()];
                    row.last_resort = seeds.get(&row.player).copied().unwrap_or(u32::MAX);
                }
            }
        }
        ranked(rows)
    }

    /// The table from the first Swiss rounds alone, without the cut.
    pub fn standings_after(&self, rounds: usize) -> Vec<Standing> {
        ranked(rows(self, rounds.min(self.swiss.drawn())))
    }

    /// The rows of one pod, ranked among themselves.
    pub fn pod_standings(&self, standings: &[Standing], pod: usize) -> Vec<Standing> {
        let is_in_pod = |row: &&Standing| self.player(row.player).is_some_and(|p| p.pod == pod);
        ranked(standings.iter().filter(is_in_pod).cloned().collect())
    }

    /// The position in `standings` of the last player who would make the cut that is still to come.
    pub fn last_in_cut(&self, standings: &[Standing]) -> Option<usize> {
        let size =
            self.planned_cut().filter(|_| self.cut.is_none() && !self.rounds().is_empty())?;
        let is_in = |row: &Standing| self.player(row.player).is_some_and(|player| !player.dropped);
        (0..standings.len()).filter(|&position| is_in(&standings[position])).nth(size - 1)
    }
}

fn rows(event: &Event, rounds: usize) -> Vec<Standing> {
    let mut listed = event.listed();
    if rounds < event.swiss.drawn() {
        for player in event.players() {
            let has_place = |round: &crate::Round| round.place_of(player.id) != Place::Absent;
            listed[player.id.index()] = event.rounds()[..rounds.max(1)].iter().any(has_place);
        }
    }
    let mut rows = figures(&event.tallies(rounds), event.settings.floor);
    rows.retain(|row| listed[row.player.index()]);
    rows.iter_mut().for_each(|row| row.last_resort = event.entrants[row.player].lot);
    if let Some(robin) = &event.robin {
        rows.sort_by(|a, b| a.order().cmp(&b.order()));
        compare_head_to_head(&mut rows, robin);
    }
    rows
}

/// Goes through sorted rows, and lets the matches within each level group tell it apart.
fn compare_head_to_head(rows: &mut [Standing], robin: &RoundRobin) {
    for level in rows.chunk_by_mut(Standing::is_level_with).filter(|level| level.len() > 1) {
        let players: Vec<PlayerId> = level.iter().map(|row| row.player).collect();
        for row in level.iter_mut() {
            row.head_to_head.push(robin.points_against(row.player, &players));
        }
        level.sort_by(|a, b| a.order().cmp(&b.order()));
        if !level[0].is_level_with(&level[level.len() - 1]) {
            compare_head_to_head(level, robin);
        }
    }
}

/// One unranked row for each tally.
fn figures(tallies: &[Tally], floor: Floor) -> Vec<Standing> {
    let match_wins: Vec<_> = tallies.iter().map(|tally| tally.match_win(floor)).collect();
    let game_wins: Vec<_> = tallies.iter().map(|tally| tally.game_win(floor)).collect();
    let denominators = match_wins.iter().chain(&game_wins).map(|rate| rate.1);
    let counts = tallies.iter().map(|tally| tally.opponents.len() as u32);
    let scale = Scale::new(denominators.chain([floor.fraction().1]), counts);
    let [match_wins, game_wins]: [Vec<BigUint>; 2] = [match_wins, game_wins]
        .map(|rates| rates.into_iter().map(|rate| scale.numerator(rate)).collect());
    let mean = |rates: &[BigUint], opponents: &[PlayerId]| match opponents.len() as u32 {
        0 => scale.numerator(floor.fraction()),
        count => opponents.iter().fold(BigUint::ZERO, |sum, p| sum + &rates[p.index()]) / count,
    };
    let row = |(index, tally): (usize, &Tally)| {
        let exact = [
            mean(&match_wins, &tally.opponents),
            game_wins[index].clone(),
            mean(&game_wins, &tally.opponents),
        ];
        let [omw, gw, ogw] = exact.each_ref().map(|numerator| scale.rate(numerator));
        Standing {
            player: PlayerId::at(index),
            rank: 0,
            place: 0,
            tied: false,
            record: tally.record,
            match_win: scale.rate(&match_wins[index]),
            omw,
            gw,
            ogw,
            depth: 0,
            is_third: false,
            points: tally.record.points(),
            exact,
            head_to_head: Vec::new(),
            last_resort: 0,
        }
    };
    tallies.iter().enumerate().map(row).collect()
}

fn ranked(mut rows: Vec<Standing>) -> Vec<Standing> {
    rows.sort_by(|a, b| a.order().cmp(&b.order()));
    for index in 0..rows.len() {
        let mut neighbours =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|i| rows.get(i));
        let tied = neighbours.any(|other| rows[index].is_level_with(other));
        let above =
            rows.get(index.wrapping_sub(1)).filter(|above| above.is_level_with(&rows[index]));
        let place = above.map_or(index + 1, |above| above.place);
        (rows[index].rank, rows[index].place, rows[index].tied) = (index + 1, place, tied);
    }
    rows
}
