//! What the app asks, and the plan that it gets. Both cross to a worker and back as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Id, Person, Summary};

/// The chosen value for each [`Question::key`] that the user has answered.
pub type Answers = BTreeMap<String, String>;

/// The key of the series for all evenings that name none.
pub const SERIES: &str = "series";
pub(super) const COLUMN: &str = "column/";
pub(super) const SAME: &str = "same/";

/// Whether an answer also holds for the next file: those on columns and on spellings do.
pub fn is_lasting(key: &str) -> bool {
    key.starts_with(COLUMN) || key.starts_with(SAME)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub is_german: bool,
    pub now: i64,
    pub utc_offset_minutes: i32,
    pub seed: Id,
    pub answers: Answers,
    pub people: Vec<Person>,
    pub events: Vec<Held>,
    /// Of all stored events, readable or not.
    pub taken_ids: Vec<Id>,
}

/// An event of the device that counts, or that is deleted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Held {
    /// Of a running event, [`Event::summary_so_far`](crate::Event::summary_so_far).
    pub summary: Summary,
    pub is_deleted: bool,
    /// It was imported while under way, and nothing has happened in it since.
    pub is_untouched: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ImportPlan {
    pub heading: String,
    pub mappings: Vec<Mapping>,
    pub questions: Vec<Question>,
    /// Those whose first answer is very likely right.
    pub minor_questions: Vec<Question>,
    /// Each row, sheet and file that cannot be used, with its cause.
    pub problems: Vec<String>,
    pub doubts: Vec<String>,
    pub evenings: Vec<Listed>,
    /// What must happen before anything can be imported; empty if nothing.
    pub blocked_by: String,
    /// New events, as their ids and [`Event::records`](crate::Event::records).
    pub events: Vec<(Id, Vec<String>)>,
    /// Those who are new, or are now known under a further name.
    pub people: Vec<Person>,
    /// The events that go to the deleted ones.
    pub replaced: Vec<Id>,
    /// The one event of the plan is under way.
    pub opens_event: bool,
}

/// Without options it asks for a day, as `2026-03-06`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub key: String,
    /// A second line gives the details.
    pub text: String,
    /// Each value with its label.
    pub options: Vec<(String, String)>,
    /// Empty while it is open.
    pub chosen: String,
}

/// Of all sheets that are laid out alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mapping {
    pub name: String,
    /// A column's text is its heading.
    pub columns: Vec<Question>,
    /// The first few.
    pub rows: Vec<Vec<String>>,
    pub note: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// For the answer "yes" or "no" to taking it; empty where there is no choice.
    pub key: String,
    pub is_taken: bool,
    /// As `2026-03-06`, or empty.
    pub day: String,
    pub title: String,
    pub players: usize,
    pub winners: String,
    /// Why it is not taken, or that it is under way.
    pub note: String,
}
