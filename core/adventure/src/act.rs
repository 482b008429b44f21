//! The rules of the game: every change of a [`World`] happens here, for players and verifier alike.

use crate::story::{Direction, Effect, Kind, RoomId, Rule, Story, Text, ThingId};
use crate::verb::Verb;
use crate::world::{Facts, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Go(Direction),
    /// A verb without an object, which the room answers.
    Bare(Verb),
    Do(Verb, ThingId),
    Pair(ThingId, ThingId),
    /// A person and the index of the rule that holds the topic.
    Topic(ThingId, usize),
    Solve(ThingId),
}

pub enum Event<'a> {
    /// A text, and the world as it was when the text was chosen.
    Said(&'a Text, World),
    Arrived(World),
    Taken(ThingId),
    Received(ThingId),
    Earned(u16),
    Paid(u16),
    QuestMoved(usize),
}

impl World {
    pub fn at_start(story: &Story) -> Self {
        let mut world = Self { room: story.start, back: None, gold: 0, facts: Facts::default() };
        world.facts.set(story.quests[story.main_quest].started, true);
        world.apply(story, &story.opening, &mut Vec::new());
        world.advance_quests(story, &mut Vec::new());
        world
    }

    /// The rule that answers an act: the first whose condition holds.
    pub fn rule_for<'a>(&self, story: &'a Story, act: Act) -> Option<&'a Rule> {
        let holds = |rule: &&Rule| self.holds(story, &rule.when);
        let by_verb = |rules: &'a [Rule], verb| {
            let plain = rules.iter().filter(|rule| rule.partner.is_none() && rule.topic.is_none());
            plain.filter(|rule| rule.verbs.contains(&verb)).find(holds)
        };
        let by_partner = |owner: ThingId, partner| {
            story.things[owner]
                .rules
                .iter()
                .filter(|rule| rule.partner == Some(partner))
                .find(holds)
        };
        match act {
            Act::Bare(verb) => by_verb(&story.rooms[self.room].rules, verb),
            Act::Do(verb, thing) => by_verb(&story.things[thing].rules, verb),
            // The order in which the player names the two must not matter.
            Act::Pair(a, b) => {
                by_partner(a.min(b), a.max(b)).or_else(|| by_partner(a.max(b), a.min(b)))
            }
            Act::Topic(person, index) => story.things[person].rules.get(index).filter(holds),
            Act::Go(_) | Act::Solve(_) => None,
        }
    }

    /// Carries out an act on things in view. Returns false, and changes nothing, if the story has no answer to it.
    pub fn perform<'a>(&mut self, story: &'a Story, act: Act, events: &mut Vec<Event<'a>>) -> bool {
        if let Some(rule) = self.rule_for(story, act) {
            self.follow(story, &rule.text, &rule.effects, events);
        } else {
            match act {
                Act::Go(direction) => {
                    let exit = self.exits(story).find(|exit| exit.direction == direction);
                    let Some(to) =
                        exit.filter(|exit| self.holds(story, &exit.open)).map(|exit| exit.to)
                    else {
                        return false;
                    };
                    self.move_to(story, to, events);
                    if let Some(rule) =
                        story.rooms[to].arrival.iter().find(|rule| self.holds(story, &rule.when))
                    {
                        self.follow(story, &rule.text, &rule.effects, events);
                    }
                }
                Act::Do(Verb::Take, item) if story.things[item].kind != Kind::Scenery => {
                    if story.things[item].kind == Kind::Person || self.carries(story, item) {
                        return false;
                    }
                    self.hold(story, item, true);
                    events.push(Event::Taken(item));
                }
                Act::Solve(thing) => {
                    let Some(code) = &story.things[thing].code else { return false };
                    if self.facts.has(code.solved) || !self.holds(story, &code.ready) {
                        return false;
                    }
                    self.facts.set(code.solved, true);
                    events.push(Event::Said(&code.secret, *self));
                    self.follow(story, &code.right, &code.effects, events);
                }
                _ => return false,
            }
        }
        self.advance_quests(story, events);
        true
    }

    fn follow<'a>(
        &mut self,
        story: &'a Story,
        text: &'a Text,
        effects: &[Effect],
        events: &mut Vec<Event<'a>>,
    ) {
        events.push(Event::Said(text, *self));
        self.apply(story, effects, events);
    }

    fn apply(&mut self, story: &Story, effects: &[Effect], events: &mut Vec<Event>) {
        for &effect in effects {
            match effect {
                Effect::Set(fact) => self.facts.set(fact, true),
                Effect::Clear(fact) => self.facts.set(fact, false),
                Effect::Give(item) => {
                    self.hold(story, item, true);
                    events.push(Event::Received(item));
                }
                Effect::Lose(item) => self.hold(story, item, false),
                Effect::Earn(amount) => {
                    self.gold = self.gold.saturating_add(amount);
                    events.push(Event::Earned(amount));
                }
                Effect::Pay(amount) => {
                    events.push(Event::Paid(amount.min(self.gold)));
                    self.gold = self.gold.saturating_sub(amount);
                }
                Effect::Move(room) => self.move_to(story, room, events),
                Effect::Start(quest) if !self.facts.has(story.quests[quest].started) => {
                    self.facts.set(story.quests[quest].started, true);
                    events.push(Event::QuestMoved(quest));
                }
                Effect::Start(_) => {}
            }
        }
    }

    fn hold(&mut self, story: &Story, item: ThingId, held: bool) {
        if let Kind::Item { carried, found } = story.things[item].kind {
            self.facts.set(carried, held);
            self.facts.set(found, true);
        }
    }

    fn move_to(&mut self, story: &Story, room: RoomId, events: &mut Vec<Event>) {
        self.back = story.rooms[room].dark.as_ref().map(|_| self.room);
        self.room = room;
        events.push(Event::Arrived(*self));
    }

    fn advance_quests(&mut self, story: &Story, events: &mut Vec<Event>) {
        // One quest may wait for another, so go round until nothing moves.
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for (index, quest) in story.quests.iter().enumerate() {
                if self.facts.has(quest.started)
                    && let Some(stage) = quest.stages.get(self.stages_done(quest))
                    && self.holds(story, &stage.until)
                {
                    self.facts.set(stage.done, true);
                    events.push(Event::QuestMoved(index));
                    moved = true;
                }
            }
        }
    }

    /// The shortest walk to a room through the rooms that `allowed` admits, as directions and the rooms they reach.
    pub fn walk_to(
        &self,
        story: &Story,
        goal: RoomId,
        allowed: &dyn Fn(RoomId) -> bool,
    ) -> Option<Vec<(Direction, RoomId)>> {
        let mut walks = vec![(*self, Vec::new())];
        let mut next = 0;
        while let Some((world, walk)) = walks.get(next).cloned() {
            if world.room == goal {
                return Some(walk);
            }
            for direction in Direction::ALL {
                let mut after = world;
                if after.perform(story, Act::Go(direction), &mut Vec::new())
                    && allowed(after.room)
                    && !walks
                        .iter()
                        .any(|(seen, _)| (seen.room, seen.back) == (after.room, after.back))
                {
                    walks.push((after, [&walk[..], &[(direction, after.room)]].concat()));
                }
            }
            next += 1;
        }
        None
    }

    /// The command that a player would type for an act.
    pub fn command_for(story: &Story, act: Act, language: crate::Language) -> String {
        use crate::name::Case::{Accusative, Dative};
        let name = |thing: ThingId| language.of(&story.things[thing].name);
        match act {
            Act::Go(direction) => direction.word(language).to_owned(),
            Act::Bare(verb) => verb.command(None, language),
            Act::Do(verb, thing) => verb.command(Some(name(thing)), language),
            Act::Pair(a, b) if story.things[b].kind == Kind::Person => language.fill(
                "give {} to {}",
                "gib {} an {}",
                &[&name(a).the(Accusative), &name(b).the(Accusative)],
            ),
            Act::Pair(a, b) => language.fill(
                "use {} on {}",
                "benutze {} mit {}",
                &[&name(a).the(Accusative), &name(b).the(Dative)],
            ),
            Act::Topic(person, index) => {
                let rule = &story.things[person].rules[index];
                let Some(topic) = rule.topic.as_ref().map(|topic| language.of(topic)) else {
                    return String::new();
                };
                if rule.verbs.contains(&Verb::Buy) {
                    return Verb::Buy.command(Some(topic), language);
                }
                language.fill(
                    "ask {} about {}",
                    "frag {} nach {}",
                    &[&name(person).the(Accusative), &topic.the(Dative)],
                )
            }
            Act::Solve(thing) => {
                let Some(code) = &story.things[thing].code else { return String::new() };
                let keys: Vec<&str> =
                    code.answer.iter().map(|&key| language.of(&code.keys[key]).as_str()).collect();
                code.verb.key_command(&keys.join(" "), name(thing), language)
            }
        }
    }
}
