use std::cmp::Ordering;

use crate::BestOf;

/// How a match ended, seen from its first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Games { wins: u8, losses: u8, draws: u8 },
    DoubleLoss,
}

/// One of the two players of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn index(self) -> usize {
        self as usize
    }
}

impl Outcome {
    /// MTR 2.5.
    pub const INTENTIONAL_DRAW: Self = Self::games(0, 0, 3);
    pub(crate) const BYE: Self = Self::games(2, 0, 0);
    pub(crate) const MISSED: Self = Self::games(0, 2, 0);
    /// The most drawn games that entry accepts.
    pub const MOST_DRAWS: u8 = 5;

    pub const fn games(wins: u8, losses: u8, draws: u8) -> Self {
        Self::Games { wins, losses, draws }
    }

    pub fn winner(self) -> Option<Side> {
        let Self::Games { wins, losses, .. } = self else { return None };
        match wins.cmp(&losses) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }

    pub fn seen_from(self, side: Side) -> Self {
        match (self, side) {
            (Self::Games { wins, losses, draws }, Side::Second) => Self::games(losses, wins, draws),
            _ => self,
        }
    }

    /// Games won, lost and drawn by the first player.
    pub fn score(self) -> (u8, u8, u8) {
        match self {
            Self::Games { wins, losses, draws } => (wins, losses, draws),
            Self::DoubleLoss => (0, 2, 0),
        }
    }

    /// Match points of the first player (MTR 3.1).
    pub(crate) fn points(self) -> u32 {
        match (self, self.winner()) {
            (_, Some(Side::First)) => 3,
            (Self::Games { .. }, None) => 1,
            _ => 0,
        }
    }
}

impl BestOf {
    pub fn wins_needed(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Three => 2,
            Self::Five => 3,
        }
    }

    /// The results that get a button of their own, from the first player's best to their worst.
    pub fn usual_outcomes(self, with_draw: bool) -> Vec<Outcome> {
        let needed = self.wins_needed();
        let wins = (0..needed).map(|losses| Outcome::games(needed, losses, 0));
        let losses = wins.clone().rev().map(|win| win.seen_from(Side::Second));
        let draw = Outcome::games(needed - 1, needed - 1, u8::from(needed == 1));
        wins.chain(with_draw.then_some(draw)).chain(losses).collect()
    }

    /// Results of a match that ran out of time or had a drawn game.
    pub fn rare_outcomes(self, with_draw: bool) -> Vec<Outcome> {
        let scores: &[_] = match self {
            Self::One => &[(1, 0, 1), (0, 1, 1)],
            Self::Three => &[(1, 0, 0), (0, 1, 0), (2, 0, 1), (0, 2, 1), (1, 1, 1)],
            Self::Five => &[(2, 1, 0), (1, 2, 0), (2, 0, 0), (0, 2, 0), (2, 2, 1)],
        };
        let outcomes = scores.iter().map(|&(w, l, d)| Outcome::games(w, l, d));
        outcomes.filter(|outcome| with_draw || outcome.winner().is_some()).collect()
    }

    pub fn allows(self, outcome: Outcome) -> bool {
        let Outcome::Games { wins, losses, draws } = outcome else { return true };
        let needed = self.wins_needed();
        wins.max(losses) <= needed
            && wins.min(losses) < needed
            && draws <= Outcome::MOST_DRAWS
            && wins + losses + draws > 0
    }

    /// Whoever concedes keeps the games that they have won (MTR 2.5).
    pub fn concession(self, by: Side, games_won: u8) -> Outcome {
        Outcome::games(games_won, self.wins_needed(), 0).seen_from(by)
    }
}
