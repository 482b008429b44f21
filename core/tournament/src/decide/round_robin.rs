//! The tables of a round robin, and the forfeits of those who drop.

use std::collections::BTreeSet;

use super::{Decision, ensure, results};
use crate::journal::fact::Fact;
use crate::model::round_robin::match_between;
use crate::{Event, MatchId, PlayerId, Refusal};

pub(super) fn begin_matches(event: &Event, matches: &[MatchId]) -> Decision {
    let robin = event.robin.as_ref().ok_or(Refusal::NotInThisMode)?;
    ensure(!matches.is_empty(), Refusal::NothingChanges)?;
    let mut busy: Vec<PlayerId> = robin.playing().flat_map(|table| table.id.players).collect();
    let mut taken: Vec<u32> = robin.playing().map(|table| table.table).collect();
    let mut facts = Vec::new();
    for &of in matches {
        ensure(results::playable(event, of)?.outcome.is_none(), Refusal::HasResult)?;
        ensure(of.players.iter().all(|player| !busy.contains(player)), Refusal::PlayerIsBusy)?;
        let table = event.entrants.free_table(of.players, &taken);
        busy.extend(of.players);
        taken.push(table);
        facts.push(Fact::MatchBegun { of, table });
    }
    Ok(facts)
}

pub(super) fn cancel_match(event: &Event, of: MatchId) -> Decision {
    let robin = event.robin.as_ref().ok_or(Refusal::NotInThisMode)?;
    let table = robin.begun.get(&of).ok_or(Refusal::NoSuchMatch)?;
    ensure(table.outcome.is_none(), Refusal::HasResult)?;
    Ok(vec![Fact::MatchCancelled(of)])
}

/// Adds the forfeits that these facts bring about or end. Only the matches of the players whom they
/// concern are looked at, so the table of an event from before there were forfeits stays as it is.
pub(super) fn with_forfeits(event: &Event, mut facts: Vec<Fact>) -> Decision {
    if event.robin.is_none() {
        return Ok(facts);
    }
    let (mut matches, listed) = (BTreeSet::new(), event.listed());
    for fact in &facts {
        match *fact {
            Fact::MatchCancelled(of) => _ = matches.insert(of),
            Fact::Dropped(player) | Fact::Returned(player) | Fact::Registered { player, .. } => {
                let others =
                    event.players().iter().filter(|p| p.id != player && listed[p.id.index()]);
                matches.extend(others.map(|other| match_between(player, other.id)));
            }
            _ => {}
        }
    }
    if matches.is_empty() {
        return Ok(facts);
    }
    let Event { entrants, robin: Some(mut robin), .. } = event.preview(&facts)? else {
        return Ok(facts);
    };
    for of in matches {
        let forfeited_to =
            robin.begun.get(&of).filter(|table| table.forfeit).and_then(|t| t.winner());
        if forfeited_to
            .and_then(|winner| of.opponent_of(winner))
            .is_some_and(|p| !entrants[p].dropped)
        {
            robin.cancel(of)?;
            facts.push(Fact::MatchCancelled(of));
        }
        let by = match of.players.map(|player| entrants[player].dropped) {
            [true, false] => of.players[0],
            [false, true] => of.players[1],
            _ => continue,
        };
        facts.extend(robin.is_owed(of, &entrants).then_some(Fact::Forfeited { of, by }));
    }
    Ok(facts)
}
