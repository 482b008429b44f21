//! The club's records beside the journals: a series, and a deck's photo.

use serde::{Deserialize, Serialize};

use crate::{Id, Scoring, Series, Settings};

/// The keys of all of them begin with this.
pub const PREFIX: &str = "club/";
pub const SERIES: &str = "club/series/";
/// The version of a series' record and of a photo's.
pub const VERSION: u32 = 1;

pub fn series_key(series: Id) -> String {
    format!("{SERIES}{series}")
}

/// What the keys of an event's photos begin with. All its copies share them.
pub fn photos_of(origin: Id) -> String {
    format!("{PREFIX}photo/{origin}/")
}

pub fn photo_key(origin: Id, photo: Id) -> String {
    format!("{}{photo}", photos_of(origin))
}

/// A series' record, unless it is damaged or too new.
pub(crate) fn read_series(text: &str) -> Option<Series> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text).ok()?;
    serde_json::from_str(text).ok().filter(|_| (1..=VERSION).contains(&version))
}

#[derive(Serialize, Deserialize)]
struct SeriesRecord {
    id: Id,
    name: String,
    former_names: Vec<String>,
    changed_at: i64,
    regulars: Option<Vec<Id>>,
    plan: Option<Settings>,
    by_place: Vec<u32>,
    for_coming: u32,
    best: Option<usize>,
    least_matches: u32,
    counts_winners: bool,
}
stored_as!(Series, SeriesRecord);

impl From<&Series> for SeriesRecord {
    fn from(series: &Series) -> Self {
        let Series { id, name, former_names, changed_at, regulars, plan, scoring } = series.clone();
        let Scoring { by_place, for_coming, best, least_matches, counts_winners } = scoring;
        Self {
            id,
            name,
            former_names,
            changed_at,
            regulars,
            plan,
            by_place,
            for_coming,
            best,
            least_matches,
            counts_winners,
        }
    }
}

impl TryFrom<SeriesRecord> for Series {
    type Error = &'static str;

    fn try_from(record: SeriesRecord) -> Result<Self, Self::Error> {
        let SeriesRecord { by_place, for_coming, best, least_matches, counts_winners, .. } = record;
        if by_place.iter().chain([&for_coming]).any(|&points| points > Scoring::MOST_POINTS) {
            return Err("too many points");
        }
        let name = crate::model::notes::label(&record.name).ok().flatten();
        Ok(Self {
            id: record.id,
            name: name.ok_or("no name")?,
            former_names: record.former_names,
            changed_at: record.changed_at,
            regulars: record.regulars,
            plan: record.plan.map(Settings::checked).transpose().or(Err("an impossible plan"))?,
            scoring: Scoring { by_place, for_coming, best, least_matches, counts_winners },
        })
    }
}
