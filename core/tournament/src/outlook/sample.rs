//! The rough chance: the open tables are played out at random.

use super::Question;
use super::field::{Ending, Field};
use crate::chance::Chance;
use crate::{Outcome, Side};

/// One match in this many that is played ends in a draw.
const MATCHES_PER_DRAW: usize = 12;
/// Players misjudge tiebreakers: one tempted table in this many draws.
const TEMPTED_PER_DRAW: usize = 4;

/// What the two players at an open table make of an intentional draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Plays,
    /// It would give both the points for the cut, but does not suit one of them.
    Tempted,
    Draws,
}

#[derive(Clone, Debug)]
pub(super) struct Sampler {
    /// The open tables that can change the order of the contenders.
    tables: Vec<usize>,
    /// For each open table.
    pub intents: Vec<Intent>,
}

impl Sampler {
    pub(super) fn new(field: &Field) -> Self {
        let mut matters = vec![false; field.tables.len()];
        for table in field.contenders.iter().flat_map(|&player| field.tables_behind(player)) {
            matters[table] = true;
        }
        Self {
            tables: (0..matters.len()).filter(|&table| matters[table]).collect(),
            intents: vec![Intent::Plays; matters.len()],
        }
    }

    /// Plays the round out once, and says whether the player has made the cut.
    pub(super) fn answer(
        &self,
        field: &mut Field,
        question: Question,
        chance: &mut Chance,
    ) -> bool {
        self.play_round(field, chance);
        if let Some((table, _)) = field.entrants[question.player].table {
            end_table(field, table, question.endings[0], chance);
        }
        field.makes_cut(question.player)
    }

    pub(super) fn play_round(&self, field: &mut Field, chance: &mut Chance) {
        let level = field.best_of.wins_needed() - 1;
        for &table in &self.tables {
            let agrees = match self.intents[table] {
                Intent::Plays => false,
                Intent::Tempted => chance.below(TEMPTED_PER_DRAW) == 0,
                Intent::Draws => true,
            };
            if agrees {
                end_table(field, table, Ending::Draw, chance);
            } else if chance.below(MATCHES_PER_DRAW) == 0 {
                field.assume_score(table, Outcome::games(level, level, 1));
            } else {
                let ending = [Ending::FirstWins, Ending::SecondWins][chance.below(2)];
                end_table(field, table, ending, chance);
            }
        }
    }
}

/// A win has a random game score, and a draw is an intentional one.
pub(super) fn end_table(field: &mut Field, table: usize, ending: Ending, chance: &mut Chance) {
    let needed = field.best_of.wins_needed();
    let win = Outcome::games(needed, chance.below(needed.into()) as u8, 0);
    let outcome = match ending {
        Ending::FirstWins => win,
        Ending::SecondWins => win.seen_from(Side::Second),
        Ending::Draw => Outcome::INTENTIONAL_DRAW,
        Ending::DoubleLoss => Outcome::DoubleLoss,
    };
    field.assume_score(table, outcome);
}
