//! Spells out the commands that lead into a fault.

use super::graph::Graph;
use super::reduce::Reduction;
use crate::Language;
use crate::act::Act;
use crate::world::World;
use std::collections::HashSet;

/// How many single states are searched for the very shortest way.
const BUDGET: usize = 200_000;

/// The shortest way to a world that `is_fault` accepts within a faulty state. If that takes more than the budget,
/// it is the shortest way through the fewest states of the graph.
pub fn shortest(
    reduction: &Reduction,
    graph: &Graph,
    faulty: &[bool],
    is_fault: &dyn Fn(&World) -> bool,
) -> Vec<String> {
    let state_of = |world: &World| {
        graph.index.get(world).or_else(|| graph.index.get(&reduction.settle(world)[0])).copied()
    };
    let is_goal = |world: &World| {
        is_fault(world) && state_of(world).is_some_and(|state| faulty[state as usize])
    };
    let along_the_graph = || {
        let first = faulty.iter().position(|&is_faulty| is_faulty)? as u32;
        let parent = |&state: &u32| (state > 0).then(|| graph.parents[state as usize]);
        let path: Vec<u32> = std::iter::successors(Some(first), parent).collect();
        search(
            reduction,
            &is_goal,
            &|world| state_of(world).is_some_and(|state| path.contains(&state)),
            10 * BUDGET,
        )
    };
    let acts =
        search(reduction, &is_goal, &|_| true, BUDGET).or_else(along_the_graph).unwrap_or_default();
    acts.into_iter()
        .map(|act| World::command_for(reduction.story, act, Language::English))
        .collect()
}

fn search(
    reduction: &Reduction,
    is_goal: &dyn Fn(&World) -> bool,
    is_allowed: &dyn Fn(&World) -> bool,
    budget: usize,
) -> Option<Vec<Act>> {
    let mut found: Vec<(World, Option<(usize, Act)>)> = vec![(reduction.start(), None)];
    let mut seen = HashSet::from([reduction.start()]);
    for at in 0.. {
        let (world, step) = *found.get(at).filter(|_| found.len() < budget)?;
        if is_goal(&world) {
            let mut acts: Vec<Act> = std::iter::successors(step, |&(from, _)| found[from].1)
                .map(|(_, act)| act)
                .collect();
            acts.reverse();
            return Some(acts);
        }
        for act in reduction.acts(&world) {
            if let Some(after) = reduction
                .after(&world, act)
                .filter(|after| seen.insert(*after) && is_allowed(after))
            {
                found.push((after, Some((at, act))));
            }
        }
    }
    None
}
