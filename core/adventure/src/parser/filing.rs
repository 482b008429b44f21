//! Saving and loading. A save's name is the player's own text, so it is cut from the sentence as typed.

use super::sentence::{self, Word};
use super::{Command, Parser};
use crate::Language;
use crate::act::Act;
use crate::save::tidy;
use crate::verb::Verb;
use crate::words::{self, among, fold};

const SAVING: &str = "save speicher speichere speichern abspeichern sicher sichere sichern";
const LOADING: &str = "restore load lad lade laden";
const QUOTES: [char; 11] = ['"', '\'', '„', '“', '”', '‚', '‘', '’', '«', '»', '`'];

/// The first word, folded, and what follows it.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // A quoted word belongs to the name, whatever it says.
    (if word.starts_with(QUOTES) { String::new() } else { fold(word) }, rest.trim_start())
}

/// What follows the first word, if that is in the list.
fn after<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    let (word, rest) = first_word(text);
    among(&word, list).then_some(rest)
}

/// Drops "das Spiel", but not from a name such as "Spiel 2" or "Game over".
fn without_game(text: &str) -> &str {
    let article = after(text, "the my this das den mein meinen dieses");
    let Some(rest) = after(article.unwrap_or(text), "game spiel spielstand") else { return text };
    let is_plain = text.starts_with(char::is_lowercase) || first_word(text).0 == "spielstand";
    let goes_on = rest.is_empty() || after(rest, "as under als unter").is_some();
    if goes_on || is_plain && !rest.starts_with(|c: char| c.is_ascii_digit()) { rest } else { text }
}

/// Drops "unter" and "as", but not from a name such as "Unter Wasser" or "under the bed".
fn without_as(text: &str) -> &str {
    let Some(rest) = after(text, "as under als unter") else { return text };
    if let Some(name) = after(rest, "the dem").and_then(|rest| after(rest, "name namen")) {
        return name;
    }
    let is_place = after(text, "under unter").is_some()
        && rest.starts_with(char::is_lowercase)
        && after(rest, "the der dem den").is_some();
    if text.starts_with(char::is_lowercase) && !is_place { rest } else { text }
}

fn name(text: &str, is_saving: bool) -> Option<String> {
    let text = text.trim().trim_start_matches([':', ',']).trim_start();
    let text = after(text, "please bitte").unwrap_or(text);
    let particle = text.strip_suffix("ab").filter(|rest| rest.is_empty() || rest.ends_with(' '));
    let text = without_game(particle.filter(|_| is_saving).unwrap_or(text).trim_end());
    // In "save and quit" a second command follows, and no name.
    if text.starts_with(char::is_lowercase) && after(text, "and und").is_some() {
        return None;
    }
    let text = if is_saving { without_as(text) } else { text };
    let quoted =
        text.strip_prefix(QUOTES).and_then(|rest| rest.trim_end_matches('.').strip_suffix(QUOTES));
    Some(tidy(quoted.unwrap_or(text))).filter(|name| !name.trim_matches([' ', '?', '.']).is_empty())
}

impl Parser<'_> {
    /// None unless the sentence begins or ends with a word for saving or loading, in either language.
    pub(super) fn filing(&self, words: &[Word]) -> Option<Command> {
        let (first, last) = (words.first()?, words.last()?);
        let is_verb = |word: &Word| among(&word.folded, SAVING) || among(&word.folded, LOADING);
        // "Laden" is a noun as well: "untersuche den Laden", "Laden durchsuchen".
        let has_other_verb = || {
            let readings = sentence::readings(words, Language::German);
            readings.iter().any(|(verb, _)| !matches!(verb, Verb::Save | Verb::Load))
        };
        let start = |word: &Word| {
            let typed = words::split(self.sentence).nth(word.index)?;
            Some(sentence::offset(self.sentence, typed))
        };
        let (verb, text) = if is_verb(first) {
            let is_shop =
                first.folded == "laden" && self.is_in_view(&words[..1]) && has_other_verb();
            if is_shop || first.folded == "load" && self.loads_a_thing(&words[1..]) {
                return None;
            }
            (first, &self.sentence[start(first)? + first.typed.len()..])
        } else if among(&last.folded, "speichern abspeichern sichern")
            || last.folded == "laden" && !has_other_verb()
        {
            let from = if first.index == 0 { 0 } else { start(first)? };
            (last, &self.sentence[from..start(last)?])
        } else {
            return None;
        };
        Some(if among(&verb.folded, SAVING) {
            Command::Save(name(text, true))
        } else {
            Command::Load(name(text, false))
        })
    }

    fn is_in_view(&self, words: &[Word]) -> bool {
        let typed = sentence::folded(words);
        self.in_view.iter().any(|&thing| self.name(thing).fit(&typed).0 > 0)
    }

    /// "load the roll into the machine" names no save.
    fn loads_a_thing(&self, rest: &[Word]) -> bool {
        let phrase = self.phrase(rest);
        let is_known =
            |word: &Word| self.is_pronoun(word) || self.is_in_view(std::slice::from_ref(word));
        let takes = |item, other| {
            let rule = self.world.rule_for(self.story, Act::Pair(item, other));
            rule.is_some_and(|rule| rule.verbs.contains(&Verb::Put))
        };
        rest.iter().skip(1).any(|word| word.folded == "into")
            || phrase.iter().all(is_known)
                && match self.objects(Verb::Put, &phrase) {
                    Ok(Command::Pair(_, item, other)) => {
                        self.world.rule_for(self.story, Act::Pair(item, other)).is_some()
                    }
                    Ok(Command::Do(_, item)) => {
                        self.world.carries(self.story, item)
                            && self.in_view.iter().any(|&other| takes(item, other))
                    }
                    _ => false,
                }
    }
}
