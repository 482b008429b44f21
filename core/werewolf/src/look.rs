//! Looks out of turn. The phone cannot tell who holds it, so the table is told of each one.

use crate::game::Stage;
use crate::village::Village;
use crate::{EventKind, PlayerId, RuleViolation, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// At this player's role and secrets, by day.
    Role(PlayerId),
    /// At everything, in the name of this dead player, by day.
    Ghost(PlayerId),
    Narrator,
}

impl Village {
    pub fn look(&mut self, stage: &Stage, look: Look) -> Result<(), RuleViolation> {
        self.check_look(stage, look)?;
        self.announce(EventKind::Looked(look));
        Ok(())
    }

    /// By day no hunter has yet to shoot, and the phone lies in the open.
    pub fn check_look(&self, stage: &Stage, look: Look) -> Result<(), RuleViolation> {
        match look {
            Look::Narrator => Ok(()),
            _ if *stage != Stage::Day => Err(RuleViolation::WrongPhase),
            Look::Role(id) => match self.player(id)?.status {
                Status::Alive | Status::Dead => Ok(()),
                _ => Err(RuleViolation::NotInGame),
            },
            Look::Ghost(id) => {
                let is_ghost = self.player(id)?.status == Status::Dead && self.settings.ghost_mode;
                is_ghost.then_some(()).ok_or(RuleViolation::NoGhost)
            }
        }
    }
}
