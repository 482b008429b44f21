//! The save file: versioned JSON that names everything by its id.

use crate::game::Progress;
use crate::story::{Kind, Story};
use crate::words::fold;
use crate::world::{Facts, World};
use crate::{Game, Language};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The largest file that is read as a save.
pub const MAX_SAVE_BYTES: usize = 200_000;
const FORMAT: &str = "turnierwart-adventure-save";
const VERSION: u32 = 1;
const MAX_NAME_CHARS: usize = 60;

/// Why a save cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum SaveError {
    TooLarge,
    /// Some other kind of file.
    NotASave,
    /// Written by a newer version of the program or of the story.
    TooNew,
    OtherStory,
    Damaged,
}

impl SaveError {
    pub fn message(&self, language: Language) -> String {
        let cause = match self {
            Self::TooLarge => {
                language.pick("This file is too large to be a saved game.", "Diese Datei ist zu groß für einen Spielstand.")
            }
            Self::NotASave => language
                .pick("This file is not a saved game of the adventure.", "Diese Datei ist kein Spielstand des Abenteuers."),
            Self::TooNew => language.pick(
                "This game was saved by a newer version. Update Turnierwart to load it.",
                "Dieser Spielstand stammt aus einer neueren Version. Aktualisiere Turnierwart, um ihn zu laden.",
            ),
            Self::OtherStory => language
                .pick("This saved game belongs to another story.", "Dieser Spielstand gehört zu einer anderen Geschichte."),
            Self::Damaged => language.pick("This saved game is damaged.", "Dieser Spielstand ist beschädigt."),
        };
        language.fill(
            "{} Your other saves are unchanged.",
            "{} Deine anderen Spielstände bleiben erhalten.",
            &[cause],
        )
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SaveFile {
    format: String,
    version: u32,
    story: String,
    story_version: u32,
    name: String,
    saved_at: i64,
    /// In English and German, so that a list of saves needs no story.
    place: [String; 2],
    finished: bool,
    turns: u32,
    room: String,
    back: Option<String>,
    gold: u16,
    inventory: Vec<String>,
    used_up: Vec<String>,
    flags: Vec<String>,
    visited: Vec<String>,
    /// The quests that have started, with the number of stages done.
    quests: Vec<(String, usize)>,
}

impl SaveFile {
    fn read(text: &str) -> Result<Self, SaveError> {
        if text.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text) {
            Ok(header) if header.format != FORMAT => Err(SaveError::NotASave),
            Ok(header) if header.version > VERSION => Err(SaveError::TooNew),
            Ok(header) if header.version == VERSION => {
                serde_json::from_str(text).map_err(|_| SaveError::Damaged)
            }
            _ if text.contains(FORMAT) => Err(SaveError::Damaged),
            _ => Err(SaveError::NotASave),
        }
    }

    fn progress(&self, story: &Story) -> Option<Progress> {
        let room = |id: &String| story.rooms.iter().position(|room| room.id == *id);
        let mut facts = Facts::default();
        for (ids, is_carried) in [(&self.inventory, true), (&self.used_up, false)] {
            for id in ids {
                let Kind::Item { carried, found } =
                    story.things.iter().find(|thing| thing.id == *id)?.kind
                else {
                    return None;
                };
                facts.set(carried, is_carried);
                facts.set(found, true);
            }
        }
        for name in &self.flags {
            facts.set(story.flags.iter().find(|(flag, _)| flag == name)?.1, true);
        }
        for (id, done) in &self.quests {
            let quest = story.quests.iter().find(|quest| quest.id == *id)?;
            facts.set(quest.started, true);
            quest.stages.get(..*done)?.iter().for_each(|stage| facts.set(stage.done, true));
        }
        let mut visited = vec![false; story.rooms.len()];
        for id in self.visited.iter().chain([&self.room]) {
            visited[room(id)?] = true;
        }
        let back = self.back.as_ref().map_or(Some(None), |id| room(id).map(Some))?;
        let world = World { room: room(&self.room)?, back, gold: self.gold, facts };
        let progress = Progress { world, visited, turns: self.turns, previous: back };
        facts.has(story.quests[story.main_quest].started).then_some(progress)
    }
}

/// Short, on one line, and harmless in a terminal.
pub(crate) fn tidy(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).take(MAX_NAME_CHARS).collect()
}

/// A name without case, umlaut spelling, spacing and punctuation. Numbers stay apart: "1.2" is not "12".
fn spelling(name: &str) -> String {
    let name = tidy(name);
    let mut spelling = String::new();
    for word in name.split(|c: char| c.is_whitespace() || ".,:;!?-()\"'„“”’".contains(c)) {
        if spelling.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            spelling.push(' ');
        }
        spelling.push_str(&fold(word));
        // Symbols and emoji tell names apart. Combining accents do not.
        spelling.extend(
            word.chars().filter(|c| !c.is_alphanumeric() && !matches!(c, '\u{300}'..='\u{36f}')),
        );
    }
    if spelling.is_empty() { name } else { spelling }
}

/// Whether two saves differ at most in name and time. One that cannot be read equals only itself.
pub fn is_same_progress(a: &str, b: &str) -> bool {
    let progress = |save| {
        SaveFile::read(save).ok().map(|file| SaveFile { name: String::new(), saved_at: 0, ..file })
    };
    a == b || progress(a).is_some_and(|a| Some(a) == progress(b))
}

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveSummary {
    pub name: String,
    pub place: String,
    pub turns: u32,
    /// Milliseconds since 1970, as given to [`Game::save`].
    pub saved_at: i64,
    pub finished: bool,
}

impl SaveSummary {
    /// Needs no story; only [`Game::restore`] tells whether the save fits one.
    pub fn read(save: &str, language: Language) -> Result<Self, SaveError> {
        let file = SaveFile::read(save)?;
        let (name, place) = (tidy(&file.name), tidy(language.of(&file.place)));
        Ok(Self {
            name,
            place,
            turns: file.turns,
            saved_at: file.saved_at,
            finished: file.finished,
        })
    }

    /// Whether a typed name means this save, forgiving case, spacing, punctuation and umlaut spelling.
    pub fn is_named(&self, typed: &str) -> bool {
        spelling(&self.name) == spelling(typed)
    }
}

impl Game {
    /// The text of a save file. The name is cut to 60 characters; `saved_at` is in milliseconds since 1970.
    pub fn save(&self, name: &str, saved_at: i64) -> String {
        let (story, Progress { world, visited, turns, .. }) = (&self.story, &self.progress);
        let items = |is_carried: bool| {
            let fits = |kind| matches!(kind, Kind::Item { carried, found } if world.facts.has(found) && world.facts.has(carried) == is_carried);
            story
                .things
                .iter()
                .filter(|thing| fits(thing.kind))
                .map(|thing| thing.id.clone())
                .collect()
        };
        let started = story.quests.iter().filter(|quest| world.facts.has(quest.started));
        let file = SaveFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            story: story.id.clone(),
            story_version: story.version,
            name: tidy(name),
            saved_at,
            place: story.rooms[world.room].name.each_ref().map(|name| name.title()),
            finished: world.ending(story).is_some(),
            turns: *turns,
            room: story.rooms[world.room].id.clone(),
            back: world.back.map(|room| story.rooms[room].id.clone()),
            gold: world.gold,
            inventory: items(true),
            used_up: items(false),
            flags: story
                .flags
                .iter()
                .filter(|(_, fact)| world.facts.has(*fact))
                .map(|(id, _)| id.clone())
                .collect(),
            visited: story
                .rooms
                .iter()
                .zip(visited)
                .filter(|(_, seen)| **seen)
                .map(|(room, _)| room.id.clone())
                .collect(),
            quests: started.map(|quest| (quest.id.clone(), world.stages_done(quest))).collect(),
        };
        serde_json::to_string(&file).expect("texts and whole numbers always make JSON")
    }

    /// Continues a saved game. Show [`Game::opening`] next.
    pub fn restore(story: Arc<Story>, save: &str, language: Language) -> Result<Self, SaveError> {
        let file = SaveFile::read(save)?;
        if file.story != story.id {
            return Err(SaveError::OtherStory);
        }
        if file.story_version > story.version {
            return Err(SaveError::TooNew);
        }
        let progress = file.progress(&story).ok_or(SaveError::Damaged)?;
        let mut game = Self::new(story, language);
        game.progress = progress;
        Ok(game)
    }
}
