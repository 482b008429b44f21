//! Which of a file's series and photos a device stores.

use std::collections::BTreeMap;

use super::SaveWrite;
use crate::format::club::{PREFIX, SERIES, read_series};

/// Whatever is new here, and a series that was changed later than ours. A photo never changes.
pub fn club_writes(theirs: Vec<(String, String)>, ours: &[(String, String)]) -> Vec<SaveWrite> {
    let ours: BTreeMap<&str, &String> = ours.iter().map(|(key, own)| (&key[..], own)).collect();
    let theirs: BTreeMap<String, String> = theirs.into_iter().collect();
    let write = |(key, value): (String, String)| {
        let Some(&own) = ours.get(&key[..]) else {
            return key.starts_with(PREFIX).then_some(SaveWrite { key, value, replaces: None });
        };
        let is_later = key.starts_with(SERIES)
            && read_series(&value)?.changed_at > read_series(own)?.changed_at;
        is_later.then(|| SaveWrite { key, value, replaces: Some(own.clone()) })
    };
    theirs.into_iter().filter_map(write).collect()
}
