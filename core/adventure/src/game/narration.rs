//! Turns texts and events into blocks.

use super::Game;
use crate::act::{Act, Event};
use crate::name::Case;
use crate::story::{Direction, Kind, Markup, RoomId, Text, ThingId};
use crate::verb::Verb;
use crate::view::{Block, Role, Span};
use crate::world::World;

pub fn plain(text: &str) -> Span {
    Span { text: text.to_owned(), role: Role::Plain, command: None, subject: None }
}

impl Game {
    /// The introduction of a new game; in a game under way, the place where it stands.
    pub fn opening(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if self.progress.turns == 0 {
            blocks.extend(self.story.art.clone().map(Block::Art));
            blocks.push(Block::Heading(self.story.title(self.language).to_owned()));
            blocks.extend(self.paragraphs(&self.story.intro, self.world(), "\n"));
            blocks.push(Block::Rule);
        }
        if self.world().ending(&self.story).is_some() {
            return self.finale();
        }
        blocks.extend(self.describe_room(self.world(), false));
        blocks.push(Block::Quest(self.quest(self.story.main_quest)));
        blocks
    }

    pub(super) fn the(&self, thing: ThingId, case: Case) -> String {
        self.language.of(&self.story.things[thing].name).the(case)
    }

    pub(super) fn title(&self, thing: ThingId) -> String {
        self.language.of(&self.story.things[thing].name).title()
    }

    pub(super) fn room_title(&self, room: RoomId) -> String {
        self.language.of(&self.story.rooms[room].name).title()
    }

    pub(super) fn role(&self, thing: ThingId) -> Role {
        match self.story.things[thing].kind {
            Kind::Item { .. } => Role::Item,
            Kind::Person => Role::Person,
            Kind::Scenery if self.story.things[thing].leads.is_some() => Role::Exit,
            Kind::Scenery => Role::Scenery,
        }
    }

    pub(super) fn thing_span(&self, text: &str, thing: ThingId) -> Span {
        let command = Some(self.command_for(Act::Do(Verb::Examine, thing)));
        Span {
            text: text.to_owned(),
            role: self.role(thing),
            command,
            subject: Some(self.story.things[thing].id.clone()),
        }
    }

    pub(super) fn way_span(&self, text: &str, direction: Direction) -> Span {
        Span {
            role: Role::Exit,
            command: Some(self.command_for(Act::Go(direction))),
            ..plain(text)
        }
    }

    pub(super) fn command_for(&self, act: Act) -> String {
        World::command_for(&self.story, act, self.language)
    }

    /// Only what is in view after the turn is highlighted.
    fn span(&self, text: &str, markup: Markup) -> Span {
        let mut exits = self.world().exits(&self.story);
        let exit = match markup {
            Markup::Danger => return Span { role: Role::Danger, ..plain(text) },
            Markup::Thing(thing) if self.world().sees(&self.story, thing) => {
                return self.thing_span(text, thing);
            }
            Markup::Room(room) => exits.find(|exit| exit.to == room),
            Markup::Way(direction) => exits.find(|exit| exit.direction == direction),
            Markup::Plain | Markup::Thing(_) => None,
        };
        exit.map_or_else(|| plain(text), |exit| self.way_span(text, exit.direction))
    }

    /// The passages that hold in `world`, with `glue` between them; a line break starts a paragraph.
    pub(super) fn paragraphs(&self, text: &Text, world: &World, glue: &str) -> Vec<Block> {
        let mut paragraphs: Vec<Vec<Span>> = vec![Vec::new()];
        for passage in text.iter().filter(|passage| world.holds(&self.story, &passage.when)) {
            let glue = paragraphs
                .last()
                .filter(|spans| !spans.is_empty())
                .map(|_| (glue.to_owned(), Markup::Plain));
            for (piece, markup) in glue.iter().chain(self.language.of(&passage.pieces)) {
                for (index, line) in piece.split('\n').enumerate() {
                    if index > 0 {
                        paragraphs.push(Vec::new());
                    }
                    if let Some(spans) = paragraphs.last_mut().filter(|_| !line.is_empty()) {
                        spans.push(self.span(line, *markup));
                    }
                }
            }
        }
        paragraphs.into_iter().filter(|spans| !spans.is_empty()).map(Block::Text).collect()
    }

    pub(super) fn say(&mut self, text: &Text) {
        self.blocks.extend(self.paragraphs(text, self.world(), " "));
    }

    pub(super) fn describe_room(&self, world: &World, in_full: bool) -> Vec<Block> {
        let (story, room) = (&self.story, &self.story.rooms[world.room]);
        let mut blocks = vec![Block::Heading(self.room_title(world.room))];
        if !world.can_see(story) {
            let dark = self.language.pick("It is pitch dark.", "Es ist stockfinster.");
            let rest = self.language.pick(
                " Without a light you can only go back.",
                " Ohne Licht kannst du nur umkehren.",
            );
            blocks.push(Block::Text(vec![Span { role: Role::Danger, ..plain(dark) }, plain(rest)]));
            return blocks;
        }
        blocks.extend(self.paragraphs(&room.text, world, " "));
        if in_full {
            blocks.extend(self.paragraphs(&room.more, world, " "));
        }
        let mut entries = Vec::new();
        for &thing in story.movables.iter().filter(|&&thing| world.stands_here(story, thing)) {
            let greeting = self.paragraphs(&story.things[thing].greeting, world, " ");
            if greeting.is_empty() {
                entries.push(self.span(&self.title(thing), Markup::Thing(thing)));
            }
            blocks.extend(greeting);
        }
        if !entries.is_empty() {
            blocks.push(Block::List {
                label: self.language.pick("You see", "Du siehst").to_owned(),
                entries,
            });
        }
        blocks
    }

    /// Performs an act and tells what happened. Returns false if the story has no answer to it.
    pub(super) fn attempt(&mut self, act: Act) -> bool {
        self.narrate(act, true)
    }

    /// The same without describing the room reached, for rooms that are only passed.
    pub(super) fn attempt_quietly(&mut self, act: Act) -> bool {
        self.narrate(act, false)
    }

    fn narrate(&mut self, act: Act, describes_rooms: bool) -> bool {
        let (story, before) = (self.story.clone(), *self.world());
        let mut events = Vec::new();
        if !self.progress.world.perform(&story, act, &mut events) {
            return false;
        }
        self.progress.turns =
            self.progress.turns.saturating_add(u32::from(before != *self.world()));
        let mut quests = Vec::new();
        for event in events {
            match event {
                Event::Said(text, world) => self.blocks.extend(self.paragraphs(text, &world, " ")),
                Event::Arrived(world) => self.arrive(&world, before.room, describes_rooms),
                Event::Taken(item) => {
                    self.announce(item, self.language.pick("You take ", "Du nimmst "))
                }
                Event::Received(item) => {
                    self.announce(item, self.language.pick("You now have ", "Du hast jetzt "));
                }
                Event::Earned(gold) => self.note("Gold: +{}", "Gold: +{}", &[&gold.to_string()]),
                Event::Paid(gold) => self.note("Gold: -{}", "Gold: -{}", &[&gold.to_string()]),
                Event::QuestMoved(quest) if !quests.contains(&quest) => quests.push(quest),
                Event::QuestMoved(_) => {}
            }
        }
        if before.room == self.world().room
            && before.can_see(&story) != self.world().can_see(&story)
        {
            self.blocks.extend(self.describe_room(self.world(), false));
        }
        for quest in quests {
            self.blocks.push(Block::Quest(self.quest(quest)));
        }
        self.blocks.extend(self.finale());
        true
    }

    fn arrive(&mut self, world: &World, from: RoomId, describes_room: bool) {
        self.progress.previous = Some(from);
        let is_new = !std::mem::replace(&mut self.progress.visited[world.room], true);
        if describes_room {
            let art = self.story.rooms[world.room]
                .art
                .clone()
                .filter(|_| is_new && world.can_see(&self.story));
            self.blocks.extend(art.map(Block::Art));
            self.blocks.extend(self.describe_room(world, false));
            let mut loose = self
                .story
                .movables
                .iter()
                .copied()
                .filter(|&thing| world.stands_here(&self.story, thing));
            if let Some(thing) = loose.next() {
                self.mention(thing);
            }
        }
    }

    fn announce(&mut self, item: ThingId, opening: &str) {
        self.mention(item);
        let name = self.span(&self.the(item, Case::Accusative), Markup::Thing(item));
        self.blocks.push(Block::Text(vec![plain(opening), name, plain(".")]));
    }

    /// Empty while the game goes on.
    fn finale(&self) -> Vec<Block> {
        let Some(ending) =
            self.world().ending(&self.story).map(|ending| &self.story.endings[ending])
        else {
            return Vec::new();
        };
        let mut blocks = vec![Block::Rule];
        blocks.extend(ending.art.clone().map(Block::Art));
        blocks.push(Block::Heading(self.language.of(&ending.name).clone()));
        blocks.extend(self.paragraphs(&ending.text, self.world(), "\n"));
        blocks.push(Block::Note(self.language.fill(
            "The end. Turns: {}. Endings in this story: {}.",
            "Ende. Züge: {}. Mögliche Enden dieser Geschichte: {}.",
            &[&self.progress.turns.to_string(), &self.story.endings.len().to_string()],
        )));
        blocks
    }
}
