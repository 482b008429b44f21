//! The round clock: the time that all views share, and what a running clock does to the device.

mod calls;
mod views;

pub use calls::try_sound;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use turnierwart_tournament::{Clock, Id};
pub use views::{chip, mood, panel, progress, reading};

use super::settings;
use crate::lasting;
use crate::platform::{sound, system, wake_lock};
use crate::store::Role;
use crate::store::shelves::{self, Listing};

/// Often enough that no second is skipped on the display.
const TICK_MS: u32 = 200;

thread_local! {
    static NOW: RwSignal<i64> = lasting::signal(system::now());
}

/// The wall-clock time. It follows the ticks, so read it inside a `Memo`.
pub fn now() -> i64 {
    NOW.with(|now| now.track());
    system::now()
}

#[derive(Clone, PartialEq)]
struct Ticking {
    event: Id,
    title: String,
    clock: Clock,
    /// A device that only watches is silent.
    is_audible: bool,
}

/// The clocks of all running events that are counting. A copy that was set aside is left out:
/// nobody would ever stop its clock.
fn ticking() -> Vec<Ticking> {
    let running = shelves::running().read();
    let is_live =
        |listing: &&Listing| listing.local.role == Role::Leading || !listing.local.set_aside;
    let clocks = running.iter().flatten().filter(is_live).filter_map(|listing| {
        Some(Ticking {
            event: listing.summary.id,
            title: listing.summary.title.clone(),
            clock: listing.summary.clock.filter(|clock| clock.ends_at().is_some())?,
            is_audible: listing.local.role == Role::Leading,
        })
    });
    clocks.collect()
}

pub fn start() {
    Interval::new(TICK_MS, tick).forget();
    Effect::new(|| {
        let clocks = ticking();
        wake_lock::hold("round clock", !clocks.is_empty() && settings::keeps_awake());
    });
}

pub fn tick() {
    NOW.with(|now| now.set(system::now()));
    let audible: Vec<Ticking> =
        untrack(ticking).into_iter().filter(|clock| clock.is_audible).collect();
    sound::keep_alive(
        !audible.is_empty() && sound::is_ready() && untrack(settings::wants_background_alarm),
    );
    audible.into_iter().for_each(calls::check);
}
