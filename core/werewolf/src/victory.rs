//! Who has won, and whether a village without a majority still has a hope.

use crate::game::{Next, Stage};
use crate::roles::Means;
use crate::village::{Rules, Village};
use crate::{EventKind, Faction, PlayerId, Role, Winner};

impl Village {
    /// How many werewolves are alive, and how many others.
    pub fn sides(&self) -> (usize, usize) {
        let living = self.living();
        let is_wolf = |id: &&PlayerId| self.faction_of(**id) == Some(Faction::Werewolves);
        let wolves = living.iter().filter(is_wolf).count();
        (wolves, living.len() - wolves)
    }

    pub fn winner(&self, next: Next) -> Option<Winner> {
        let by_faction = match self.sides() {
            (0, 0) => Some(Winner::Draw),
            (0, _) => Some(Winner::Village),
            (wolves, others) if wolves < others || self.has_hope(next) => None,
            _ => Some(Winner::Werewolves),
        };
        Role::ALL.into_iter().find_map(|role| role.behaviour().winner(self)).or(by_faction)
    }

    pub fn end(&mut self, winner: Winner) -> Stage {
        self.announce(EventKind::GameEnded(winner));
        Stage::Ended(winner)
    }

    fn has_hope(&self, next: Next) -> bool {
        let mut means = Means::default();
        for role in Role::ALL {
            role.behaviour().add_means(self, &mut means);
        }
        let (wolves, others) = self.sides();
        self.rules == Rules::Current && Endgame { wolves, others, means }.can_turn(next)
    }
}

/// The village with the best of luck, against a pack that kills every night and votes as one.
#[derive(Clone, Copy)]
struct Endgame {
    wolves: usize,
    others: usize,
    means: Means,
}

impl Endgame {
    /// Whether the pack can still be wiped out or outvoted.
    fn can_turn(mut self, next: Next) -> bool {
        if self.wolves == 0 || self.others == 0 {
            return self.wolves == 0;
        }
        match next {
            Next::Day if self.others > self.wolves => true,
            Next::Day if self.others == self.wolves => self.can_turn(Next::Night),
            Next::Day => self.can_turn_after_a_loss(Next::Night),
            Next::Night => {
                for _ in 0..std::mem::take(&mut self.means.night_kills) {
                    self.kill_wolf();
                }
                match self.means.rescues.checked_sub(1) {
                    Some(rescues) => {
                        Self { means: Means { rescues, ..self.means }, ..self }.can_turn(Next::Day)
                    }
                    None => self.can_turn_after_a_loss(Next::Day),
                }
            }
        }
    }

    /// The best loss is one that takes a werewolf along.
    fn can_turn_after_a_loss(mut self, next: Next) -> bool {
        self.others -= 1;
        if self.means.dying_kills > 0 {
            self.means.dying_kills -= 1;
            self.kill_wolf();
        }
        self.can_turn(next)
    }

    fn kill_wolf(&mut self) {
        self.wolves =
            self.wolves.saturating_sub(1 + std::mem::take(&mut self.means.further_wolves));
    }
}
