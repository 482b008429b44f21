//! A secret turn: what a player is asked, and which answers count.

use crate::roles::{Ability, Decoy};
use crate::village::Village;
use crate::{PlayerId, Power, RuleViolation};

/// One trip of the phone round the table. A night has one to three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// For what the others must know before they act.
    Dusk,
    /// Takes place every night.
    Midnight,
    /// For what answers the night's attack.
    Dawn,
}

impl Pass {
    pub(crate) const ALL: [Self; 3] = [Self::Dusk, Self::Midnight, Self::Dawn];

    /// The pass sets the shape, not the role: that is why all turns in it take the same taps.
    fn shape(self) -> Shape {
        match self {
            Self::Dusk => Shape { questions: 2, may_skip: false },
            Self::Midnight => Shape { questions: 1, may_skip: false },
            Self::Dawn => Shape { questions: 2, may_skip: true },
        }
    }
}

#[derive(Clone, Copy)]
struct Shape {
    questions: usize,
    may_skip: bool,
}

/// Answered by [`Action::Use`](crate::Action::Use). No player may be picked twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub power: Power,
    /// For each question, who can be picked.
    pub options: Vec<Vec<PlayerId>>,
    /// Whether "nobody" is an answer.
    pub may_skip: bool,
}

pub(crate) struct Turn {
    actor: PlayerId,
    ability: &'static dyn Ability,
    shape: Shape,
}

impl Turn {
    pub fn at_night(village: &Village, actor: PlayerId, pass: Pass) -> Result<Self, RuleViolation> {
        village.check_actor(actor)?;
        let own = village.role_of(actor)?.behaviour().at_night(village, pass);
        Ok(Self { actor, ability: own.unwrap_or(&Decoy), shape: pass.shape() })
    }

    pub fn last_act(village: &Village, actor: PlayerId) -> Result<Self, RuleViolation> {
        let own = village.role_of(actor)?.behaviour().last_act();
        let ability = own.ok_or(RuleViolation::NotYourPower)?;
        Ok(Self { actor, ability, shape: Shape { questions: 1, may_skip: true } })
    }

    pub fn task(&self, village: &Village) -> Task {
        let options_for = |question| village.who(&|p| self.check(village, question, p.id).is_ok());
        Task {
            power: self.ability.power(),
            options: (0..self.shape.questions).map(options_for).collect(),
            may_skip: self.shape.may_skip,
        }
    }

    /// The power is checked before any target, so that a borrowed power cannot probe for secrets.
    pub fn take(
        &self,
        village: &mut Village,
        power: Power,
        picks: &[Option<PlayerId>],
        has_acted: bool,
    ) -> Result<(), RuleViolation> {
        if power != self.ability.power() {
            return Err(RuleViolation::NotYourPower);
        }
        if has_acted && !self.ability.is_changeable() {
            return Err(RuleViolation::AlreadyActed);
        }
        if picks.len() != self.shape.questions {
            return Err(RuleViolation::WrongNumberOfPicks(self.shape.questions));
        }
        for (question, pick) in picks.iter().enumerate() {
            match pick {
                None if self.shape.may_skip => {}
                None => return Err(RuleViolation::TargetRequired),
                Some(_) if picks[..question].contains(pick) => {
                    return Err(RuleViolation::SameTargetTwice);
                }
                Some(target) => self.check(village, question, *target)?,
            }
        }
        self.ability.perform(village, self.actor, picks);
        Ok(())
    }

    fn check(&self, village: &Village, question: usize, id: PlayerId) -> Result<(), RuleViolation> {
        village.check_target(id)?;
        self.ability.check(village, self.actor, question, id)
    }
}
