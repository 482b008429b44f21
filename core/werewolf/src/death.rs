//! Deaths, their consequences, and only then the question of who has won.

use crate::game::{Next, Outcome, Stage};
use crate::task::Turn;
use crate::village::Village;
use crate::{Action, EventKind, PlayerId, Role, RuleViolation, Status};

type Obituary = fn(PlayerId, Option<Role>) -> EventKind;

const KILLED: Obituary = |player, role| EventKind::PlayerKilled { player, role };
const ELIMINATED: Obituary = |player, role| EventKind::PlayerEliminated { player, role };

impl Village {
    /// Returns all who died. They are announced in seat order, which hides who killed whom.
    pub fn kill_doomed(&mut self) -> Vec<PlayerId> {
        let doomed = std::mem::take(&mut self.doomed);
        self.kill(self.who(&|p| doomed.contains(&p.id)), KILLED)
    }

    pub fn eliminate(&mut self, player: PlayerId) -> Vec<PlayerId> {
        self.kill(vec![player], ELIMINATED)
    }

    fn kill(&mut self, mut dead: Vec<PlayerId>, obituary: Obituary) -> Vec<PlayerId> {
        for seat in 0..self.players.len() {
            let id = self.players[seat].id;
            if dead.contains(&id) {
                self.players[seat].status = Status::Dead;
                self.announce(obituary(id, self.revealed_role(&self.players[seat])));
            }
        }
        for id in dead.clone() {
            for role in Role::ALL {
                role.behaviour().after_death(self, id);
            }
        }
        if !self.doomed.is_empty() {
            dead.extend(self.kill_doomed());
        }
        dead
    }

    /// Gives the `dying` their last acts, then ends the game or moves it on.
    pub fn go_on(&mut self, mut dying: Vec<PlayerId>, then: Next) -> Stage {
        dying.retain(|id| Turn::last_act(self, *id).is_ok());
        if !dying.is_empty() && !self.living().is_empty() {
            return Stage::LastAct { actor: dying.remove(0), queued: dying, then };
        }
        match (self.winner(then), then) {
            (Some(winner), _) => self.end(winner),
            (None, Next::Day) => {
                self.admit_latecomers();
                Stage::Day
            }
            (None, Next::Night) => self.begin_night(),
        }
    }

    pub fn in_last_act(
        &mut self,
        action: &Action,
        dying: PlayerId,
        mut queued: Vec<PlayerId>,
        then: Next,
    ) -> Outcome {
        match action {
            Action::Use { actor, power, picks } if *actor == dying => {
                Turn::last_act(self, dying)?.take(self, *power, picks, false)?;
            }
            Action::Use { actor, .. } => {
                self.check_actor(*actor)?;
                return Err(RuleViolation::NotYourPower);
            }
            Action::PhaseTimeout => {}
            _ => return Err(RuleViolation::WrongPhase),
        }
        queued.extend(self.kill_doomed());
        Ok(self.go_on(queued, then))
    }
}
