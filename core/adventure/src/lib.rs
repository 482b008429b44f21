//! A text adventure engine for German and English: a command goes in, blocks and views come out.
//!
//! ```
//! use std::sync::Arc;
//! use turnierwart_adventure::{Game, Language, Outcome, Story};
//!
//! let yaml = "
//! story: {id: lamp, version: 1, name: The Lamp / Die Lampe, start: attic, quest: light, en: Dusk., de: Es dämmert.}
//! rooms:
//!   attic: {name: the attic / der Dachboden, en: Low beams., de: Niedrige Balken.}
//! items:
//!   lamp: {name: the lamp / die Lampe, in: attic, en: It is brass., de: Sie ist aus Messing.}
//! quests:
//!   light:
//!     name: Light / Licht
//!     stages: [{until: has lamp, en: Find a lamp., de: Finde eine Lampe.}]
//! endings:
//!   bright: {name: Bright / Hell, en: That is better., de: Schon besser.}
//! ";
//! let story = Arc::new(Story::load(&[("story.yaml", yaml)])?);
//! let mut game = Game::new(story, Language::German);
//! assert_eq!(game.command("tanze Tango").outcome, Outcome::Free);
//! assert_eq!(game.command("heb die Lampe auf").outcome, Outcome::Turn);
//! assert_eq!(game.status().ending.as_deref(), Some("bright"));
//! # Ok::<(), turnierwart_adventure::StoryError>(())
//! ```
//!
//! With the feature `verify`, `verify` proves that a story has no dead end.

mod act;
mod detail;
mod game;
mod language;
mod layout;
mod load;
mod name;
mod parser;
mod save;
mod story;
mod verb;
#[cfg(feature = "verify")]
mod verify;
mod view;
mod words;
mod world;

pub use game::Game;
pub use language::Language;
pub use load::{MAX_STORY_BYTES, StoryError};
pub use save::{MAX_SAVE_BYTES, SaveError, SaveSummary, is_same_progress};
pub use story::{Direction, Story};
#[cfg(feature = "verify")]
pub use verify::{Fault, Proof, UnknownNouns, unknown_nouns, verify};
pub use view::{
    Action, Actions, Block, Exit, INTERFACE_VERSION, Keypad, Light, Map, MapExit, MapRoom, Outcome,
    Quest, Reply, Request, Role, Span, Status, Subject,
};

/// Where the shipped story lies, relative to `public/`.
pub const STORY_FOLDER: &str = "stories/ohmsruh";

/// The files in [`STORY_FOLDER`], all of which go to [`Story::load`].
pub const STORY_FILES: &[&str] = &[
    "story.yaml",
    "ground.yaml",
    "kitchen.yaml",
    "garden.yaml",
    "upstairs.yaml",
    "cellar.yaml",
    "switchroom.yaml",
    "wing.yaml",
    "items.yaml",
    "people.yaml",
    "couple.yaml",
    "quests.yaml",
    "hints.yaml",
    "endings.yaml",
    "details-ground.yaml",
    "details-kitchen.yaml",
    "details-garden.yaml",
    "details-upstairs.yaml",
    "details-cellar.yaml",
    "details-wing.yaml",
    "details-items.yaml",
];
