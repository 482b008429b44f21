use serde::{Deserialize, Serialize};

use crate::{Id, Name};

/// A player's number within one event, in order of registration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(u32);

impl PlayerId {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// The position in [`Event::players`](crate::Event::players).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    pub id: PlayerId,
    /// Who this is in the roster of the device that registered them.
    pub person: Id,
    pub name: Name,
    pub pod: usize,
    pub dropped: bool,
    pub fixed_table: Option<u32>,
    /// The first round with an awarded bye, so that an earlier round drawn again gives none.
    pub(crate) byes_from: usize,
    /// The last round with an awarded bye.
    pub byes_through: usize,
    /// Drawn once; orders players whom no tiebreaker separates.
    pub(crate) lot: u32,
}

impl Player {
    pub(crate) fn has_awarded_bye(&self, round: usize) -> bool {
        (self.byes_from..=self.byes_through).contains(&round)
    }
}
