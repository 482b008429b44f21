//! Results and extra time.

use super::{Decision, cut, ensure};
use crate::journal::fact::Fact;
use crate::{Event, Match, MatchId, Outcome, PlayerId, Refusal, RoundId, limits};

pub(super) fn playable(event: &Event, id: MatchId) -> Result<Match, Refusal> {
    let table = event.find_match(id).ok_or(Refusal::NoSuchMatch)?;
    ensure(event.round_ids().contains(&id.round) || event.is_early(id), Refusal::RoundNotBegun)?;
    Ok(table)
}

pub(super) fn report(event: &Event, of: MatchId, outcome: Option<Outcome>) -> Decision {
    let table = playable(event, of)?;
    // A forfeit gives way to any result that was played, and cannot be cleared.
    let changes = if table.forfeit { outcome.is_some() } else { table.outcome != outcome };
    ensure(changes, Refusal::NothingChanges)?;
    match (outcome, of.round) {
        (Some(outcome), _) => {
            ensure(event.settings.best_of.allows(outcome), Refusal::ImpossibleScore)?;
            let may_draw = event.may_draw(of);
            ensure(may_draw || outcome.winner().is_some(), Refusal::NeedsWinner)?;
        }
        // Its players may be at other tables by now, so the match is unplayed again.
        (None, RoundId::RoundRobin) => return Ok(vec![Fact::MatchCancelled(of)]),
        (None, _) => {}
    }
    let mut facts = vec![Fact::Reported { of, outcome }];
    facts.extend(cut::concession_after(event, of, outcome)?);
    cut::with_dependent_results_cleared(event, facts)
}

pub(super) fn concession(
    event: &Event,
    of: MatchId,
    player: PlayerId,
    games_won: u8,
) -> Option<Fact> {
    let outcome = Some(event.settings.best_of.concession(of.side_of(player)?, games_won));
    Some(Fact::Reported { of, outcome })
}

pub(super) fn extend(event: &Event, of: MatchId, minutes: u32) -> Decision {
    let table = playable(event, of)?;
    ensure(table.extra_minutes != minutes, Refusal::NothingChanges)?;
    ensure(table.table > 0, Refusal::RoundNotBegun)?;
    ensure(minutes <= limits::CLOCK_MINUTES, Refusal::MinutesOutOfRange)?;
    Ok(vec![Fact::Extended { of, minutes }])
}

impl Event {
    /// A match of a bracket needs a winner, and so does the one that decides between two teams.
    pub fn may_draw(&self, id: MatchId) -> bool {
        !matches!(id.round, RoundId::Cut(_)) && !self.is_decider(id)
    }
}
