//! The matches of a results CSV, each once and free of contradictions.

use std::collections::{BTreeMap, BTreeSet};

use super::field::Field;
use super::seats::Seats;
use super::teams::TeamLines;
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::model::round_robin::match_between;
use crate::model::swiss::Table;
use crate::{
    Bye, ByeReason, Id, MatchId, Outcome, PlayerId, Reason, Record, Refusal, RoundId, Side, limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Swiss,
    Cut,
    RoundRobin,
}

/// A match, or without an opponent [`Outcome::BYE`] or [`Outcome::MISSED`].
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub number: usize,
    pub player: PlayerId,
    pub opponent: Option<PlayerId>,
    pub outcome: Option<Outcome>,
    /// In a round robin: the loser has dropped.
    pub forfeit: bool,
}

impl Line {
    pub(crate) fn alone(player: PlayerId, outcome: Outcome) -> Self {
        Self { number: 0, player, opponent: None, outcome: Some(outcome), forfeit: false }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [Some(self.player), self.opponent].into_iter().flatten()
    }

    pub(super) fn is_bye(&self) -> bool {
        self.opponent.is_none() && self.outcome == Some(Outcome::BYE)
    }

    pub(super) fn seen_by(self, player: PlayerId) -> Self {
        if player == self.player {
            return self;
        }
        let outcome = self.outcome.map(|outcome| outcome.seen_from(Side::Second));
        Self { player, opponent: Some(self.player), outcome, ..self }
    }
}

/// The lines of each round, by the round's number in the file.
pub(crate) type Rounds = BTreeMap<usize, Vec<Line>>;

#[derive(Default)]
pub(crate) struct Schedule {
    pub swiss: Rounds,
    pub cut: Rounds,
    /// One round, numbered 0.
    robin: Rounds,
    pub is_round_robin: bool,
    /// If the round robin is a team draft.
    pub teams: Option<TeamLines>,
    /// Players who are in the event whether or not they are in its last round.
    pub waiting: BTreeSet<PlayerId>,
    pub seats: Seats,
    /// Of an evening without matches: each with its line.
    records: BTreeMap<PlayerId, (Record, usize)>,
    /// Where in its round each player's line is: by stage, round and player. In a round robin the
    /// opponent stands for the round.
    seen: BTreeMap<(u8, usize, PlayerId), usize>,
}

impl Schedule {
    pub(crate) fn enter_stage(
        &mut self,
        stage: Stage,
        players: usize,
        is_played: bool,
    ) -> Result<(), LineProblem> {
        self.is_round_robin |= stage == Stage::RoundRobin;
        let limit = limits::ROUND_ROBIN_PLAYERS;
        let has_rounds = !self.swiss.is_empty() || !self.cut.is_empty();
        match self.is_round_robin {
            _ if is_played && !self.records.is_empty() => Err(LineProblem::MixedStages),
            true if has_rounds || is_played && stage != Stage::RoundRobin => {
                Err(LineProblem::MixedStages)
            }
            true if players > limit => Err(LineProblem::Refused(Refusal::TooManyPlayers { limit })),
            _ => Ok(()),
        }
    }

    pub(crate) fn add(
        &mut self,
        stage: Stage,
        round: usize,
        line: Line,
        field: &Field,
    ) -> Result<(), LineProblem> {
        let rounds = match stage {
            Stage::Swiss => &mut self.swiss,
            Stage::Cut => &mut self.cut,
            Stage::RoundRobin => &mut self.robin,
        };
        let lines = rounds.entry(round).or_default();
        let key = |player| match line.seen_by(player).opponent {
            Some(opponent) if stage == Stage::RoundRobin => (stage as u8, opponent.index(), player),
            _ => (stage as u8, round, player),
        };
        let known = line.players().find_map(|player| Some((player, *self.seen.get(&key(player))?)));
        let Some((player, position)) = known else {
            self.seen.extend(line.players().map(|player| (key(player), lines.len())));
            lines.push(line);
            return Ok(());
        };
        let (first, again) = (lines[position].seen_by(player), line.seen_by(player));
        let other = first.number;
        if first.opponent != again.opponent {
            return Err(LineProblem::TwoTables { name: field.name(player), other });
        }
        match (first.outcome, again.outcome) {
            (Some(a), Some(b)) if a != b => return Err(LineProblem::TwoResults { other }),
            (None, Some(_)) => lines[position] = line.seen_by(lines[position].player),
            _ => lines[position].forfeit |= line.forfeit,
        }
        Ok(())
    }

    pub(crate) fn add_record(
        &mut self,
        player: PlayerId,
        record: Record,
        line: usize,
        field: &Field,
    ) -> Result<(), LineProblem> {
        match self.records.insert(player, (record, line)) {
            Some((_, other)) => Err(LineProblem::TwoRecords { name: field.name(player), other }),
            None if self.seen.is_empty() => Ok(()),
            None => Err(LineProblem::MixedStages),
        }
    }

    /// Swiss rounds count from 1 without a gap. The cut may count on from there.
    pub(super) fn check_rounds(&self) -> Result<(), ReadError> {
        let gap = self.swiss.iter().zip(1..).find(|&((&round, _), expected)| round != expected);
        gap.map_or(Ok(()), |((_, lines), round)| {
            Err(LineProblem::MissingRound(round).at(lines[0].number))
        })
    }

    pub(super) fn renumber(&mut self, ids: &[PlayerId]) {
        let stages = [&mut self.swiss, &mut self.cut, &mut self.robin];
        let lines = stages.into_iter().flat_map(|rounds| rounds.values_mut().flatten());
        let of_teams = self.teams.iter_mut();
        for line in
            lines.chain(of_teams.flat_map(|it| it.replacements.iter_mut().chain(&mut it.decider)))
        {
            line.player = ids[line.player.index()];
            line.opponent = line.opponent.map(|opponent| ids[opponent.index()]);
        }
        self.seats.renumber(ids);
        self.records = self.records.iter().map(|(player, &it)| (ids[player.index()], it)).collect();
        self.waiting = BTreeSet::from_iter(self.waiting.iter().map(|player| ids[player.index()]));
    }

    pub(super) fn is_team_draft(&self) -> bool {
        self.teams.is_some() && !self.robin.is_empty()
    }

    /// Everything but the cut.
    pub(super) fn facts(&self, players: usize) -> Result<Vec<Fact>, ReadError> {
        let records = self.records.iter();
        let mut facts: Vec<Fact> =
            records.map(|(&player, &(record, _))| Fact::FinalRecord { player, record }).collect();
        if self.swiss.is_empty() {
            facts.extend(self.seats.beginning_with(0).map(Fact::Seated));
        }
        for (&round, lines) in &self.swiss {
            facts.extend(self.seats.beginning_with(round).map(Fact::Seated));
            swiss_round(round, lines, &mut facts);
        }
        if let Some(last) = self.swiss.values().next_back() {
            let mut present = self.waiting.clone();
            present.extend(last.iter().chain(self.cut.values().flatten()).flat_map(Line::players));
            let absent = (0..players).map(PlayerId::at).filter(|player| !present.contains(player));
            facts.extend(absent.map(Fact::Dropped));
        }
        for lines in self.robin.values() {
            if let Some(teams) = &self.teams {
                facts.extend(teams.facts(lines)?);
            } else {
                facts.push(Fact::RoundRobinBegun);
                round_robin(lines, &mut facts);
            }
        }
        Ok(facts)
    }
}

pub(super) fn round_robin(lines: &[Line], facts: &mut Vec<Fact>) {
    let mut dropped = BTreeSet::new();
    for line in lines {
        let Some(of) = line.opponent.map(|other| match_between(line.player, other)) else {
            continue;
        };
        let Some(outcome) = line.seen_by(of.players[0]).outcome else { continue };
        match outcome.winner().filter(|_| line.forfeit) {
            Some(winner) => {
                let by = of.players[1 - winner.index()];
                dropped.insert(by);
                facts.push(Fact::Forfeited { of, by });
            }
            None => facts.push(Fact::Reported { of, outcome: Some(outcome) }),
        }
    }
    facts.extend(dropped.into_iter().map(Fact::Dropped));
}

fn swiss_round(round: usize, lines: &[Line], facts: &mut Vec<Fact>) {
    let (mut tables, mut byes, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for &line @ Line { player, opponent, outcome, .. } in lines {
        if let Some(opponent) = opponent {
            let (number, players) = (tables.len() as u32 + 1, [player, opponent]);
            tables.push(Table { number, players, reason: Reason::Imported });
            let of = MatchId { round: RoundId::Swiss(round), players };
            results.extend(outcome.map(|_| Fact::Reported { of, outcome }));
        } else if line.is_bye() {
            byes.push(Bye { player, reason: ByeReason::Imported });
        } else {
            results.push(Fact::RoundMissed { round, player, as_bye: false });
        }
    }
    // Nobody has judged this pairing, and `false` would tell of a search that gave up.
    facts.push(Fact::RoundDrawn { seed: Id::default(), tables, byes, proven_best: true });
    facts.append(&mut results);
}
