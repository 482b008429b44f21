//! Lists the nouns in descriptions that the parser has no answer for.

use crate::Language::{self, English, German};
use crate::detail::Owner;
use crate::name::Name;
use crate::story::{Direction, Kind, Story, Text};
use crate::words::{self, among, fold, has_word, likeness};
use std::collections::HashSet;
use std::fmt;

const DETERMINERS: &str = "a an the your his her its their my our some every each";
/// With articles and prepositions, these end an English noun phrase.
const FUNCTION_WORDS: &str = "is are was were be been has have had will would can could must may does do did not no \
    or but so if than then when where while which who whom whose what because since until before after above below \
    beside among beyond near like without within along past here there now still too also only just ever never once \
    i you he she it we they him them us me one ones two other others same first second third last next few little bit hundred";
const GERMAN_ADDRESS: &str = "sie ihr ihre ihrem ihren ihrer ihres ihnen";

/// The nouns that one description names in one language and the parser does not know there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownNouns {
    /// The id of the room or thing.
    pub owner: String,
    pub language: Language,
    pub nouns: Vec<String>,
}

impl fmt::Display for UnknownNouns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): {}", self.owner, self.language.pick("en", "de"), self.nouns.join(", "))
    }
}

/// All passages, whatever their conditions, one on each line.
fn prose(texts: [&Text; 2], language: Language) -> String {
    let passages = texts.into_iter().flatten().map(|passage| language.of(&passage.pieces));
    let lines = passages.map(|pieces| pieces.iter().map(|(piece, _)| piece.as_str()).collect());
    lines.collect::<Vec<String>>().join("\n")
}

/// Capitalized words, each with whether it begins a sentence or a quotation.
fn capitalized(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let sentences = text.split(['.', '!', '?', ':', '\n', '„', '"', '»']);
    let words = sentences.flat_map(|sentence| words::split(sentence).enumerate());
    words.map(|(at, word)| (word, at == 0)).filter(|(word, _)| {
        word.starts_with(char::is_uppercase)
            && word.chars().count() > 1
            && !among(&fold(word), GERMAN_ADDRESS)
            && !words::is_preposition(&fold(word), German)
    })
}

/// The words from each determiner up to the next function word or punctuation mark.
fn english_phrases(text: &str) -> Vec<Vec<&str>> {
    let mut phrases: Vec<Vec<&str>> = Vec::new();
    for clause in text.split(|c: char| !c.is_alphanumeric() && !" -'’".contains(c)) {
        let mut is_open = false;
        for word in words::split(clause) {
            let (lower, folded) = (word.to_lowercase(), fold(word));
            let ends = among(&lower, FUNCTION_WORDS)
                || words::is_preposition(&folded, English)
                || words::is_filler(&folded, English);
            if among(&lower, DETERMINERS) {
                is_open = true;
                phrases.push(Vec::new());
            } else if let Some(phrase) = phrases.last_mut().filter(|_| is_open) {
                // In "the last chapter" the noun is still to come.
                let is_ordinal =
                    among(&lower, "other same first second third last next few little only two");
                is_open = !ends || is_ordinal && phrase.is_empty();
                phrase.extend((!ends).then_some(word));
            }
        }
    }
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}

/// Whether the parser has an answer for a folded word wherever the owner's description can be read.
fn is_known(story: &Story, owner: Owner, word: &str, language: Language) -> bool {
    let room_of = |owner| match owner {
        Owner::Room(room) => Some(room),
        // An item is read about anywhere.
        Owner::Thing(thing) if matches!(story.things[thing].kind, Kind::Item { .. }) => None,
        Owner::Thing(thing) => story.things[thing].home,
        Owner::Story => None,
    };
    let room = room_of(owner);
    let is_near =
        |other| other == owner || other == Owner::Story || room.is_some() && room_of(other) == room;
    let fits = |name: &Name| name.words().any(|known| likeness(word, known, language) > 0);
    let is_called = |name: &Name| has_word(&name.own_words, word, language);
    let names_thing = story.things.iter().enumerate().any(|(id, thing)| {
        let name = language.of(&thing.name);
        if is_near(Owner::Thing(id)) {
            fits(name)
        } else {
            story.movables.contains(&id) && is_called(name)
        }
    });
    names_thing
        || Direction::parse(word, language).is_some()
        || story.rooms.iter().any(|room| is_called(language.of(&room.name)))
        || story.parts.iter().any(|part| is_near(part.owner) && fits(language.of(&part.name)))
        || story.words.iter().filter(|words| is_near(words.owner)).any(|words| {
            [&words.also, &words.mentions]
                .iter()
                .any(|list| has_word(language.of(*list), word, language))
        })
}

/// Reads the descriptions of all rooms, things and people. German nouns are found by their capitals, English ones
/// by the article or possessive before them; `docs/stories.md` says what that misses.
pub fn unknown_nouns(story: &Story) -> Vec<UnknownNouns> {
    let rooms = story.rooms.iter().enumerate();
    let rooms = rooms.map(|(id, room)| (Owner::Room(id), &room.id, [&room.text, &room.more]));
    let things = story.things.iter().enumerate();
    let things =
        things.map(|(id, thing)| (Owner::Thing(id), &thing.id, [&thing.text, &thing.greeting]));
    let descriptions: Vec<_> = rooms.chain(things).collect();
    let german: String =
        descriptions.iter().map(|(.., texts)| prose(*texts, German) + "\n").collect();
    let sure_nouns: HashSet<&str> =
        capitalized(&german).filter(|(_, is_first)| !is_first).map(|(word, _)| word).collect();
    let mut found = Vec::new();
    for (owner, id, texts) in descriptions {
        for language in Language::ALL {
            let text = prose(texts, language);
            let phrases = match language {
                English => english_phrases(&text),
                German => capitalized(&text)
                    .filter(|(word, _)| sure_nouns.contains(word))
                    .map(|(word, _)| vec![word])
                    .collect(),
            };
            let mut seen = HashSet::new();
            let nouns: Vec<String> = phrases
                .into_iter()
                .filter(|phrase| {
                    !phrase.iter().any(|word| is_known(story, owner, &fold(word), language))
                })
                .map(|phrase| phrase.join(" "))
                .filter(|noun| seen.insert(noun.clone()))
                .collect();
            if !nouns.is_empty() {
                found.push(UnknownNouns { owner: id.clone(), language, nouns });
            }
        }
    }
    found
}
