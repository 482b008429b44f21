//! Splits input into sentences and words, and finds the verb.

use crate::Language;
use crate::story::Direction;
use crate::verb::{VERBS, Verb};
use crate::words::{self, among, fold, is_filler, is_preposition};
use std::ops::Range;

/// What German puts in front of an infinitive, and at the end of a command.
const SEPARABLE: &str = "an auf ab aus ein um zu weg mit vor nach hin uber zuruck hoch runter rauf raus rein hinauf \
                         hinunter hinab hinein hinaus heraus herunter durch kaputt weiter";

#[derive(Clone, Debug)]
pub struct Word {
    pub typed: String,
    pub folded: String,
    /// The place in the sentence.
    pub index: usize,
    pub preposition: Option<String>,
}

impl Word {
    /// Folding can swallow a misplaced "e", so the word is also compared as it was typed.
    pub fn slips(&self, known: &str) -> Option<usize> {
        words::slips(&self.folded, known)
            .or_else(|| words::slips(&self.typed.to_lowercase(), known))
    }
}

pub fn folded(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.folded.clone()).collect()
}

/// The words before the first preposition.
pub fn first_object(phrase: &[Word]) -> &[Word] {
    let joint = phrase.iter().skip(1).position(|word| word.preposition.is_some());
    joint.map_or(phrase, |at| &phrase[..=at])
}

/// The words of a sentence, from the first that matters.
pub fn words(sentence: &str, language: Language) -> Vec<Word> {
    let word = |(index, typed): (usize, &str)| Word {
        typed: typed.to_owned(),
        folded: fold(typed),
        index,
        preposition: None,
    };
    let all: Vec<Word> = words::split(sentence).enumerate().map(word).collect();
    let polite =
        language.pick("please i want to lets now carefully", "bitte ich will mochte jetzt nun");
    let skipped = all.iter().take_while(|word| among(&word.folded, polite)).count();
    all[if skipped == all.len() { 0 } else { skipped }..].to_vec()
}

/// Where a slice of `text` begins in it.
pub fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// "take the key and go north. look" is three sentences; "take key and lamp" is one.
pub fn sentences(
    input: &str,
    language: Language,
    is_noun: &dyn Fn(&str) -> bool,
) -> Vec<Range<usize>> {
    let mut sentences: Vec<Range<usize>> = Vec::new();
    for clause in input.split(['.', ';', '!', '\n']) {
        let parts: Vec<&str> = clause.split_whitespace().collect();
        // The dots of "1.9.2.3" end no sentence.
        let mut goes_on = clause.trim_start().starts_with(|c: char| c.is_ascii_digit());
        for (at, &part) in parts.iter().enumerate() {
            let next = parts.get(at + 1).map(|next| fold(next)).unwrap_or_default();
            let starts_anew = || {
                let is_verb = !heads(&next, language).is_empty();
                (is_verb || Direction::parse(&next, language).is_some()) && !is_noun(&next)
            };
            let joiner = fold(part);
            let ends = among(&joiner, "then dann danach") && !is_noun(&next)
                || among(&joiner, "and und") && starts_anew();
            let start = offset(input, part);
            match sentences.last_mut() {
                _ if ends => {}
                Some(sentence) if goes_on => sentence.end = start + part.len(),
                _ => sentences.push(start..start + part.len()),
            }
            goes_on = !(ends || part.ends_with(',') && starts_anew());
        }
    }
    sentences
}

fn phrases(language: Language) -> impl Iterator<Item = (Verb, &'static str, Option<&'static str>)> {
    VERBS.iter().flat_map(move |entry| {
        language.of(&entry.phrases).split(',').map(|phrase| match phrase.split_once(' ') {
            Some((head, particle)) => (entry.verb, head, Some(particle)),
            None => (entry.verb, phrase, None),
        })
    })
}

/// The verbs that a word can begin, with the particle that each needs.
fn heads(word: &str, language: Language) -> Vec<(Verb, Option<&'static str>)> {
    let is_form = |head: &str| {
        let is_ending = |ending: &str| {
            ending.is_empty()
                || language == Language::German && head.len() > 1 && among(ending, "e en n")
        };
        head.as_bytes().first() == word.as_bytes().first()
            && word.strip_prefix(&fold(head)).is_some_and(is_ending)
    };
    phrases(language)
        .filter(|(_, head, _)| is_form(head))
        .map(|(verb, _, particle)| (verb, particle))
        .collect()
}

/// The verb of a sentence that starts with it, and the words that are left.
fn verb_first(head: &str, rest: &[Word], language: Language) -> Option<(Verb, Vec<Word>)> {
    let is_aside =
        |word: &Word| is_filler(&word.folded, language) || among(&word.folded, "dich mich");
    let is_particle = |at: usize, particle: &str| {
        let opens = rest[..at].iter().all(is_aside);
        let closes = rest.get(at + 1).is_none_or(|next| is_preposition(&next.folded, language));
        // German particles close a clause: "leg das Buch auf den Tisch" has none. Those of place open it.
        let may_open =
            language == Language::English || among(particle, "in ins unter hinter nach ein");
        rest[at].folded == particle && (closes || opens && may_open)
    };
    let candidates = heads(head, language);
    let with_particle = candidates.iter().find_map(|&(verb, particle)| {
        let at = (0..rest.len())
            .find(|&at| particle.is_some_and(|particle| is_particle(at, particle)))?;
        Some((verb, [&rest[..at], &rest[at + 1..]].concat()))
    });
    with_particle.or_else(|| {
        Some((candidates.iter().find(|(_, particle)| particle.is_none())?.0, rest.to_vec()))
    })
}

/// The ways to read a sentence: with the verb first and, in German, with an infinitive last.
pub fn readings(words: &[Word], language: Language) -> Vec<(Verb, Vec<Word>)> {
    let mut readings = Vec::new();
    if let [first, rest @ ..] = words {
        readings.extend(verb_first(&first.folded, rest, language));
    }
    if let ([rest @ .., last], Language::German) = (words, language) {
        readings.extend(std::iter::once("").chain(SEPARABLE.split(' ')).find_map(|prefix| {
            let particle =
                Word { folded: prefix.to_owned(), typed: prefix.to_owned(), ..last.clone() };
            let rest = [rest, &[particle][..usize::from(!prefix.is_empty())]].concat();
            verb_first(last.folded.strip_prefix(prefix)?, &rest, language)
        }));
    }
    readings
}

/// Readings in which the verb or direction has a typo, with the word that it is taken for.
pub fn guesses(words: &[Word], language: Language) -> Vec<(String, Verb, Vec<Word>)> {
    let mut guesses = Vec::new();
    if let [word] = words {
        for name in Direction::ALL.map(|direction| direction.word(language)) {
            if word.slips(&fold(name)).is_some() {
                guesses.push((
                    name.to_owned(),
                    Verb::Go,
                    vec![Word { folded: fold(name), ..word.clone() }],
                ));
            }
        }
    }
    let last = words.len() - 1;
    let places: &[(usize, &str)] =
        if language == Language::German { &[(0, ""), (0, "e"), (last, "en")] } else { &[(0, "")] };
    for &(at, ending) in places {
        for (_, head, _) in phrases(language) {
            let meant = format!("{head}{ending}");
            // People rarely get the first letter wrong, and another one is usually another word.
            if words[at].folded.get(..1) == meant.get(..1) && words[at].slips(&meant).is_some() {
                let rest = [&words[..at], &words[at + 1..]].concat();
                let reading = verb_first(&fold(head), &rest, language);
                guesses.extend(reading.map(|(verb, rest)| (verb.head(language), verb, rest)));
            }
        }
    }
    // A guess must not throw away a turn or leave the game.
    guesses
        .retain(|(_, verb, _)| !matches!(verb, Verb::Undo | Verb::Quit | Verb::Load | Verb::Save));
    guesses
}
