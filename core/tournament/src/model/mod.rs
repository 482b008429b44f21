//! The nouns of an event. None of them knows the journal.

pub(crate) mod bracket;
pub(crate) mod clock;
pub(crate) mod id;
pub(crate) mod name;
pub(crate) mod outcome;
pub(crate) mod player;
pub(crate) mod round;
pub(crate) mod round_robin;
pub(crate) mod settings;
pub(crate) mod shown_names;
pub mod suggest;
