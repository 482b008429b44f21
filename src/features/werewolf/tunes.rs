//! Short tunes for public changes of phase. None of them sounds like the round clock's beeps.

use crate::platform::sound::{self, Tone};
use crate::state::werewolf::Werewolf;

#[derive(Clone, Copy)]
pub enum Tune {
    Night,
    Morning,
    Vote,
    Verdict,
}

/// `told` counts the public events so far. Coming back to a screen does not repeat its tune.
pub fn play(game: Werewolf, tune: Tune, told: usize) {
    if !game.claim_tune(told) || !game.notes().sound {
        return;
    }
    let (beat, hertz): (f64, &[f32]) = match tune {
        Tune::Night => (0.42, &[440.0, 349.2, 329.6, 293.7]),
        Tune::Morning => (0.16, &[392.0, 493.9, 587.3, 784.0]),
        Tune::Vote => (0.36, &[659.3, 523.3, 587.3, 392.0]),
        Tune::Verdict => (0.5, &[311.1, 293.7]),
    };
    let tone = |(at, &frequency): (usize, &f32)| Tone {
        frequency,
        start: at as f64 * beat,
        length: if at + 1 == hertz.len() { 2.0 * beat } else { beat },
    };
    sound::play(&hertz.iter().enumerate().map(tone).collect::<Vec<_>>());
}
