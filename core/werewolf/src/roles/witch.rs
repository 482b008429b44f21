//! Learns the night's victim, and has one healing potion and one poison for the whole game.

use super::{Ability, Behaviour, check_other};
use crate::village::Village;
use crate::{EventKind, Pass, PlayerId, Power, Role, RuleViolation};

pub struct Witch;

/// The first of her two questions; the second is the poison.
const HEAL: usize = 0;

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
        for witch in village.who(&|p| p.is_alive() && p.role == Some(Role::Witch)) {
            village.whisper(&[witch], EventKind::VictimShown(village.doomed.first().copied()));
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
        let is_used = village.chronicle.iter().any(|event| match event.kind {
            EventKind::WitchHealed(_) => question == HEAL,
            EventKind::WitchPoisoned(_) => question != HEAL,
            _ => false,
        });
        match question {
            _ if is_used => Err(RuleViolation::PotionUsed),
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
