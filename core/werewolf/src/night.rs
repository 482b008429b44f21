//! The night: the phone goes round, and every living player acts.

use crate::game::{Next, Outcome, Stage};
use crate::task::Turn;
use crate::village::Village;
use crate::{Action, EventKind, Pass, PlayerId, Role, RuleViolation};

impl Village {
    pub fn begin_night(&mut self) -> Stage {
        self.round += 1;
        self.announce(EventKind::NightFell);
        self.open_first_of(&Pass::ALL)
    }

    pub fn at_night(&mut self, action: &Action, pass: Pass, mut waiting: Vec<PlayerId>) -> Outcome {
        match action {
            Action::Use { actor, power, picks } => {
                let has_acted = !waiting.contains(actor);
                Turn::at_night(self, *actor, pass)?.take(self, *power, picks, has_acted)?;
                waiting.retain(|id| id != actor);
            }
            Action::PhaseTimeout => waiting.clear(),
            _ => return Err(RuleViolation::WrongPhase),
        }
        Ok(self.pass_on(pass, waiting))
    }

    /// Closes the pass if nobody is waiting.
    pub fn pass_on(&mut self, pass: Pass, waiting: Vec<PlayerId>) -> Stage {
        if !waiting.is_empty() {
            return Stage::Night { pass, waiting };
        }
        // Also for a role whose player has acted and then left.
        for role in Role::ALL.map(Role::behaviour) {
            if role.at_night(self, pass).is_some() {
                role.after_pass(self);
            }
        }
        self.open_first_of(&Pass::ALL[pass as usize + 1..])
    }

    fn open_first_of(&mut self, passes: &[Pass]) -> Stage {
        for &pass in passes {
            let awake = self.roles_awake_in(pass);
            if pass == Pass::Midnight || !awake.is_empty() {
                for role in awake {
                    role.behaviour().before_pass(self);
                }
                return Stage::Night { pass, waiting: self.living() };
            }
        }
        self.break_day()
    }

    /// Goes by what everybody knows: a skipped pass must not give away a death's hidden role.
    fn roles_awake_in(&self, pass: Pass) -> Vec<Role> {
        let may_be_alive = |role: Role| {
            self.players.iter().any(|p| p.role == Some(role) && self.revealed_role(p).is_none())
        };
        let wakes = |role: Role| role.behaviour().at_night(self, pass).is_some();
        Role::ALL.into_iter().filter(|role| may_be_alive(*role) && wakes(*role)).collect()
    }

    pub fn break_day(&mut self) -> Stage {
        self.announce(EventKind::DayBroke);
        if self.doomed.is_empty() {
            self.announce(EventKind::NobodyDied);
        }
        let dying = self.kill_doomed();
        self.go_on(dying, Next::Day)
    }
}
