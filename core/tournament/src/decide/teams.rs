//! A team draft: its line-up, latecomers, and the deciding match.

use super::{Decision, ensure, seats};
use crate::journal::fact::Fact;
use crate::model::swiss::Table;
use crate::model::teams::Teams;
use crate::{Event, PlayerId, Reason, Refusal};

pub(super) fn check_size(players: usize) -> Result<(), Refusal> {
    let fits = players.is_multiple_of(2) && Teams::SIZES.contains(&(players / 2));
    ensure(fits, Refusal::TeamSizes { players })
}

/// Until play begins the teams are the seats, so forming them means seating them alternately.
pub(super) fn seat(event: &Event, teams: &[Vec<PlayerId>]) -> Decision {
    let players = event.active().count();
    check_size(players)?;
    let is_half = |team: &Vec<PlayerId>| {
        team.len() == players / 2 && team.iter().all(|&player| !event.entrants[player].dropped)
    };
    ensure(teams.len() == 2 && teams.iter().all(is_half), Refusal::TeamSizes { players })?;
    let seats: Vec<PlayerId> = teams[0].iter().zip(&teams[1]).flat_map(|(&a, &b)| [a, b]).collect();
    ensure(event.seats().concat() != seats, Refusal::NothingChanges)?;
    Ok(vec![seats::first_seating(vec![seats])])
}

pub(super) fn begin(event: &Event) -> Decision {
    let teams = event.line_up().unwrap_or_default();
    check_size(teams.concat().len())?;
    Ok(vec![Fact::TeamsFormed(teams.into()), Fact::RoundRobinBegun])
}

/// A latecomer takes over the remaining matches of a member who has dropped. Otherwise they join
/// the smaller team: both teams still play the same number of matches.
pub(super) fn arrive(event: &Event, player: PlayerId) -> Decision {
    let teams = &event.entrants.teams;
    let Some(robin) = event.robin.as_ref().filter(|robin| robin.by_teams) else {
        return Ok(Vec::new());
    };
    if teams.place_of(player).is_some() {
        return Ok(Vec::new());
    }
    ensure(teams.team_of(player).is_none(), Refusal::TeamsAreFull)?;
    let forfeits = |left: PlayerId| {
        let lost = robin.begun.values().filter(move |t| t.forfeit && t.winner() != Some(left));
        lost.filter(move |table| table.id.side_of(left).is_some())
    };
    let has_left =
        |&member: &PlayerId| event.entrants[member].dropped && forfeits(member).count() > 0;
    let mut teams = teams.members.iter().enumerate();
    let vacant = teams
        .clone()
        .find_map(|(team, members)| Some((team, members.iter().copied().find(has_left)?)));
    if let Some((team, left)) = vacant {
        let joined = Fact::JoinedTeam { player, team, replaces: Some(left) };
        return Ok([joined]
            .into_iter()
            .chain(forfeits(left).map(|t| Fact::MatchCancelled(t.id)))
            .collect());
    }
    let smallest = teams.clone().map(|(_, members)| members.len()).min().unwrap_or(0);
    let team = teams.position(|(_, members)| members.len() == smallest).unwrap_or(0);
    ensure(smallest < *Teams::SIZES.end(), Refusal::TeamsAreFull)?;
    Ok(vec![Fact::JoinedTeam { player, team, replaces: None }])
}

pub(super) fn begin_decider(event: &Event, players: [PlayerId; 2]) -> Decision {
    let score = event.team_score().ok_or(Refusal::NotInThisMode)?;
    for player in players {
        ensure(!event.entrants.known(player)?.dropped, Refusal::AlreadyDropped)?;
    }
    let [a, b] = players.map(|player| event.team_of(player));
    let are_opponents = a.zip(b).is_some_and(|(a, b)| a != b);
    ensure(score.is_tied() && score.decider.is_none() && are_opponents, Refusal::TeamsNotLevel)?;
    let number = event.entrants.free_table(players, &[]);
    Ok(vec![Fact::DeciderBegun(Table { number, players, reason: Reason::Decider })])
}
