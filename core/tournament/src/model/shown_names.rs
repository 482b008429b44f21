//! The least of each name that tells the players of one event apart.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::name::{Name, fold};

pub(crate) fn short_names(names: &[&Name]) -> Vec<String> {
    let mut shown: Vec<String> = names.iter().map(|name| name.first().to_owned()).collect();
    for longer in [with_initial, Name::to_string] {
        let counts = count(&shown);
        for (text, name) in shown.iter_mut().zip(names) {
            if counts[&fold(text)] > 1 {
                *text = longer(name);
            }
        }
    }
    number_namesakes(shown)
}

pub(crate) fn full_names(names: &[&Name]) -> Vec<String> {
    number_namesakes(names.iter().map(|name| name.to_string()).collect())
}

fn with_initial(name: &Name) -> String {
    match name.last().graphemes(true).next() {
        Some(initial) => format!("{} {initial}.", name.first()),
        None => name.first().to_owned(),
    }
}

fn count(texts: &[String]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for text in texts {
        *counts.entry(fold(text)).or_default() += 1;
    }
    counts
}

fn number_namesakes(mut texts: Vec<String>) -> Vec<String> {
    let counts = count(&texts);
    let mut last_numbers = BTreeMap::<String, usize>::new();
    for text in &mut texts {
        let key = fold(text);
        if counts[&key] > 1 {
            let number = last_numbers.entry(key.clone()).or_default();
            *number += 1;
            // Somebody may really have been entered as "Anna (1)".
            while counts.contains_key(&format!("{key} ({number})")) {
                *number += 1;
            }
            *text = format!("{text} ({number})");
        }
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(entered: &str, shown: &str) {
        let names: Vec<Name> = entered.split(", ").map(|n| Name::parse(n).unwrap()).collect();
        assert_eq!(short_names(&names.iter().collect::<Vec<_>>()).join(", "), shown);
    }

    #[test]
    fn names_are_as_short_as_the_event_allows() {
        check("Anna Bauer, Bert Meier", "Anna, Bert");
        check("Anna Bauer, Anna Meier", "Anna B., Anna M.");
        check("Anna Bauer, Anna Berger, Anna Meier", "Anna Bauer, Anna Berger, Anna M.");
        check("Anna, Anna Meier", "Anna, Anna M.");
    }

    #[test]
    fn namesakes_get_numbers_that_nobody_else_has() {
        check("Anna Bauer, Anna Bauer", "Anna Bauer (1), Anna Bauer (2)");
        let names = ["Al", "Al (1)", "al"].map(|name| Name::new(name, "").unwrap());
        assert_eq!(full_names(&names.each_ref()), ["Al (2)", "Al (1)", "al (3)"]);
    }

    #[test]
    fn an_initial_is_a_whole_grapheme_in_any_unicode_form() {
        check("Zoë O\u{308}z, ZOE\u{308} Ott", "Zoë O\u{308}., ZOE\u{308} O.");
        check("Zoë O\u{308}z, Zoë Öl", "Zoë O\u{308}z, Zoë Öl");
    }
}
