//! Three ways in which states are treated as one, none of which can hide a fault.
//!
//! 1. Flags that only choose words are forgotten.
//! 2. An item that no condition reads is taken as soon as it can be. That is safe as long as a player who left it
//!    could still fetch it, which the search checks in every state.
//! 3. Places between which the player can walk both ways, changing nothing else, count as one.

use crate::act::Act;
use crate::story::{Condition, Effect, Kind, Rule, Story, Test, ThingId};
use crate::verb::Verb;
use crate::world::{Facts, World};

pub struct Reduction<'a> {
    pub story: &'a Story,
    pub eager: Vec<ThingId>,
    kept: Facts,
    merges_rooms: bool,
}

fn note_reads(condition: &Condition, read: &mut Facts) {
    for (test, _) in condition.0.iter().flatten() {
        if let Test::Fact(fact) = *test {
            read.set(fact, true);
        }
    }
}

/// The facts on which anything but wording depends.
fn facts_that_matter(story: &Story) -> Facts {
    let mut read = Facts::default();
    let of_rooms = story
        .rooms
        .iter()
        .flat_map(|room| room.dark.iter().chain(room.exits.iter().map(|exit| &exit.open)));
    let of_things = story.things.iter().map(|thing| &thing.present);
    let of_quests = story.quests.iter().flat_map(|quest| &quest.stages).map(|stage| &stage.until);
    let others = story
        .hints
        .iter()
        .map(|hint| &hint.when)
        .chain(story.endings.iter().map(|ending| &ending.when));
    of_rooms
        .chain(of_things)
        .chain(of_quests)
        .chain(others)
        .for_each(|condition| note_reads(condition, &mut read));
    for code in story.things.iter().filter_map(|thing| thing.code.as_ref()) {
        note_reads(&code.ready, &mut read);
        read.set(code.solved, true);
    }
    story.lights.iter().for_each(|&carried| read.set(carried, true));
    let of_rooms = story.rooms.iter().flat_map(|room| [&room.arrival, &room.rules]);
    let lists: Vec<&Vec<Rule>> =
        of_rooms.chain(story.things.iter().map(|thing| &thing.rules)).collect();
    loop {
        let before = read;
        let matters = |rule: &Rule| {
            // A rule on taking replaces the taking, and one with a partner can hide a rule of that partner.
            rule.verbs.contains(&Verb::Take)
                || rule.partner.is_some()
                || rule.effects.iter().any(|effect| match *effect {
                    Effect::Set(fact) | Effect::Clear(fact) => before.has(fact),
                    _ => true,
                })
        };
        for rules in &lists {
            for (index, rule) in rules.iter().enumerate() {
                let hides = |later: &Rule| {
                    let shares_verb = rule.verbs.is_empty()
                        || rule.verbs.iter().any(|verb| later.verbs.contains(verb));
                    rule.topic.is_none() && shares_verb && matters(later)
                };
                if matters(rule) || rules[index + 1..].iter().any(hides) {
                    note_reads(&rule.when, &mut read);
                }
            }
        }
        if read == before {
            return read;
        }
    }
}

impl<'a> Reduction<'a> {
    pub fn new(story: &'a Story, reduce: bool) -> Self {
        let read = facts_that_matter(story);
        let mut kept = Facts::default();
        (0..crate::world::MAX_FACTS).for_each(|fact| kept.set(fact, true));
        story.flags.iter().for_each(|&(_, flag)| kept.set(flag, !reduce || read.has(flag)));
        let is_eager = |&id: &ThingId| {
            let thing = &story.things[id];
            matches!(thing.kind, Kind::Item { carried, found } if !read.has(carried) && !read.has(found))
                && !thing
                    .rules
                    .iter()
                    .any(|rule| rule.partner.is_none() && rule.verbs.contains(&Verb::Take))
                && thing.home.is_some()
                && !story.gives(id)
        };
        let eager = story.movables.iter().copied().filter(is_eager).filter(|_| reduce).collect();
        Self { story, eager, kept, merges_rooms: reduce }
    }

    pub fn start(&self) -> World {
        let mut world = World::at_start(self.story);
        world.facts.keep(&self.kept);
        world
    }

    /// What an act changes, if anything that is kept.
    pub fn after(&self, world: &World, act: Act) -> Option<World> {
        let mut after = *world;
        after.perform(self.story, act, &mut Vec::new());
        after.facts.keep(&self.kept);
        (after != *world).then_some(after)
    }

    /// Every act that could change the world. A finished game has none.
    pub fn acts(&self, world: &World) -> Vec<Act> {
        let story = self.story;
        if world.ending(story).is_some() {
            return Vec::new();
        }
        let mut acts: Vec<Act> = world.exits(story).map(|exit| Act::Go(exit.direction)).collect();
        let changes = |rule: &Rule| !rule.effects.is_empty() && world.holds(story, &rule.when);
        for rule in story.rooms[world.room].rules.iter().filter(|rule| changes(rule)) {
            acts.extend(rule.verbs.iter().map(|&verb| Act::Bare(verb)));
        }
        for id in world.in_view(story) {
            let thing = &story.things[id];
            if thing.kind != Kind::Scenery && !world.carries(story, id) {
                acts.push(Act::Do(Verb::Take, id));
            }
            acts.extend(thing.code.as_ref().map(|_| Act::Solve(id)));
            for (index, rule) in thing.rules.iter().enumerate().filter(|(_, rule)| changes(rule)) {
                match rule.partner {
                    Some(partner) => {
                        acts.extend(world.sees(story, partner).then_some(Act::Pair(partner, id)))
                    }
                    None if rule.topic.is_some() => acts.push(Act::Topic(id, index)),
                    None => acts.extend(rule.verbs.iter().map(|&verb| Act::Do(verb, id))),
                }
            }
        }
        acts
    }

    /// The places, this one first, between which the player can walk both ways without changing anything else.
    pub fn region(&self, world: &World) -> Vec<World> {
        let mut places = vec![*world];
        if !self.merges_rooms || world.ending(self.story).is_some() {
            return places;
        }
        let (mut steps, mut from) = (Vec::new(), 0);
        while let Some(&place) = places.get(from) {
            for exit in place.exits(self.story) {
                let after = self.after(&place, Act::Go(exit.direction));
                let Some(after) =
                    after.filter(|after| after.facts == world.facts && after.gold == world.gold)
                else {
                    continue;
                };
                let known = places
                    .iter()
                    .position(|other| (other.room, other.back) == (after.room, after.back));
                steps.push((from, known.unwrap_or(places.len())));
                places.extend(known.is_none().then_some(after));
            }
            from += 1;
        }
        let mut returns = vec![false; places.len()];
        returns[0] = true;
        while let Some(&(from, _)) = steps.iter().find(|&&(from, to)| returns[to] && !returns[from])
        {
            returns[from] = true;
        }
        places
            .into_iter()
            .zip(returns)
            .filter_map(|(place, returns)| returns.then_some(place))
            .collect()
    }

    /// The region after all eager items in it are taken, beginning with the state that stands for it.
    pub fn settle(&self, world: &World) -> Vec<World> {
        let mut region = self.region(world);
        let mut facts = world.facts;
        for &item in self.eager.iter().filter(|_| world.ending(self.story).is_none()) {
            let place = region.iter().find(|place| place.stands_here(self.story, item));
            facts.add(
                &place
                    .and_then(|place| self.after(place, Act::Do(Verb::Take, item)))
                    .unwrap_or(*world)
                    .facts,
            );
        }
        region.iter_mut().for_each(|place| place.facts = facts);
        region.sort_by_key(|place| (place.room, place.back));
        region
    }

    /// An eager item that a player who had left it could no longer fetch from this region.
    pub fn left_behind(&self, region: &[World]) -> Option<ThingId> {
        let story = self.story;
        let is_out_of_reach = |&item: &ThingId| {
            let thing = &story.things[item];
            let shows_it = |place: &World| {
                thing.home == Some(place.room)
                    && place.holds(story, &thing.present)
                    && place.can_see(story)
            };
            region[0].carries(story, item) && !region.iter().any(shows_it)
        };
        self.eager
            .iter()
            .copied()
            .find(is_out_of_reach)
            .filter(|_| region[0].ending(story).is_none())
    }
}

impl Story {
    fn gives(&self, item: ThingId) -> bool {
        let of_rooms = self.rooms.iter().flat_map(|room| room.arrival.iter().chain(&room.rules));
        let rules = of_rooms
            .chain(self.things.iter().flat_map(|thing| &thing.rules))
            .map(|rule| &rule.effects);
        let codes =
            self.things.iter().filter_map(|thing| thing.code.as_ref()).map(|code| &code.effects);
        rules
            .chain(codes)
            .chain([&self.opening])
            .any(|effects| effects.contains(&Effect::Give(item)))
    }
}
