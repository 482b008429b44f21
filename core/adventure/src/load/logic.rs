//! Ids, conditions and effects.

use super::yaml::{Node, Result};
use super::{Declared, Flag, Loader};
use crate::story::{Condition, Effect, Fact, Kind, RoomId, Test, ThingId};

pub fn identifier<'t>(node: &Node, id: &'t str) -> Result<&'t str> {
    if id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_') {
        return Ok(id);
    }
    Err(node.error(&format!("`{id}` is no id: use a to z, digits and _")))
}

fn position(known: &[Declared], kind: &str, node: &Node, id: &str) -> Result<usize> {
    known
        .iter()
        .position(|other| other.id == id)
        .ok_or_else(|| node.error(&format!("there is no {kind} `{id}`")))
}

fn amount(node: &Node, text: &str) -> Result<u16> {
    text.parse().map_err(|_| node.error(&format!("`{text}` is no amount of gold from 0 to 65535")))
}

impl<'a> Loader<'a> {
    pub fn room_id(&self, node: &Node, id: &str) -> Result<RoomId> {
        position(&self.rooms, "room", node, id)
    }

    pub fn quest_id(&self, node: &Node, id: &str) -> Result<usize> {
        position(&self.quests, "quest", node, id)
    }

    pub fn thing_id(&self, node: &Node, id: &str) -> Result<ThingId> {
        let local = self.here.map(|room| format!("{}.{id}", self.rooms[room].id));
        let local = local.and_then(|local| self.things.iter().position(|thing| thing.id == local));
        local.map_or_else(|| position(&self.things, "thing", node, id), Ok)
    }

    /// An item, and the facts that it is carried and that it has been found.
    fn item(&self, node: &Node, id: &str) -> Result<(ThingId, Fact, Fact)> {
        let item = position(&self.things, "item", node, id)?;
        match self.thing_heads[item].kind {
            Kind::Item { carried, found } => Ok((item, carried, found)),
            _ => Err(node.error(&format!("`{id}` is not an item"))),
        }
    }

    pub fn flag(&mut self, node: &'a Node<'a>, name: &str, sets: bool) -> Result<Fact> {
        if let Some(flag) = self.flags.iter_mut().find(|flag| flag.name == name) {
            flag.is_set |= sets;
            return Ok(flag.fact);
        }
        let fact = self.new_fact(node)?;
        self.flags.push(Flag {
            name: identifier(node, name)?.to_owned(),
            fact,
            first_use: node,
            is_set: sets,
        });
        Ok(fact)
    }

    /// Reads "a, not b or has c". A missing key always holds.
    pub fn condition(&mut self, owner: &'a Node<'a>, key: &str) -> Result<Condition> {
        let Some(node) = owner.get(key) else { return Ok(Condition::default()) };
        if node.str()? == "always" {
            return Ok(Condition::default());
        }
        let mut alternatives = Vec::new();
        for alternative in node.str()?.split(" or ") {
            alternatives.push(
                alternative.split(',').map(|test| self.test(node, test)).collect::<Result<_>>()?,
            );
        }
        Ok(Condition(alternatives))
    }

    fn test(&mut self, node: &'a Node<'a>, text: &str) -> Result<(Test, bool)> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let wanted = words.first() != Some(&"not");
        let test = match words[usize::from(!wanted)..] {
            ["light"] => Test::Light,
            [flag] => Test::Fact(self.flag(node, flag, false)?),
            ["has", item] => Test::Fact(self.item(node, item)?.1),
            ["found", item] => Test::Fact(self.item(node, item)?.2),
            ["in", room] => Test::In(self.room_id(node, room)?),
            ["gold", gold] => Test::Gold(amount(node, gold)?),
            ["started", quest] => Test::Fact(self.quest_facts[self.quest_id(node, quest)?][0]),
            ["done", quest] => {
                let facts = &self.quest_facts[self.quest_id(node, quest)?];
                Test::Fact(facts[facts.len() - 1])
            }
            _ => {
                let known = "a flag, light, has, found, in, gold, started or done";
                return Err(
                    node.error(&format!("`{}` is no condition; expected {known}", text.trim()))
                );
            }
        };
        Ok((test, wanted))
    }

    pub fn effects(&mut self, owner: &'a Node<'a>) -> Result<Vec<Effect>> {
        let Some(node) = owner.get("then") else { return Ok(Vec::new()) };
        node.str()?.split(',').map(|effect| self.effect(node, effect)).collect()
    }

    fn effect(&mut self, node: &'a Node<'a>, text: &str) -> Result<Effect> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["set", flag] => Effect::Set(self.flag(node, flag, true)?),
            ["clear", flag] => Effect::Clear(self.flag(node, flag, false)?),
            ["give", item] => Effect::Give(self.item(node, item)?.0),
            ["lose", item] => Effect::Lose(self.item(node, item)?.0),
            ["earn", gold] => Effect::Earn(amount(node, gold)?),
            ["pay", gold] => Effect::Pay(amount(node, gold)?),
            ["move", room] => Effect::Move(self.room_id(node, room)?),
            ["start", quest] => Effect::Start(self.quest_id(node, quest)?),
            _ => {
                let known = "set, clear, give, lose, earn, pay, move or start";
                return Err(
                    node.error(&format!("`{}` is no effect; expected {known}", text.trim()))
                );
            }
        })
    }
}
