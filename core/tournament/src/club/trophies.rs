//! Who takes a trophy home.

use crate::{Event, PlayerId, Record};

impl Record {
    /// Every match of at least three was won.
    pub fn is_perfect(self) -> bool {
        self.wins >= 3 && self.wins == self.matches()
    }
}

impl Event {
    /// One entry for each trophy, and none until the event is finished. With a bracket it goes to
    /// the winner of the final, in a team draft to the winning team, and otherwise to everyone with
    /// a perfect record, draft by draft.
    pub fn trophies(&self) -> Vec<PlayerId> {
        if self.finished_at.is_none() || self.cut.is_some() || self.line_up().is_some() {
            return self.winners();
        }
        let standings = self.standings().into_iter();
        if self.draft_count() == 1 {
            return standings.filter(|row| row.record.is_perfect()).map(|row| row.player).collect();
        }
        let perfect_drafts = |player| {
            let mut records = vec![Record::default(); self.draft_count()];
            for (round, number) in self.rounds().iter().zip(1..) {
                round.outcome_of(player).inspect(|&it| records[self.draft_of(number) - 1].add(it));
            }
            records.into_iter().filter(|record| record.is_perfect()).map(move |_| player)
        };
        standings.flat_map(|row| perfect_drafts(row.player)).collect()
    }
}
