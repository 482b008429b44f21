//! People who leave a running game, or come late to it.

use crate::game::{Next, Outcome, Stage};
use crate::village::Village;
use crate::{EventKind, Pass, PlayerId, Role, RuleViolation, Status};

/// Two lovers, or two others to dream of.
const FEWEST_AT_DUSK: usize = 3;

impl Village {
    pub fn expect(&mut self, id: PlayerId, name: &str) -> Result<(), RuleViolation> {
        self.add_player(id, name, Status::Expected)
    }

    /// Comes after the check for victory, so that nobody can be fetched to save the village.
    pub fn admit_latecomers(&mut self) {
        for seat in 0..self.players.len() {
            let player = &mut self.players[seat];
            if player.status == Status::Expected {
                (player.status, player.role) = (Status::Alive, Some(Role::Villager));
                let id = player.id;
                self.announce(EventKind::PlayerJoined(id));
            }
        }
    }

    pub fn leave(&mut self, id: PlayerId, stage: Stage) -> Outcome {
        let seat = self.seat_of(id)?;
        if matches!(stage, Stage::LastAct { .. }) {
            return Err(RuleViolation::WrongPhase);
        }
        match std::mem::replace(&mut self.players[seat].status, Status::Left) {
            Status::Alive => {}
            Status::Expected => return Ok(stage),
            _ => return Err(RuleViolation::NotInGame),
        }
        self.doomed.retain(|doomed| *doomed != id);
        let role = self.revealed_role(&self.players[seat]);
        self.announce(EventKind::PlayerLeft { player: id, role });
        Ok(self.go_on_without(id, stage))
    }

    fn go_on_without(&mut self, gone: PlayerId, stage: Stage) -> Stage {
        let next = if matches!(stage, Stage::RoleReveal { .. }) { Next::Night } else { Next::Day };
        // At night a potion may be on its way, so victory waits for the morning.
        if !matches!(stage, Stage::Night { .. })
            && let Some(winner) = self.winner(next)
        {
            return self.end(winner);
        }
        let without = |mut waiting: Vec<PlayerId>| {
            waiting.retain(|id| *id != gone);
            waiting
        };
        match stage {
            Stage::RoleReveal { waiting } => self.reveal_to(without(waiting)),
            Stage::Night { .. } if matches!(self.sides(), (0, _) | (_, 0)) => self.break_day(),
            Stage::Night { pass: Pass::Dusk, .. } if self.living().len() < FEWEST_AT_DUSK => {
                self.pass_on(Pass::Dusk, Vec::new())
            }
            Stage::Night { pass, waiting } => self.pass_on(pass, without(waiting)),
            Stage::Vote { mut ballots } => {
                ballots.retain(|(voter, _)| *voter != gone);
                // Asking again would show who had voted for the one who left.
                for (_, target) in &mut ballots {
                    *target = target.filter(|target| *target != gone);
                }
                self.collect(ballots)
            }
            other => other,
        }
    }
}
