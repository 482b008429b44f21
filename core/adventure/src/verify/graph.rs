//! The graph of all reachable states, breadth first.

use super::reduce::Reduction;
use crate::act::Act;
use crate::story::{Story, ThingId};
use crate::world::{Facts, World};
use std::collections::HashMap;

pub enum Stop {
    Limit,
    /// Taking this item at once would hide something, so the search must start again without doing so.
    LeftBehind(ThingId),
}

#[derive(Default)]
pub struct Graph {
    pub states: Vec<World>,
    /// The state from which each was first reached.
    pub parents: Vec<u32>,
    /// From and to.
    pub edges: Vec<(u32, u32)>,
    pub lacks_hint: Vec<bool>,
    pub rooms_seen: Vec<bool>,
    pub facts_seen: Facts,
    /// The states, and some of the worlds that they stand for.
    pub index: HashMap<World, u32>,
}

/// Beyond this, worlds are settled again and not remembered, which bounds the memory.
const MAX_REMEMBERED: usize = 1_500_000;

impl Graph {
    pub fn explore(reduction: &Reduction, limit: usize) -> Result<Self, Stop> {
        let story = reduction.story;
        let mut graph = Self { rooms_seen: vec![false; story.rooms.len()], ..Self::default() };
        graph.add(reduction, reduction.start(), 0);
        let mut from = 0;
        while let Some(state) = graph.states.get(from as usize) {
            if graph.states.len() >= limit {
                return Err(Stop::Limit);
            }
            let region = reduction.region(state);
            if let Some(item) = reduction.left_behind(&region) {
                return Err(Stop::LeftBehind(item));
            }
            graph.facts_seen.add(&region[0].facts);
            graph.lacks_hint.push(
                region
                    .iter()
                    .any(|place| place.ending(story).is_none() && place.hint(story).is_none()),
            );
            let mut targets = Vec::new();
            for place in &region {
                graph.rooms_seen[place.room] = true;
                for act in reduction.acts(place) {
                    let Some(after) =
                        reduction.after(place, act).filter(|after| !region.contains(after))
                    else {
                        continue;
                    };
                    if let Act::Go(direction) = act {
                        // A room that sends the player on at once has been reached all the same.
                        place
                            .exits(story)
                            .filter(|exit| exit.direction == direction)
                            .for_each(|exit| graph.rooms_seen[exit.to] = true);
                    }
                    targets.push(graph.add(reduction, after, from));
                }
            }
            targets.sort_unstable();
            targets.dedup();
            graph.edges.extend(targets.into_iter().map(|to| (from, to)));
            from += 1;
        }
        Ok(graph)
    }

    fn add(&mut self, reduction: &Reduction, world: World, parent: u32) -> u32 {
        if let Some(&known) = self.index.get(&world) {
            return known;
        }
        let state = reduction.settle(&world)[0];
        let id = *self.index.entry(state).or_insert(self.states.len() as u32);
        if id as usize == self.states.len() {
            self.states.push(state);
            self.parents.push(parent);
        }
        if self.index.len() < MAX_REMEMBERED {
            self.index.insert(world, id);
        }
        id
    }

    /// For each state, whether no ending can be reached from it.
    pub fn dead_ends(&self, story: &Story) -> Vec<bool> {
        let mut backwards: Vec<(u32, u32)> =
            self.edges.iter().map(|&(from, to)| (to, from)).collect();
        backwards.sort_unstable();
        let mut dead: Vec<bool> =
            self.states.iter().map(|world| world.ending(story).is_none()).collect();
        let mut open: Vec<u32> =
            (0..dead.len() as u32).filter(|&state| !dead[state as usize]).collect();
        while let Some(state) = open.pop() {
            let first = backwards.partition_point(|&(to, _)| to < state);
            for &(_, from) in backwards[first..].iter().take_while(|&&(to, _)| to == state) {
                if std::mem::take(&mut dead[from as usize]) {
                    open.push(from);
                }
            }
        }
        dead
    }
}
