//! Learns the night's victim, and has one healing potion and one poison for the whole game.

use super::{Ability, Behaviour, Means, check_other};
use crate::village::Village;
use crate::{EventKind, Pass, PlayerId, Power, Role, RuleViolation};

pub struct Witch;

/// Her two questions.
const HEAL: usize = 0;
const POISON: usize = 1;

impl Behaviour for Witch {
    fn key(&self) -> &'static str {
        "witch"
    }

    fn is_unique(&self) -> bool {
        true
    }

    fn at_night(&self, village: &Village, pass: Pass) -> Option<&'static dyn Ability> {
        (pass == Pass::Dawn && !village.is_peaceful_night()).then_some(&Self)
    }

    fn before_pass(&self, village: &mut Village) {
        for witch in living_witches(village) {
            village.whisper(&[witch], EventKind::VictimShown(village.doomed.first().copied()));
        }
    }

    fn add_means(&self, village: &Village, means: &mut Means) {
        if !living_witches(village).is_empty() {
            means.rescues += usize::from(!is_used(village, HEAL));
            means.night_kills += usize::from(!is_used(village, POISON));
        }
    }
}

impl Ability for Witch {
    fn power(&self) -> Power {
        Power::WitchPotions
    }

    fn check(
        &self,
        village: &Village,
        witch: PlayerId,
        question: usize,
        target: PlayerId,
    ) -> Result<(), RuleViolation> {
        match question {
            _ if is_used(village, question) => Err(RuleViolation::PotionUsed),
            HEAL if village.doomed.contains(&target) => Ok(()),
            HEAL => Err(RuleViolation::TargetIsNotTheVictim),
            _ => check_other(witch, target),
        }
    }

    fn perform(&self, village: &mut Village, witch: PlayerId, picks: &[Option<PlayerId>]) {
        let [heal, poison] = *picks else { return };
        if let Some(healed) = heal {
            village.doomed.retain(|id| *id != healed);
            village.whisper(&[witch], EventKind::WitchHealed(healed));
        }
        if let Some(poisoned) = poison {
            village.doomed.push(poisoned);
            village.whisper(&[witch], EventKind::WitchPoisoned(poisoned));
        }
    }
}

fn living_witches(village: &Village) -> Vec<PlayerId> {
    village.who(&|p| p.is_alive() && p.role == Some(Role::Witch))
}

fn is_used(village: &Village, potion: usize) -> bool {
    village.chronicle.iter().any(|event| match event.kind {
        EventKind::WitchHealed(_) => potion == HEAL,
        EventKind::WitchPoisoned(_) => potion == POISON,
        _ => false,
    })
}
