//! Chooses the act that a command means.

use super::Game;
use crate::act::Act;
use crate::detail::Approach;
use crate::name::Case::Dative;
use crate::parser::Command;
use crate::story::{Direction, Kind, RoomId, ThingId};
use crate::verb::Verb;
use crate::view::{Block, Request};

impl Game {
    pub(super) fn carry_out(&mut self, command: Command) {
        if !matches!(
            command,
            Command::Keys(..) | Command::Bare(_) | Command::Save(_) | Command::Load(_)
        ) {
            self.keypad = None;
        }
        match command {
            Command::Bare(verb) => self.bare(verb),
            Command::Save(name) => self.request = Some(Request::Save(name)),
            Command::Load(name) => self.request = Some(Request::Load(name)),
            Command::Go(direction) => self.go(direction),
            Command::GoTo(room) => self.go_to(room),
            Command::Glance(direction) => self.glance(direction),
            Command::Do(verb, thing) => self.handle(verb, thing),
            Command::Peek(side, thing) => self.peek(side, thing),
            Command::Part(approach, part) => self.handle_part(approach, part),
            Command::UseOnPart(item, part) => self.use_on_part(item, part),
            Command::Pair(verb, first, second) => self.combine(verb, first, second),
            Command::TakeAll(items) if items.is_empty() => {
                self.note(
                    "Nothing lies here to be taken.",
                    "Hier liegt nichts zum Mitnehmen.",
                    &[],
                );
            }
            Command::TakeAll(items) => {
                for item in items {
                    if self.world().sees(&self.story, item)
                        && self.world().ending(&self.story).is_none()
                    {
                        self.handle(Verb::Take, item);
                    }
                }
            }
            Command::GiveAll(items, person) => {
                for item in items {
                    let (story, world) = (&self.story, self.world());
                    if world.carries(story, item)
                        && world.sees(story, person)
                        && world.ending(story).is_none()
                    {
                        self.combine(Verb::Give, item, person);
                    }
                }
            }
            Command::Ask(person, topic) => {
                self.mention(person);
                if !topic.is_some_and(|topic| self.attempt(Act::Topic(person, topic))) {
                    self.shrug(person);
                }
                self.offer_topics(person);
            }
            Command::Keys(lock, keys) => self.press(lock, keys),
            Command::Backdrop => self.note(
                "You take a closer look, and find that it plays no part in your business here.",
                "Du siehst genauer hin, aber für dein Vorhaben spielt das keine Rolle.",
                &[],
            ),
            Command::Absent => {
                self.note("That is not to hand just now.", "Das ist gerade nicht zur Hand.", &[])
            }
            Command::Mentioned => self.note(
                "That is only spoken of here. There is nothing to put a screwdriver to.",
                "Davon ist hier nur die Rede. Einen Schraubenzieher kannst du daran nicht ansetzen.",
                &[],
            ),
            Command::Myself => self.note(
                "You have looked better, and you have looked worse.",
                "Du hast schon besser ausgesehen, aber auch schon schlechter.",
                &[],
            ),
        }
    }

    fn bare(&mut self, verb: Verb) {
        match verb {
            Verb::Look => self.blocks.extend(self.describe_room(self.world(), true)),
            Verb::Back => {
                let exits: Vec<_> = self.world().exits(&self.story).collect();
                let back = exits
                    .iter()
                    .find(|exit| exits.len() == 1 || Some(exit.to) == self.progress.previous);
                match back.map(|exit| exit.direction) {
                    Some(direction) => self.go(direction),
                    None => self.list_exits(),
                }
            }
            Verb::Inventory => self.list_inventory(),
            Verb::Map => self.blocks.push(Block::Map),
            Verb::Exits => self.list_exits(),
            Verb::Quests => self.blocks.extend(self.quests().into_iter().map(Block::Quest)),
            Verb::Hint => self.hint(),
            Verb::Help => self.help(),
            Verb::Erase => self.erase_keys(),
            Verb::Quit => self.request = Some(Request::Menu),
            _ if self.attempt(Act::Bare(verb)) => {}
            _ => self.refuse(verb, None),
        }
    }

    fn go(&mut self, direction: Direction) {
        if self.attempt(Act::Go(direction)) {
            return;
        }
        let (story, world) = (self.story.clone(), *self.world());
        if let Some(exit) = world.exits(&story).find(|exit| exit.direction == direction) {
            return self.say(&exit.shut);
        }
        if world.can_see(&story) {
            self.note(
                "There is no way in that direction.",
                "In diese Richtung geht es nicht weiter.",
                &[],
            );
        } else {
            self.note(
                "In the dark you can only find the way back.",
                "Im Dunkeln findest du nur den Weg zurück.",
                &[],
            );
        }
        self.list_exits();
    }

    fn go_to(&mut self, goal: RoomId) {
        let (story, world) = (self.story.clone(), *self.world());
        let is_known = |room: RoomId| room == goal || self.progress.visited[room];
        let Some(walk) = world.walk_to(&story, goal, &is_known) else {
            return match world.exits(&story).find(|exit| exit.to == goal) {
                Some(exit) => self.go(exit.direction),
                None => self.note(
                    "From here you find no way there.",
                    "Von hier aus findest du keinen Weg dorthin.",
                    &[],
                ),
            };
        };
        let Some(((last, _), passed)) = walk.split_last() else {
            return self.note("You are there already.", "Da bist du schon.", &[]);
        };
        if !passed.is_empty() {
            let names: Vec<String> =
                passed.iter().map(|&(_, room)| self.room_title(room)).collect();
            self.note("Your way: {}.", "Dein Weg: {}.", &[&names.join(", ")]);
        }
        for &(direction, _) in passed {
            self.attempt_quietly(Act::Go(direction));
            if self.world().ending(&story).is_some() {
                return;
            }
        }
        self.go(*last);
    }

    fn glance(&mut self, direction: Direction) {
        let (story, world) = (self.story.clone(), *self.world());
        match world.exits(&story).find(|exit| exit.direction == direction) {
            Some(exit) if !world.holds(&story, &exit.open) => self.say(&exit.shut),
            Some(exit) => {
                let (way, room) = (direction.word(self.language), self.room_title(exit.to));
                self.note(
                    "{}: {}. You will see more from there.",
                    "{}: {}. Mehr siehst du von dort aus.",
                    &[way, &room],
                );
            }
            None => self.note("Nothing catches your eye there.", "Dort fällt dir nichts auf.", &[]),
        }
    }

    pub(super) fn handle(&mut self, verb: Verb, id: ThingId) {
        self.mention(id);
        let story = self.story.clone();
        let thing = &story.things[id];
        let answered = match self.implied_partner(verb, id) {
            Some(partner) => {
                if self.world().carries(&story, partner) {
                    self.note("(with {})", "(mit {})", &[&self.the(partner, Dative)]);
                }
                self.attempt(Act::Pair(id, partner))
            }
            None => self.attempt(Act::Do(verb, id)),
        };
        match (verb, thing.leads) {
            (Verb::Talk, _) if answered => self.offer_topics(id),
            _ if answered || self.answer(&thing.answers, Approach::Verb(verb)) => {}
            (Verb::Examine | Verb::Read, _) => {
                self.say(&thing.text);
                self.show_secret(id);
                self.open_keypad(id);
            }
            (
                Verb::Go | Verb::Open | Verb::Unlock | Verb::Use | Verb::Push | Verb::Pull,
                Some(direction),
            ) => self.go(direction),
            (
                Verb::Dial
                | Verb::Play
                | Verb::Decode
                | Verb::Use
                | Verb::Open
                | Verb::Unlock
                | Verb::Turn
                | Verb::Ring,
                _,
            ) if thing.code.is_some() => {
                self.work_on(id);
            }
            (Verb::Take, Some(stairs @ (Direction::Up | Direction::Down))) => self.go(stairs),
            (Verb::Talk, _) if thing.kind == Kind::Person => {
                self.say(&thing.greeting);
                self.offer_topics(id);
            }
            (Verb::Search, _) if thing.kind != Kind::Person => self.handle(Verb::Examine, id),
            // "Use" means whatever the thing is mainly for.
            (Verb::Use, _)
                if self
                    .verbs_of(id)
                    .first()
                    .is_some_and(|&main| self.attempt(Act::Do(main, id))) => {}
            _ => self.refuse(verb, Some(id)),
        }
    }

    /// "light the candle" finds the matches if the story's rule names that verb, and "use the key" the door.
    /// A rule of the verb's own that changes something always comes first.
    pub(super) fn implied_partner(&self, verb: Verb, thing: ThingId) -> Option<ThingId> {
        let (story, world) = (&self.story, self.world());
        let is_carried = world.carries(story, thing);
        let acts_alone = world
            .rule_for(story, Act::Do(verb, thing))
            .is_some_and(|rule| !rule.effects.is_empty());
        if acts_alone || verb == Verb::Take && story.things[thing].kind != Kind::Scenery {
            return None;
        }
        let applies_it =
            is_carried && matches!(verb, Verb::Use | Verb::Put | Verb::Give | Verb::Fill);
        let implies = |&other: &ThingId| {
            let rule = world.rule_for(story, Act::Pair(thing, other));
            (is_carried || world.carries(story, other))
                && rule.is_some_and(|rule| {
                    rule.verbs.contains(&verb) || applies_it && !rule.effects.is_empty()
                })
        };
        world.in_view(story).into_iter().find(implies)
    }

    fn combine(&mut self, verb: Verb, first: ThingId, second: ThingId) {
        self.mention(second);
        self.mention(first);
        let does_without = !matches!(verb, Verb::Use | Verb::Give | Verb::Examine);
        if self.attempt(Act::Pair(first, second))
            || does_without && self.attempt(Act::Do(verb, first))
        {
            return;
        }
        let story = self.story.clone();
        let refusal = [second, first]
            .map(|thing| &story.things[thing].refusal)
            .into_iter()
            .find(|text| !text.is_empty());
        match (verb, refusal) {
            (
                Verb::Examine | Verb::Read | Verb::Search | Verb::Decode | Verb::Play | Verb::Sign,
                _,
            ) => self.handle(verb, first),
            (_, Some(refusal)) if !self.paragraphs(refusal, self.world(), " ").is_empty() => {
                self.say(refusal)
            }
            _ => self.try_in_vain(first, &story.things[second].name),
        }
    }

    fn offer_topics(&mut self, person: ThingId) {
        let topics = self.topics(person);
        if !topics.is_empty()
            && self.world().sees(&self.story, person)
            && self.world().ending(&self.story).is_none()
        {
            self.blocks.push(Block::Choices(topics));
        }
    }
}
