//! What the front ends show. Every `command` goes to [`Game::command`](crate::Game::command) as it is.

use crate::Direction;
use serde::{Deserialize, Serialize};

/// The app's two bundles exchange these types as JSON, and a window that stays open during an
/// update can meet the next engine. Raise this when the types or that engine's calls change.
pub const INTERFACE_VERSION: u32 = 1;

/// The answer to a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    pub blocks: Vec<Block>,
    pub outcome: Outcome,
    /// What the player asked of the front end.
    pub request: Option<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// A turn was taken or taken back: time for the autosave.
    Turn,
    /// A look-up, or something that had no effect.
    Free,
    /// Not understood; the blocks say why.
    Rejected,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Save, under this name if the player gave one.
    Save(Option<String>),
    /// Load, the save of this name if the player gave one.
    Load(Option<String>),
    Menu,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Block {
    /// The name of the story, of a room or of an ending.
    Heading(String),
    /// A paragraph of the story.
    Text(Vec<Span>),
    /// A remark of the game: a correction, a hint, a refusal.
    Note(String),
    /// A quest has begun, moved on or ended.
    Quest(Quest),
    /// A labelled list, such as the inventory.
    List {
        label: String,
        entries: Vec<Span>,
    },
    /// Answers to a question, topics of a conversation, or the step that a hint proposes.
    Choices(Vec<Action>),
    Rule,
    /// ASCII art for a fixed-width font; mere decoration.
    Art(String),
    /// The player asked for [`Game::map`](crate::Game::map).
    Map,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Span {
    pub text: String,
    pub role: Role,
    /// What a tap does.
    pub command: Option<String>,
    /// The [`Subject::id`] of what the span names.
    pub subject: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Plain,
    Item,
    Scenery,
    Person,
    Exit,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Action {
    pub label: String,
    pub command: String,
}

/// Everything that can be done by a tap. It does not tell which of it is of use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actions {
    pub exits: Vec<Exit>,
    /// People, items in the room, scenery, then carried items.
    pub subjects: Vec<Subject>,
    /// Look, what the room itself offers, hint, undo and help.
    pub general: Vec<Action>,
    /// Open while the player works on a number lock, a melody or a cipher.
    pub keypad: Option<Keypad>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exit {
    pub direction: Direction,
    /// The room behind it, once visited.
    pub room: Option<String>,
    pub locked: bool,
    pub action: Action,
}

/// A person or thing in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// The same in both languages.
    pub id: String,
    pub name: String,
    pub role: Role,
    pub carried: bool,
    /// "Examine" first. A person offers topics only when talked to.
    pub actions: Vec<Action>,
    /// For a carried item, "use it on" everything else in view, each labelled with the other's name.
    pub combinations: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Keypad {
    pub title: String,
    /// The labels of the keys pressed so far. The attempt is judged when there are `length` of them.
    pub entered: Vec<String>,
    pub length: usize,
    pub keys: Vec<Action>,
    pub erase: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    pub place: String,
    pub gold: u32,
    pub turns: u32,
    pub light: Light,
    /// The goal of the main quest's current stage.
    pub goal: Option<String>,
    /// The name of the room's music file.
    pub music: Option<String>,
    /// The id of the ending, once the game is over.
    pub ending: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    /// The room needs no light.
    Bright,
    /// The player sees by a carried light.
    Carried,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quest {
    pub name: String,
    /// The goals of the stages that are done.
    pub done: Vec<String>,
    /// None when the quest is finished.
    pub goal: Option<String>,
}

/// The visited rooms of all floors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Map {
    /// The player's floor. The story starts on floor 0, and up is positive.
    pub floor: i32,
    pub rooms: Vec<MapRoom>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MapRoom {
    pub name: String,
    /// Grows to the east; may be negative.
    pub x: i32,
    /// Grows to the south; may be negative.
    pub y: i32,
    pub floor: i32,
    pub player: bool,
    pub items: bool,
    pub people: bool,
    pub exits: Vec<MapExit>,
    /// Walks there.
    pub command: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MapExit {
    pub direction: Direction,
    /// An index into [`Map::rooms`], or None for a stub towards a room not yet visited.
    pub to: Option<usize>,
    pub locked: bool,
}
