//! The time that all views share, and what a running round clock does to the device.

mod calls;

use std::collections::BTreeMap;

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use turnierwart_tournament::{Alarm, Clock, Id};

use super::events::{Listing, Role, use_events};
use super::notices::{Notices, use_notices};
use super::preferences::{Preferences, use_preferences};
use crate::platform::{sound, system, wake_lock, windows};
use crate::text;

/// Often enough that no second is skipped on the display.
const TICK_MS: u32 = 200;
/// Smaller corrections of the device's time are usual, and harmless.
const LEAST_JUMP_MS: i64 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub struct RunningClock {
    pub event: Id,
    pub title: String,
    /// Such as "Pod 2", where pods have clocks of their own.
    pub pods: Option<String>,
    pub clock: Clock,
    /// A device that only watches is silent.
    pub is_audible: bool,
}

/// The device's time went back between two ticks, while these clocks ran.
struct JumpBack {
    from: i64,
    to: i64,
    clocks: Vec<Clock>,
}

#[derive(Clone, Copy)]
pub struct ClockState {
    ticks: Trigger,
    last_tick: StoredValue<i64>,
    last_jump: RwSignal<Option<JumpBack>>,
    can_sound: RwSignal<bool>,
    running: Memo<Vec<RunningClock>>,
    /// What this window knows has sounded. It spares the database a read on every tick.
    alarms: StoredValue<BTreeMap<Id, Alarm>>,
    preferences: Preferences,
    notices: Notices,
}

pub fn use_clock() -> ClockState {
    expect_context()
}

impl ClockState {
    pub(super) fn start() -> Self {
        let (events, preferences) = (use_events(), use_preferences());
        let running = Memo::new(move |_| {
            events.running().into_iter().flatten().flat_map(RunningClock::of).collect::<Vec<_>>()
        });
        let state = Self {
            ticks: Trigger::new(),
            last_tick: StoredValue::new(system::now()),
            last_jump: RwSignal::new(None),
            can_sound: RwSignal::new(sound::is_ready()),
            running,
            alarms: StoredValue::default(),
            preferences,
            notices: use_notices(),
        };
        Interval::new(TICK_MS, move || state.tick()).forget();
        sound::on_ready_change(move |is_ready| state.can_sound.set(is_ready));
        windows::on_return(move || state.tick());
        window_event_listener(ev::click, |_| sound::unlock());
        window_event_listener(ev::keydown, |_| sound::unlock());
        Effect::new(move || {
            let is_counting = running.read().iter().any(RunningClock::is_counting);
            wake_lock::hold("round clock", is_counting && preferences.keep_awake.get());
        });
        state
    }

    /// The wall-clock time. It follows the ticks, so read it inside a `Memo`.
    pub fn now(self) -> i64 {
        self.ticks.track();
        system::now()
    }

    /// The clocks of all running events that are counting or paused.
    pub fn running(self) -> Vec<RunningClock> {
        self.running.get()
    }

    /// False until the browser allows sound, which takes a tap.
    pub fn can_sound(self) -> bool {
        self.can_sound.get()
    }

    /// How much too much a clock shows because the device's time has gone back. That is exact if
    /// this window saw the jump, and the least it can be otherwise.
    pub fn set_back_by(self, clock: &Clock) -> Option<i64> {
        let (now, jump) = (self.now(), self.last_jump.read());
        let seen = jump.as_ref().filter(|jump| now < jump.from && jump.clocks.contains(clock));
        seen.map(|jump| jump.from - jump.to).or_else(|| clock.set_back_by(now))
    }

    fn notice_jump(self) {
        let (from, to) = (self.last_tick.get_value(), system::now());
        self.last_tick.set_value(to);
        if from - to >= LEAST_JUMP_MS {
            let counting =
                self.running.get_untracked().into_iter().filter(RunningClock::is_counting);
            self.last_jump.set(Some(JumpBack {
                from,
                to,
                clocks: counting.map(|it| it.clock).collect(),
            }));
        }
    }

    fn tick(self) {
        self.notice_jump();
        self.ticks.notify();
        let mut audible = self.running.get_untracked();
        audible.retain(|clock| clock.is_audible && clock.is_counting());
        let wants_alarm = self.preferences.background_alarm.get_untracked();
        sound::keep_alive(!audible.is_empty() && sound::is_ready() && wants_alarm);
        audible.into_iter().for_each(|clock| self.give_call(clock));
    }
}

impl RunningClock {
    /// A copy that was set aside has none: nobody would ever stop its clock.
    fn of(Listing { local, summary }: Listing) -> Vec<Self> {
        let is_audible = local.role == Role::Leading;
        let running = |pods, clock| Self {
            event: summary.id,
            title: summary.title.clone(),
            pods,
            clock,
            is_audible,
        };
        let of_pods =
            |(pods, clock): &(Vec<usize>, _)| running(Some(text::language().pods(pods)), *clock);
        let mut all: Vec<Self> = summary.pod_clocks.iter().map(of_pods).collect();
        all.extend(summary.clock.filter(|_| all.is_empty()).map(|clock| running(None, clock)));
        all.retain(|it| {
            it.clock.has_started() && !it.clock.has_stopped() && (is_audible || !local.set_aside)
        });
        all
    }

    /// False while it is paused.
    pub fn is_counting(&self) -> bool {
        self.clock.ends_at().is_some()
    }
}
