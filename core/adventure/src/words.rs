//! How typed words are compared with the story's words.

use crate::Language;

/// Lower case without accents. "Tür", "Tuer" and "Tur" all become "tur".
pub fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for letter in word.chars().flat_map(char::to_lowercase) {
        match letter {
            'ä' | 'à' | 'á' | 'â' => folded.push('a'),
            'ö' | 'ô' => folded.push('o'),
            'ü' => folded.push('u'),
            'é' | 'è' | 'ê' => folded.push('e'),
            'ß' => folded.push_str("ss"),
            'e' if folded.ends_with(['a', 'o', 'u']) => {}
            letter if letter.is_alphanumeric() => folded.push(letter),
            _ => {}
        }
    }
    folded
}

/// The words of a text as they are written.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’' | '\u{300}'..='\u{36f}');
    text.split(move |c| !in_word(c)).filter(|word| word.contains(char::is_alphanumeric))
}

/// The folded words of a text that can name something.
pub fn keywords(text: &str, language: Language) -> Vec<String> {
    split(text)
        .map(fold)
        .filter(|word| !is_filler(word, language) && !is_preposition(word, language))
        .collect()
}

/// A folded word without its plural or case ending.
pub fn stem(word: &str, language: Language) -> &str {
    let endings: &[&str] = match language {
        Language::English => &["es", "s", "e"],
        Language::German => &["ern", "en", "em", "er", "es", "e", "n", "s"],
    };
    endings
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .find(|rest| rest.len() >= 3)
        .unwrap_or(word)
}

/// How well a typed word names a known one: 3 exactly, 2 but for its ending, 1 as part of a compound, or 0.
pub fn likeness(typed: &str, known: &str, language: Language) -> u32 {
    let (typed_stem, known_stem) = (stem(typed, language), stem(known, language));
    if typed == known {
        3
    } else if typed_stem == known_stem || typed_stem == known || typed == known_stem {
        2
    } else {
        let ends = |whole: &str, part: &str| {
            part.len() >= 3 && whole.len() >= part.len() + 3 && whole.ends_with(part)
        };
        u32::from(language == Language::German && ends(known, typed))
    }
}

/// Whether a typed word is one of the known ones, but for its ending.
pub fn has_word(known: &[String], typed: &str, language: Language) -> bool {
    known.iter().any(|known| likeness(typed, known, language) >= 2)
}

/// The number of slips between two words, if they are few enough for a typo.
pub fn slips(typed: &str, known: &str) -> Option<usize> {
    let allowed = match typed.len().max(known.len()) {
        0..=3 => return None,
        4..=7 => 1,
        _ => 2,
    };
    if typed.len().abs_diff(known.len()) > allowed {
        return None;
    }
    Some(strsim::osa_distance(typed, known)).filter(|&slips| slips <= allowed)
}

/// Whether a word is in a list that is separated by spaces.
pub fn among(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

pub fn is_filler(word: &str, language: Language) -> bool {
    let list = language.pick(
        "the a an my some this that these those please of carefully closely again more your his",
        "der die das den dem des eine einen einem einer mein meine meinen meinem meiner diese diesen dieser dieses \
         bitte mal ich seine seiner seinem seinen dir mir doch noch etwas genau genaur naher vorsichtig einmal",
    );
    among(word, list)
}

pub fn is_preposition(word: &str, language: Language) -> bool {
    let list = language.pick(
        "on onto in into inside with using to at from under underneath beneath behind through about for over \
         against and off out up down by towards across around round as between",
        "auf aufs in ins im mit an ans am zu zum zur aus von vom unter unters unterm hinter hinters hinterm durch \
         durchs uber ubers nach fur gegen und bei beim um ein ab hinein rein vor als zwischen hin heraus raus hinab herunter fest weg weiter",
    );
    among(word, list)
}
