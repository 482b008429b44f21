//! The clock is a value that is handed the time. It keeps a wall-clock deadline, so it is right
//! after a reload, a sleep or a hand-over. All times are in milliseconds.

use serde::{Deserialize, Serialize};

use crate::{ClockCommand, Id, limits};

pub(crate) const MINUTE: i64 = 60_000;
const WARNING: i64 = 10 * MINUTE;
/// The end of the year 9999. Times from a file stay below it, so sums cannot overflow.
pub(crate) const END_OF_TIME: i64 = 253_402_300_799_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub(crate) period: Id,
    pub(crate) dial: Dial,
    /// When the round's last result came in.
    pub(crate) stopped_at: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dial {
    pub minutes: u32,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Run {
    Ready,
    EndsAt(i64),
    PausedWith(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    TenMinutes,
    Overtime,
}

impl Dial {
    pub(crate) fn is_valid(self) -> bool {
        let (Run::EndsAt(time) | Run::PausedWith(time)) = self.run else {
            return (1..=limits::CLOCK_MINUTES).contains(&self.minutes);
        };
        (-END_OF_TIME..=END_OF_TIME).contains(&time)
    }
}

impl Clock {
    /// Negative in overtime.
    pub fn left(&self, now: i64) -> i64 {
        match self.dial.run {
            Run::Ready => i64::from(self.dial.minutes) * MINUTE,
            Run::EndsAt(deadline) => deadline.saturating_sub(self.stopped_at.unwrap_or(now)),
            Run::PausedWith(left) => left,
        }
    }

    /// The length that the clock was set to.
    pub fn minutes(&self) -> u32 {
        self.dial.minutes
    }

    /// The deadline, while the clock runs.
    pub fn ends_at(&self) -> Option<i64> {
        match self.dial.run {
            Run::EndsAt(deadline) if self.stopped_at.is_none() => Some(deadline),
            _ => None,
        }
    }

    pub fn has_started(&self) -> bool {
        self.dial.run != Run::Ready
    }

    /// All results of the round are in.
    pub fn has_stopped(&self) -> bool {
        self.stopped_at.is_some()
    }

    /// The latest call whose time has come.
    pub fn call(&self, now: i64) -> Option<Call> {
        match self.left(now) {
            ..=0 => Some(Call::Overtime),
            1..=WARNING if self.dial.minutes > 10 => Some(Call::TenMinutes),
            _ => None,
        }
    }

    pub(crate) fn after(&self, command: ClockCommand, now: i64) -> Dial {
        let Dial { minutes, run } = self.dial;
        let run = match (command, run) {
            (ClockCommand::Start, _) => Run::EndsAt(now + self.left(now)),
            (ClockCommand::Pause, _) => Run::PausedWith(self.left(now)),
            (ClockCommand::Set(minutes), _) => return Dial { minutes, run: Run::Ready },
            (ClockCommand::Add(more), Run::Ready) => {
                return Dial { minutes: minutes.saturating_add_signed(more), run };
            }
            (ClockCommand::Add(more), Run::EndsAt(at)) => {
                Run::EndsAt(at + i64::from(more) * MINUTE)
            }
            (ClockCommand::Add(more), Run::PausedWith(left)) => {
                Run::PausedWith(left + i64::from(more) * MINUTE)
            }
        };
        // A short clock that is extended past ten minutes gets its ten-minute call.
        let left = Self { dial: Dial { minutes, run }, ..*self }.left(now);
        let outgrown = minutes <= 10 && left > WARNING;
        Dial { minutes: if outgrown { (left / MINUTE).max(11) as u32 } else { minutes }, run }
    }
}

/// Which call one device has sounded. It stays outside the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alarm {
    period: Id,
    sounded: Option<Call>,
}

impl Alarm {
    /// The call to sound now, if any. A missed call is given once, and only the latest; time added
    /// to the clock makes a call due again.
    pub fn advance(&mut self, clock: &Clock, now: i64) -> Option<Call> {
        clock.ends_at()?;
        let sounded = self.sounded.filter(|_| self.period == clock.period);
        let call = clock.call(now);
        *self = Self { period: clock.period, sounded: call };
        call.filter(|_| call > sounded)
    }
}
