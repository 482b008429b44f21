//! A checked story. Rooms, things and facts refer to each other by index.

use crate::Language;
use crate::act::Act;
use crate::detail::{Answer, Part, Words};
use crate::language::Both;
use crate::name::Name;
use crate::verb::Verb;
use crate::words::{among, fold};

pub(crate) type RoomId = usize;
pub(crate) type ThingId = usize;
/// One yes-or-no part of the state: a flag, an item carried or found, a quest started, a stage done.
pub(crate) type Fact = usize;

/// A story that has been read and checked; see [`Story::load`].
#[derive(Debug)]
pub struct Story {
    pub(crate) id: String,
    pub(crate) version: u32,
    pub(crate) name: Both<String>,
    pub(crate) intro: Text,
    pub(crate) art: Option<String>,
    pub(crate) start: RoomId,
    pub(crate) opening: Vec<Effect>,
    pub(crate) main_quest: usize,
    pub(crate) rooms: Vec<Room>,
    pub(crate) things: Vec<Thing>,
    /// The items and people: the things that belong to no room's scenery.
    pub(crate) movables: Vec<ThingId>,
    pub(crate) parts: Vec<Part>,
    pub(crate) words: Vec<Words>,
    pub(crate) lights: Vec<Fact>,
    pub(crate) flags: Vec<(String, Fact)>,
    pub(crate) quests: Vec<Quest>,
    pub(crate) hints: Vec<Hint>,
    pub(crate) endings: Vec<Ending>,
}

impl Story {
    pub fn title(&self, language: Language) -> &str {
        language.of(&self.name)
    }

    /// The names of the music files that rooms ask for, each once.
    pub fn music_files(&self) -> Vec<&str> {
        let mut files = Vec::new();
        for file in self.rooms.iter().filter_map(|room| room.music.as_deref()) {
            if !files.contains(&file) {
                files.push(file);
            }
        }
        files
    }
}

/// Where an exit leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Direction {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Direction {
    pub(crate) const ALL: [Self; 6] =
        [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];

    fn words(self, language: Language) -> &'static str {
        match self {
            Self::North => {
                language.pick("north n northward northwards", "norden n nord nordlich nordwarts")
            }
            Self::East => {
                language.pick("east e eastward eastwards", "osten o ost ostlich ostwarts")
            }
            Self::South => {
                language.pick("south s southward southwards", "süden s sud suden sudlich sudwarts")
            }
            Self::West => {
                language.pick("west w westward westwards", "westen w west westlich westwarts")
            }
            Self::Up => language
                .pick("up u upstairs upward ascend", "hoch h oben rauf hinauf herauf aufwarts"),
            Self::Down => language.pick(
                "down d downstairs downward descend",
                "runter r unten hinunter herunter hinab abwarts",
            ),
        }
    }

    pub(crate) fn word(self, language: Language) -> &'static str {
        self.words(language).split(' ').next().unwrap_or_default()
    }

    pub(crate) fn parse(word: &str, language: Language) -> Option<Self> {
        let word = fold(word);
        Self::ALL.into_iter().find(|direction| among(&word, direction.words(language)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Test {
    Fact(Fact),
    In(RoomId),
    Gold(u16),
    /// The player carries a burning light.
    Light,
}

/// Holds if all tests of one alternative give the wanted answer, or if there is no alternative.
#[derive(Clone, Debug, Default)]
pub(crate) struct Condition(pub Vec<Vec<(Test, bool)>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Set(Fact),
    Clear(Fact),
    Give(ThingId),
    Lose(ThingId),
    Earn(u16),
    Pay(u16),
    Move(RoomId),
    Start(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Markup {
    Plain,
    Danger,
    Thing(ThingId),
    Room(RoomId),
    Way(Direction),
}

#[derive(Debug)]
pub(crate) struct Passage {
    pub when: Condition,
    pub pieces: Both<Vec<(String, Markup)>>,
}

/// The passages whose conditions hold are shown, one after the other.
pub(crate) type Text = Vec<Passage>;

#[derive(Debug)]
pub(crate) struct Room {
    pub id: String,
    pub name: Both<Name>,
    pub text: Text,
    pub more: Text,
    pub art: Option<String>,
    pub music: Option<String>,
    pub dark: Option<Condition>,
    pub exits: Vec<Exit>,
    pub scenery: Vec<ThingId>,
    pub arrival: Vec<Rule>,
    pub rules: Vec<Rule>,
    /// Column, row and floor on the map.
    pub cell: [i32; 3],
}

#[derive(Debug)]
pub(crate) struct Exit {
    pub direction: Direction,
    pub to: RoomId,
    pub open: Condition,
    /// Why it is shut. Without this text a shut exit is a secret.
    pub shut: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Scenery,
    Item { carried: Fact, found: Fact },
    Person,
}

#[derive(Debug)]
pub(crate) struct Thing {
    pub id: String,
    pub name: Both<Name>,
    pub kind: Kind,
    pub home: Option<RoomId>,
    pub present: Condition,
    pub text: Text,
    pub greeting: Text,
    pub refusal: Text,
    /// What a person says to a topic that is none of theirs.
    pub shrug: Text,
    pub leads: Option<Direction>,
    pub rules: Vec<Rule>,
    /// For what no rule answers.
    pub answers: Vec<Answer>,
    pub code: Option<Code>,
}

#[derive(Debug)]
pub(crate) struct Rule {
    /// With a partner, these are the verbs that find the partner by themselves.
    pub verbs: Vec<Verb>,
    pub partner: Option<ThingId>,
    pub topic: Option<Both<Name>>,
    pub label: Option<Both<String>>,
    pub when: Condition,
    pub effects: Vec<Effect>,
    pub text: Text,
}

#[derive(Debug)]
pub(crate) struct Code {
    /// `Dial`, `Play` or `Decode`.
    pub verb: Verb,
    pub keys: Vec<Both<String>>,
    pub answer: Vec<usize>,
    pub solved: Fact,
    pub ready: Condition,
    pub not_ready: Text,
    pub wrong: Text,
    pub right: Text,
    /// The plain text of a cipher.
    pub secret: Text,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub(crate) struct Quest {
    pub id: String,
    pub name: Both<String>,
    pub started: Fact,
    pub stages: Vec<Stage>,
}

#[derive(Debug)]
pub(crate) struct Stage {
    pub done: Fact,
    pub until: Condition,
    pub goal: Text,
}

#[derive(Debug)]
pub(crate) struct Hint {
    pub when: Condition,
    pub nudge: Text,
    pub answer: Text,
    pub step: Step,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Reach(RoomId),
    Do(Act),
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub id: String,
    pub name: Both<String>,
    pub when: Condition,
    pub text: Text,
    pub art: Option<String>,
}
