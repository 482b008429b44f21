//! Asking, greeting, giving and buying.

use super::sentence::{self, Word};
use super::{Command, Parsed, Parser, Problem};
use crate::act::Act;
use crate::name::best_fits;
use crate::story::{Kind, ThingId};
use crate::verb::Verb;
use crate::words::among;

impl Parser<'_> {
    pub(super) fn conversation(&mut self, verb: Verb, phrase: &[Word]) -> Parsed<Command> {
        let story = self.story;
        let people: Vec<ThingId> = self
            .in_view
            .iter()
            .copied()
            .filter(|&thing| story.things[thing].kind == Kind::Person)
            .collect();
        let names = |person: ThingId, word: &Word| {
            self.name(person).fit(std::slice::from_ref(&word.folded)).0 > 0 || self.is_pronoun(word)
        };
        let named = people
            .iter()
            .copied()
            .find(|&person| phrase.first().is_some_and(|word| names(person, word)));
        let Some(person) = named.or(people.first().copied()) else {
            let listener = self.in_view.iter().find(|&&thing| self.responds(thing, Verb::Talk));
            if let (Verb::Talk | Verb::Ask, Some(&listener)) = (verb, listener) {
                return Ok(Command::Do(Verb::Talk, listener));
            }
            return self
                .objects(if verb == Verb::Ask { Verb::Talk } else { verb }, phrase)
                .map_err(|_| Problem::NobodyHere);
        };
        // The name ends at the first preposition, so that people can be asked about themselves.
        let is_name = |(at, word): &(usize, &Word)| {
            names(person, word) && (*at == 0 || word.preposition.is_none())
        };
        let about = &phrase[phrase.iter().enumerate().take_while(is_name).count()..];
        if verb == Verb::Buy
            && let Some(offer) = self.offer(person)
            && about.iter().all(|word| self.is_money(word))
        {
            return Ok(Command::Ask(person, Some(offer)));
        }
        if about.is_empty()
            || about.iter().all(|word| among(&word.folded, "hello hi evening hallo abend tag"))
        {
            return Ok(Command::Do(Verb::Talk, person));
        }
        match (self.topic(person, about, false), self.exactly(verb, about)) {
            (None, Some(Ok(item)))
                if self.world.rule_for(story, Act::Pair(item, person)).is_some() =>
            {
                Ok(Command::Pair(Verb::Give, item, person))
            }
            (topic, _) => Ok(Command::Ask(person, topic)),
        }
    }

    pub(super) fn topic(&self, person: ThingId, about: &[Word], needs_all: bool) -> Option<usize> {
        let rules = self.story.things[person].rules.iter().enumerate();
        let open = rules.filter(|(_, rule)| self.world.holds(self.story, &rule.when));
        let mut topics =
            open.filter_map(|(index, rule)| Some((index, self.language.of(rule.topic.as_ref()?))));
        let (found, fitting) = best_fits(&sentence::folded(about), &mut topics);
        found.first().copied().filter(|_| !needs_all || fitting == about.len())
    }

    /// "give the cap, the pliers and the tin to Kruse", in any order.
    pub(super) fn gifts(&self, mut phrase: &[Word]) -> Option<Command> {
        let is_person = |&thing: &ThingId| self.story.things[thing].kind == Kind::Person;
        let (mut items, mut person) = (Vec::new(), self.in_view.iter().copied().find(is_person));
        while !phrase.is_empty() {
            let named = |end| Some((self.exactly(Verb::Give, &phrase[..end])?.ok()?, end));
            let (thing, end) = (1..=phrase.len()).rev().find_map(named)?;
            if is_person(&thing) {
                person = Some(thing);
            } else if self.world.carries(self.story, thing) {
                items.push(thing);
            } else {
                return None;
            }
            phrase = &phrase[end..];
        }
        (items.len() > 1).then_some(Command::GiveAll(items, person?))
    }

    fn is_money(&self, word: &Word) -> bool {
        among(&word.folded, "gold money coin coins pieces geld munze munzen goldstucke")
    }

    /// The topic under which a person sells something now.
    fn offer(&self, person: ThingId) -> Option<usize> {
        self.story.things[person].rules.iter().position(|rule| {
            rule.topic.is_some()
                && rule.verbs.contains(&Verb::Buy)
                && self.world.holds(self.story, &rule.when)
        })
    }

    /// Giving money to somebody who sells something is buying it.
    pub(super) fn payment(&self, phrase: &[Word]) -> Option<Command> {
        let purchase = |&person: &ThingId| Some(Command::Ask(person, Some(self.offer(person)?)));
        self.in_view
            .iter()
            .find_map(purchase)
            .filter(|_| phrase.iter().any(|word| self.is_money(word)))
    }
}
