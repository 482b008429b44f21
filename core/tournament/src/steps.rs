//! Long work that its caller can interleave with drawing a screen. No runtime is needed.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// Awaited after each small step, with the share of the work that is done, from 0 to 1.
pub trait Pause: AsyncFnMut(f32) {}

impl<F: AsyncFnMut(f32)> Pause for F {}

pub(crate) async fn no_pause(_: f32) {}

pub(crate) fn share(done: usize, total: usize) -> f32 {
    done as f32 / total.max(1) as f32
}

/// Runs work that was given [`no_pause`], and so never waits.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let (mut work, mut context) = (pin!(work), Context::from_waker(Waker::noop()));
    loop {
        if let Poll::Ready(outcome) = work.as_mut().poll(&mut context) {
            return outcome;
        }
    }
}
