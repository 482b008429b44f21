//! What the app stores of an event for its lists. A summary of another version is not migrated but
//! refused, so that it is rebuilt from the journal, by today's rules.

use serde::{Deserialize, Serialize};

use super::VERSION;
use super::values::Day;
use crate::model::clock::ClockSetting;
use crate::{
    Clock, Cube, Deck, Encounter, Format, Id, Mode, Name, NameError, Outcome, Phase, Placing,
    Record, Summary,
};

#[derive(Serialize, Deserialize)]
struct SummaryRecord {
    version: u32,
    id: Id,
    origin: Id,
    title: String,
    created_at: i64,
    day: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cube: Option<Cube>,
    mode: Mode,
    format: Format,
    phase: Phase,
    players: usize,
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pod_clocks: Vec<(Vec<usize>, Clock)>,
    placings: Vec<Placing>,
    encounters: Vec<(usize, usize, Outcome)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    not_by_decks: Vec<usize>,
}
stored_as!(Summary, SummaryRecord);

impl From<&Summary> for SummaryRecord {
    fn from(summary: &Summary) -> Self {
        Self {
            version: VERSION,
            id: summary.id,
            origin: summary.origin,
            title: summary.title.clone(),
            created_at: summary.created_at,
            day: summary.day.map(Day),
            series: summary.series.clone(),
            cube: summary.cube.clone(),
            mode: summary.mode,
            format: summary.format,
            phase: summary.phase,
            players: summary.players,
            clock: summary.clock,
            pod_clocks: summary.pod_clocks.clone(),
            placings: summary.placings.clone(),
            encounters: summary.encounters.iter().map(|e| (e.0, e.1, e.2)).collect(),
            not_by_decks: summary.not_by_decks.clone(),
        }
    }
}

impl TryFrom<SummaryRecord> for Summary {
    type Error = &'static str;

    fn try_from(record: SummaryRecord) -> Result<Self, Self::Error> {
        if record.version != VERSION {
            return Err("a summary of another version");
        }
        Ok(Self {
            id: record.id,
            origin: record.origin,
            title: record.title,
            created_at: record.created_at,
            day: record.day.map(|day| day.0),
            series: record.series,
            cube: record.cube,
            mode: record.mode,
            format: record.format,
            phase: record.phase,
            players: record.players,
            clock: record.clock,
            pod_clocks: record.pod_clocks,
            placings: record.placings,
            encounters: record.encounters.into_iter().map(|e| Encounter(e.0, e.1, e.2)).collect(),
            not_by_decks: record.not_by_decks,
        })
    }
}

stored_like! {
    Phase => PhaseRecord,
    Clock => ClockRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename_all = "snake_case")]
enum PhaseRecord {
    Preparing,
    Drafting { draft: usize },
    Swiss { round: usize, of: usize },
    Cut { round: usize, of: usize },
    RoundRobin { played: usize, of: usize },
    Finished,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Clock")]
struct ClockRecord {
    period: Id,
    setting: ClockSetting,
    set_at: i64,
    stopped_at: Option<i64>,
}

/// Without field names, because the club's page reads thousands of them: person, first and last
/// name, place, whether they won, trophies, matches won, lost and drawn, deck.
#[derive(Serialize, Deserialize)]
struct PlacingRecord(Id, String, String, usize, bool, u32, [u32; 3], Option<Deck>);
stored_as!(Placing, PlacingRecord);

impl From<&Placing> for PlacingRecord {
    fn from(placing: &Placing) -> Self {
        let Placing { person, name, place, won, trophies, record, deck } = placing.clone();
        let matches = [record.wins, record.losses, record.draws];
        Self(person, name.first().into(), name.last().into(), place, won, trophies, matches, deck)
    }
}

impl TryFrom<PlacingRecord> for Placing {
    type Error = NameError;

    fn try_from(record: PlacingRecord) -> Result<Self, NameError> {
        let PlacingRecord(person, first, last, place, won, trophies, [wins, losses, draws], deck) =
            record;
        let (name, record) = (Name::from_parts(first, last)?, Record { wins, losses, draws });
        Ok(Self { person, name, place, won, trophies, record, deck })
    }
}
