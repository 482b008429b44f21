//! Nouns that the story mentions but that are no things of their own. They must not be denied.

use super::sentence::{Word, folded};
use super::{Command, Parser};
use crate::story::{Text, ThingId};
use crate::verb::Verb;
use crate::words::{self, among, fold, likeness};

const EVERYWHERE: &str = "floor ground wall walls ceiling air dust dark darkness shadow shadows \
                          boden fussboden wand wande decke luft staub dunkel dunkelheit schatten";

/// The words before the first preposition.
fn first_object(phrase: &[Word]) -> &[Word] {
    let joint = phrase.iter().skip(1).position(|word| word.preposition.is_some());
    joint.map_or(phrase, |at| &phrase[..=at])
}

impl Parser<'_> {
    fn has_noun(&self, text: &str, phrase: &[Word]) -> bool {
        first_object(phrase).last().is_some_and(|noun| {
            words::split(text).any(|known| likeness(&noun.folded, &fold(known), self.language) >= 2)
        })
    }

    /// Whether a text, as it reads now, has the first noun of the phrase.
    fn mentions(&self, text: &Text, phrase: &[Word]) -> bool {
        let shown = text.iter().filter(|passage| self.world.holds(self.story, &passage.when));
        let mut pieces = shown.flat_map(|passage| self.language.of(&passage.pieces));
        pieces.any(|(piece, _)| self.has_noun(piece, phrase))
    }

    /// The thing in the room whose description names the noun: the whole of which it is a detail.
    fn described_by(&self, phrase: &[Word]) -> Option<ThingId> {
        let candidates = self.recent.iter().filter(|thing| self.in_view.contains(thing));
        let of_room = self.in_view.iter().filter(|&&thing| !self.world.carries(self.story, thing));
        candidates
            .chain(of_room)
            .copied()
            .find(|&thing| self.mentions(&self.story.things[thing].text, phrase))
    }

    /// Whether the noun is part of every room, has been heard here, or is in a description that can be read here.
    pub(super) fn is_backdrop(&self, phrase: &[Word]) -> bool {
        let room = &self.story.rooms[self.world.room];
        let of_room =
            [&room.text, &room.more].into_iter().filter(|_| self.world.can_see(self.story));
        let things = self.in_view.iter().map(|&thing| &self.story.things[thing]);
        phrase.last().is_some_and(|word| among(&word.folded, EVERYWHERE))
            || self.heard.iter().any(|text| self.has_noun(text, phrase))
            || of_room
                .chain(things.flat_map(|thing| [&thing.text, &thing.greeting]))
                .any(|text| self.mentions(text, phrase))
    }

    pub(super) fn with_backdrop(&self, verb: Verb, phrase: &[Word]) -> Command {
        let first = first_object(phrase);
        let names = |words: &[Word], &thing: &ThingId| {
            !self.in_view.contains(&thing) && self.name(thing).fit(&folded(words)).0 == words.len()
        };
        let is_absent = |words| self.story.movables.iter().any(|thing| names(words, thing));
        let rest = &phrase[first.len()..];
        let whole =
            self.described_by(phrase).filter(|_| matches!(verb, Verb::Examine | Verb::Read));
        match (self.exactly(verb, first), whole) {
            (Some(Ok(_)), _) if !rest.is_empty() && is_absent(rest) => Command::Absent,
            (Some(Ok(thing)), _) if verb == Verb::Put => Command::Do(Verb::Drop, thing),
            (Some(Ok(thing)), _) | (_, Some(thing)) => Command::Do(verb, thing),
            _ if is_absent(first) => Command::Absent,
            _ => Command::Backdrop,
        }
    }
}
