//! What lists and statistics need of an event. It can always be rebuilt from the journal.

use serde::{Deserialize, Serialize};

use crate::{Clock, Event, Format, Id, Mode, Name, Outcome, Phase, Record, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub id: Id,
    pub origin: Id,
    pub title: String,
    pub created_at: i64,
    pub mode: Mode,
    pub format: Format,
    pub phase: Phase,
    pub players: usize,
    pub clock: Option<Clock>,
    /// The final order; empty until the event is finished.
    pub placings: Vec<Placing>,
    /// Every match with a result, the cut included; empty until the event is finished.
    pub encounters: Vec<Encounter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placing {
    pub person: Id,
    pub name: Name,
    /// Byes and the cut included.
    pub record: Record,
}

/// Two positions in [`Summary::placings`], and the result as the first saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter(pub usize, pub usize, pub Outcome);

impl Event {
    pub fn summary(&self) -> Summary {
        let (placings, encounters) =
            if self.finished_at.is_some() { self.final_results() } else { Default::default() };
        Summary {
            id: self.id(),
            origin: self.origin,
            title: self.settings.title.clone(),
            created_at: self.created_at(),
            mode: self.settings.mode,
            format: self.settings.format,
            phase: self.phase(),
            players: self.listed().into_iter().filter(|&listed| listed).count(),
            clock: self.clock(),
            placings,
            encounters,
        }
    }

    fn final_results(&self) -> (Vec<Placing>, Vec<Encounter>) {
        let mut positions = vec![0; self.players.len()];
        let mut placings = Vec::new();
        for row in self.standings() {
            let player = &self.players[row.player.index()];
            positions[row.player.index()] = placings.len();
            placings.push(Placing {
                person: player.person,
                name: player.name.clone(),
                record: row.record,
            });
        }
        let mut encounters = Vec::new();
        for table in self.round_ids().into_iter().flat_map(|round| self.matches(round)) {
            let Some(outcome) = table.outcome else { continue };
            let [a, b] = table.id.players.map(|player| positions[player.index()]);
            encounters.push(Encounter(a, b, outcome));
            if matches!(table.id.round, crate::RoundId::Cut(_)) {
                placings[a].record.add(outcome);
                placings[b].record.add(outcome.seen_from(Side::Second));
            }
        }
        (placings, encounters)
    }
}
