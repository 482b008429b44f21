//! Which roles make a game, and who gets them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Faction, Role, RuleViolation};

pub const MIN_PLAYERS: usize = 5;
pub const MAX_PLAYERS: usize = 20;

/// One werewolf for every four players, one seer, and villagers.
pub fn suggest_roles(players: usize) -> Result<Vec<Role>, RuleViolation> {
    check_player_count(players)?;
    let mut roles = vec![Role::Werewolf; players / 4];
    roles.push(Role::Seer);
    roles.resize(players, Role::Villager);
    Ok(roles)
}

/// Whether a game of so many players would start with these roles.
pub fn check_roles(players: usize, roles: &[Role]) -> Result<(), RuleViolation> {
    check_player_count(players)?;
    if roles.len() != players {
        return Err(RuleViolation::RoleCountMismatch { players, roles: roles.len() });
    }
    let wolves = roles.iter().filter(|role| role.faction() == Faction::Werewolves).count();
    check_wolf_count(players, wolves)?;
    let is_doubled = |role: &Role| role.behaviour().is_unique() && copies(roles, *role) > 1;
    Role::ALL.into_iter().find(is_doubled).map_or(Ok(()), |r| Err(RuleViolation::DuplicateRole(r)))
}

pub(crate) fn check_player_count(players: usize) -> Result<(), RuleViolation> {
    match players {
        ..MIN_PLAYERS => Err(RuleViolation::TooFewPlayers),
        MIN_PLAYERS..=MAX_PLAYERS => Ok(()),
        _ => Err(RuleViolation::TooManyPlayers),
    }
}

pub(crate) fn check_wolf_count(players: usize, wolves: usize) -> Result<(), RuleViolation> {
    match wolves {
        0 => Err(RuleViolation::NoWerewolf),
        _ if wolves >= players.saturating_sub(wolves) => Err(RuleViolation::TooManyWerewolves),
        _ => Ok(()),
    }
}

fn copies(roles: &[Role], role: Role) -> usize {
    roles.iter().filter(|other| **other == role).count()
}

/// The roles in the order of [`Role::ALL`].
pub(crate) fn sorted(roles: &[Role]) -> Vec<Role> {
    Role::ALL.into_iter().flat_map(|role| std::iter::repeat_n(role, copies(roles, role))).collect()
}

/// Saves depend on this never changing, so the shuffle is spelled out: libraries change theirs.
pub(crate) fn deal(roles: &[Role], seed: u64) -> Vec<Role> {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    let mut cards = sorted(roles);
    for last in (1..cards.len()).rev() {
        let other = (u128::from(stream.next_u64()) * (last as u128 + 1)) >> 64;
        cards.swap(last, other as usize);
    }
    cards
}
