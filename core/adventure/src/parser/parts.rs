//! Finds the parts that words name, and whether the player looks under or behind something.

use super::nouns::agrees;
use super::sentence::{self, Word, first_object, folded};
use super::{Command, Parser};
use crate::detail::{Approach, Owner, PartId};
use crate::name::Name;
use crate::story::ThingId;
use crate::verb::Verb;
use crate::words::among;

impl Parser<'_> {
    pub(super) fn parts_in_view(&self) -> impl Iterator<Item = (PartId, &Name)> {
        let parts = self.story.parts.iter().enumerate();
        parts
            .filter(|(_, part)| self.world.sees_part(self.story, part))
            .map(|(id, part)| (id, self.language.of(&part.name)))
    }

    /// "under" or "behind" counts only before the object: not in "examine the bench under the willow".
    fn approach(&self, verb: Verb, phrase: &[Word]) -> Approach {
        let words = sentence::words(self.sentence, self.language);
        let has = |list| {
            let leads =
                |word: &&Word| phrase.first().is_some_and(|first| word.index <= first.index);
            matches!(verb, Verb::Examine | Verb::Search)
                && words.iter().take_while(leads).any(|word| among(&word.folded, list))
        };
        if has("under underneath beneath unter unters unterm darunter") {
            Approach::Under
        } else if has("behind hinter hinters hinterm dahinter") {
            Approach::Behind
        } else {
            Approach::Verb(verb)
        }
    }

    /// Looking under a part that stands for its whole, such as a sofa's cushions, is searching the whole.
    pub(super) fn as_peek(&self, command: Command, verb: Verb, phrase: &[Word]) -> Command {
        match (command, self.approach(verb, phrase)) {
            (command, Approach::Verb(_)) => command,
            (Command::Do(_, thing), _) if self.part(first_object(phrase)).is_some() => {
                Command::Do(Verb::Search, thing)
            }
            (Command::Do(_, thing), side) => Command::Peek(side, thing),
            (command, _) => command,
        }
    }

    /// After "examine the knife", "take it" reads as "take the knife".
    pub(super) fn spell_out_pronoun(&self, phrase: &mut Vec<Word>) {
        let Some((_, name)) = self.parts_in_view().find(|&(id, _)| Some(id) == self.recent_part)
        else {
            return;
        };
        let means_it = |word: &&Word| {
            self.is_pronoun(word) && !among(&word.folded, "him her") && agrees(word, name.gender)
        };
        if let Some(pronoun) = phrase.first().filter(means_it).cloned() {
            let word = |own: &String| Word { folded: own.clone(), ..pronoun.clone() };
            phrase.splice(..1, name.own_words.iter().map(word));
        }
    }

    /// The part that the words name better than they name any thing in view or any room.
    pub(super) fn part(&self, words: &[Word]) -> Option<PartId> {
        let typed = folded(words);
        let noun = typed.rchunks(1).next()?;
        let best = |things: &mut dyn Iterator<Item = ThingId>, typed: &[String]| {
            things.map(|thing| self.name(thing).fit(typed)).max().unwrap_or_default()
        };
        let in_view = |typed: &[String]| best(&mut self.in_view.iter().copied(), typed);
        // Among equals, what was just spoken of comes first, and what is in the bag last.
        let nearness = |id: PartId| match self.story.parts[id].owner {
            Owner::Thing(thing) if self.recent.first() == Some(&thing) => 3,
            Owner::Thing(thing) if self.world.carries(self.story, thing) => 1,
            Owner::Thing(_) | Owner::Room(_) => 2,
            Owner::Story => 0,
        };
        let (fit, nearness, id, name) = self
            .parts_in_view()
            .filter(|(_, name)| name.fit(noun).0 > 0)
            .map(|(id, name)| (name.fit(&typed), nearness(id), id, name))
            .max_by_key(|&(fit, nearness, ..)| (fit.0, fit.1 >= 4, nearness, fit.1))?;
        let (thing, room) = (in_view(&typed), self.room(words));
        let room = room.map(|room| self.language.of(&self.story.rooms[room].name).fit(&typed));
        let wins = fit > thing && Some(fit) > room && (nearness > 1 || thing.1 < 4);
        // "gib der Katze den Fisch" has a second object, and "the brass key" may be elsewhere.
        let is_all = typed.chunks(1).all(|word| name.fit(word).0 > 0 || in_view(word).0 == 0)
            && best(&mut (0..self.story.things.len()), &typed).0 <= fit.0;
        (wins && is_all).then_some(id)
    }

    /// A word may name a part and also be a synonym of a thing. Then the part is looked at, and the thing worked.
    pub(super) fn with_part(&self, verb: Verb, phrase: &[Word]) -> Option<Command> {
        let first = first_object(phrase);
        let (rest, approach) = (&phrase[first.len()..], self.approach(verb, phrase));
        let Some(id) = self.part(first) else { return self.with_second_part(verb, first, rest) };
        let has_answer = self.world.answer(self.story, &self.story.parts[id].answers, approach);
        let is_for_thing = match self.exactly(verb, first) {
            None => false,
            Some(_) if approach == Approach::Verb(Verb::Examine) || verb == Verb::Read => false,
            Some(_) if has_answer.is_some() && rest.is_empty() => false,
            Some(Ok(thing)) if verb == Verb::Take => {
                self.is_loose(thing) || self.responds(thing, verb)
            }
            Some(Ok(thing)) if matches!(verb, Verb::Examine | Verb::Search) => {
                self.responds(thing, Verb::Search)
            }
            Some(_) => true,
        };
        (!is_for_thing).then_some(Command::Part(approach, id))
    }

    /// "use the oil on the knife", "cut the cake with the knife".
    fn with_second_part(&self, verb: Verb, first: &[Word], rest: &[Word]) -> Option<Command> {
        let part = self.part(rest).filter(|_| self.exactly(verb, rest).is_none())?;
        let thing = self.exactly(verb, first)?.ok()?;
        let is_tool =
            rest[0].preposition.as_ref().is_some_and(|word| among(word, "with using mit"));
        if self.world.carries(self.story, thing)
            && matches!(verb, Verb::Use | Verb::Put | Verb::Give | Verb::Fill)
        {
            return Some(Command::UseOnPart(thing, part));
        }
        // A tool would have to be taken first.
        is_tool.then_some(Command::Part(Approach::Verb(Verb::Take), part))
    }
}
