//! The rough chance: the open tables are played out at random.

use super::Question;
use super::field::{Ending, Field};
use crate::chance::Chance;
use crate::{Outcome, Side};

/// One match in this many ends in a draw that nobody agreed on.
const MATCHES_PER_DRAW: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Sampler {
    /// The open tables that can change the order of the contenders.
    tables: Vec<usize>,
    /// For each open table, whether a draw puts both its players in the cut, so that they take it.
    agreed: Vec<bool>,
}

impl Sampler {
    pub(super) fn new(field: &Field, agreed: Vec<bool>) -> Self {
        let mut matters = vec![false; field.tables.len()];
        for table in field.contenders.iter().flat_map(|&player| field.tables_behind(player)) {
            matters[table] = true;
        }
        Self { tables: (0..matters.len()).filter(|&table| matters[table]).collect(), agreed }
    }

    /// Plays the round out once, and says whether the player has made the cut.
    pub(super) fn play(&self, field: &mut Field, question: Question, chance: &mut Chance) -> bool {
        let own_table = field.entrants[question.player].table.map(|(table, _)| table);
        let needed = field.best_of.wins_needed();
        for &table in &self.tables {
            let is_own = own_table == Some(table);
            let ending = if is_own {
                question.endings[0]
            } else if self.agreed[table] || chance.below(MATCHES_PER_DRAW) == 0 {
                Ending::Draw
            } else {
                [Ending::FirstWins, Ending::SecondWins][chance.below(2)]
            };
            let win = Outcome::games(needed, chance.below(needed.into()) as u8, 0);
            let outcome = match ending {
                Ending::FirstWins => win,
                Ending::SecondWins => win.seen_from(Side::Second),
                _ if is_own || self.agreed[table] => Outcome::INTENTIONAL_DRAW,
                _ => Outcome::games(needed - 1, needed - 1, 1),
            };
            field.assume_score(table, outcome);
        }
        let (own, _) = field.keys(question.player);
        let is_ahead = |&&rival: &&usize| {
            field.figures[rival].points.low >= own.0[0] && field.keys(rival).0 > own
        };
        field.contenders.iter().filter(is_ahead).count() < field.cut
    }
}
