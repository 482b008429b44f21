use std::fmt;

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_normalizer::properties::CanonicalCombiningClassMapBorrowed;

use crate::limits::NAME_CHARACTERS;

/// A first name and an optional last name, free of control characters and spare white space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    first: String,
    last: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(crate::Language::English))]
pub enum NameError {
    Empty,
    TooLong,
}

impl Name {
    pub fn new(first: &str, last: &str) -> Result<Self, NameError> {
        let name = Self { first: tidy(first), last: tidy(last) };
        if name.first.is_empty() {
            Err(NameError::Empty)
        } else if name.to_string().chars().count() > NAME_CHARACTERS {
            Err(NameError::TooLong)
        } else {
            Ok(name)
        }
    }

    /// For parts that a name has had before, which need no tidying.
    pub(crate) fn from_parts(first: String, last: String) -> Result<Self, NameError> {
        if first.is_empty() { Err(NameError::Empty) } else { Ok(Self { first, last }) }
    }

    /// Splits a name typed in one piece. The last word is the last name, with particles such as
    /// "van der" before it.
    pub fn parse(text: &str) -> Result<Self, NameError> {
        const PARTICLES: [&str; 14] = [
            "von", "vom", "van", "zu", "zur", "de", "der", "den", "del", "di", "da", "du", "la",
            "le",
        ];
        let text = tidy(text);
        let words: Vec<&str> = text.split(' ').collect();
        let particle = words.iter().skip(1).position(|word| PARTICLES.contains(word));
        let split = particle.map_or(words.len() - 1, |index| index + 1).max(1);
        Self::new(&words[..split].join(" "), &words[split..].join(" "))
    }

    pub fn first(&self) -> &str {
        &self.first
    }

    /// Empty if there is none.
    pub fn last(&self) -> &str {
        &self.last
    }

    /// Equal for names that differ only in case or Unicode form.
    pub(crate) fn key(&self) -> String {
        fold(&self.to_string())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last.as_str() {
            "" => f.write_str(&self.first),
            last => write!(f, "{} {last}", self.first),
        }
    }
}

/// One line with single spaces, and nothing that steers a terminal or the direction of text.
pub(crate) fn tidy(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{ad}' | '\u{2060}'..='\u{2064}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !steers(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which names are compared.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Phones and word processors curl apostrophes and stretch hyphens unasked.
    let plain = text.replace(['’', '‘'], "'").replace(['‐', '‑', '–'], "-");
    // Going through upper case makes "Weiß" and "WEISS" one name.
    let lower = plain.to_lowercase().to_uppercase().to_lowercase();
    DecomposingNormalizerBorrowed::new_nfd().normalize_iter(lower.chars()).collect()
}

pub(crate) fn is_combining_mark(c: char) -> bool {
    CanonicalCombiningClassMapBorrowed::new().get_u8(c) != 0
}

/// Equal for two spellings of one name: case, spacing and Unicode form do not count.
pub fn name_key(text: &str) -> String {
    fold(&tidy(text))
}

/// The form in which a search compares: "jorg" finds "Jörg", and "oneil" finds "O'Neil".
pub fn search_key(text: &str) -> String {
    fold(text.trim()).chars().filter(|&c| !is_combining_mark(c) && c != '\'').collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> (String, String) {
        let name = Name::parse(text).unwrap();
        (name.first, name.last)
    }

    #[test]
    fn the_last_word_and_its_particles_are_the_last_name() {
        assert_eq!(parts(" Mira "), ("Mira".into(), "".into()));
        assert_eq!(parts("Anna Maria  Bauer"), ("Anna Maria".into(), "Bauer".into()));
        assert_eq!(parts("Jan van der Berg"), ("Jan".into(), "van der Berg".into()));
    }

    #[test]
    fn control_characters_are_left_out() {
        assert_eq!(parts("A\u{1b}n\u{202e}na\tBauer\n"), ("Anna".into(), "Bauer".into()));
    }

    #[test]
    fn an_empty_or_overlong_name_is_refused() {
        assert_eq!(Name::parse(" \u{200b} "), Err(NameError::Empty));
        assert!(Name::parse(&"ä".repeat(100)).is_ok());
        assert_eq!(Name::parse(&"ä".repeat(101)), Err(NameError::TooLong));
    }

    #[test]
    fn case_and_unicode_form_do_not_count() {
        assert_eq!(fold("Jörg Weiß"), fold("JO\u{308}RG WEISS"));
        assert_ne!(fold("Jörg"), fold("Jorg"));
        assert_eq!(search_key("Jörg "), "jorg");
        assert_eq!(["O'Neil", "O’Neil"].map(search_key), ["oneil", "oneil"]);
    }
}
