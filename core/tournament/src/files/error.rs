use crate::{JournalError, Language, NameError, Refusal};

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum ReadError {
    Empty,
    TooLarge,
    /// None of the files that Turnierwart reads.
    Foreign,
    /// A spreadsheet's own format, or another archive.
    Workbook,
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
#[non_exhaustive]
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
    AgainstThemselves(String),
    TwoTables {
        name: String,
        other: usize,
    },
    TwoResults {
        other: usize,
    },
    DrawWithoutOpponent,
    MissingRound(usize),
    MixedStages,
    OffTheBracket,
    /// A limit or a rule of the event.
    Refused(Refusal),
}

/// The columns of a results CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    Round,
    Player,
    Opponent,
    Wins,
    Losses,
    Draws,
    Result,
    Stage,
}

impl LineProblem {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError::Line { line, problem: self }
    }
}

/// Enough of a cell or line to recognise it, and nothing that steers a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let end = text.char_indices().nth(LONGEST).map(|(at, _)| at);
    crate::model::name::tidy(&text[..end.unwrap_or(text.len())]) + end.map_or("", |_| "…")
}
