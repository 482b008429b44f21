//! Short tunes for public changes of phase. None of them sounds like the round clock's beeps.

use std::cell::Cell;

use super::sitting;
use crate::platform::sound::{self, Tone};

#[derive(Clone, Copy)]
pub enum Cue {
    Night,
    Morning,
    Vote,
    Verdict,
}

thread_local! {
    static LAST_PLAYED: Cell<Option<(u8, usize)>> = const { Cell::new(None) };
}

/// `moment` counts the public events so far. Coming back to a screen does not repeat its tune.
pub fn play(cue: Cue, moment: usize) {
    let notes = sitting::notes();
    let occasion = Some((notes.flavour, moment));
    if LAST_PLAYED.replace(occasion) == occasion || !notes.sound {
        return;
    }
    let (beat, hertz): (f64, &[f32]) = match cue {
        Cue::Night => (0.42, &[440.0, 349.2, 329.6, 293.7]),
        Cue::Morning => (0.16, &[392.0, 493.9, 587.3, 784.0]),
        Cue::Vote => (0.36, &[659.3, 523.3, 587.3, 392.0]),
        Cue::Verdict => (0.5, &[311.1, 293.7]),
    };
    let tone = |(at, &frequency): (usize, &f32)| Tone {
        frequency,
        start: at as f64 * beat,
        length: if at + 1 == hertz.len() { 2.0 * beat } else { beat },
    };
    sound::play(&hertz.iter().enumerate().map(tone).collect::<Vec<_>>());
}
