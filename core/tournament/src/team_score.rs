//! How a team draft stands.

use crate::model::round_robin::match_between;
use crate::{Event, Match, MatchId, Mode, Outcome, PlayerId, Reason, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScore {
    /// The odd seats, and the even ones.
    pub teams: [Vec<PlayerId>; 2],
    /// Forfeits count, and so does the deciding match of level teams.
    pub wins: [usize; 2],
    /// Matches without a result.
    pub left: usize,
    /// A row for each member of the first team, with a cell for each of the second. A cell is empty
    /// where both have dropped.
    pub grid: Vec<Vec<Option<TeamMatch>>>,
    pub decider: Option<TeamMatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamMatch {
    pub table: Match,
    /// Seen from the first team.
    pub outcome: Option<Outcome>,
}

impl TeamScore {
    /// The team that is ahead.
    pub fn leader(&self) -> Option<usize> {
        (0..2).find(|&team| self.wins[team] > self.wins[1 - team])
    }

    /// The team that can no longer be caught.
    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&team| self.wins[team] > self.wins[1 - team] + self.left)
    }

    /// Whether one more win decides it for that team.
    pub fn needs_one_win(&self, team: usize) -> bool {
        self.winner().is_none()
            && self.left > 0
            && self.wins[team] + 1 > self.wins[1 - team] + self.left - 1
    }

    /// All is played, and the teams may draw or play a deciding match.
    pub fn is_tied(&self) -> bool {
        self.left == 0 && self.leader().is_none()
    }

    /// The wins that take the draft whatever else happens.
    pub fn wins_needed(&self) -> usize {
        self.teams[0].len() * self.teams[1].len() / 2 + 1
    }
}

impl Event {
    /// The two teams of a team draft. Until play begins, they follow the seats.
    pub fn line_up(&self) -> Option<[Vec<PlayerId>; 2]> {
        match self.teams() {
            _ if self.settings.mode != Mode::TeamDraft => None,
            [odd, even] if self.has_started() => Some([odd.clone(), even.clone()]),
            _ => {
                let seats = self.seats().concat();
                Some([0, 1].map(|first| seats.iter().copied().skip(first).step_by(2).collect()))
            }
        }
    }

    /// In a team draft; also for a player who has been replaced.
    pub fn team_of(&self, player: PlayerId) -> Option<usize> {
        let seated = self.line_up()?.iter().position(|team| team.contains(&player));
        if self.has_started() { self.entrants.teams.team_of(player) } else { seated }
    }

    pub fn is_decider(&self, id: MatchId) -> bool {
        let table = self.robin.as_ref().and_then(|robin| robin.begun.get(&id));
        table.is_some_and(|table| table.reason == Reason::Decider)
    }

    /// Once a team draft has begun.
    pub fn team_score(&self) -> Option<TeamScore> {
        let (robin, teams) = (self.robin.as_ref()?, self.line_up()?);
        let seen_from_first = |table: Match| {
            let is_first = self.entrants.teams.team_of(table.id.players[0]) == Some(0);
            let side = if is_first { Side::First } else { Side::Second };
            TeamMatch { table, outcome: table.outcome.map(|outcome| outcome.seen_from(side)) }
        };
        let cell = |id| {
            let begun = robin.between_places(id, &self.entrants).copied();
            begun.or_else(|| robin.find(id, &self.entrants)).map(seen_from_first)
        };
        let row = |&a| teams[1].iter().map(|&b| cell(match_between(a, b))).collect();
        let grid: Vec<Vec<_>> = teams[0].iter().map(row).collect();
        let decider = robin.decider().copied().map(seen_from_first);
        let (mut wins, mut left) = ([0; 2], 0);
        for (cell, is_decider) in
            grid.iter().flatten().map(|cell| (cell, false)).chain([(&decider, true)])
        {
            match cell.map(|cell| cell.outcome) {
                // A correction may have ended the tie that it was played for.
                _ if is_decider && (left > 0 || wins[0] != wins[1]) => {}
                Some(Some(outcome)) => outcome.winner().iter().for_each(|s| wins[s.index()] += 1),
                Some(None) => left += 1,
                None => {}
            }
        }
        Some(TeamScore { teams, wins, left, grid, decider })
    }

    /// The two teams whose ratings add up most alike. Among equals, the seats as they are.
    pub fn even_teams(&self, rating: impl Fn(PlayerId) -> i32) -> Vec<Vec<PlayerId>> {
        let players = self.line_up().unwrap_or_default().concat();
        let split = |first: u32| {
            let members = |is_first: bool| {
                let chosen =
                    players.iter().zip(0..).filter(|(_, at)| (first >> at & 1 == 1) == is_first);
                chosen.map(|(&player, _)| player).collect::<Vec<_>>()
            };
            vec![members(true), members(false)]
        };
        let gap = |teams: &Vec<Vec<PlayerId>>| {
            let sum = |team: usize| teams[team].iter().map(|&p| i64::from(rating(p))).sum::<i64>();
            sum(0).abs_diff(sum(1))
        };
        // More than eight are refused by the command, so any split of them will do.
        if players.len() > 8 {
            return self.line_up().unwrap_or_default().into();
        }
        let is_half = |first: &u32| first.count_ones() as usize == players.len().div_ceil(2);
        (0..1 << players.len()).filter(is_half).map(split).min_by_key(gap).unwrap_or_default()
    }
}
