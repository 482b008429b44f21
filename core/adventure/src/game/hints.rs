//! A nudge first, then the answer with the next step towards it.

use super::Game;
use crate::act::Act;
use crate::story::{Kind, RoomId, Step, ThingId};
use crate::verb::Verb;
use crate::view::{Action, Block};

impl Game {
    pub(super) fn hint(&mut self) {
        let story = self.story.clone();
        if self.world().ending(&story).is_some() {
            return self.tell_it_is_over();
        }
        let Some(index) = self.world().hint(&story) else {
            return self.note("There is no hint for this.", "Dafür gibt es keinen Tipp.", &[]);
        };
        let hint = &story.hints[index];
        if self.nudged.replace(index) != Some(index) {
            self.say(&hint.nudge);
            let label = self.language.pick("Show the answer", "Lösung zeigen").to_owned();
            return self
                .blocks
                .push(Block::Choices(vec![Action { label, ..self.bare_action(Verb::Hint) }]));
        }
        self.say(&hint.answer);
        if let Some(command) = self.next_step(hint.step) {
            let label = self.language.fill("Next step: {}", "Nächster Schritt: {}", &[&command]);
            self.blocks.push(Block::Choices(vec![Action { label, command }]));
        }
    }

    /// Fetches the items that the step needs, walks to its place, and then does it.
    fn next_step(&self, step: Step) -> Option<String> {
        let act = match step {
            Step::Reach(room) => return self.step_towards(room),
            Step::Do(act) => act,
        };
        let involved = match act {
            Act::Pair(first, second) => vec![first, second],
            Act::Do(_, thing) | Act::Topic(thing, _) | Act::Solve(thing) => vec![thing],
            Act::Go(_) | Act::Bare(_) => Vec::new(),
        };
        let is_item = |thing: ThingId| matches!(self.story.things[thing].kind, Kind::Item { .. });
        let missing =
            involved.into_iter().filter(|&thing| !self.world().carries(&self.story, thing));
        match missing.min_by_key(|&thing| !is_item(thing)) {
            Some(thing) if !self.world().sees(&self.story, thing) => {
                self.step_towards(self.story.things[thing].home?)
            }
            Some(thing) if is_item(thing) => Some(self.command_for(Act::Do(Verb::Take, thing))),
            _ => Some(self.command_for(act)),
        }
    }

    fn step_towards(&self, goal: RoomId) -> Option<String> {
        let walk = self.world().walk_to(&self.story, goal, &|_| true)?;
        match walk.iter().take_while(|&&(_, room)| self.progress.visited[room]).count() {
            0 | 1 => Some(self.command_for(Act::Go(walk.first()?.0))),
            known => Some(self.walk_command(walk[known - 1].1)),
        }
    }
}
