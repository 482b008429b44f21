//! Background music from the user's own files, or wind where there is none.
//!
//! Files are kept in Cache Storage, which holds them on disk and leaves them out of the backup. An
//! `<audio>` element streams them from there.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::{Math, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AudioContext, AudioScheduledSourceNode, Blob, Cache, CacheStorage, GainNode, HtmlAudioElement,
    Response, Url,
};

use super::browser::{self, answer, present, window};
use super::sound;

const CACHE: &str = "turnierwart-music";
const EXTENSIONS: [&str; 2] = ["ogg", "mp3"];
/// Below the round clock's calls, which must be heard over it.
const LOUDEST: f32 = 0.6;
/// The time constant of a fade, in seconds. After `FADE_MS` nothing can be heard of the old piece.
const FADE: f64 = 0.6;
const FADE_MS: u32 = 3_000;

pub enum Refusal {
    Unplayable,
    /// It plays, but only until the app is closed.
    NotKept,
}

#[derive(PartialEq)]
enum Source {
    /// The address of a file.
    File(String),
    /// The pitch in hertz.
    Wind(u16),
}

struct Voice {
    source: Source,
    level: GainNode,
    silence: Box<dyn FnOnce()>,
}

thread_local! {
    /// Each track with the address of its file.
    static FILES: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static VOICE: RefCell<Option<Voice>> = const { RefCell::new(None) };
}

/// `House.MP3` serves where a story asks for `house.ogg`.
pub fn fits(file: &str, track: &str) -> bool {
    let stem = track.rsplit_once('.').map_or(track, |(stem, _)| stem);
    file.rsplit_once('.').is_some_and(|(name, extension)| {
        name.eq_ignore_ascii_case(stem)
            && EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    })
}

pub fn has(track: &str) -> bool {
    address(track).is_some()
}

fn address(track: &str) -> Option<String> {
    FILES.with_borrow(|files| Some(files.iter().rfind(|(name, _)| name == track)?.1.clone()))
}

fn register(track: &str, file: &Blob) {
    if let Ok(address) = Url::create_object_url_with_blob(file) {
        FILES.with_borrow_mut(|files| files.push((track.to_owned(), address)));
    }
}

fn caches() -> Result<CacheStorage, JsValue> {
    present(window().caches()?)
}

async fn cache() -> Result<Cache, JsValue> {
    answer(caches()?.open(CACHE)).await
}

async fn kept(track: &str) -> Result<Blob, JsValue> {
    let found =
        answer::<Response>(cache().await?.match_with_str(&format!("music/{track}"))).await?;
    answer(present(found)?.blob()?).await
}

/// Finds the files that were added on an earlier day.
pub async fn recall(tracks: &[String]) {
    for track in tracks {
        if let Ok(file) = kept(track).await {
            register(track, &file);
        }
    }
}

pub async fn add(track: &str, file: &Blob) -> Result<(), Refusal> {
    probe(file).await.map_err(|_| Refusal::Unplayable)?;
    let copy = async {
        let response = Response::new_with_opt_blob(Some(file))?;
        JsFuture::from(cache().await?.put_with_str(&format!("music/{track}"), &response)).await?;
        kept(track).await
    };
    let copy = copy.await;
    register(track, copy.as_ref().unwrap_or(file));
    copy.map(|_| ()).map_err(|_| Refusal::NotKept)
}

/// Fails unless the browser can read the file as sound.
async fn probe(file: &Blob) -> Result<JsValue, JsValue> {
    let address = Url::create_object_url_with_blob(file)?;
    let player = HtmlAudioElement::new_with_src(&address)?;
    let answer = JsFuture::from(Promise::new(&mut |readable, unreadable| {
        player.set_onloadedmetadata(Some(&readable));
        player.set_onerror(Some(&unreadable));
    }));
    let answer = answer.await;
    Url::revoke_object_url(&address)?;
    answer
}

pub async fn forget() {
    for (_, address) in FILES.take() {
        let _ = Url::revoke_object_url(&address);
    }
    if let Ok(caches) = caches() {
        let _ = JsFuture::from(caches.delete(CACHE)).await;
    }
}

/// Fades over to `track`; if that is playing, only its volume (0 to 1) changes. Does nothing before
/// the first tap.
pub fn play(track: &str, wind_if_missing: bool, volume: f32) {
    let Some(context) = sound::context() else { return };
    let source = match address(track) {
        Some(address) => Source::File(address),
        // Each part of the house gets a wind of its own.
        None if wind_if_missing => {
            Source::Wind(track.bytes().fold(0, |sum, byte| (sum + u16::from(byte)) % 300) + 220)
        }
        None => return stop(),
    };
    if VOICE.with_borrow(|voice| voice.as_ref().is_none_or(|voice| voice.source != source)) {
        stop();
        VOICE.set(start(&context, source).ok());
    }
    VOICE.with_borrow(|voice| voice.as_ref().map(|voice| fade(&voice.level, volume * LOUDEST)));
}

pub fn stop() {
    let Some(Voice { level, silence, .. }) = VOICE.take() else { return };
    fade(&level, 0.0);
    let end = move || {
        silence();
        let _ = level.disconnect();
    };
    Timeout::new(FADE_MS, end).forget();
}

fn fade(level: &GainNode, to: f32) {
    let _ = level.gain().set_target_at_time(to, level.context().current_time(), FADE);
}

fn start(context: &AudioContext, source: Source) -> Result<Voice, JsValue> {
    let level = context.create_gain()?;
    level.gain().set_value(0.0);
    level.connect_with_audio_node(&context.destination())?;
    let silence = match &source {
        Source::File(address) => stream(context, address, &level)?,
        Source::Wind(pitch) => blow(context, f32::from(*pitch), &level)?,
    };
    Ok(Voice { source, level, silence })
}

fn stream(
    context: &AudioContext,
    address: &str,
    level: &GainNode,
) -> Result<Box<dyn FnOnce()>, JsValue> {
    let player = HtmlAudioElement::new_with_src(address)?;
    player.set_loop(true);
    context.create_media_element_source(&player)?.connect_with_audio_node(level)?;
    browser::ignore(player.play());
    Ok(Box::new(move || {
        // Without a source it stops, and lets go of its decoder.
        let _ = player.remove_attribute("src");
        player.load();
    }))
}

/// Noise through a low-pass filter that slowly opens and closes.
fn blow(
    context: &AudioContext,
    pitch: f32,
    level: &GainNode,
) -> Result<Box<dyn FnOnce()>, JsValue> {
    const RATE: u32 = 8_000;
    let samples: Vec<f32> = (0..7 * RATE).map(|_| (Math::random() as f32 - 0.5) * 0.3).collect();
    let buffer = context.create_buffer(1, 7 * RATE, RATE as f32)?;
    buffer.copy_to_channel(&samples, 0)?;
    let noise = context.create_buffer_source()?;
    noise.set_buffer(Some(&buffer));
    noise.set_loop(true);

    let filter = context.create_biquad_filter()?;
    filter.frequency().set_value(pitch);
    let (gusts, strength) = (context.create_oscillator()?, context.create_gain()?);
    gusts.frequency().set_value(0.09);
    strength.gain().set_value(pitch / 2.0);
    gusts.connect_with_audio_node(&strength)?.connect_with_audio_param(&filter.frequency())?;
    noise.connect_with_audio_node(&filter)?.connect_with_audio_node(level)?;
    noise.start()?;
    gusts.start()?;
    Ok(Box::new(move || {
        let _ = (AudioScheduledSourceNode::stop(&noise), gusts.stop());
    }))
}
