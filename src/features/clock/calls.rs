//! The two calls of a round. Each sounds once on a device, however many windows it has open.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::untrack;
use turnierwart_tournament::{Alarm, Call, Id};
use wasm_bindgen_futures::spawn_local;

use super::Ticking;
use crate::features::settings;
use crate::platform::database::{self, Batch, StorageError, Store};
use crate::platform::sound::{self, Tone};
use crate::platform::{notifications, system, windows};
use crate::text;

thread_local! {
    /// What this window knows has sounded. It spares the database a read on every tick.
    static ALARMS: RefCell<BTreeMap<Id, Alarm>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) fn check(ticking: Ticking) {
    // A window that cannot sound leaves the call to another, or to its own next tap.
    if !sound::is_ready() {
        return;
    }
    let now = system::now();
    let (due_here, has_changed) = ALARMS.with_borrow_mut(|alarms| {
        let alarm = alarms.entry(ticking.event).or_default();
        let before = *alarm;
        (alarm.advance(&ticking.clock, now), *alarm != before)
    });
    if has_changed {
        spawn_local(async move {
            let due = match claim(&ticking, now).await {
                Ok(due) => due,
                Err(StorageError::Conflict) => None,
                // Better twice than never.
                Err(_) => due_here,
            };
            if let Some(call) = due {
                announce(call, &ticking.title);
            }
        });
    }
}

/// The window whose write goes through makes the sound.
async fn claim(ticking: &Ticking, now: i64) -> Result<Option<Call>, StorageError> {
    let key = format!("alarm/{}", ticking.event);
    let stored = database::get(Store::Summaries, &key).await?;
    let known = stored.as_deref().and_then(|record| serde_json::from_str(record).ok());
    let mut alarm: Alarm = known.unwrap_or_default();
    let due = alarm.advance(&ticking.clock, now);
    let mut batch = Batch::default();
    batch.expect(Store::Summaries, key.clone(), stored);
    batch.put(Store::Summaries, key, serde_json::to_string(&alarm).unwrap_or_default());
    batch.commit().await?;
    Ok(due)
}

fn announce(call: Call, title: &str) {
    play(call);
    if !windows::is_visible() && untrack(settings::wants_background_alarm) {
        let message = match call {
            Call::TenMinutes => text::clock::ten_minutes_left(),
            Call::Overtime => text::clock::time_is_up(),
        };
        notifications::show(title, message);
    }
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

/// For a tap, which may be the very one that unlocks the sound.
pub fn try_sound(call: Call) {
    sound::unlock();
    spawn_local(async move {
        for _ in 0..40 {
            if sound::is_ready() {
                return play(call);
            }
            TimeoutFuture::new(50).await;
        }
        crate::ui::notice::error(text::clock::no_sound());
    });
}
