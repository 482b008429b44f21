//! The state that rules read and write. The verifier searches exactly this.

use crate::story::{Condition, Exit, Fact, Kind, Quest, RoomId, Story, Test, ThingId};

pub const MAX_FACTS: usize = 384;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts([u64; MAX_FACTS / 64]);

impl Facts {
    pub fn has(&self, fact: Fact) -> bool {
        self.0[fact / 64] >> (fact % 64) & 1 == 1
    }

    pub fn set(&mut self, fact: Fact, value: bool) {
        self.0[fact / 64] =
            self.0[fact / 64] & !(1 << (fact % 64)) | u64::from(value) << (fact % 64);
    }

    #[cfg(feature = "verify")]
    pub fn keep(&mut self, kept: &Self) {
        self.0.iter_mut().zip(kept.0).for_each(|(word, kept)| *word &= kept);
    }

    #[cfg(feature = "verify")]
    pub fn add(&mut self, added: &Self) {
        self.0.iter_mut().zip(added.0).for_each(|(word, added)| *word |= added);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub room: RoomId,
    /// The way back, kept only in rooms that can be dark.
    pub back: Option<RoomId>,
    pub gold: u16,
    pub facts: Facts,
}

impl World {
    pub fn holds(&self, story: &Story, condition: &Condition) -> bool {
        let passes = |&(test, wanted): &(Test, bool)| {
            wanted
                == match test {
                    Test::Fact(fact) => self.facts.has(fact),
                    Test::In(room) => self.room == room,
                    Test::Gold(amount) => self.gold >= amount,
                    Test::Light => self.carries_light(story),
                }
        };
        condition.0.is_empty() || condition.0.iter().any(|tests| tests.iter().all(passes))
    }

    pub fn carries_light(&self, story: &Story) -> bool {
        story.lights.iter().any(|&carried| self.facts.has(carried))
    }

    pub fn needs_light(&self, story: &Story) -> bool {
        story.rooms[self.room].dark.as_ref().is_some_and(|dark| self.holds(story, dark))
    }

    pub fn can_see(&self, story: &Story) -> bool {
        !self.needs_light(story) || self.carries_light(story)
    }

    pub fn carries(&self, story: &Story, thing: ThingId) -> bool {
        matches!(story.things[thing].kind, Kind::Item { carried, .. } if self.facts.has(carried))
    }

    /// Whether a thing is in this room, not carried, and not hidden by the dark.
    pub fn stands_here(&self, story: &Story, thing: ThingId) -> bool {
        let thing = &story.things[thing];
        thing.home == Some(self.room)
            && !matches!(thing.kind, Kind::Item { found, .. } if self.facts.has(found))
            && self.holds(story, &thing.present)
            && self.can_see(story)
    }

    pub fn sees(&self, story: &Story, thing: ThingId) -> bool {
        self.carries(story, thing) || self.stands_here(story, thing)
    }

    pub fn in_view(&self, story: &Story) -> Vec<ThingId> {
        let candidates = story.movables.iter().chain(&story.rooms[self.room].scenery);
        candidates.copied().filter(|&thing| self.sees(story, thing)).collect()
    }

    /// The exits that the player knows of, open or shut.
    pub fn exits<'a>(&'a self, story: &'a Story) -> impl Iterator<Item = &'a Exit> {
        let can_see = self.can_see(story);
        story.rooms[self.room].exits.iter().filter(move |exit| {
            (can_see || self.back == Some(exit.to))
                && (!exit.shut.is_empty() || self.holds(story, &exit.open))
        })
    }

    pub fn stages_done(&self, quest: &Quest) -> usize {
        quest.stages.iter().take_while(|stage| self.facts.has(stage.done)).count()
    }

    pub fn ending(&self, story: &Story) -> Option<usize> {
        let last = story.quests[story.main_quest].stages.last()?;
        self.facts
            .has(last.done)
            .then(|| story.endings.iter().position(|ending| self.holds(story, &ending.when)))?
    }

    pub fn hint(&self, story: &Story) -> Option<usize> {
        story.hints.iter().position(|hint| self.holds(story, &hint.when))
    }
}
