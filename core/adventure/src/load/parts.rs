//! The bodies of rooms, things, rules, quests, hints and endings.

use super::text::{art, short};
use super::yaml::{Node, Result};
use super::{Loader, names, section};
use crate::Language::English;
use crate::act::Act;
use crate::story::{
    Code, Direction, Ending, Exit, Fact, Hint, Kind, Quest, Room, RoomId, Rule, Stage, Step, Thing,
    ThingId,
};
use crate::verb::Verb;
use crate::words::fold;

fn direction(node: &Node) -> Result<Direction> {
    Direction::parse(node.str()?, English)
        .ok_or_else(|| node.error("expected north, east, south, west, up or down"))
}

pub fn verb(node: &Node, word: &str) -> Result<Verb> {
    let is_free = |verb: &Verb| {
        !verb.is_meta() && !matches!(verb, Verb::Look | Verb::Back | Verb::Ask | Verb::Drop)
    };
    Verb::named(word)
        .filter(is_free)
        .ok_or_else(|| node.error(&format!("`{word}` is no verb that a rule can answer")))
}

impl<'a> Loader<'a> {
    pub fn room(&mut self, id: RoomId) -> Result<Room> {
        let node = self.rooms[id].node;
        self.here = Some(id);
        node.allow("name en de text more art music dark exits scenery arrive on")?;
        let mut exits: Vec<Exit> = Vec::new();
        for (key, exit) in section(node, "exits")? {
            let direction = direction(key)?;
            if exits.iter().any(|other| other.direction == direction) {
                return Err(key.error("this direction comes twice"));
            }
            let to = if exit.is_scalar() {
                exit
            } else {
                exit.allow("to if en de text").and(exit.need("to"))?
            };
            let (open, shut) = (self.condition(exit, "if")?, self.text(exit)?);
            exits.push(Exit { direction, to: self.room_id(to, to.str()?)?, open, shut });
        }
        Ok(Room {
            id: self.rooms[id].id.clone(),
            name: self.room_names[id].clone(),
            text: self.needed_text(node)?,
            more: self.text_at(node, "more")?,
            art: art(node)?,
            music: node.get("music").map(|file| file.str().map(str::to_owned)).transpose()?,
            dark: node.get("dark").map(|_| self.condition(node, "dark")).transpose()?,
            exits,
            scenery: (0..self.things.len())
                .filter(|&thing| self.thing_heads[thing].room == Some(id))
                .collect(),
            arrival: self.rules(node, "arrive", "if then en de text")?,
            rules: self.rules(node, "on", "do label if then en de text")?,
            cell: [0; 3],
        })
    }

    pub fn thing(&mut self, id: ThingId) -> Result<Thing> {
        let (node, kind) = (self.things[id].node, self.thing_heads[id].kind);
        node.allow(match kind {
            Kind::Scenery => "name if en de text leads refuse on code",
            Kind::Item { .. } => "name in if en de text light refuse on code",
            Kind::Person => "name in if en de text greet refuse shrug on topics",
        })?;
        let placed = if kind == Kind::Person { Some(node.need("in")?) } else { node.get("in") };
        self.here = placed
            .map(|room| self.room_id(room, room.str()?))
            .transpose()?
            .or(self.thing_heads[id].room);
        let mut rules = self.rules(node, "on", "do with label if then en de text")?;
        rules.extend(self.rules(node, "topics", "topic do label if then en de text")?);
        if rules.iter().any(|rule| rule.partner == Some(id)) {
            return Err(node.error("a thing cannot be used with itself"));
        }
        Ok(Thing {
            id: self.things[id].id.clone(),
            name: self.thing_heads[id].name.clone(),
            kind,
            home: self.here,
            present: self.condition(node, "if")?,
            text: self.needed_text(node)?,
            greeting: self.text_at(node, "greet")?,
            refusal: self.text_at(node, "refuse")?,
            shrug: self.text_at(node, "shrug")?,
            leads: node.get("leads").map(direction).transpose()?,
            rules,
            answers: Vec::new(),
            code: node.get("code").map(|code| self.code(code)).transpose()?,
        })
    }

    pub fn lights(&self) -> Result<Vec<Fact>> {
        let mut lights = Vec::new();
        for (thing, head) in self.things.iter().zip(&self.thing_heads) {
            if let (Some(light), Kind::Item { carried, .. }) = (thing.node.get("light"), head.kind)
                && light.str()?.parse().map_err(|_| light.error("expected true or false"))?
            {
                lights.push(carried);
            }
        }
        Ok(lights)
    }

    fn rules(&mut self, owner: &'a Node<'a>, key: &str, keys: &str) -> Result<Vec<Rule>> {
        let mut rules = Vec::new();
        for node in owner.list_at(key) {
            node.allow(keys)?;
            if key == "on" && node.get("do").or(node.get("with")).is_none() {
                return Err(node.error("a rule needs `do` or `with`"));
            }
            let verbs = node.get("do").map(|verbs| {
                verbs.str()?.split(',').map(|word| verb(verbs, word.trim())).collect()
            });
            rules.push(Rule {
                verbs: verbs.unwrap_or(Ok(Vec::new()))?,
                partner: node
                    .get("with")
                    .map(|partner| self.thing_id(partner, partner.str()?))
                    .transpose()?,
                topic: (key == "topics").then(|| names(node.need("topic")?)).transpose()?,
                label: node.get("label").map(short).transpose()?,
                when: self.condition(node, "if")?,
                effects: self.effects(node)?,
                text: self.needed_text(node)?,
            });
        }
        Ok(rules)
    }

    fn code(&mut self, node: &'a Node<'a>) -> Result<Code> {
        node.allow("kind keys answer flag if blocked wrong secret then en de text")?;
        let numbers = |range: std::ops::Range<u32>| {
            range.map(|n| [n.to_string(), n.to_string()]).collect::<Vec<_>>()
        };
        let (kind, answer, flag) = (node.need("kind")?, node.need("answer")?, node.need("flag")?);
        let (verb, keys) = match kind.str()? {
            "number" => (Verb::Dial, numbers(0..10)),
            "melody" => {
                (Verb::Play, node.need("keys")?.list().iter().map(short).collect::<Result<_>>()?)
            }
            "cipher" => node.need("secret").map(|_| (Verb::Decode, numbers(1..26)))?,
            _ => return Err(kind.error("expected number, melody or cipher")),
        };
        if keys.iter().flatten().any(|key| crate::words::split(key).count() != 1) {
            return Err(node.error("each key must be one word"));
        }
        let key = |word: &str| keys.iter().position(|key| fold(&key[0]) == fold(word));
        let pressed: Option<Vec<usize>> = answer.str()?.split_whitespace().map(key).collect();
        let pressed = pressed.filter(|keys| verb != Verb::Decode || keys.len() == 1);
        Ok(Code {
            verb,
            answer: pressed.ok_or_else(|| {
                answer.error("expected keys with spaces between them, or one shift")
            })?,
            keys,
            solved: self.flag(flag, flag.str()?, true)?,
            ready: self.condition(node, "if")?,
            not_ready: self.text_at(node, "blocked")?,
            wrong: node.need("wrong").and_then(|_| self.text_at(node, "wrong"))?,
            right: self.needed_text(node)?,
            secret: self.text_at(node, "secret")?,
            effects: self.effects(node)?,
        })
    }

    pub fn quest(&mut self, id: usize) -> Result<Quest> {
        let node = self.quests[id].node;
        self.here = None;
        node.allow("name stages")?;
        let mut stages = Vec::new();
        for (index, stage) in node.list_at("stages").iter().enumerate() {
            stage.allow("until en de text")?;
            stage.need("until")?;
            let done = self.quest_facts[id][index + 1];
            stages.push(Stage {
                done,
                until: self.condition(stage, "until")?,
                goal: self.needed_text(stage)?,
            });
        }
        let (name, started) = (short(node.need("name")?)?, self.quest_facts[id][0]);
        Ok(Quest { id: self.quests[id].id.clone(), name, started, stages })
    }

    pub fn hint(&mut self, node: &'a Node<'a>, things: &[Thing]) -> Result<Hint> {
        node.allow("if nudge answer step")?;
        node.need("nudge").and(node.need("answer"))?;
        let step = node.need("step")?;
        let thing = |id| self.thing_id(step, id);
        let step =
            match step.str()?.split_whitespace().collect::<Vec<_>>()[..] {
                ["go", room] => Step::Reach(self.room_id(step, room)?),
                ["solve", lock] if things[thing(lock)?].code.is_some() => {
                    Step::Do(Act::Solve(thing(lock)?))
                }
                ["use", item, "on", other] => Step::Do(Act::Pair(thing(item)?, thing(other)?)),
                ["ask", person, "about", word] => {
                    let person = thing(person)?;
                    let is_named = |rule: &Rule| {
                        rule.topic.as_ref().is_some_and(|topic| topic[0].fit(&[fold(word)]).0 > 0)
                    };
                    let topic = things[person].rules.iter().position(is_named);
                    Step::Do(Act::Topic(
                        person,
                        topic.ok_or_else(|| step.error(&format!("there is no topic `{word}`")))?,
                    ))
                }
                [word, object] => Step::Do(Act::Do(verb(step, word)?, thing(object)?)),
                _ => return Err(step.error(
                    "expected `go ROOM`, `VERB X`, `use X on Y`, `ask X about WORD` or `solve X`",
                )),
            };
        let (nudge, answer) = (self.text_at(node, "nudge")?, self.text_at(node, "answer")?);
        Ok(Hint { when: self.condition(node, "if")?, nudge, answer, step })
    }

    pub fn ending(&mut self, id: usize) -> Result<Ending> {
        let node = self.endings[id].node;
        node.allow("name if art en de text")?;
        Ok(Ending {
            id: self.endings[id].id.clone(),
            name: short(node.need("name")?)?,
            when: self.condition(node, "if")?,
            text: self.needed_text(node)?,
            art: art(node)?,
        })
    }
}
