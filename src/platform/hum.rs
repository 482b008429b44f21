//! A hum too faint to hear, which is reported to keep Android from freezing a hidden page.

use std::cell::RefCell;

use web_sys::HtmlAudioElement;

use super::browser;

thread_local! {
    /// Present while the hum is wanted.
    static HUM: RefCell<Option<HtmlAudioElement>> = const { RefCell::new(None) };
}

/// Loops the hum. It pauses other apps' music, so the user has to ask for it.
pub fn keep_alive(wanted: bool) {
    HUM.with_borrow_mut(|hum| {
        if wanted {
            *hum = hum.take().or_else(new_hum);
        } else if let Some(hum) = hum.take() {
            let _ = (hum.pause(), web_sys::Url::revoke_object_url(&hum.src()));
        }
    });
    resume();
}

/// Playing is refused before the first tap, so each tap tries again.
pub fn resume() {
    if let Some(hum) = HUM.with_borrow(Clone::clone).filter(|hum| hum.paused()) {
        browser::ignore(hum.play());
    }
}

fn new_hum() -> Option<HtmlAudioElement> {
    let address = browser::object_url(&hum_file(), "audio/wav").ok()?;
    let hum = HtmlAudioElement::new_with_src(&address).ok()?;
    hum.set_loop(true);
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
