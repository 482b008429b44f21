//! The migration from version 1. It works on one entry at a time and needs no version number,
//! because a stored journal goes on in today's version after its old entries. Two copies of an
//! event so stay equal, whichever version each was written in.

use crate::PlayerId;
use crate::journal::fact::{Entry, Fact};
use crate::model::day;
use crate::model::seating::Seating;

/// Version 1 kept the moment of creation, and not the time zone. With a day that begins at 06:00
/// UTC, the date is right from 08:00 to midnight in Berlin, and until 22:00 in Los Angeles.
const UTC_OFFSET_MINUTES: i32 = -6 * 60;

/// Gives the entry that creates an event the day, if it has none.
pub(super) fn dated(mut entry: Entry) -> Entry {
    if matches!(entry.facts[..], [Fact::Created(_), ..])
        && !entry.facts.iter().any(|fact| matches!(fact, Fact::Dated(_)))
        && let Some(day) = day::at(entry.at, UTC_OFFSET_MINUTES)
    {
        entry.facts.insert(1, Fact::Dated(day));
    }
    entry
}

/// An event had one seating, for all of its rounds.
pub(super) fn seated(pods: Vec<Vec<PlayerId>>) -> Fact {
    Fact::Seated(Seating { from_round: 1, pods })
}
