//! What descriptions name besides the things of the puzzles. Details only answer: they change nothing, have no
//! buttons, and are no part of the proof or of a save.

use crate::language::Both;
use crate::name::Name;
use crate::story::{Condition, RoomId, Story, Text, ThingId};
use crate::verb::Verb;
use crate::world::World;

pub type PartId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Story,
    Room(RoomId),
    Thing(ThingId),
}

/// What the player does. To the story's rules, looking under or behind something is searching it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    Verb(Verb),
    Under,
    Behind,
}

#[derive(Debug)]
pub struct Answer {
    pub to: Vec<Approach>,
    pub when: Condition,
    pub text: Text,
}

/// Something with a name and a description of its own: the knife in the note.
#[derive(Debug)]
pub struct Part {
    pub owner: Owner,
    pub name: Both<Name>,
    pub present: Condition,
    pub text: Text,
    pub answers: Vec<Answer>,
}

/// Folded words that have no text of their own.
#[derive(Debug)]
pub struct Words {
    pub owner: Owner,
    /// For the thing itself, such as its material.
    pub also: Both<Vec<String>>,
    /// For what is only spoken of.
    pub mentions: Both<Vec<String>>,
}

impl World {
    pub fn is_near(&self, story: &Story, owner: Owner) -> bool {
        match owner {
            Owner::Story => true,
            Owner::Room(room) => room == self.room && self.can_see(story),
            Owner::Thing(thing) => self.sees(story, thing),
        }
    }

    pub fn sees_part(&self, story: &Story, part: &Part) -> bool {
        self.is_near(story, part.owner) && self.holds(story, &part.present)
    }

    pub fn answer<'a>(
        &self,
        story: &Story,
        answers: &'a [Answer],
        to: Approach,
    ) -> Option<&'a Text> {
        let fits = |answer: &&Answer| answer.to.contains(&to) && self.holds(story, &answer.when);
        answers.iter().find(fits).map(|answer| &answer.text)
    }
}
