//! A player does not show up, and then does after all.

use super::{Decision, ensure, players, results};
use crate::journal::fact::Fact;
use crate::{Event, MatchId, Outcome, PlayerId, Refusal, Side};

pub(super) fn record(event: &Event, of: MatchId, side: Side) -> Decision {
    let player = of.players[side.index()];
    let concession = Some(event.settings.best_of.concession(side, 0));
    let mut facts = or_nothing(results::report(event, of, concession))?;
    if !event.entrants.known(player)?.dropped {
        facts.extend(players::drop_out(&event.preview(&facts)?, player, None)?);
    }
    ensure(!facts.is_empty(), Refusal::NothingChanges)?;
    Ok(facts)
}

/// A result for the match that a player missed shows that they are here, and so does clearing it to
/// let them play. A double loss does not, nor a correction after the next round is drawn.
pub(super) fn report_and_return(event: &Event, of: MatchId, outcome: Option<Outcome>) -> Decision {
    let is_here = event.is_current(of) && outcome != Some(Outcome::DoubleLoss);
    let Some(player) = of.players.into_iter().find(|&p| is_here && has_missed(event, of, p)) else {
        return results::report(event, of, outcome);
    };
    // Somebody else may have taken their place in a team since.
    if event.team_of(player).is_some() && event.entrants.teams.place_of(player).is_none() {
        return results::report(event, of, outcome);
    }
    let returned = [Fact::Returned(player)];
    let mut facts = or_nothing(results::report(&event.preview(&returned)?, of, outcome))?;
    facts.extend(returned);
    Ok(facts)
}

/// The entry of a no-show begins with the result. That of a concession begins with the drop.
fn has_missed(event: &Event, id: MatchId, player: PlayerId) -> bool {
    if event.player(player).is_none_or(|player| !player.dropped) {
        return false;
    }
    let entries = event.journal.in_force().map(|(_, entry)| &entry.facts);
    let drop = entries.filter(|facts| facts.contains(&Fact::Dropped(player))).last();
    matches!(drop.and_then(|facts| facts.first()), Some(Fact::Reported { of, .. }) if *of == id)
}

fn or_nothing(decision: Decision) -> Decision {
    if decision == Err(Refusal::NothingChanges) { Ok(Vec::new()) } else { decision }
}
