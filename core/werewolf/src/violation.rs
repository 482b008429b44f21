//! Why an action was refused.

use crate::{MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS, PlayerId, Role};

/// A refusal depends only on what the actor may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleViolation {
    #[error("this cannot be done in the current phase")]
    WrongPhase,
    #[error("there is no player {}", .0.0)]
    UnknownPlayer(PlayerId),
    #[error("there is no such seat")]
    UnknownSeat,
    #[error("the name is empty")]
    EmptyName,
    #[error("the name is longer than {MAX_NAME_LENGTH} characters")]
    NameTooLong,
    #[error("another player has this name")]
    DuplicateName,
    #[error("the game needs at least {MIN_PLAYERS} players")]
    TooFewPlayers,
    #[error("the game takes at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("there are {roles} roles for {players} players")]
    RoleCountMismatch { players: usize, roles: usize },
    #[error("the deal has no werewolf")]
    NoWerewolf,
    #[error("the werewolves must be fewer than the others")]
    TooManyWerewolves,
    #[error("the role {} can be dealt only once", .0.key())]
    DuplicateRole(Role),
    #[error("the dead cannot act")]
    ActorIsDead,
    #[error("the player cannot use this power now")]
    NotYourPower,
    #[error("the player has already acted")]
    AlreadyActed,
    #[error("the task takes {0} picks")]
    WrongNumberOfPicks(usize),
    #[error("somebody must be picked")]
    TargetRequired,
    #[error("the dead cannot be picked")]
    TargetIsDead,
    #[error("players cannot pick themselves for this")]
    TargetIsSelf,
    #[error("the same player was picked twice")]
    SameTargetTwice,
    #[error("werewolves do not attack werewolves")]
    TargetIsWerewolf,
    #[error("only tonight's victim can be healed")]
    TargetIsNotTheVictim,
    #[error("this potion is used up")]
    PotionUsed,
    #[error("the player is not in the game")]
    NotInGame,
    #[error("only the dead see everything, and only in ghost mode")]
    NoGhost,
}
