//! Before the first night: seats, the deal, and a first look at one's role.

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::deal::deal;
use crate::game::{Outcome, Stage};
use crate::player::Player;
use crate::village::Village;
use crate::{Action, EventKind, MAX_PLAYERS, PlayerId, Role, RuleViolation, Status, check_roles};

/// In Unicode code points.
pub const MAX_NAME_LENGTH: usize = 100;

impl Village {
    pub fn in_lobby(&mut self, action: &Action, unused_id: PlayerId) -> Outcome {
        match action {
            Action::AddPlayer(name) => self.add_player(unused_id, name, Status::Alive)?,
            Action::RemovePlayer(player) => {
                self.players.remove(self.seat_of(*player)?);
            }
            Action::MovePlayer { player, seat } => {
                let from = self.seat_of(*player)?;
                if *seat >= self.players.len() {
                    return Err(RuleViolation::UnknownSeat);
                }
                let moved = self.players.remove(from);
                self.players.insert(*seat, moved);
            }
            Action::Configure(settings) => self.settings = *settings,
            Action::StartGame { roles, seed } => return self.start(roles, *seed),
            _ => return Err(RuleViolation::WrongPhase),
        }
        Ok(Stage::Lobby)
    }

    pub fn in_role_reveal(&mut self, action: &Action, mut waiting: Vec<PlayerId>) -> Outcome {
        let Action::ConfirmRole(player) = action else { return Err(RuleViolation::WrongPhase) };
        self.check_actor(*player)?;
        waiting.retain(|id| id != player);
        Ok(self.reveal_to(waiting))
    }

    pub fn reveal_to(&mut self, waiting: Vec<PlayerId>) -> Stage {
        if waiting.is_empty() { self.begin_night() } else { Stage::RoleReveal { waiting } }
    }

    pub fn add_player(
        &mut self,
        id: PlayerId,
        typed: &str,
        status: Status,
    ) -> Result<(), RuleViolation> {
        let name = tidy(typed);
        if name.chars().all(is_invisible) {
            return Err(RuleViolation::EmptyName);
        }
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(RuleViolation::NameTooLong);
        }
        let present = || self.players.iter().filter(|p| p.status != Status::Left);
        if present().any(|p| look_of(&p.name) == look_of(&name)) {
            return Err(RuleViolation::DuplicateName);
        }
        if present().count() == MAX_PLAYERS {
            return Err(RuleViolation::TooManyPlayers);
        }
        self.players.push(Player { id, name, role: None, status });
        Ok(())
    }

    fn start(&mut self, roles: &[Role], seed: u64) -> Outcome {
        check_roles(self.players.len(), roles)?;
        for (player, role) in self.players.iter_mut().zip(deal(roles, seed)) {
            player.role = Some(role);
        }
        self.announce(EventKind::GameStarted);
        for role in Role::ALL {
            role.behaviour().after_deal(self);
        }
        Ok(Stage::RoleReveal { waiting: self.living() })
    }
}

/// One line with single spaces, and accents composed.
fn tidy(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc().normalize_iter(line.chars()).collect()
}

/// Names that look alike on a cover screen would send the phone to the wrong person.
fn look_of(name: &str) -> String {
    name.to_lowercase().replace(is_invisible, "")
}

fn is_invisible(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

/// These would reverse the sentence that a name stands in.
fn turns_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
