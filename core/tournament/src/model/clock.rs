//! The clock is a value that is handed the time. It keeps a wall-clock deadline, so it is right
//! after a reload, a sleep or a hand-over. All times are in milliseconds.

use std::collections::BTreeMap;

use super::{Fit, fits};
use crate::{ClockCommand, Id, limits};

pub(crate) const MINUTE: i64 = 60_000;
const WARNING: i64 = 10 * MINUTE;
/// The end of the year 9999. Times from a file stay below it, so sums cannot overflow.
pub(crate) const END_OF_TIME: i64 = 253_402_300_799_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(crate) period: Id,
    pub(crate) setting: ClockSetting,
    /// When it was last started, paused or changed.
    pub(crate) set_at: i64,
    /// When the round's last result came in.
    pub(crate) stopped_at: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClockSetting {
    pub minutes: u32,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Run {
    Ready,
    EndsAt(i64),
    PausedWith(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    TenMinutes,
    Overtime,
}

impl ClockSetting {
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
        match self.setting.run {
            Run::Ready => i64::from(self.setting.minutes) * MINUTE,
            Run::EndsAt(deadline) => deadline.saturating_sub(self.stopped_at.unwrap_or(now)),
            Run::PausedWith(left) => left,
        }
    }

    /// The length that the clock was set to.
    pub fn minutes(&self) -> u32 {
        self.setting.minutes
    }

    /// The deadline, while the clock runs.
    pub fn ends_at(&self) -> Option<i64> {
        match self.setting.run {
            Run::EndsAt(deadline) if self.stopped_at.is_none() => Some(deadline),
            _ => None,
        }
    }

    /// By at least how much the device's time has gone back since this running clock was last set.
    /// [`Clock::left`] is then too long by that much. Less than a minute does not count.
    pub fn set_back_by(&self, now: i64) -> Option<i64> {
        self.ends_at()?;
        Some(self.set_at.saturating_sub(now)).filter(|&by| by >= MINUTE)
    }

    pub fn has_started(&self) -> bool {
        self.setting.run != Run::Ready
    }

    /// All results of the round are in.
    pub fn has_stopped(&self) -> bool {
        self.stopped_at.is_some()
    }

    /// The latest call whose time has come.
    pub fn call(&self, now: i64) -> Option<Call> {
        match self.left(now) {
            ..=0 => Some(Call::Overtime),
            1..=WARNING if self.setting.minutes > 10 => Some(Call::TenMinutes),
            _ => None,
        }
    }

    pub(crate) fn after(&self, command: ClockCommand, now: i64) -> ClockSetting {
        let ClockSetting { minutes, run } = self.setting;
        let run = match (command, run) {
            (ClockCommand::Start, _) => Run::EndsAt(now + self.left(now)),
            (ClockCommand::Pause, _) => Run::PausedWith(self.left(now)),
            (ClockCommand::Set(minutes), _) => return ClockSetting { minutes, run: Run::Ready },
            (ClockCommand::Add(more), Run::Ready) => {
                return ClockSetting { minutes: minutes.saturating_add_signed(more), run };
            }
            (ClockCommand::Add(more), Run::EndsAt(at)) => {
                Run::EndsAt(at + i64::from(more) * MINUTE)
            }
            (ClockCommand::Add(more), Run::PausedWith(left)) => {
                Run::PausedWith(left + i64::from(more) * MINUTE)
            }
        };
        // A short clock that is extended past ten minutes gets its ten-minute call.
        let left = Self { setting: ClockSetting { minutes, run }, ..*self }.left(now);
        let outgrown = minutes <= 10 && left > WARNING;
        ClockSetting {
            minutes: if outgrown { (left / MINUTE).max(11) as u32 } else { minutes },
            run,
        }
    }
}

/// The clocks that have been set, each under the entry that opened its round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clocks(BTreeMap<Id, (ClockSetting, i64)>);

impl Clocks {
    pub(crate) fn set(&mut self, period: Id, setting: ClockSetting, now: i64) -> Fit {
        fits(setting.is_valid())?;
        self.0.insert(period, (setting, now));
        Ok(())
    }

    /// One that was never set is ready with these minutes.
    pub(crate) fn of(&self, period: Id, minutes: u32, stopped_at: Option<i64>) -> Clock {
        let unset = (ClockSetting { minutes, run: Run::Ready }, 0);
        let (setting, set_at) = self.0.get(&period).copied().unwrap_or(unset);
        Clock { period, setting, set_at, stopped_at }
    }
}
