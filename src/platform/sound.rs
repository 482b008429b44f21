//! Beeps and the spoken word, on Web Audio.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::select;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, Event};

use super::browser::{self, answer, window};
pub use super::hum::keep_alive;
use super::{files, hum};

#[wasm_bindgen]
extern "C" {
    type AudioSession;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = audioSession)]
    static AUDIO_SESSION: Option<AudioSession>;

    #[wasm_bindgen(method, setter = type)]
    fn set_type(session: &AudioSession, kind: &str);
}

const OVERTIME_CLIP: &str = "sounds/overtime.wav";
/// How long the browser gets to start the sound after a tap.
const PATIENCE_MS: u32 = 2_000;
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

#[derive(Default)]
struct Speaker {
    /// Made at the first tap.
    context: Option<AudioContext>,
    overtime_word: Option<AudioBuffer>,
    watchers: Vec<Rc<dyn Fn(bool)>>,
}

thread_local! {
    static SPEAKER: RefCell<Speaker> = RefCell::default();
}

/// Browsers allow sound only after a click or a key press. Call this on each one; it is cheap.
pub fn unlock() {
    let activation = browser::present(window().navigator().user_activation());
    if activation.is_ok_and(|activation| !activation.is_active()) {
        return;
    }
    hum::resume();
    if let Some(context) = context().or_else(new_context).filter(|_| !is_ready()) {
        browser::ignore(context.resume());
    }
}

fn new_context() -> Option<AudioContext> {
    // Otherwise an iPhone's silent switch mutes the calls.
    AUDIO_SESSION.with(|session| session.as_ref().map(|session| session.set_type("playback")));
    let context = AudioContext::new().ok()?;
    SPEAKER.with_borrow_mut(|speaker| speaker.context = Some(context.clone()));
    browser::listen(&context, "statechange", |_: &Event| tell_watchers());
    let decoder = context.clone();
    spawn_local(async move {
        // A context may be running from the start.
        tell_watchers();
        let _ = overtime_word(&decoder).await;
    });
    Some(context)
}

fn tell_watchers() {
    for watcher in SPEAKER.with_borrow(|speaker| speaker.watchers.clone()) {
        watcher(is_ready());
    }
}

/// Whether a sound would be heard now. A `resume()` that is still pending does not count.
pub fn is_ready() -> bool {
    context().is_some_and(|context| context.state() == AudioContextState::Running)
}

/// Calls back with [`is_ready`] whenever that may have changed.
pub fn on_ready_change(callback: impl Fn(bool) + 'static) {
    SPEAKER.with_borrow_mut(|speaker| speaker.watchers.push(Rc::new(callback)));
}

/// [`is_ready`] for the very tap that unlocks the sound: gives the browser a moment to start it.
pub async fn becomes_ready() -> bool {
    if let Some(Ok(resumed)) = context().filter(|_| !is_ready()).map(|context| context.resume()) {
        select(JsFuture::from(resumed), TimeoutFuture::new(PATIENCE_MS)).await;
    }
    is_ready()
}

pub(super) fn context() -> Option<AudioContext> {
    SPEAKER.with_borrow(|speaker| speaker.context.clone())
}

/// What is scheduled while sound is locked would be heard at the next tap, far too late.
fn if_ready(schedule: impl FnOnce(AudioContext) + 'static) {
    let Some(context) = context() else { return };
    if is_ready() {
        return schedule(context);
    }
    spawn_local(async move {
        if becomes_ready().await {
            schedule(context);
        }
    });
}

/// Does nothing while sound is locked.
pub fn play(tones: &[Tone]) {
    let tones = tones.to_vec();
    if_ready(move |context| {
        let now = context.current_time();
        for tone in &tones {
            let _ = schedule(&context, tone, now + tone.start);
        }
    });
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
    if_ready(move |context| {
        let start = context.current_time() + delay_seconds;
        spawn_local(async move { _ = speak(&context, start).await });
    });
}

async fn speak(context: &AudioContext, start: f64) -> Result<(), JsValue> {
    let word = overtime_word(context).await?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&word));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)
}

async fn overtime_word(context: &AudioContext) -> Result<AudioBuffer, JsValue> {
    if let Some(word) = SPEAKER.with_borrow(|speaker| speaker.overtime_word.clone()) {
        return Ok(word);
    }
    let bytes = answer(files::fetch(OVERTIME_CLIP).await?.array_buffer()?).await?;
    let word: AudioBuffer = answer(context.decode_audio_data(&bytes)?).await?;
    SPEAKER.with_borrow_mut(|speaker| speaker.overtime_word = Some(word.clone()));
    Ok(word)
}
