//! The matches of a results CSV, each once and free of contradictions.

use std::collections::{BTreeMap, BTreeSet};

use super::field::Field;
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::{Fact, Table};
use crate::model::round_robin::match_between;
use crate::{
    Bye, ByeReason, Id, MatchId, Outcome, PlayerId, Reason, Refusal, RoundId, Side, limits, order,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Swiss,
    Cut,
    RoundRobin,
}

/// A match, or without an opponent [`Outcome::BYE`] or [`Outcome::MISSED`].
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub number: usize,
    pub player: PlayerId,
    pub opponent: Option<PlayerId>,
    pub outcome: Option<Outcome>,
}

impl Line {
    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [Some(self.player), self.opponent].into_iter().flatten()
    }

    pub(super) fn is_bye(&self) -> bool {
        self.opponent.is_none() && self.outcome == Some(Outcome::BYE)
    }

    fn seen_by(self, player: PlayerId) -> Self {
        if player == self.player {
            return self;
        }
        let outcome = self.outcome.map(|outcome| outcome.seen_from(Side::Second));
        Self { player, opponent: Some(self.player), outcome, ..self }
    }
}

/// The lines of each round, by the round's number in the file.
pub(super) type Rounds = BTreeMap<usize, Vec<Line>>;

#[derive(Default)]
pub(super) struct Schedule {
    pub swiss: Rounds,
    pub cut: Rounds,
    /// One round, numbered 0.
    robin: Rounds,
    pub is_round_robin: bool,
    /// Players who are in the event whether or not they are in its last round.
    pub waiting: BTreeSet<PlayerId>,
    /// Where in its round each player's line is: by stage, round and player. In a round robin the
    /// opponent stands for the round.
    seen: BTreeMap<(u8, usize, PlayerId), usize>,
}

impl Schedule {
    pub(super) fn enter_stage(
        &mut self,
        stage: Stage,
        players: usize,
        is_played: bool,
    ) -> Result<(), LineProblem> {
        self.is_round_robin |= stage == Stage::RoundRobin;
        let limit = limits::ROUND_ROBIN_PLAYERS;
        let has_rounds = !self.swiss.is_empty() || !self.cut.is_empty();
        match self.is_round_robin {
            true if has_rounds || is_played && stage != Stage::RoundRobin => {
                Err(LineProblem::MixedStages)
            }
            true if players > limit => Err(LineProblem::Refused(Refusal::TooManyPlayers { limit })),
            _ => Ok(()),
        }
    }

    pub(super) fn add(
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
            _ => {}
        }
        Ok(())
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
        for line in stages.into_iter().flat_map(|rounds| rounds.values_mut().flatten()) {
            line.player = ids[line.player.index()];
            line.opponent = line.opponent.map(|opponent| ids[opponent.index()]);
        }
        self.waiting = order::set(self.waiting.iter().map(|player| ids[player.index()]));
    }

    /// Everything but the cut.
    pub(super) fn facts(&self, players: usize) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (&round, lines) in &self.swiss {
            swiss_round(round, lines, &mut facts);
        }
        if let Some(last) = self.swiss.values().next_back() {
            let mut present = self.waiting.clone();
            present.extend(last.iter().chain(self.cut.values().flatten()).flat_map(Line::players));
            let absent = (0..players).map(PlayerId::at).filter(|player| !present.contains(player));
            facts.extend(absent.map(Fact::Dropped));
        }
        for lines in self.robin.values() {
            facts.push(Fact::RoundRobinBegun);
            facts.extend(lines.iter().filter_map(|line| {
                let of = match_between(line.player, line.opponent?);
                Some(Fact::Reported { of, outcome: Some(line.seen_by(of.players[0]).outcome?) })
            }));
        }
        facts
    }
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
