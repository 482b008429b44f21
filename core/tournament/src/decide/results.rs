//! Results, extra time, and the tables of a round robin.

use super::{Decision, ensure};
use crate::journal::fact::Fact;
use crate::{Event, Match, MatchId, Outcome, PlayerId, Refusal, RoundId, Side, limits};

impl Event {
    fn playable(&self, id: MatchId) -> Result<Match, Refusal> {
        let table = self.find_match(id).ok_or(Refusal::NoSuchMatch)?;
        ensure(self.round_ids().contains(&id.round), Refusal::RoundNotBegun)?;
        Ok(table)
    }

    pub(super) fn decide_result(&self, of: MatchId, outcome: Option<Outcome>) -> Decision {
        ensure(self.playable(of)?.outcome != outcome, Refusal::NothingChanges)?;
        match (outcome, of.round) {
            (Some(outcome), round) => {
                ensure(self.settings.best_of.allows(outcome), Refusal::ImpossibleScore)?;
                let may_draw = !matches!(round, RoundId::Cut(_));
                ensure(may_draw || outcome.winner().is_some(), Refusal::NeedsWinner)?;
            }
            // Its players may be at other tables by now, so the match is unplayed again.
            (None, RoundId::RoundRobin) => return Ok(vec![Fact::MatchCancelled(of)]),
            (None, _) => {}
        }
        let mut facts = vec![Fact::Reported { of, outcome }];
        facts.extend(self.concession_after(of, outcome)?);
        self.with_dependent_results_cleared(facts)
    }

    pub(super) fn concession(&self, of: MatchId, player: PlayerId) -> Option<Fact> {
        let outcome = Some(self.settings.best_of.concession(of.side_of(player)?));
        Some(Fact::Reported { of, outcome })
    }

    pub(super) fn decide_no_show(&self, of: MatchId, side: Side) -> Decision {
        let player = of.players[side.index()];
        let mut facts = match self.decide_result(of, Some(self.settings.best_of.concession(side))) {
            Err(Refusal::NothingChanges) => Vec::new(),
            decision => decision?,
        };
        if !self.known(player)?.dropped {
            facts.extend(self.preview(&facts)?.decide_drop(player, false)?);
        }
        ensure(!facts.is_empty(), Refusal::NothingChanges)?;
        Ok(facts)
    }

    pub(super) fn decide_extension(&self, of: MatchId, minutes: u32) -> Decision {
        let table = self.playable(of)?;
        ensure(table.extra_minutes != minutes, Refusal::NothingChanges)?;
        ensure(table.table > 0, Refusal::RoundNotBegun)?;
        ensure(minutes <= limits::CLOCK_MINUTES, Refusal::MinutesOutOfRange)?;
        Ok(vec![Fact::Extended { of, minutes }])
    }

    pub(super) fn decide_begin(&self, matches: &[MatchId]) -> Decision {
        let robin = self.robin.as_ref().ok_or(Refusal::NotInThisMode)?;
        ensure(!matches.is_empty(), Refusal::NothingChanges)?;
        let mut busy: Vec<PlayerId> = robin.playing().flat_map(|table| table.id.players).collect();
        let mut taken: Vec<u32> = robin.playing().map(|table| table.table).collect();
        let mut facts = Vec::new();
        for &of in matches {
            ensure(self.playable(of)?.outcome.is_none(), Refusal::HasResult)?;
            ensure(of.players.iter().all(|player| !busy.contains(player)), Refusal::PlayerIsBusy)?;
            let table = self.free_table(of.players, &taken);
            busy.extend(of.players);
            taken.push(table);
            facts.push(Fact::MatchBegun { of, table });
        }
        Ok(facts)
    }

    pub(super) fn decide_cancel(&self, of: MatchId) -> Decision {
        let robin = self.robin.as_ref().ok_or(Refusal::NotInThisMode)?;
        let table = robin.begun.get(&of).ok_or(Refusal::NoSuchMatch)?;
        ensure(table.outcome.is_none(), Refusal::HasResult)?;
        Ok(vec![Fact::MatchCancelled(of)])
    }
}
