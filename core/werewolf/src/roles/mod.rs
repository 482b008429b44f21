//! The roles. Each holds its own behaviour; the state machine only calls the hooks below.

mod cupid;
mod hunter;
mod seer;
mod villager;
mod werewolf;
mod witch;

pub(crate) use villager::Decoy;

use crate::village::Village;
use crate::{Pass, PlayerId, RuleViolation, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faction {
    Village,
    Werewolves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Villager,
    Werewolf,
    Seer,
    Witch,
    Hunter,
    Cupid,
}

impl Role {
    /// A new role goes last: the deal starts from this order.
    pub const ALL: [Self; 6] =
        [Self::Villager, Self::Werewolf, Self::Seer, Self::Witch, Self::Hunter, Self::Cupid];

    pub fn faction(self) -> Faction {
        self.behaviour().faction()
    }

    /// The role's name in a save.
    pub fn key(self) -> &'static str {
        self.behaviour().key()
    }

    pub(crate) fn behaviour(self) -> &'static dyn Behaviour {
        match self {
            Self::Villager => &villager::Villager,
            Self::Werewolf => &werewolf::Werewolf,
            Self::Seer => &seer::Seer,
            Self::Witch => &witch::Witch,
            Self::Hunter => &hunter::Hunter,
            Self::Cupid => &cupid::Cupid,
        }
    }
}

/// What a turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Other living players, to no effect. For everybody who has nothing else to do in a pass.
    NightDecoy,
    /// A living player who is no werewolf. It can be changed until the pass ends.
    WerewolfVote,
    /// Another living player.
    SeerInspect,
    /// First whom to heal, then whom to poison.
    WitchPotions,
    /// A living player, or nobody.
    HunterShot,
    /// The two lovers. Cupid may be one of them.
    CupidLink,
}

impl Power {
    pub const ALL: [Self; 6] = [
        Self::NightDecoy,
        Self::WerewolfVote,
        Self::SeerInspect,
        Self::WitchPotions,
        Self::HunterShot,
        Self::CupidLink,
    ];

    /// The power's name in a save.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::NightDecoy => "night-decoy",
            Self::WerewolfVote => "werewolf-vote",
            Self::SeerInspect => "seer-inspect",
            Self::WitchPotions => "witch-potions",
            Self::HunterShot => "hunter-shot",
            Self::CupidLink => "cupid-link",
        }
    }
}

/// What the living can still do against the pack, other than vote.
#[derive(Clone, Copy, Default)]
pub(crate) struct Means {
    pub night_kills: usize,
    pub dying_kills: usize,
    /// Of the pack's victim.
    pub rescues: usize,
    /// Werewolves whom the pack loses along with the first that is killed.
    pub further_wolves: usize,
}

/// When a role comes into play. The defaults are a plain villager's.
pub(crate) trait Behaviour {
    fn key(&self) -> &'static str;

    fn faction(&self) -> Faction {
        Faction::Village
    }

    /// Whether a deal may hold the role only once.
    fn is_unique(&self) -> bool {
        false
    }

    fn after_deal(&self, _: &mut Village) {}

    /// What the role does in this pass. It decides whether the pass takes place, so it may
    /// depend on public facts only.
    fn at_night(&self, _: &Village, _: Pass) -> Option<&'static dyn Ability> {
        None
    }

    /// Runs before a pass in which the role has an ability.
    fn before_pass(&self, _: &mut Village) {}

    /// Runs after such a pass.
    fn after_pass(&self, _: &mut Village) {}

    /// Runs after anybody's death, and may doom others.
    fn after_death(&self, _: &mut Village, _dead: PlayerId) {}

    /// What the role does on dying, before victory is checked.
    fn last_act(&self) -> Option<&'static dyn Ability> {
        None
    }

    /// Keeps the game open at parity while this can change the outcome.
    fn add_means(&self, _: &Village, _: &mut Means) {}

    /// A victory that goes before the factions'.
    fn winner(&self, _: &Village) -> Option<Winner> {
        None
    }
}

/// What a role does in its turn.
pub(crate) trait Ability {
    fn power(&self) -> Power;

    /// Whether a second answer in the same pass replaces the first.
    fn is_changeable(&self) -> bool {
        false
    }

    /// Whether this living target answers the question. It may use only what the actor knows.
    fn check(
        &self,
        _: &Village,
        actor: PlayerId,
        _question: usize,
        target: PlayerId,
    ) -> Result<(), RuleViolation> {
        check_other(actor, target)
    }

    /// The picks have been checked.
    fn perform(&self, village: &mut Village, actor: PlayerId, picks: &[Option<PlayerId>]);
}

fn check_other(actor: PlayerId, target: PlayerId) -> Result<(), RuleViolation> {
    if actor == target { Err(RuleViolation::TargetIsSelf) } else { Ok(()) }
}
