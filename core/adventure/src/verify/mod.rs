//! Proves that a story has no dead end, by searching the states of the engine that players use.

mod graph;
mod nouns;
mod reduce;
#[cfg(test)]
mod tests;
mod way;

pub use nouns::{UnknownNouns, unknown_nouns};

use crate::story::{Kind, Story};
use graph::{Graph, Stop};
use reduce::Reduction;
use std::fmt;

/// The counts of a story in which everything can be reached and nobody gets stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub states: usize,
    pub transitions: usize,
    pub rooms: usize,
    pub items: usize,
    pub people: usize,
    pub quest_stages: usize,
    pub hints: usize,
    pub endings: usize,
}

/// Why a story is not proved, shown with the shortest way into the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    /// The English commands that lead into a dead end or a state without a hint.
    way: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum FaultKind {
    #[error("dead end: no ending can be reached any more")]
    DeadEnd,
    #[error("no hint applies")]
    NoHint,
    #[error("the ending `{0}` cannot be reached")]
    UnreachableEnding(String),
    #[error("the room `{0}` cannot be reached")]
    UnreachableRoom(String),
    #[error("the item `{0}` cannot be obtained")]
    UnreachableItem(String),
    #[error("stage {stage} of the quest `{quest}` cannot be finished")]
    UnreachableStage { quest: String, stage: usize },
    #[error("nothing is proved: the search reached its limit of {0} states")]
    StateLimit(usize),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match self.kind {
            FaultKind::DeadEnd | FaultKind::NoHint if self.way.is_empty() => {
                write!(f, " at the start")
            }
            FaultKind::DeadEnd | FaultKind::NoHint => {
                write!(f, " after:\n  {}", self.way.join("\n  "))
            }
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Fault {}

/// Shows that from every reachable state an ending can be reached and a hint applies, and that every ending, room,
/// item and quest stage is reachable. Finding `state_limit` states is a failure.
pub fn verify(story: &Story, state_limit: usize) -> Result<Proof, Fault> {
    search(Reduction::new(story, true), state_limit)
}

fn search(mut reduction: Reduction, state_limit: usize) -> Result<Proof, Fault> {
    let story = reduction.story;
    let without_way = |kind| Fault { kind, way: Vec::new() };
    let graph = loop {
        match Graph::explore(&reduction, state_limit) {
            Ok(graph) => break graph,
            Err(Stop::Limit) => return Err(without_way(FaultKind::StateLimit(state_limit))),
            Err(Stop::LeftBehind(item)) => reduction.eager.retain(|&other| other != item),
        }
    };
    let dead = graph.dead_ends(story);
    // A story that nobody can finish is better explained by what cannot be reached.
    if dead[0] {
        return Err(without_way(unreachable(story, &graph).unwrap_or(FaultKind::DeadEnd)));
    }
    if dead.contains(&true) {
        let way = way::shortest(&reduction, &graph, &dead, &|_| true);
        return Err(Fault { kind: FaultKind::DeadEnd, way });
    }
    if let Some(kind) = unreachable(story, &graph) {
        return Err(without_way(kind));
    }
    if graph.lacks_hint.contains(&true) {
        let way = way::shortest(&reduction, &graph, &graph.lacks_hint, &|world| {
            world.hint(story).is_none()
        });
        return Err(Fault { kind: FaultKind::NoHint, way });
    }
    let people = story.things.iter().filter(|thing| thing.kind == Kind::Person).count();
    Ok(Proof {
        states: graph.states.len(),
        transitions: graph.edges.len(),
        rooms: story.rooms.len(),
        items: story.movables.len() - people,
        people,
        quest_stages: story.quests.iter().map(|quest| quest.stages.len()).sum(),
        hints: story.hints.len(),
        endings: story.endings.len(),
    })
}

fn unreachable(story: &Story, graph: &Graph) -> Option<FaultKind> {
    if let Some(room) = graph.rooms_seen.iter().position(|seen| !seen) {
        return Some(FaultKind::UnreachableRoom(story.rooms[room].id.clone()));
    }
    let is_missing =
        |kind| matches!(kind, Kind::Item { carried, .. } if !graph.facts_seen.has(carried));
    if let Some(item) = story.things.iter().find(|thing| is_missing(thing.kind)) {
        return Some(FaultKind::UnreachableItem(item.id.clone()));
    }
    for quest in &story.quests {
        if let Some(stage) = quest.stages.iter().position(|stage| !graph.facts_seen.has(stage.done))
        {
            return Some(FaultKind::UnreachableStage { quest: quest.id.clone(), stage: stage + 1 });
        }
    }
    let is_reached = |ending| graph.states.iter().any(|world| world.ending(story) == Some(ending));
    let ending = (0..story.endings.len()).find(|&ending| !is_reached(ending))?;
    Some(FaultKind::UnreachableEnding(story.endings[ending].id.clone()))
}
