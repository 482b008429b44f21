use crate::{Language, Outcome, RoundId};

/// Why a command was not carried out. The event is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum Refusal {
    BadTitle,
    /// The name of a series, a cube or an archetype.
    BadLabel,
    BadLink,
    SeriesExists,
    DayOutOfRange,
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
    InTwoTeams,
    TeamSizes {
        players: usize,
    },
    TeamsAreFull,
    TeamsNotLevel,
    /// It needs pods that are in the same round.
    PodsApart,
    /// It is the first round of a draft, or a table has players of two pods.
    PodsTogether,
    NoEarlyStart,
    EarlyMatchBegun,
    IsDrafting,
    AlreadyEntered,
    AlreadyDropped,
    NotInRound,
    PlayerIsBusy,
    NotWaiting,
    TableIsTaken {
        table: u32,
    },
    HasResult,
    ImpossibleScore,
    /// A result that is in could not happen in a shorter match.
    ScoreStands(Outcome),
    NeedsWinner,
    RoundNotBegun,
    NoClock,
    NothingChanges,
    NothingToUndo,
    NothingToRedo,
    /// The journal does not fit together; only a damaged file leads here.
    Contradiction,
}
