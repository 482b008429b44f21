//! Beeps and the spoken word, on Web Audio.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, HtmlAudioElement};

use super::{files, js};

const OVERTIME_CLIP: &str = "sounds/overtime.wav";
const VOLUME: f32 = 0.8;
/// A tone that starts or ends more abruptly than this clicks.
const FADE_SECONDS: f64 = 0.015;

/// `frequency` is in hertz. `start`, counted from now, and `length` are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub frequency: f32,
    pub start: f64,
    pub length: f64,
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static IS_RESUMING: Cell<bool> = const { Cell::new(false) };
    static OVERTIME_WORD: RefCell<Option<AudioBuffer>> = const { RefCell::new(None) };
    static HUM: RefCell<Option<HtmlAudioElement>> = const { RefCell::new(None) };
    static WANTS_HUM: Cell<bool> = const { Cell::new(false) };
}

/// Browsers allow sound only after a click or a key press. Call this on each one; it is cheap.
pub fn unlock() {
    if js::get(&js::navigator("userActivation"), "isActive") == JsValue::FALSE {
        return;
    }
    update_hum();
    if is_ready() {
        return;
    }
    let Some(context) = CONTEXT.with_borrow(Clone::clone).or_else(|| AudioContext::new().ok())
    else {
        return;
    };
    CONTEXT.set(Some(context.clone()));
    let Ok(resumed) = context.resume() else { return };
    IS_RESUMING.set(true);
    spawn_local(async move {
        let _ = JsFuture::from(resumed).await;
        IS_RESUMING.set(false);
        let _ = overtime_word(&context).await;
    });
}

pub fn is_ready() -> bool {
    context().is_some()
}

/// `None` while sound is locked: what is scheduled then would sound at the next tap, far too late.
pub fn context() -> Option<AudioContext> {
    let context = CONTEXT.with_borrow(Clone::clone)?;
    (IS_RESUMING.get() || context.state() == AudioContextState::Running).then_some(context)
}

/// Does nothing while sound is locked.
pub fn play(tones: &[Tone]) {
    let Some(context) = context() else { return };
    let now = context.current_time();
    for tone in tones {
        let _ = schedule(&context, tone, now + tone.start);
    }
}

fn schedule(context: &AudioContext, tone: &Tone, start: f64) -> Result<(), JsValue> {
    let end = start + tone.length;
    let fade = FADE_SECONDS.min(tone.length / 2.0);
    let envelope = context.create_gain()?;
    let volume = envelope.gain();
    volume.set_value(0.0);
    volume.set_value_at_time(0.0, start)?;
    volume.linear_ramp_to_value_at_time(VOLUME, start + fade)?;
    volume.set_value_at_time(VOLUME, end - fade)?;
    volume.linear_ramp_to_value_at_time(0.0, end)?;

    let oscillator = context.create_oscillator()?;
    oscillator.frequency().set_value(tone.frequency);
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

/// Does nothing while sound is locked.
pub fn play_overtime_word(delay_seconds: f64) {
    let Some(context) = context() else { return };
    let start = context.current_time() + delay_seconds;
    spawn_local(async move { _ = speak(&context, start).await });
}

async fn speak(context: &AudioContext, start: f64) -> Result<(), JsValue> {
    let word = overtime_word(context).await?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&word));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)
}

async fn overtime_word(context: &AudioContext) -> Result<AudioBuffer, JsValue> {
    if let Some(word) = OVERTIME_WORD.with_borrow(Clone::clone) {
        return Ok(word);
    }
    let bytes = files::fetch(OVERTIME_CLIP, "arrayBuffer").await?;
    let word: AudioBuffer = js::ask(context, "decodeAudioData", &[&bytes]).await?.unchecked_into();
    OVERTIME_WORD.set(Some(word.clone()));
    Ok(word)
}

/// Loops a hum too faint to hear, which is reported to keep Android from freezing a hidden page.
/// It pauses other apps' music, so the user has to ask for it.
pub fn keep_alive(wanted: bool) {
    WANTS_HUM.set(wanted);
    update_hum();
}

fn update_hum() {
    let wanted = WANTS_HUM.get();
    let Some(hum) = HUM.with_borrow(Clone::clone).or_else(|| wanted.then(new_hum)?) else { return };
    if !wanted {
        let _ = hum.pause();
    } else if let Some(Ok(playing)) = hum.paused().then(|| hum.play()) {
        // Refused before the first tap; `unlock` tries again.
        spawn_local(async move { _ = JsFuture::from(playing).await });
    }
}

fn new_hum() -> Option<HtmlAudioElement> {
    let hum =
        HtmlAudioElement::new_with_src(&js::object_url(&hum_file(), "audio/wav").ok()?).ok()?;
    hum.set_loop(true);
    HUM.set(Some(hum.clone()));
    Some(hum)
}

/// Ten seconds of a 20 Hz triangle wave at about -56 dB, as 16-bit mono WAV. Browsers do not count
/// a short clip or true silence as playing.
fn hum_file() -> Vec<u8> {
    const RATE: u32 = 8000;
    const SAMPLES: u32 = 10 * RATE;
    const PERIOD: u32 = RATE / 20;
    let number = u32::to_le_bytes;
    let (pcm_mono, two_bytes_of_16_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let riff = [*b"RIFF", number(36 + 2 * SAMPLES), *b"WAVE"];
    let format =
        [*b"fmt ", number(16), pcm_mono, number(RATE), number(2 * RATE), two_bytes_of_16_bits];
    let mut file = [&riff[..], &format, &[*b"data", number(2 * SAMPLES)]].concat().concat();
    let triangle = |sample: u32| (sample % PERIOD).abs_diff(PERIOD / 2) as i16 / 2 - 50;
    file.extend((0..SAMPLES).flat_map(|sample| triangle(sample).to_le_bytes()));
    file
}
