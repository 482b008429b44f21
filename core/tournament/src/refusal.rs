use crate::{Language, RoundId};

/// Why a command was not carried out. The event is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum Refusal {
    BadTitle,
    RoundsOutOfRange,
    CutOutOfRange,
    MinutesOutOfRange,
    TableOutOfRange,
    TooFewPlayers,
    TooManyPlayers {
        limit: usize,
    },
    CutTooLarge {
        cut: usize,
        players: usize,
    },
    RoundsAlreadyDrawn {
        drawn: usize,
    },
    AllRoundsPlayed {
        rounds: usize,
    },
    OpenTables {
        round: RoundId,
        tables: Vec<u32>,
    },
    ModeIsFixed,
    NotInThisMode,
    NotStarted,
    AlreadyStarted,
    CutIsDrawn,
    Finished,
    NotFinished,
    NoSuchPlayer,
    NoSuchMatch,
    NoSuchPod,
    BadPodSizes {
        players: usize,
    },
    AlreadyEntered,
    AlreadyDropped,
    NotInRound,
    PlayerIsBusy,
    NoByeToTakeOn,
    TableIsTaken {
        table: u32,
    },
    HasResult,
    ImpossibleScore,
    NeedsWinner,
    RoundNotBegun,
    NoClock,
    NothingChanges,
    NothingToUndo,
    NothingToRedo,
    /// The journal does not fit together; only a damaged file leads here.
    Contradiction,
}
