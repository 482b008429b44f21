//! An event's settings. An unknown one is refused: dropping it would change the rules in silence.

use serde::{Deserialize, Serialize};

use crate::{BestOf, Floor, Format, Mode, Settings};

stored_like! {
    Settings => SettingsRecord,
    Mode => ModeRecord,
    Format => FormatRecord,
    BestOf => BestOfRecord,
    Floor => FloorRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings", deny_unknown_fields)]
struct SettingsRecord {
    title: String,
    mode: Mode,
    format: Format,
    best_of: BestOf,
    floor: Floor,
    rounds: usize,
    cut: usize,
    round_minutes: u32,
    cut_minutes: u32,
    across_pods: bool,
    look_ahead: bool,
    last_round_by_rank: bool,
    cut_by_seats: bool,
    seed_in_order: bool,
    /// Since version 2.
    #[serde(default)]
    third_place: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "snake_case")]
enum ModeRecord {
    SwissWithCut,
    Swiss,
    Knockout,
    RoundRobin,
    TeamDraft,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Format", rename_all = "snake_case")]
enum FormatRecord {
    Draft,
    Sealed,
    Constructed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "BestOf", rename_all = "snake_case")]
enum BestOfRecord {
    One,
    Three,
    Five,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Floor")]
enum FloorRecord {
    #[serde(rename = "0.33")]
    Official,
    #[serde(rename = "1/3")]
    OneThird,
}
