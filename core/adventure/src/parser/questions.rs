//! "Where am I?", "what is that?", "how old are you?"

use super::sentence::Word;
use super::{Command, Parser};
use crate::verb::Verb;
use crate::words::among;

impl Parser<'_> {
    /// None unless the sentence begins like a question.
    pub(super) fn question(&self, words: &[Word]) -> Option<Command> {
        let (first, rest) = words.split_first()?;
        let asks = |english, german| among(&first.folded, self.language.pick(english, german));
        if !asks(
            "what whats who whos where wheres how why when",
            "was wer wo wohin wie warum wieso wann womit",
        ) {
            return None;
        }
        let has = |list| rest.iter().any(|word| among(&word.folded, list));
        if has("i ich") {
            return Some(match () {
                () if has("have carry carrying habe hab trage") => Command::Bare(Verb::Inventory),
                () if has("go gehen hin") || asks("", "wohin") => Command::Bare(Verb::Exits),
                () if asks("who", "wer") => Command::Myself,
                () if asks("where", "wo") && has("am bin") => Command::Bare(Verb::Look),
                () => Command::Bare(Verb::Quests),
            });
        }
        let mut phrase = self.phrase(rest);
        phrase.retain(|word| !among(&word.folded, "is are ist sind"));
        let thing = self.exactly(Verb::Examine, &phrase).and_then(Result::ok);
        let topic = self.in_view.iter().find_map(|&person| {
            Some(Command::Ask(person, Some(self.topic(person, &phrase, false)?)))
        });
        let examined = self
            .with_part(Verb::Examine, &phrase)
            .or(thing.map(|thing| Command::Do(Verb::Examine, thing)));
        Some(topic.or(examined).unwrap_or(Command::Bare(Verb::Quests)))
    }
}
