//! The text adventure: its story, its saved games, and the game under way. They outlive the page,
//! so that a look at the round costs nothing.

mod engine;
mod game_session;
pub mod saved_games;

use engine::{Game, Story};
pub use game_session::{GameSession, Panel, Turn};
use leptos::prelude::*;
use leptos::task::spawn_local;
use saved_games::SavedGames;
use turnierwart_adventure::{Language, Outcome, Reply, SaveError};

use crate::platform::system;
use crate::text;

#[derive(Clone, Default)]
pub enum StoryStatus {
    #[default]
    NotRequested,
    Loading,
    /// With the cause.
    Failed(String),
    Ready(Story),
}

/// What outlives the game's page without being saved.
#[derive(Clone, Copy, Default)]
pub(super) struct InMemory {
    story: RwSignal<StoryStatus>,
    session: RwSignal<Option<GameSession>>,
    typed: RwSignal<String>,
}

#[derive(Clone, Copy)]
pub struct Adventure {
    pub saves: SavedGames,
    /// What stands in the command line.
    pub typed: RwSignal<String>,
    story: RwSignal<StoryStatus>,
    session: RwSignal<Option<GameSession>>,
}

/// The first call reads the saved games.
pub fn use_adventure() -> Adventure {
    let InMemory { story, session, typed } = expect_context();
    Adventure { saves: SavedGames::open(), typed, story, session }
}

/// The app's language, as the engine names it.
pub fn language() -> Language {
    match text::language() {
        text::Language::English => Language::English,
        text::Language::German => Language::German,
    }
}

pub fn is_german() -> bool {
    language() == Language::German
}

impl Adventure {
    /// Fetches the story unless it is there, and gives the game under way the app's language.
    pub fn open(self) {
        self.change(|session| session.set_german(is_german()));
        if matches!(self.story.get_untracked(), StoryStatus::NotRequested | StoryStatus::Failed(_))
        {
            self.story.set(StoryStatus::Loading);
            spawn_local(async move {
                self.story
                    .set(Story::load().await.map_or_else(StoryStatus::Failed, StoryStatus::Ready));
            });
        }
    }

    pub fn story_status(self) -> StoryStatus {
        self.story.get()
    }

    /// It is there on every screen from the title screen on.
    pub fn story(self) -> Option<Story> {
        match self.story.get_untracked() {
            StoryStatus::Ready(story) => Some(story),
            _ => None,
        }
    }

    /// Reads the game under way and follows its changes.
    pub fn with<R>(self, read: impl FnOnce(&GameSession) -> R) -> Option<R> {
        self.session.read().as_ref().map(read)
    }

    pub fn is_playing(self) -> bool {
        self.with(|session| !session.is_paused) == Some(true)
    }

    pub fn set_paused(self, is_paused: bool) {
        self.change(|session| session.is_paused = is_paused);
    }

    pub fn new_game(self) {
        if let Some(game) = self.story().map(|story| story.new_game(is_german())) {
            let save = game.save("", system::now());
            self.begin(game, save);
        }
    }

    /// The game in a save, which must be one of this story. The error is a sentence for the user.
    pub fn restore(self, save: &str) -> Result<Game, String> {
        let story = self.story().ok_or_else(|| SaveError::OtherStory.message(language()))?;
        story.restore(save, is_german())
    }

    pub fn load(self, save: &str) -> Result<(), String> {
        self.begin(self.restore(save)?, save.to_owned());
        Ok(())
    }

    /// Plays a command, and saves the game if that was a turn.
    pub fn play(self, command: &str) -> Option<Reply> {
        self.change(|session| {
            let reply = session.play(command);
            if reply.outcome == Outcome::Turn {
                let save = session.game.save("", system::now());
                let before = std::mem::replace(&mut session.autosave, save.clone());
                self.saves.write_autosave(save, Some(before));
            }
            reply
        })
    }

    /// Puts the keypad away too.
    pub fn show(self, panel: Panel) {
        self.change(|session| (session.panel, session.wants_keypad) = (panel, false));
    }

    /// For before a command: a keypad that it brings up covers the panel.
    pub fn show_or_keypad(self, panel: Panel) {
        self.change(|session| (session.panel, session.wants_keypad) = (panel, true));
    }

    fn begin(self, game: Game, save: String) {
        self.saves.write_autosave(save.clone(), None);
        let mut session = self.session.write();
        *session = Some(GameSession::new(game, save, session.as_ref()));
    }

    fn change<R>(self, edit: impl FnOnce(&mut GameSession) -> R) -> Option<R> {
        self.session.write().as_mut().map(edit)
    }
}
