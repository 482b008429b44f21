//! Saved games as files in one folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use turnierwart_adventure::{Game, Language, MAX_SAVE_BYTES, SaveSummary, Story, is_same_progress};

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

fn holds(path: &Path, save: &str) -> bool {
    read_text(path, MAX_SAVE_BYTES).is_ok_and(|text| is_same_progress(&text, save))
}

fn is_named_save(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"save-"))
}

pub struct Saved {
    pub path: PathBuf,
    /// The new name of another game that was saved under this one.
    pub renamed: Option<String>,
}

pub struct Saves {
    folder: PathBuf,
    story: Arc<Story>,
    /// The game being played, as it was last loaded or autosaved. Any other autosave is somebody's progress.
    own: Option<String>,
}

impl Saves {
    pub fn new(folder: PathBuf, story: Arc<Story>) -> Self {
        Self { folder, story, own: None }
    }

    /// Another game is played from now on: a new one, or the one in this save.
    pub fn game_changed(&mut self, save: Option<String>) {
        self.own = save;
    }

    fn free_path(&self, stem: &str) -> PathBuf {
        let mut path = self.folder.join(format!("{stem}.json"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}.json"));
        }
        path
    }

    fn path_for(&self, name: &str) -> PathBuf {
        self.free_path(&format!("save-{}", slug(name).trim_matches('-')))
    }

    /// The autosave of another game is moved aside first, unless some other file holds the same.
    pub fn autosave(&mut self, game: &Game) -> io::Result<()> {
        let path = self.folder.join("autosave.json");
        if path.exists() && !self.own.as_ref().is_some_and(|own| holds(&path, own)) {
            let is_kept = read_text(&path, MAX_SAVE_BYTES).is_ok_and(|text| {
                let saves = self.list(game.language());
                saves.iter().any(|(other, _)| *other != path && holds(other, &text))
            });
            if !is_kept {
                fs::rename(&path, self.free_path("autosave-before"))?;
            }
        }
        let text = game.save("Autosave", chrono::Utc::now().timestamp_millis());
        write_text(&path, &text).map(|()| self.own = Some(text))
    }

    /// Takes over the file of a save of the same name. Other progress in it is first kept as "NAME (1)".
    pub fn save(&self, game: &Game, name: &str) -> io::Result<Saved> {
        let language = game.language();
        let text = game.save(name, chrono::Utc::now().timestamp_millis());
        let saves = self.list(language);
        let readable = || saves.iter().filter_map(|(path, save)| Some((path, save.as_ref().ok()?)));
        let namesake = readable().find_map(|(path, save)| {
            let is_meant = is_named_save(path) && save.is_named(name);
            let old = read_text(path, MAX_SAVE_BYTES).ok().filter(|_| is_meant)?;
            Some((path, save, Game::restore(self.story.clone(), &old, language).ok()?))
        });
        let mut saved = Saved { path: self.path_for(name), renamed: None };
        if let Some((path, save, old)) = namesake {
            saved.path.clone_from(path);
            if !holds(path, &text) {
                // The number must survive the cut to 60 characters.
                let stem: String = save.name.chars().take(50).collect();
                saved.renamed = (1..)
                    .map(|number| format!("{stem} ({number})"))
                    .find(|free| !readable().any(|(_, save)| save.is_named(free)));
            }
            if let Some(free) = &saved.renamed {
                write_text(&self.path_for(free), &old.save(free, save.saved_at))?;
            }
        }
        write_text(&saved.path, &text).map(|()| saved)
    }

    /// The newest save of that name; one that is spelled exactly so comes first.
    pub fn find(&self, name: &str, language: Language) -> Option<PathBuf> {
        let saves = self.list(language).into_iter();
        let readable = saves.filter_map(|(path, save)| Some((path, save.ok()?)));
        let named = readable.filter(|(_, save)| save.is_named(name));
        named.min_by_key(|(_, save)| save.name != name).map(|(path, _)| path)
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
