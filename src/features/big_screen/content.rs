//! What the big screen shows beside its panel.

use turnierwart_tournament::{Event, Phase, PlayerId, Step};

use crate::text::display as words;
use crate::widgets::lookup::{self, Column, Lookup};

/// Larger tables and brackets are easier to read as lists.
const MOST_SEATS_DRAWN: usize = 12;
const MOST_ROUNDS_DRAWN: usize = 3;

#[derive(Clone, Copy, PartialEq, strum::EnumIter)]
pub(super) enum Subject {
    Seats,
    Pairings,
    Standings,
    Bracket,
}

impl Subject {
    /// What the room wants to know right now.
    pub(super) fn timely(event: &Event) -> Self {
        match (event.phase(), event.next_step()) {
            (Phase::Preparing | Phase::Drafting { .. }, _) => Self::Seats,
            (Phase::RoundRobin { .. }, _) if event.line_up().is_some() => Self::Pairings,
            (Phase::Cut { .. }, _) => Self::Bracket,
            (_, Step::Wait { .. } | Step::PlayOn(_)) => Self::Pairings,
            _ => Self::Standings,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Seats => words::seats(),
            Self::Pairings => words::pairings(),
            Self::Standings => words::standings(),
            Self::Bracket => words::bracket(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Content {
    List(Lookup),
    Seating(Vec<PlayerId>),
    /// The bracket's last rounds.
    Tree {
        rounds: usize,
    },
    Teams,
    Nothing(&'static str),
}

impl Content {
    pub(super) fn of(event: &Event, subject: Subject) -> Self {
        let pairings = || {
            let columns = [Column::Table, Column::Player, Column::Opponent, Column::Done];
            lookup::pairings_by_name(event, &columns)
        };
        let list = match subject {
            Subject::Seats => match &lookup::pods(event)[..] {
                [] => lookup::players_by_name(event),
                [seats] if seats.len() <= MOST_SEATS_DRAWN => return Self::Seating(seats.clone()),
                _ => lookup::seats_by_name(event),
            },
            Subject::Pairings if event.team_score().is_some() => return Self::Teams,
            Subject::Pairings => pairings(),
            Subject::Standings => lookup::standings(event, &[Column::Omw]),
            Subject::Bracket => match event.bracket() {
                None => return Self::Nothing(words::no_bracket()),
                Some(bracket) if bracket.rounds.len() < bracket.begun + MOST_ROUNDS_DRAWN => {
                    return Self::Tree { rounds: bracket.rounds.len().min(MOST_ROUNDS_DRAWN) };
                }
                Some(_) => pairings(),
            },
        };
        match (list.rows.is_empty(), event.has_started()) {
            (false, _) => Self::List(list),
            (true, false) => Self::Nothing(words::not_started()),
            (true, true) => Self::Nothing(words::nobody_plays()),
        }
    }
}
