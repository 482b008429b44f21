use super::Column;
use crate::{JournalError, Language, NameError, Refusal};

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum ReadError {
    Empty,
    TooLarge,
    /// Even for an event file or a backup.
    FarTooLarge,
    /// None of the files that Turnierwart reads.
    Foreign,
    /// An archive that is no xlsx or ods file, or a damaged one.
    Workbook,
    UnpacksTooLarge,
    TooManyCells,
    /// Where one was asked for.
    SeveralEvenings(usize),
    Encoding,
    Truncated,
    TooNew {
        version: u64,
    },
    /// JSON that is malformed or has the wrong shape.
    Damaged {
        detail: String,
    },
    Journal(JournalError),
    /// Lines count from 1.
    Line {
        line: usize,
        problem: LineProblem,
    },
}

/// What is wrong with one line of a results CSV or a player list. `other` is a line's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineProblem {
    MissingColumn(Column),
    RepeatedColumn(Column),
    OpenQuote,
    TooManyCells,
    CutShort,
    EmptyCell(Column),
    BadCell(Column, String),
    DateForScore(String),
    ScoresDisagree,
    Name(NameError),
    /// A line of a player list that is a title, a number or an address.
    NoName,
    Declined,
    Reserve,
    /// The player is read, their "+1" is not.
    Guest,
    Json,
    AgainstThemselves(String),
    TwoTables {
        name: String,
        other: usize,
    },
    TwoResults {
        other: usize,
    },
    TwoRecords {
        name: String,
        other: usize,
    },
    DraftOutOfOrder {
        other: usize,
    },
    DrawWithoutOpponent,
    MissingRound(usize),
    MixedStages,
    NotTwoTeams,
    OffTheBracket,
    /// A limit or a rule of the event.
    Refused(Refusal),
}

impl LineProblem {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError::Line { line, problem: self }
    }
}

/// Enough of a cell or line to recognise it, and nothing that steers a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let end = text.char_indices().nth(LONGEST).map(|(at, _)| at);
    crate::model::name::tidy(&text[..end.unwrap_or(text.len())]) + end.map_or("", |_| "…")
}
