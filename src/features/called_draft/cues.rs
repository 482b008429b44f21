//! The draft by ear: rising for "look", ticks before the end, one low tone for "pass".

use turnierwart_tournament::DraftTask;

use crate::platform::sound::{self, Tone};
use crate::widgets::draft_call::DraftCall;

/// The last seconds of a pick or a review tick.
pub(super) const COUNTDOWN: u64 = 3;
const WARNING: u64 = 10;

pub(super) fn play(before: DraftCall, now: DraftCall) {
    let is_new = before.stage != now.stage;
    let (frequencies, length): (&[f32], f64) = match (now.stage.task, now.seconds) {
        (_, Some(_)) if !now.is_running => return,
        (DraftTask::Pick, _) if is_new => (&[659.0, 880.0], 0.14),
        (DraftTask::Pass, _) if is_new => (&[392.0], 0.7),
        (_, None) if is_new && before.is_running => (&[523.0, 659.0, 784.0], 0.2),
        (DraftTask::Pass, _) => return,
        _ if is_new || before.seconds == now.seconds => return,
        (_, Some(WARNING)) => (&[1047.0, 1047.0], 0.07),
        (_, Some(..=COUNTDOWN)) => (&[1047.0], 0.07),
        _ => return,
    };
    let tone = |(&frequency, index): (&f32, u8)| Tone {
        frequency,
        start: f64::from(index) * (length + 0.05),
        length,
    };
    sound::play(&frequencies.iter().zip(0..).map(tone).collect::<Vec<_>>());
}
