//! The day: a discussion, then a vote.

use crate::game::{Next, Outcome, Stage};
use crate::village::Village;
use crate::{Action, EventKind, PlayerId, RuleViolation};

/// A voter, and the target unless they abstain.
type Ballot = (PlayerId, Option<PlayerId>);

impl Village {
    pub fn by_day(&mut self, action: &Action) -> Outcome {
        let Action::EndDiscussion = action else { return Err(RuleViolation::WrongPhase) };
        self.announce(EventKind::VotingStarted);
        Ok(Stage::Vote { ballots: Vec::new() })
    }

    pub fn in_vote(&mut self, action: &Action, mut ballots: Vec<Ballot>) -> Outcome {
        match *action {
            Action::CastVote { voter, target } => {
                self.check_actor(voter)?;
                target.map_or(Ok(()), |id| self.check_target(id))?;
                ballots.retain(|(earlier, _)| *earlier != voter);
                ballots.push((voter, target));
                Ok(self.collect(ballots))
            }
            Action::ShowOfHands(verdict) => {
                verdict.map_or(Ok(()), |id| self.check_target(id))?;
                Ok(self.carry_out(verdict))
            }
            Action::PhaseTimeout => Ok(self.resolve(&ballots)),
            _ => Err(RuleViolation::WrongPhase),
        }
    }

    pub fn collect(&mut self, ballots: Vec<Ballot>) -> Stage {
        if ballots.len() < self.living().len() {
            Stage::Vote { ballots }
        } else {
            self.resolve(&ballots)
        }
    }

    fn resolve(&mut self, ballots: &[Ballot]) -> Stage {
        let votes: Vec<_> = ballots.iter().filter_map(|(_, target)| *target).collect();
        let counts = self.count(&votes);
        let verdict = sole_leader(&counts);
        self.announce(EventKind::VotesCounted(counts));
        self.carry_out(verdict)
    }

    fn carry_out(&mut self, verdict: Option<PlayerId>) -> Stage {
        if verdict.is_none() {
            self.announce(EventKind::VoteTied);
        }
        let dying = verdict.map(|player| self.eliminate(player)).unwrap_or_default();
        self.go_on(dying, Next::Night)
    }

    /// Most votes first, then in seat order: the order of casting must not show.
    pub fn count(&self, votes: &[PlayerId]) -> Vec<(PlayerId, usize)> {
        let mut counts: Vec<(PlayerId, usize)> = Vec::new();
        for candidate in self.who(&|p| votes.contains(&p.id)) {
            let count = votes.iter().filter(|vote| **vote == candidate).count();
            counts.insert(counts.partition_point(|other| other.1 >= count), (candidate, count));
        }
        counts
    }
}

pub(crate) fn sole_leader(counts: &[(PlayerId, usize)]) -> Option<PlayerId> {
    match counts {
        [(_, first), (_, second), ..] if first == second => None,
        _ => counts.first().map(|(leader, _)| *leader),
    }
}
