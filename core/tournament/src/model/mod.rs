//! The nouns of an event. None of them knows the journal, or how it is stored.

pub(crate) mod alarm;
pub(crate) mod bracket;
pub(crate) mod clock;
pub(crate) mod cut;
pub(crate) mod day;
pub(crate) mod deck;
pub(crate) mod entrants;
pub(crate) mod fitting_names;
pub(crate) mod id;
pub(crate) mod name;
pub(crate) mod notes;
pub(crate) mod outcome;
mod pace;
pub(crate) mod player;
pub(crate) mod prizes;
pub(crate) mod round;
pub(crate) mod round_robin;
pub(crate) mod seating;
pub(crate) mod settings;
pub(crate) mod shown_names;
pub mod suggest;
pub(crate) mod swiss;
pub(crate) mod teams;

use crate::Refusal;

/// Whether a change fits what is there. It may come from a file, so nothing is taken on trust.
pub(crate) type Fit = Result<(), Refusal>;

pub(crate) fn fits(condition: bool) -> Fit {
    if condition { Ok(()) } else { Err(Refusal::Contradiction) }
}
