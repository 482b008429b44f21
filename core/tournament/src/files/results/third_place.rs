//! The match for third place, which is no part of the tree. It is known by its players, whether the
//! file lists it in the final's round or in a round of its own.

use super::schedule::Line;
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::{Event, PlayerId, Settings};

/// Takes the match between the losers of the semifinals out of the cut's rounds.
pub(super) fn take(rounds: &mut Vec<Vec<Line>>) -> Option<Line> {
    let loser = |line: &Line| line.players().nth(1 - line.outcome?.winner()?.index());
    let (round, position) = (1..rounds.len()).find_map(|after| {
        let losers: Vec<PlayerId> = rounds[after - 1].iter().filter_map(loser).collect();
        let is_theirs = |line: &Line| {
            losers.len() == 2 && line.players().filter(|p| losers.contains(p)).count() == 2
        };
        (after..rounds.len())
            .find_map(|round| Some((round, rounds[round].iter().position(is_theirs)?)))
    })?;
    let line = rounds[round].remove(position);
    rounds.retain(|lines| !lines.is_empty());
    Some(line)
}

/// Adds that match to the facts of the tree.
pub(super) fn add(event: &Event, mut facts: Vec<Fact>, line: Line) -> Result<Vec<Fact>, ReadError> {
    let misfit = || LineProblem::OffTheBracket.at(line.number);
    let settings = event.preview(&facts).map_err(|_| misfit())?.settings;
    facts.push(Fact::Configured(Box::new(Settings { third_place: true, ..settings })));
    let bracket =
        event.preview(&facts).ok().and_then(|trial| trial.bracket()).ok_or_else(misfit)?;
    let table =
        bracket.third_place.filter(|table| line.players().all(|p| table.id.side_of(p).is_some()));
    let of = table.ok_or_else(misfit)?.id;
    if let Some(outcome) = line.seen_by(of.players[0]).outcome {
        facts.extend((bracket.begun..bracket.rounds.len()).map(|_| Fact::CutRoundBegun));
        facts.push(Fact::Reported { of, outcome: Some(outcome) });
    }
    Ok(facts)
}
