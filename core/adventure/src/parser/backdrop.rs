//! Nouns that the story mentions but that are no things of their own. They must not be denied.

use super::sentence::{Word, first_object, folded};
use super::{Command, Parser};
use crate::detail::{Owner, Words};
use crate::language::Both;
use crate::story::{Room, Text, ThingId};
use crate::verb::Verb;
use crate::words::{self, among, fold, has_word, likeness};

const EVERYWHERE: &str = "floor ground wall walls ceiling air dust dark darkness shadow shadows \
                          boden fussboden wand wande decke luft staub dunkel dunkelheit schatten";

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

    /// The owner in view that has the first noun of the phrase in one of its lists; the one last spoken of first.
    fn listed_by(&self, phrase: &[Word], list: fn(&Words) -> &Both<Vec<String>>) -> Option<Owner> {
        let noun = &first_object(phrase).last()?.folded;
        let has_noun = |words: &&Words| {
            self.world.is_near(self.story, words.owner)
                && has_word(self.language.of(list(words)), noun, self.language)
        };
        let latest = self.recent.first().map(|&thing| Owner::Thing(thing));
        let owners = self.story.words.iter().filter(has_noun).map(|words| words.owner);
        owners.min_by_key(|&owner| Some(owner) != latest)
    }

    /// Whether the noun is part of every room, has been heard here, or is in a description that can be read here.
    pub(super) fn is_backdrop(&self, phrase: &[Word]) -> bool {
        let room = &self.story.rooms[self.world.room];
        let of_room =
            [&room.text, &room.more].into_iter().filter(|_| self.world.can_see(self.story));
        let things = self.in_view.iter().map(|&thing| &self.story.things[thing]);
        phrase.last().is_some_and(|word| among(&word.folded, EVERYWHERE))
            || self.listed_by(phrase, |words| &words.also).is_some()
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
        let is_room = |room: &Room| {
            let own = &self.language.of(&room.name).own_words;
            first.iter().all(|word| has_word(own, &word.folded, self.language))
        };
        let is_mentioned = self.listed_by(phrase, |words| &words.mentions).is_some()
            || self.story.rooms.iter().any(is_room);
        let whole = match self.listed_by(phrase, |words| &words.also) {
            Some(Owner::Thing(thing)) => Some(thing),
            _ if is_mentioned || !matches!(verb, Verb::Examine | Verb::Read) => None,
            _ => self.described_by(phrase),
        };
        match (self.exactly(verb, first), whole) {
            (Some(Ok(_)), _) if !rest.is_empty() && is_absent(rest) => Command::Absent,
            (Some(Ok(thing)), _) if verb == Verb::Put => Command::Do(Verb::Drop, thing),
            (Some(Ok(thing)), _) | (_, Some(thing)) => Command::Do(verb, thing),
            _ if is_absent(first) => Command::Absent,
            _ if is_mentioned => Command::Mentioned,
            _ => Command::Backdrop,
        }
    }
}
