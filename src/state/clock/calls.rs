//! The two calls of a round. Each sounds once on a device, however many windows it has open.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Alarm, Call};

use super::{ClockState, RunningClock};
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::sound::{self, Tone};
use crate::platform::{notifications, system, windows};
use crate::state::events::stored::alarm_key;
use crate::text;

impl ClockState {
    /// For a tap, which may be the very one that unlocks the sound.
    pub fn try_sound(self, call: Call) {
        sound::unlock();
        spawn_local(async move {
            if sound::becomes_ready().await {
                play(call);
            } else {
                self.notices.error(text::store::no_sound());
            }
        });
    }

    pub(super) fn give_call(self, running: RunningClock) {
        // A window that cannot sound leaves the call to another, or to its own next tap.
        if !sound::is_ready() {
            return;
        }
        let now = system::now();
        let mut alarms = self.alarms.write_value();
        let alarm = alarms.entry(running.event).or_default();
        let before = alarm.clone();
        let due_here = alarm.advance(&running.clock, now);
        if *alarm == before {
            return;
        }
        spawn_local(async move {
            let due = match claim(&running, now).await {
                Ok(due) => due,
                Err(StorageError::Conflict) => None,
                // Better twice than never.
                Err(_) => due_here,
            };
            if let Some(call) = due {
                self.announce(call, &running);
            }
        });
    }

    fn announce(self, call: Call, RunningClock { title, pods, .. }: &RunningClock) {
        play(call);
        let mut message = String::from(match call {
            Call::TenMinutes => text::store::ten_minutes_left(),
            Call::Overtime => text::store::time_is_up(),
        });
        // A sound cannot say whom it is for.
        if let Some(pods) = pods {
            message = format!("{pods}: {message}");
            self.notices.show(&message);
        }
        if !windows::is_visible() && self.preferences.background_alarm.get_untracked() {
            notifications::show(title, &message);
        }
    }
}

/// The window whose write goes through makes the sound.
async fn claim(running: &RunningClock, now: i64) -> Result<Option<Call>, StorageError> {
    let key = alarm_key(running.event);
    let stored = database::get(Store::Summaries, &key).await?;
    let known = stored.as_deref().and_then(|record| serde_json::from_str(record).ok());
    let mut alarm: Alarm = known.unwrap_or_default();
    let due = alarm.advance(&running.clock, now);
    let mut batch = Batch::default();
    batch.expect(Store::Summaries, &key, stored);
    batch.put(Store::Summaries, key, serde_json::to_string(&alarm).unwrap_or_default());
    batch.commit().await?;
    Ok(due)
}

fn play(call: Call) {
    let beeps = |count: u8, frequency, length: f64| {
        let beep = |index| Tone { frequency, start: f64::from(index) * (length + 0.25), length };
        sound::play(&(0..count).map(beep).collect::<Vec<_>>());
    };
    match call {
        Call::TenMinutes => beeps(2, 880.0, 0.9),
        Call::Overtime => {
            beeps(3, 523.0, 0.6);
            sound::play_overtime_word(2.7);
        }
    }
}
