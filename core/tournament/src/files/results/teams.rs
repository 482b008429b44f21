//! The lines of a team draft. Who meets whom tells the teams.

use std::collections::{BTreeMap, BTreeSet};

use super::schedule::{Line, round_robin};
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::model::swiss::Table;
use crate::{MatchId, PlayerId, Reason, RoundId};

#[derive(Default)]
pub(crate) struct TeamLines {
    pub decider: Option<Line>,
    /// The opponent has taken the player's place.
    pub replacements: Vec<Line>,
}

impl TeamLines {
    pub(super) fn facts(&self, matches: &[Line]) -> Result<Vec<Fact>, ReadError> {
        let team_of = teams(matches, &self.replacements)?;
        let mut waiting: BTreeSet<PlayerId> =
            self.replacements.iter().filter_map(|line| line.opponent).collect();
        let first = |team| {
            let members = team_of.iter().filter(|it| *it.1 == team && !waiting.contains(it.0));
            members.map(|(&player, _)| player).collect()
        };
        let mut facts = vec![Fact::TeamsFormed(vec![first(0), first(1)]), Fact::RoundRobinBegun];
        let (mut matches, mut replacements) = (matches.to_vec(), self.replacements.clone());
        loop {
            let is_due = |line: &mut Line| line.players().all(|player| !waiting.contains(&player));
            round_robin(&matches.extract_if(.., is_due).collect::<Vec<_>>(), &mut facts);
            let is_done = |line: &Line| {
                !waiting.contains(&line.player)
                    && matches.iter().flat_map(Line::players).all(|other| other != line.player)
            };
            let Some(next) = replacements.iter().position(is_done) else { break };
            let Line { player: left, opponent, .. } = replacements.remove(next);
            let (player, team) = (opponent.unwrap_or(left), team_of[&left]);
            waiting.remove(&player);
            facts.push(Fact::Dropped(left));
            facts.push(Fact::JoinedTeam { player, team, replaces: Some(left) });
        }
        // A match can be entered only while both of its players are in.
        facts.sort_by_key(|fact| matches!(fact, Fact::Dropped(_)));
        if let Some(line) = replacements.first() {
            return Err(LineProblem::NotTwoTeams.at(line.number));
        }
        if let Some(line @ Line { player, opponent: Some(opponent), .. }) = self.decider {
            if team_of.get(&player).zip(team_of.get(&opponent)).is_none_or(|(a, b)| a == b) {
                return Err(LineProblem::NotTwoTeams.at(line.number));
            }
            let players = [player.max(opponent), player.min(opponent)];
            let of = MatchId { round: RoundId::RoundRobin, players };
            let outcome = line.seen_by(players[0]).outcome;
            facts.push(Fact::DeciderBegun(Table { number: 1, players, reason: Reason::Decider }));
            facts.extend(outcome.map(|_| Fact::Reported { of, outcome }));
        }
        Ok(facts)
    }
}

/// Where nothing else decides, the column of the players has the first team.
fn teams(matches: &[Line], replacements: &[Line]) -> Result<BTreeMap<PlayerId, usize>, ReadError> {
    let mut links: Vec<_> = matches.iter().map(|line| (line, 1)).collect();
    links.extend(replacements.iter().map(|line| (line, 0)));
    let mut team_of = BTreeMap::new();
    while !links.is_empty() {
        let is_linked = |link: &(&Line, _)| link.0.players().any(|it| team_of.contains_key(&it));
        let (line, across) = links.remove(links.iter().position(is_linked).unwrap_or(0));
        let Some(opponent) = line.opponent else { continue };
        let suggested = team_of.get(&opponent).map_or(0, |team| team ^ across);
        let team = *team_of.entry(line.player).or_insert(suggested);
        if *team_of.entry(opponent).or_insert(team ^ across) != team ^ across {
            return Err(LineProblem::NotTwoTeams.at(line.number));
        }
    }
    Ok(team_of)
}
