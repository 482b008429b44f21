//! The text of a record: a JSON object with a `version` beside its own fields.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unreadable {
    TooNew,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    fields: T,
}

pub fn version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    serde_json::from_str(text).ok().map(|Version { version }| version)
}

/// Reads every version up to `newest` as `T`. Where that does not fit, branch on [`version`].
pub fn read<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    match version(text) {
        None | Some(0) => Err(Unreadable::Damaged),
        Some(version) if version > newest => Err(Unreadable::TooNew),
        Some(_) => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
    }
}

/// `fields` is a struct with named fields.
pub fn write<T: Serialize>(fields: &T, version: u32) -> String {
    serde_json::to_string(&Versioned { version, fields }).expect("a struct can be written as JSON")
}
