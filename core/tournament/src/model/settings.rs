use super::name::tidy;
use crate::{Refusal, limits, suggest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub title: String,
    pub mode: Mode,
    pub format: Format,
    pub best_of: BestOf,
    pub floor: Floor,
    /// Planned Swiss rounds.
    pub rounds: usize,
    /// Players in the cut; it counts only in [`Mode::SwissWithCut`].
    pub cut: usize,
    pub round_minutes: u32,
    pub cut_minutes: u32,
    pub across_pods: bool,
    pub look_ahead: bool,
    /// The last round before a cut pairs by rank.
    pub last_round_by_rank: bool,
    /// A bracket of eight is drafted anew and paired by drawn seats.
    pub cut_by_seats: bool,
    /// A pure knockout is seeded in order of registration instead of by lot.
    pub seed_in_order: bool,
    /// The losers of the semifinals play for third place, beside the final.
    pub third_place: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    SwissWithCut,
    Swiss,
    Knockout,
    RoundRobin,
    /// Two teams of three or four; each player meets the whole other team.
    TeamDraft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Draft,
    Sealed,
    Constructed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestOf {
    One,
    Three,
    Five,
}

/// The least that a win rate counts for in the tiebreakers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// 0.33, as the Magic Tournament Rules write it.
    Official,
    /// Exactly 1/3, as Melee computes it.
    OneThird,
}

impl Floor {
    pub(crate) fn fraction(self) -> (u32, u32) {
        match self {
            Self::Official => (33, 100),
            Self::OneThird => (1, 3),
        }
    }
}

impl Mode {
    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss | Self::SwissWithCut)
    }

    /// All matches exist from the start, and any two free players can play theirs.
    pub fn has_no_rounds(self) -> bool {
        matches!(self, Self::RoundRobin | Self::TeamDraft)
    }
}

impl Settings {
    /// A best-of-three draft in one pod, with the rounds and the cut that suit the field.
    pub fn suggested(title: &str, players: usize) -> Self {
        let cut = suggest::cut(players);
        Self {
            title: title.to_owned(),
            mode: if cut.is_some() { Mode::SwissWithCut } else { Mode::Swiss },
            format: Format::Draft,
            best_of: BestOf::Three,
            floor: Floor::Official,
            rounds: suggest::rounds(players),
            cut: cut.unwrap_or(2),
            round_minutes: suggest::ROUND_MINUTES,
            cut_minutes: suggest::ROUND_MINUTES,
            across_pods: false,
            look_ahead: true,
            last_round_by_rank: false,
            cut_by_seats: false,
            seed_in_order: false,
            third_place: false,
        }
    }

    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.title = tidy(&self.title);
        if self.mode == Mode::TeamDraft {
            self.format = Format::Draft;
        }
        let minutes = 1..=limits::CLOCK_MINUTES;
        if self.title.is_empty() || self.title.chars().count() > limits::NAME_CHARACTERS {
            Err(Refusal::BadTitle)
        } else if !(1..=limits::ROUNDS).contains(&self.rounds) {
            Err(Refusal::RoundsOutOfRange)
        } else if !(2..=limits::PLAYERS).contains(&self.cut) {
            Err(Refusal::CutOutOfRange)
        } else if !minutes.contains(&self.round_minutes) || !minutes.contains(&self.cut_minutes) {
            Err(Refusal::MinutesOutOfRange)
        } else {
            Ok(self)
        }
    }

    pub(crate) fn most_players(&self) -> usize {
        if self.mode.has_no_rounds() { limits::ROUND_ROBIN_PLAYERS } else { limits::PLAYERS }
    }
}
