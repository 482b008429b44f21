//! Which tables will agree on a draw.
//!
//! Whether a draw suits a table depends on what the others do. So the tables are asked from the top
//! down, each knowing the answers so far, and again until none changes its mind.

use super::field::{Ending, Field};
use super::sample::{Intent, Sampler, end_table};
use crate::chance::Chance;

/// How often the round is played out for one table's answer.
const TRIALS: usize = 200;
/// A player gives up this many of those chances for not having to play.
const TRIALS_WAIVED: usize = TRIALS / 20;
/// Two tables can go on reacting to each other for ever.
const MOST_PASSES: usize = 4;

/// In how many trials one player got there.
#[derive(Clone, Copy, Debug, Default)]
struct Hopes {
    cut_after_draw: usize,
    points_after_draw: usize,
    /// A win and a loss in each trial.
    cut_after_match: usize,
}

impl Hopes {
    fn favour_draw(self) -> bool {
        2 * self.cut_after_draw >= TRIALS
            && 2 * (self.cut_after_draw + TRIALS_WAIVED) >= self.cut_after_match
    }

    fn have_points(self) -> bool {
        2 * self.points_after_draw >= TRIALS
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Agreements {
    /// Those where a draw is not known to put a player out.
    tables: Vec<usize>,
    /// Answers given, over all passes.
    answers: usize,
    /// Answers since the last one that changed anything, that one included.
    settled: usize,
    trials: usize,
    hopes: [Hopes; 2],
}

impl Agreements {
    pub(super) fn among(tables: Vec<usize>) -> Self {
        Self { tables, ..Self::default() }
    }

    pub(super) fn are_settled(&self) -> bool {
        self.settled == self.tables.len() || self.answers == MOST_PASSES * self.tables.len()
    }

    /// One trial for the table that is being asked. Its answer goes into the sampler.
    pub(super) fn advance(
        &mut self,
        field: &mut Field,
        sampler: &mut Sampler,
        chance: &mut Chance,
    ) {
        let table = self.tables[self.answers % self.tables.len()];
        sampler.play_round(field, chance);
        for ending in [Ending::Draw, Ending::FirstWins, Ending::SecondWins] {
            end_table(field, table, ending, chance);
            for (hopes, player) in self.hopes.iter_mut().zip(field.tables[table]) {
                let made_it = usize::from(field.makes_cut(player));
                if ending == Ending::Draw {
                    hopes.cut_after_draw += made_it;
                    hopes.points_after_draw += usize::from(field.has_points_for_cut(player));
                } else {
                    hopes.cut_after_match += made_it;
                }
            }
        }
        self.trials += 1;
        if self.trials == TRIALS {
            let intent = self.intent();
            self.settled = if sampler.intents[table] == intent { self.settled + 1 } else { 1 };
            sampler.intents[table] = intent;
            (self.answers, self.trials, self.hopes) = (self.answers + 1, 0, Default::default());
        }
    }

    fn intent(&self) -> Intent {
        if self.hopes.into_iter().all(Hopes::favour_draw) {
            Intent::Draws
        } else if self.hopes.into_iter().all(Hopes::have_points) {
            Intent::Tempted
        } else {
            Intent::Plays
        }
    }
}
