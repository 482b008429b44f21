//! What can be tapped, and what can be completed while typing.

use super::Game;
use crate::act::Act;
use crate::language::capitalized;
use crate::parser::Trie;
use crate::story::{Direction, Kind, Rule, ThingId};
use crate::verb::{VERBS, Verb};
use crate::view::{Action, Actions, Exit, Subject};
use crate::words;

impl Game {
    pub fn actions(&self) -> Actions {
        let (story, world) = (&self.story, self.world());
        if world.ending(story).is_some() {
            let general = vec![self.bare_action(Verb::Undo)];
            return Actions { exits: Vec::new(), subjects: Vec::new(), general, keypad: None };
        }
        let in_view = world.in_view(story);
        let rank = |thing: ThingId| match story.things[thing].kind {
            Kind::Person => 0,
            Kind::Item { .. } if !world.carries(story, thing) => 1,
            Kind::Scenery => 2,
            Kind::Item { .. } => 3,
        };
        let ranked: Vec<ThingId> = (0..4)
            .flat_map(|at| in_view.iter().copied().filter(move |&thing| rank(thing) == at))
            .collect();
        let mut general = vec![self.bare_action(Verb::Look)];
        for rule in self.leading_rules(&story.rooms[world.room].rules) {
            general.push(self.rule_action(rule, Act::Bare(rule.verbs[0])));
        }
        general.extend([Verb::Hint, Verb::Undo, Verb::Help].map(|verb| self.bare_action(verb)));
        let subjects = ranked.iter().map(|&thing| self.subject(thing, &ranked)).collect();
        Actions { exits: self.exit_views(), subjects, general, keypad: self.keypad_view() }
    }

    pub(super) fn exit_views(&self) -> Vec<Exit> {
        let view = |exit: &crate::story::Exit| Exit {
            direction: exit.direction,
            room: self.progress.visited[exit.to].then(|| self.room_title(exit.to)),
            locked: !self.world().holds(&self.story, &exit.open),
            action: Action {
                label: capitalized(exit.direction.word(self.language)),
                command: self.command_for(Act::Go(exit.direction)),
            },
        };
        self.world().exits(&self.story).map(view).collect()
    }

    pub(super) fn bare_action(&self, verb: Verb) -> Action {
        Action { label: verb.label(self.language), command: verb.command(None, self.language) }
    }

    fn rule_action(&self, rule: &Rule, act: Act) -> Action {
        let label = match (&rule.label, &rule.topic) {
            (Some(label), _) => self.language.of(label).clone(),
            (None, Some(topic)) => self.language.of(topic).title(),
            (None, None) => rule.verbs[0].label(self.language),
        };
        Action { label, command: self.command_for(act) }
    }

    /// The rules that a single verb reaches now, each with a verb that no earlier one takes from it first.
    fn leading_rules<'a>(&self, rules: &'a [Rule]) -> Vec<&'a Rule> {
        let mut leading: Vec<&Rule> = Vec::new();
        for rule in rules.iter().filter(|rule| rule.partner.is_none() && rule.topic.is_none()) {
            let Some(verb) = rule.verbs.first() else { continue };
            if self.world().holds(&self.story, &rule.when)
                && !leading.iter().any(|other| other.verbs.contains(verb))
            {
                leading.push(rule);
            }
        }
        leading
    }

    pub(super) fn verbs_of(&self, thing: ThingId) -> Vec<Verb> {
        self.leading_rules(&self.story.things[thing].rules)
            .iter()
            .map(|rule| rule.verbs[0])
            .collect()
    }

    pub(super) fn topics(&self, person: ThingId) -> Vec<Action> {
        let rules = self.story.things[person].rules.iter().enumerate();
        let open = rules.filter(|(_, rule)| {
            rule.topic.is_some() && self.world().holds(&self.story, &rule.when)
        });
        open.map(|(index, rule)| self.rule_action(rule, Act::Topic(person, index))).collect()
    }

    fn subject(&self, id: ThingId, in_view: &[ThingId]) -> Subject {
        let (thing, carried) = (&self.story.things[id], self.world().carries(&self.story, id));
        let standard = match thing.kind {
            Kind::Person => Some(Verb::Talk),
            Kind::Item { .. } => (!carried).then_some(Verb::Take),
            Kind::Scenery => thing.leads.map(|_| Verb::Go),
        };
        let verbs = [Some(Verb::Examine), standard, self.unsolved(id).map(|code| code.verb)]
            .into_iter()
            .flatten();
        let action = |verb: Verb| Action {
            label: verb.label(self.language),
            command: self.command_for(Act::Do(verb, id)),
        };
        let mut actions: Vec<Action> = verbs.map(action).collect();
        for rule in self.leading_rules(&thing.rules) {
            let action = self.rule_action(rule, Act::Do(rule.verbs[0], id));
            // A button must not pick the right tool for the player.
            let would_solve = self.implied_partner(rule.verbs[0], id).is_some();
            if !would_solve && !actions.iter().any(|other| other.command == action.command) {
                actions.push(action);
            }
        }

        let others = in_view.iter().filter(|&&other| carried && other != id);
        let combination = |&other: &ThingId| Action {
            label: self.title(other),
            command: self.command_for(Act::Pair(id, other)),
        };
        let combinations = others.map(combination).collect();
        Subject {
            id: thing.id.clone(),
            name: self.title(id),
            role: self.role(id),
            carried,
            actions,
            combinations,
        }
    }

    /// The input with its last word completed in every way that makes sense here, in alphabetical order.
    pub fn completions(&self, input: &str) -> Vec<String> {
        let (story, language) = (&self.story, self.language);
        let (before, word) = input.split_at(input.trim_end_matches(char::is_alphanumeric).len());
        if word.is_empty() {
            return Vec::new();
        }
        let mut trie = Trie::default();
        if before.trim().is_empty() {
            VERBS.iter().for_each(|entry| trie.insert(&entry.verb.head(language)));
        }
        Direction::ALL.iter().for_each(|direction| trie.insert(direction.word(language)));
        let things = self.world().in_view(story).into_iter().map(|thing| &story.things[thing].name);
        let rooms = story
            .rooms
            .iter()
            .zip(&self.progress.visited)
            .filter(|(_, seen)| **seen)
            .map(|(room, _)| &room.name);
        for name in things.chain(rooms) {
            words::split(&language.of(name).bare).for_each(|word| trie.insert(word));
        }
        trie.starting_with(word).into_iter().map(|whole| format!("{before}{whole}")).collect()
    }
}
