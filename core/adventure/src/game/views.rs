//! Status, quests, inventory and map.

use super::Game;
use crate::name::{Case, Gender};
use crate::story::{Kind, RoomId, Stage};
use crate::view::{Block, Light, Map, MapExit, MapRoom, Quest, Span, Status};
use crate::world::World;

impl Game {
    pub fn status(&self) -> Status {
        let (story, world) = (&self.story, self.world());
        let ending = world.ending(story).map(|ending| &story.endings[ending]);
        Status {
            place: self.room_title(world.room),
            gold: world.gold.into(),
            turns: self.progress.turns,
            light: match (world.needs_light(story), world.carries_light(story)) {
                (false, _) => Light::Bright,
                (true, true) => Light::Carried,
                (true, false) => Light::Dark,
            },
            goal: self.quest(story.main_quest).goal,
            music: story.rooms[world.room].music.clone(),
            ending: ending.map(|ending| ending.id.clone()),
        }
    }

    /// The quests that have begun, the main one first.
    pub fn quests(&self) -> Vec<Quest> {
        let main = self.story.main_quest;
        let has_begun = |&quest: &usize| {
            quest != main && self.world().facts.has(self.story.quests[quest].started)
        };
        std::iter::once(main)
            .chain((0..self.story.quests.len()).filter(has_begun))
            .map(|quest| self.quest(quest))
            .collect()
    }

    pub(super) fn quest(&self, index: usize) -> Quest {
        let quest = &self.story.quests[index];
        let goal = |stage: &Stage| {
            let shown =
                stage.goal.iter().filter(|passage| self.world().holds(&self.story, &passage.when));
            let passages = shown.map(|passage| {
                self.language.of(&passage.pieces).iter().map(|(text, _)| text.as_str()).collect()
            });
            passages.collect::<Vec<String>>().join(" ")
        };
        let (done, open) = quest.stages.split_at(self.world().stages_done(quest));
        Quest {
            name: self.language.of(&quest.name).clone(),
            done: done.iter().map(goal).collect(),
            goal: open.first().map(goal),
        }
    }

    fn inventory(&self) -> Vec<Span> {
        let carried =
            self.story.movables.iter().filter(|&&thing| self.world().carries(&self.story, thing));
        carried.map(|&item| self.thing_span(&self.title(item), item)).collect()
    }

    pub(super) fn list_inventory(&mut self) {
        match self.inventory() {
            entries if entries.is_empty() => {
                self.note("You carry nothing.", "Du hast nichts dabei.", &[])
            }
            entries => self.blocks.push(Block::List {
                label: self.language.pick("You carry", "Du hast dabei").to_owned(),
                entries,
            }),
        }
        if self.world().gold > 0 {
            self.note("Gold: {}", "Gold: {}", &[&self.world().gold.to_string()]);
        }
    }

    pub(super) fn list_exits(&mut self) {
        let entry = |exit: crate::view::Exit| {
            let remark = if exit.locked {
                Some(self.language.pick("shut", "versperrt"))
            } else {
                exit.room.as_deref()
            };
            let label = exit.action.label;
            self.way_span(
                &remark.map_or(label.clone(), |remark| format!("{label} ({remark})")),
                exit.direction,
            )
        };
        let entries = self.exit_views().into_iter().map(entry).collect();
        self.blocks.push(Block::List {
            label: self.language.pick("Exits", "Ausgänge").to_owned(),
            entries,
        });
    }

    pub(super) fn walk_command(&self, room: RoomId) -> String {
        let name = self.language.of(&self.story.rooms[room].name);
        let to = if name.gender == Gender::Feminine { "geh zur {}" } else { "geh zum {}" };
        let dative = name.the(Case::Dative);
        match dative.split_once(' ') {
            Some(("dem" | "der", rest)) => to.replace("{}", rest),
            _ => self.language.fill("go to {}", "geh zu {}", &[&dative]),
        }
    }

    pub fn map(&self) -> Map {
        let story = &self.story;
        let visited: Vec<RoomId> =
            (0..story.rooms.len()).filter(|&room| self.progress.visited[room]).collect();
        let room_view = |&id: &RoomId| {
            let is_here = id == self.world().room;
            let there =
                World { room: id, back: self.world().back.filter(|_| is_here), ..*self.world() };
            let holds = |is_person: bool| {
                let mut things =
                    story.movables.iter().filter(|&&thing| there.stands_here(story, thing));
                things.any(|&thing| (story.things[thing].kind == Kind::Person) == is_person)
            };
            let exit_view = |exit: &crate::story::Exit| MapExit {
                direction: exit.direction,
                to: visited.iter().position(|&room| room == exit.to),
                locked: !there.holds(story, &exit.open),
            };
            let [x, y, floor] = story.rooms[id].cell;
            MapRoom {
                name: self.room_title(id),
                x,
                y,
                floor,
                player: is_here,
                items: holds(false),
                people: holds(true),
                exits: there.exits(story).map(exit_view).collect(),
                command: self.walk_command(id),
            }
        };
        Map {
            floor: story.rooms[self.world().room].cell[2],
            rooms: visited.iter().map(room_view).collect(),
        }
    }
}
