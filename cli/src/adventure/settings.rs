//! The terminal game's settings, kept as a versioned file.

use super::saves::{read_text, write_text};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::Path;
use turnierwart_adventure::Language;

const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Tongue {
    En,
    De,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    Ascii,
    Unicode,
    Nerd,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Typewriter {
    Off,
    Fast,
    Slow,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    pub language: Tongue,
    pub colour: bool,
    pub typewriter: Typewriter,
    pub glyphs: Glyphs,
    /// Characters per line: a terminal's answer to text size.
    pub width: usize,
}

fn after<T: Copy + PartialEq>(current: T, choices: &[T]) -> T {
    choices[choices
        .iter()
        .position(|&choice| choice == current)
        .map_or(0, |at| (at + 1) % choices.len())]
}

impl Settings {
    /// A missing or unreadable file means the defaults.
    pub fn read(path: &Path) -> Self {
        let stored = read_text(path, 10_000).ok().and_then(|text| {
            serde_json::from_str::<Self>(text.trim_start_matches('\u{feff}')).ok()
        });
        stored
            .filter(|settings| settings.version == VERSION && (20..=200).contains(&settings.width))
            .unwrap_or_else(|| {
                let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
                    .into_iter()
                    .flat_map(std::env::var)
                    .find(|value| !value.is_empty());
                let language = if locale.is_some_and(|locale| locale.starts_with("de")) {
                    Tongue::De
                } else {
                    Tongue::En
                };
                Self {
                    version: VERSION,
                    language,
                    colour: true,
                    typewriter: Typewriter::Off,
                    glyphs: Glyphs::Unicode,
                    width: 78,
                }
            })
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        write_text(path, &serde_json::to_string(self)?)
    }

    pub fn language(&self) -> Language {
        if self.language == Tongue::De { Language::German } else { Language::English }
    }

    pub fn pick<'a>(&self, english: &'a str, german: &'a str) -> &'a str {
        if self.language == Tongue::De { german } else { english }
    }

    /// The entries of the settings menu, in the order that `change` counts them.
    pub fn entries(&self) -> Vec<String> {
        let off = self.pick("off", "aus");
        let speed = [off, self.pick("fast", "schnell"), self.pick("slow", "langsam")]
            [self.typewriter as usize];
        vec![
            self.pick("Language: English", "Sprache: Deutsch").to_owned(),
            format!(
                "{}: {}",
                self.pick("Colour", "Farbe"),
                if self.colour { self.pick("on", "an") } else { off }
            ),
            format!("{}: {speed}", self.pick("Typewriter", "Schreibmaschine")),
            format!(
                "{}: {}",
                self.pick("Glyphs", "Zeichen"),
                ["ASCII", "Unicode", "Nerd Font"][self.glyphs as usize]
            ),
            format!("{}: {}", self.pick("Line width", "Zeilenbreite"), self.width),
        ]
    }

    pub fn change(&mut self, entry: usize) {
        match entry {
            0 => self.language = after(self.language, &[Tongue::En, Tongue::De]),
            1 => self.colour = !self.colour,
            2 => {
                self.typewriter =
                    after(self.typewriter, &[Typewriter::Off, Typewriter::Fast, Typewriter::Slow])
            }
            3 => self.glyphs = after(self.glyphs, &[Glyphs::Ascii, Glyphs::Unicode, Glyphs::Nerd]),
            _ => self.width = after(self.width, &[60, 78, 100]),
        }
    }
}
