//! How far long work has come. Its steps give the browser turns to draw and to sound the clock.

use leptos::prelude::*;

use crate::platform::{frames, system};

const LONGEST_TASK_MS: u64 = 25;

/// It belongs to no view, so the work may go on after its sheet was closed.
#[derive(Clone)]
pub struct Progress {
    share: ArcRwSignal<f32>,
    last_turn: ArcStoredValue<i64>,
    /// The part of the whole that this handle stands for.
    start: f32,
    length: f32,
}

impl Progress {
    pub fn new() -> Self {
        let (share, last_turn) = (ArcRwSignal::new(0.0), ArcStoredValue::new(system::now()));
        Self { share, last_turn, start: 0.0, length: 1.0 }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.share.get()
    }

    /// A handle for the work between two shares of this one's.
    pub fn part(&self, from: f32, to: f32) -> Self {
        let (start, length) = (self.start + from * self.length, (to - from) * self.length);
        Self { start, length, ..self.clone() }
    }

    pub fn show(&self, share: f32) {
        self.share.set(self.start + share * self.length);
    }

    pub async fn step(&self, share: f32) {
        if system::now().abs_diff(self.last_turn.get_value()) > LONGEST_TASK_MS {
            self.show(share);
            frames::yield_now().await;
            self.last_turn.set_value(system::now());
        }
    }

    pub async fn count(&self, done: usize, total: usize) {
        self.step(done as f32 / total as f32).await;
    }
}
