//! Reads digits, notes and shifts out of a sentence.

use super::sentence::{Word, folded};
use super::{Command, Parsed, Parser, Problem};
use crate::story::{Code, ThingId};
use crate::verb::Verb;
use crate::words::{fold, likeness};

impl Parser<'_> {
    /// None if the sentence presses no keys.
    pub(super) fn keys(&self, verb: Option<Verb>, words: &[Word]) -> Option<Parsed<Command>> {
        use Verb::{Ask, Buy, Decode, Dial, Examine, Give, Listen, Look, Read, Search, Take, Talk};
        let only_names = |verb| {
            matches!(verb, Ask | Buy | Examine | Give | Listen | Look | Search | Take | Talk)
        };
        if verb.is_some_and(|verb| only_names(verb) || verb.is_meta()) {
            return None;
        }
        let code = |thing: ThingId| {
            self.story.things[thing].code.as_ref().filter(|code| !self.world.facts.has(code.solved))
        };
        let pressed = |code: &Code| {
            words.iter().filter_map(|word| self.keys_in(code, &word.folded)).collect::<Vec<_>>()
        };
        let locks = self.in_view.iter().filter_map(|&thing| Some((thing, code(thing)?)));
        // A cipher is carried about, so not every number in a sentence is meant for it.
        let is_meant = |&(thing, code): &(ThingId, &Code)| match code.verb {
            Decode => {
                verb == Some(Decode)
                    || self.focus == Some(thing)
                    || self.name(thing).fit(&folded(words)).0 > 0
            }
            _ => verb != Some(Read),
        };
        let (lock, code) = locks
            .filter(is_meant)
            .filter(|(_, code)| !pressed(code).is_empty())
            .max_by_key(|&(thing, code)| {
                (
                    self.name(thing).fit(&folded(words)),
                    Some(code.verb) == verb,
                    self.focus == Some(thing),
                    code.verb == Dial,
                )
            })?;
        let keys: Option<Vec<usize>> = pressed(code).into_iter().flatten().collect();
        Some(keys.map(|keys| Command::Keys(lock, keys)).ok_or(Problem::NoSuchKey(lock)))
    }

    /// The keys that one word stands for; None among them is a number that has no key.
    fn keys_in(&self, code: &Code, word: &str) -> Option<Vec<Option<usize>>> {
        let numerals = self.language.pick(
            "zero one two three four five six seven eight nine ten eleven twelve",
            "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
        );
        let numeral = numerals
            .split(' ')
            .position(|numeral| numeral == word)
            .map(|number| number.to_string());
        let word = numeral.as_deref().unwrap_or(word);
        let key = |word: &str| {
            code.keys
                .iter()
                .position(|key| likeness(word, &fold(self.language.of(key)), self.language) >= 2)
        };
        let letters = || word.chars().map(|letter| key(&letter.to_string())).collect::<Vec<_>>();
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        match code.verb {
            Verb::Decode => is_number.then(|| vec![key(word.trim_start_matches('0'))]),
            Verb::Dial => is_number.then(letters),
            _ => key(word)
                .map(|key| vec![Some(key)])
                .or_else(|| Some(letters()).filter(|keys| !keys.contains(&None))),
        }
    }
}
