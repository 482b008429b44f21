//! Reads YAML files into a checked [`Story`]: first every id and name, then everything that refers to them.

mod details;
mod logic;
mod parts;
mod text;
mod yaml;

use crate::Language;
use crate::language::Both;
use crate::name::Name;
use crate::story::{Fact, Kind, RoomId, Story};
use crate::world::MAX_FACTS;
use yaml::{Node, Result};

/// The most that the files of one story may hold together.
pub const MAX_STORY_BYTES: usize = 2_000_000;
const MAX_DEFINITIONS: usize = 2000;

/// An author's mistake, shown as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct StoryError {
    file: String,
    line: usize,
    /// In English, like the keys of the files.
    cause: String,
}

impl StoryError {
    fn new(file: &str, line: usize, cause: &str) -> Self {
        Self { file: file.to_owned(), line, cause: cause.to_owned() }
    }
}

/// Something with an id, before its body is read.
struct Declared<'a> {
    id: String,
    node: &'a Node<'a>,
}

struct ThingHead {
    name: Both<Name>,
    kind: Kind,
    /// For scenery.
    room: Option<RoomId>,
}

struct Flag<'a> {
    name: String,
    fact: Fact,
    first_use: &'a Node<'a>,
    is_set: bool,
}

#[derive(Default)]
struct Loader<'a> {
    rooms: Vec<Declared<'a>>,
    room_names: Vec<Both<Name>>,
    things: Vec<Declared<'a>>,
    thing_heads: Vec<ThingHead>,
    quests: Vec<Declared<'a>>,
    /// For each quest: that it has started, then that each stage is done.
    quest_facts: Vec<Vec<Fact>>,
    endings: Vec<Declared<'a>>,
    hints: Vec<&'a Node<'a>>,
    /// The owner's id and its details.
    details: Vec<(&'a Node<'a>, &'a Node<'a>)>,
    flags: Vec<Flag<'a>>,
    facts: usize,
    /// The room whose scenery can be named without the room's id.
    here: Option<RoomId>,
}

impl Story {
    /// Reads a story from its files, given as name and text. Any file may hold any section.
    pub fn load(files: &[(&str, &str)]) -> Result<Self> {
        let mut roots = Vec::new();
        let mut bytes = 0;
        for &(file, text) in files {
            bytes += text.len();
            if bytes > MAX_STORY_BYTES {
                return Err(StoryError::new(file, 1, "the story is larger than 2 MB"));
            }
            roots.extend(yaml::parse(file, text)?);
        }
        let mut loader = Loader::default();
        let mut head = None;
        for root in &roots {
            root.allow("story rooms items people details quests hints endings")?;
            if let Some(story) = root.get("story")
                && head.replace(story).is_some()
            {
                return Err(story.error("there is a second `story` section"));
            }
            loader.declare(root)?;
        }
        loader.story(
            head.ok_or_else(|| StoryError::new("story.yaml", 1, "no file has a `story` section"))?,
        )
    }
}

fn add<'a>(
    known: &mut Vec<Declared<'a>>,
    prefix: &str,
    key: &Node,
    node: &'a Node<'a>,
) -> Result<()> {
    let id = format!("{prefix}{}", logic::identifier(key, key.str()?)?);
    if known.iter().any(|other| other.id == id) {
        return Err(key.error(&format!("`{id}` is defined twice")));
    }
    if known.len() == MAX_DEFINITIONS {
        return Err(key.error("a story may define at most 2000 of a kind"));
    }
    known.push(Declared { id, node });
    Ok(())
}

fn section<'a>(node: &'a Node<'a>, key: &str) -> Result<Vec<(&'a Node<'a>, &'a Node<'a>)>> {
    node.get(key).map_or(Ok(Vec::new()), |section| Ok(section.entries()?.collect()))
}

fn names(node: &Node) -> Result<Both<Name>> {
    let both = text::short(node)?;
    let names = Language::ALL.map(|language| Name::parse(language.of(&both), language));
    if names.iter().any(|name| name.words().next().is_none()) {
        return Err(node.error("this name has no word that a player could type"));
    }
    Ok(names)
}

impl<'a> Loader<'a> {
    fn declare(&mut self, root: &'a Node<'a>) -> Result<()> {
        for (key, room) in section(root, "rooms")? {
            add(&mut self.rooms, "", key, room)?;
            self.room_names.push(names(room.need("name")?)?);
            for (thing, node) in section(room, "scenery")? {
                add(&mut self.things, &format!("{}.", key.str()?), thing, node)?;
                self.declare_thing(node, Kind::Scenery, Some(self.rooms.len() - 1))?;
            }
        }
        for (key, node) in section(root, "items")? {
            add(&mut self.things, "", key, node)?;
            let kind = Kind::Item { carried: self.new_fact(key)?, found: self.new_fact(key)? };
            self.declare_thing(node, kind, None)?;
        }
        for (key, node) in section(root, "people")? {
            add(&mut self.things, "", key, node)?;
            self.declare_thing(node, Kind::Person, None)?;
        }
        for (key, node) in section(root, "quests")? {
            add(&mut self.quests, "", key, node)?;
            let stages = node.need("stages")?.list().len();
            if stages == 0 {
                return Err(key.error("a quest needs a stage"));
            }
            let facts = (0..=stages).map(|_| self.new_fact(key)).collect::<Result<_>>()?;
            self.quest_facts.push(facts);
        }
        for (key, node) in section(root, "endings")? {
            add(&mut self.endings, "", key, node)?;
        }
        self.details.extend(section(root, "details")?);
        self.hints.extend(root.list_at("hints"));
        Ok(())
    }

    fn declare_thing(&mut self, node: &Node, kind: Kind, room: Option<RoomId>) -> Result<()> {
        self.thing_heads.push(ThingHead { name: names(node.need("name")?)?, kind, room });
        Ok(())
    }

    fn new_fact(&mut self, node: &Node) -> Result<Fact> {
        if self.facts == MAX_FACTS {
            return Err(node.error(
                "too much state: flags, quests, stages and twice the items may add up to 384",
            ));
        }
        self.facts += 1;
        Ok(self.facts - 1)
    }

    fn story(mut self, head: &'a Node<'a>) -> Result<Story> {
        head.allow("id version name start quest then art en de text")?;
        let (version, start, quest) =
            (head.need("version")?, head.need("start")?, head.need("quest")?);
        let start = self.room_id(start, start.str()?)?;
        let mut story = Story {
            id: logic::identifier(head, head.need("id")?.str()?)?.to_owned(),
            version: version
                .str()?
                .parse()
                .map_err(|_| version.error("the version must be a whole number"))?,
            name: text::short(head.need("name")?)?,
            intro: self.needed_text(head)?,
            art: text::art(head)?,
            start,
            opening: self.effects(head)?,
            main_quest: self.quest_id(quest, quest.str()?)?,
            rooms: (0..self.rooms.len()).map(|room| self.room(room)).collect::<Result<_>>()?,
            things: (0..self.things.len()).map(|thing| self.thing(thing)).collect::<Result<_>>()?,
            movables: (0..self.things.len())
                .filter(|&thing| self.thing_heads[thing].room.is_none())
                .collect(),
            parts: Vec::new(),
            words: Vec::new(),
            lights: self.lights()?,
            flags: Vec::new(),
            quests: (0..self.quests.len()).map(|quest| self.quest(quest)).collect::<Result<_>>()?,
            hints: Vec::new(),
            endings: (0..self.endings.len())
                .map(|ending| self.ending(ending))
                .collect::<Result<_>>()?,
        };
        for node in std::mem::take(&mut self.hints) {
            let hint = self.hint(node, &story.things)?;
            story.hints.push(hint);
        }
        for (key, node) in std::mem::take(&mut self.details) {
            self.details(key, node, &mut story)?;
        }
        if !story.endings.last().is_some_and(|last| last.when.0.is_empty()) {
            let place = self.endings.last().map_or(head, |last| last.node);
            return Err(place.error("a story needs a last ending without `if`"));
        }
        if let Some(flag) = self.flags.iter().find(|flag| !flag.is_set) {
            return Err(flag.first_use.error(&format!("nothing sets the flag `{}`", flag.name)));
        }
        story.flags = self.flags.into_iter().map(|flag| (flag.name, flag.fact)).collect();
        crate::layout::lay_out(&mut story.rooms, start);
        Ok(story)
    }
}
