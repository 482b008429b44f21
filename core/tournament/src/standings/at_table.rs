//! What stands under a player's name at a table. Neither needs the standings, so a tap stays cheap.

use crate::model::round_robin::match_between;
use crate::{Event, PlayerId, Record, RoundId, Side};

impl Event {
    /// The record with which a player goes into a Swiss round or the cut. A round robin has no
    /// order, so there it is the record so far.
    pub fn record_before(&self, player: PlayerId, round: RoundId) -> Record {
        let mut record = Record::default();
        if let Some(robin) = &self.robin {
            let own = self
                .players()
                .iter()
                .filter_map(|other| robin.begun.get(&match_between(player, other.id)));
            for table in own {
                let side = table.id.side_of(player).unwrap_or(Side::First);
                table.outcome.inspect(|outcome| record.add(outcome.seen_from(side)));
            }
        }
        let earlier =
            if let RoundId::Swiss(number) = round { number.saturating_sub(1) } else { usize::MAX };
        for round in self.rounds().iter().take(earlier) {
            round.outcome_of(player).inspect(|&outcome| record.add(outcome));
        }
        record
    }

    /// From 1, once the bracket is drawn.
    pub fn seed_of(&self, player: PlayerId) -> Option<usize> {
        Some(self.cut.as_ref()?.seeds.iter().position(|&seed| seed == player)? + 1)
    }
}
