//! Starting, pausing and setting the clock.

use super::{Decision, ensure};
use crate::journal::fact::Fact;
use crate::model::clock::MINUTE;
use crate::{Clock, ClockCommand, Event, Refusal, limits};

pub(super) fn set(event: &Event, pod: Option<usize>, command: ClockCommand, now: i64) -> Decision {
    let clock = event.clock_in(pod).filter(|clock| !clock.has_stopped()).ok_or(Refusal::NoClock)?;
    let pauses_idle = command == ClockCommand::Pause && !clock.has_started();
    let setting = clock.after(command, now);
    ensure(setting != clock.setting && !pauses_idle, Refusal::NothingChanges)?;
    let left = Clock { setting, ..clock }.left(now);
    let in_range = !matches!(command, ClockCommand::Add(_))
        || left.abs() <= clock.left(now).abs().max(i64::from(limits::CLOCK_MINUTES) * MINUTE);
    ensure(in_range && setting.is_valid(), Refusal::MinutesOutOfRange)?;
    Ok(vec![Fact::ClockSet { period: clock.period, setting }])
}
