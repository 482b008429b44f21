//! Players who leave or need something special.

use super::{Decision, cut, ensure, results, teams};
use crate::journal::fact::Fact;
use crate::{Event, Match, Mode, PlayerId, Refusal, RoundId, limits};

/// `concede` holds the games won by a player who concedes; without it they leave after the match.
pub(super) fn drop_out(event: &Event, player: PlayerId, concede: Option<u8>) -> Decision {
    let is_possible = |won| won < event.settings.best_of.wins_needed();
    ensure(concede.is_none_or(is_possible), Refusal::ImpossibleScore)?;
    ensure(!event.entrants.known(player)?.dropped, Refusal::AlreadyDropped)?;
    let mut facts = vec![Fact::Dropped(player)];
    if event.cut.is_some() {
        facts.extend(cut::leave(event, player, concede));
        return cut::with_dependent_results_cleared(event, facts);
    }
    if let Some((table, games_won)) = event.open_match_of(player).zip(concede) {
        facts.extend(results::concession(event, table.id, player, games_won));
    }
    Ok(facts)
}

pub(super) fn award_byes(event: &Event, player: PlayerId, rounds: usize) -> Decision {
    ensure(event.settings.mode.is_swiss(), Refusal::NotInThisMode)?;
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    ensure(!event.entrants.known(player)?.dropped, Refusal::AlreadyDropped)?;
    let (drawn, planned) = (event.pod_round(event.entrants[player].pod), event.settings.rounds);
    ensure(rounds <= planned.saturating_sub(drawn), Refusal::AllRoundsPlayed { rounds: planned })?;
    let starts_next = rounds == 0 || event.entrants.known(player)?.has_awarded_bye(drawn + 1);
    ensure(rounds != event.awarded_byes(player) || !starts_next, Refusal::NothingChanges)?;
    let through = if rounds == 0 { 0 } else { drawn + rounds };
    Ok(vec![Fact::ByesAwarded { player, through }])
}

pub(super) fn fix_table(event: &Event, player: PlayerId, table: Option<u32>) -> Decision {
    ensure(event.entrants.known(player)?.fixed_table != table, Refusal::NothingChanges)?;
    let mut facts = vec![Fact::TableFixed { player, table }];
    if let Some(table) = table {
        ensure((1..=limits::TABLE_NUMBER).contains(&table), Refusal::TableOutOfRange)?;
        let is_taken = event.players().iter().any(|p| !p.dropped && p.fixed_table == Some(table));
        ensure(!is_taken, Refusal::TableIsTaken { table })?;
        let is_drawn = |m: Match| matches!(m.id.round, RoundId::Swiss(_)) && !event.is_early(m.id);
        if event.open_match_of(player).is_some_and(is_drawn) {
            facts.push(Fact::TableMoved { player, table });
        }
    }
    Ok(facts)
}

pub(super) fn form_teams(event: &Event, teams: Vec<Vec<PlayerId>>) -> Decision {
    ensure(!event.has_started(), Refusal::AlreadyStarted)?;
    ensure(teams.iter().all(|team| team.len() >= 2), Refusal::TooFewPlayers)?;
    teams.iter().flatten().try_for_each(|&player| event.entrants.known(player).map(drop))?;
    event.entrants.are_each_in_one(&teams).map_err(|_| Refusal::InTwoTeams)?;
    if event.settings.mode == Mode::TeamDraft {
        return teams::seat(event, &teams);
    }
    ensure(event.teams() != teams, Refusal::NothingChanges)?;
    Ok(vec![Fact::TeamsFormed(teams)])
}

impl Event {
    /// For how many of the next rounds a player has an awarded bye.
    pub fn awarded_byes(&self, player: PlayerId) -> usize {
        self.player(player).map_or(0, |player| player.byes_ahead(self.pod_round(player.pod)))
    }
}
