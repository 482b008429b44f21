use crate::{Id, Name, Record};

/// A player's number within one event, in order of registration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
pub struct Player {
    pub id: PlayerId,
    /// Who this is in the roster of the device that registered them.
    pub person: Id,
    pub name: Name,
    /// In the latest seating.
    pub pod: usize,
    pub dropped: bool,
    pub fixed_table: Option<u32>,
    /// The first round with an awarded bye, so that an earlier round drawn again gives none.
    pub(crate) byes_from: usize,
    /// The last round with an awarded bye.
    pub byes_through: usize,
    /// In an evening of which no matches are known.
    pub(crate) final_record: Option<Record>,
    /// Drawn once; orders players whom no tiebreaker separates.
    pub(crate) lot: u32,
}

impl Player {
    /// Byes from the round after `drawn` through that round.
    pub(crate) fn award_byes(&mut self, drawn: usize, through: usize) {
        if !self.has_awarded_bye(drawn) {
            self.byes_from = drawn + 1;
        }
        self.byes_through = through;
    }

    /// For how many rounds after `drawn` the player has an awarded bye.
    pub(crate) fn byes_ahead(&self, drawn: usize) -> usize {
        self.byes_through.saturating_sub(drawn.max(self.byes_from - 1))
    }

    pub(crate) fn has_awarded_bye(&self, round: usize) -> bool {
        (self.byes_from..=self.byes_through).contains(&round)
    }
}
