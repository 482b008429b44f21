//! The values inside facts and records.

use std::num::ParseIntError;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::model::clock::{ClockSetting, Run};
use crate::model::swiss::Table;
use crate::{
    Bye, ByeReason, Id, MatchId, Name, NameError, Outcome, PlayerId, Reason, Record, RoundId,
};

/// 16 hexadecimal digits, because JSON readers round large numbers.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct IdRecord(String);
stored_as!(Id, IdRecord);

impl From<&Id> for IdRecord {
    fn from(id: &Id) -> Self {
        Self(id.to_string())
    }
}

impl TryFrom<IdRecord> for Id {
    type Error = ParseIntError;

    fn try_from(record: IdRecord) -> Result<Self, Self::Error> {
        record.0.parse()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct PlayerNumber(u32);
stored_as!(PlayerId, PlayerNumber);

impl From<&PlayerId> for PlayerNumber {
    fn from(player: &PlayerId) -> Self {
        Self(player.index() as u32)
    }
}

impl From<PlayerNumber> for PlayerId {
    fn from(number: PlayerNumber) -> Self {
        Self::at(number.0 as usize)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NameRecord {
    first: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    last: String,
}
stored_as!(Name, NameRecord);

impl From<&Name> for NameRecord {
    fn from(name: &Name) -> Self {
        Self { first: name.first().to_owned(), last: name.last().to_owned() }
    }
}

impl TryFrom<NameRecord> for Name {
    type Error = NameError;

    fn try_from(record: NameRecord) -> Result<Self, NameError> {
        Self::new(&record.first, &record.last)
    }
}

/// `2-1-0` or `double loss`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct OutcomeRecord(String);
stored_as!(Outcome, OutcomeRecord);

const DOUBLE_LOSS: &str = "double loss";

impl From<&Outcome> for OutcomeRecord {
    fn from(outcome: &Outcome) -> Self {
        Self(match outcome {
            Outcome::Games { wins, losses, draws } => format!("{wins}-{losses}-{draws}"),
            Outcome::DoubleLoss => DOUBLE_LOSS.to_owned(),
        })
    }
}

impl TryFrom<OutcomeRecord> for Outcome {
    type Error = &'static str;

    fn try_from(OutcomeRecord(text): OutcomeRecord) -> Result<Self, Self::Error> {
        let mut numbers = text.split('-').map(str::parse);
        match [numbers.next(), numbers.next(), numbers.next(), numbers.next()] {
            [Some(Ok(wins)), Some(Ok(losses)), Some(Ok(draws)), None] => {
                Ok(Self::games(wins, losses, draws))
            }
            _ if text == DOUBLE_LOSS => Ok(Self::DoubleLoss),
            _ => Err("a result is neither like 2-1-0 nor a double loss"),
        }
    }
}

/// `2026-03-06`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Day(pub NaiveDate);

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a day is not like 2026-03-06")
    }
}

stored_like! {
    RoundId => RoundRecord,
    MatchId => MatchRecord,
    Table => TableRecord,
    Reason => ReasonRecord,
    Bye => ByeRecord,
    ByeReason => ByeReasonRecord,
    ClockSetting => ClockSettingRecord,
    Run => RunRecord,
    Record => MatchesRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Record", deny_unknown_fields)]
struct MatchesRecord {
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RoundId", rename_all = "snake_case")]
enum RoundRecord {
    Swiss(usize),
    Cut(usize),
    RoundRobin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MatchId", deny_unknown_fields)]
struct MatchRecord {
    round: RoundId,
    players: [PlayerId; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Table", deny_unknown_fields)]
struct TableRecord {
    number: u32,
    players: [PlayerId; 2],
    reason: Reason,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason", rename_all = "snake_case")]
enum ReasonRecord {
    SamePoints,
    OddGroup,
    AvoidsRematch,
    LookAhead,
    ByRank,
    Rematch,
    AcrossTable,
    Lot,
    ByHand,
    Latecomer,
    Imported,
    Bracket,
    RoundRobin,
    Early,
    Decider,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Bye", deny_unknown_fields)]
struct ByeRecord {
    player: PlayerId,
    reason: ByeReason,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ByeReason", rename_all = "snake_case")]
enum ByeReasonRecord {
    LowestRanked,
    FewestByes,
    AvoidsRematch,
    LookAhead,
    LastSeat,
    Lot,
    Awarded,
    Latecomer,
    ByHand,
    Imported,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ClockSetting", deny_unknown_fields)]
struct ClockSettingRecord {
    minutes: u32,
    run: Run,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Run", rename_all = "snake_case")]
enum RunRecord {
    Ready,
    EndsAt(i64),
    PausedWith(i64),
}
