//! Saved games as files in one folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use turnierwart_adventure::{Game, Language, MAX_SAVE_BYTES, SaveSummary};

/// A file's text, cut off just past `limit` so that its reader refuses it as too large.
pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Ok(String::from_utf8_lossy(&bytes).into_owned());
    }
    String::from_utf8(bytes)
        .map_err(|_| io::Error::new(io::ErrorKind::InvalidData, "it is not UTF-8 text"))
}

/// Writes beside the file first, so that a full disk or a crash leaves the old one whole.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_data()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A name that is safe as part of a file name on every system.
pub fn slug(name: &str) -> String {
    name.to_lowercase()
        .chars()
        .map(|c| if c.is_alphanumeric() { c } else { '-' })
        .take(40)
        .collect()
}

pub fn read_save(path: &Path, language: Language) -> Result<String, String> {
    read_text(path, MAX_SAVE_BYTES).map_err(|error| match language {
        Language::German if error.kind() == io::ErrorKind::NotFound => {
            format!("Die Datei {path:?} gibt es nicht.")
        }
        Language::English => format!("{path:?} cannot be read: {error}"),
        Language::German => format!("{path:?} lässt sich nicht lesen: {error}"),
    })
}

fn summary(path: &Path, language: Language) -> Result<SaveSummary, String> {
    SaveSummary::read(&read_save(path, language)?, language)
        .map_err(|error| error.message(language))
}

pub struct Saves {
    folder: PathBuf,
    /// Whether the autosave on disk belongs to the game being played.
    owns_autosave: bool,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, owns_autosave: false }
    }

    pub fn game_changed(&mut self) {
        self.owns_autosave = false;
    }

    /// The autosave of the game before this one is kept as a second file.
    pub fn autosave(&mut self, game: &Game) -> io::Result<()> {
        let path = self.folder.join("autosave.json");
        if !self.owns_autosave && path.exists() {
            fs::rename(&path, self.folder.join("autosave-before.json"))?;
        }
        self.owns_autosave = true;
        write_text(&path, &game.save("Autosave", chrono::Utc::now().timestamp_millis()))
    }

    /// Replaces a save of the same name, and no other file.
    pub fn save(&self, game: &Game, name: &str) -> io::Result<PathBuf> {
        let text = game.save(name, chrono::Utc::now().timestamp_millis());
        let name = SaveSummary::read(&text, game.language()).map_err(io::Error::other)?.name;
        let mut path = self.folder.join(format!("save-{}.json", slug(&name)));
        let mut number = 1;
        while path.exists()
            && !summary(&path, game.language()).is_ok_and(|other| other.name == name)
        {
            number += 1;
            path = self.folder.join(format!("save-{}-{number}.json", slug(&name)));
        }
        write_text(&path, &text).map(|()| path)
    }

    /// The newest first, and last those that cannot be read, with the reason.
    pub fn list(&self, language: Language) -> Vec<(PathBuf, Result<SaveSummary, String>)> {
        let paths =
            self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let files = paths.filter(|path| {
            path.is_file() && path.extension().is_some_and(|extension| extension == "json")
        });
        let mut saves: Vec<_> =
            files.map(|path| (path.clone(), summary(&path, language))).collect();
        saves.sort_by_key(|(path, summary)| {
            (std::cmp::Reverse(summary.as_ref().ok().map(|save| save.saved_at)), path.clone())
        });
        saves
    }
}
