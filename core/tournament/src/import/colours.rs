//! A deck's colours as people write them: `WUr`, `U/W`, `blau-weiß`, `Azorius splash red`.

use super::headings::is_among;
use crate::files::cells::is_blank;
use crate::{Deck, search_key};

const NAMES: [(&str, &str); 26] = [
    ("W", "white weiss blanc blanco bianco"),
    ("U", "blue blau bleu azul blu"),
    ("B", "black schwarz noir negro nero"),
    ("R", "red rot rouge rojo rosso"),
    ("G", "green grun gruen vert verde"),
    ("WU", "azorius"),
    ("UB", "dimir"),
    ("BR", "rakdos"),
    ("RG", "gruul"),
    ("GW", "selesnya"),
    ("WB", "orzhov"),
    ("UR", "izzet"),
    ("BG", "golgari"),
    ("RW", "boros"),
    ("GU", "simic"),
    ("GWU", "bant"),
    ("WUB", "esper"),
    ("UBR", "grixis"),
    ("BRG", "jund"),
    ("RGW", "naya"),
    ("WBG", "abzan"),
    ("URW", "jeskai"),
    ("BGU", "sultai"),
    ("RWB", "mardu"),
    ("GUR", "temur"),
    ("WUBRG", "5c rainbow"),
];

/// The deck in two cells, and whether its colours were understood. Without any, those at the
/// start of its name count, as in `UR Spells`.
pub(super) fn deck(colours: &str, name: &str) -> (Deck, bool) {
    let name = if is_blank(name) { "" } else { name };
    let (letters, rest) = leading(if is_blank(colours) { name } else { colours });
    let is_understood = is_blank(colours) || rest.is_empty();
    let archetype = if is_blank(colours) { rest } else { name };
    let archetype = super::evening::fitted(archetype);
    let coloured = Deck::from_letters(&letters).filter(|_| is_understood).unwrap_or_default();
    (Deck { archetype, ..coloured }, is_understood)
}

/// The colours with which a text begins, the splash in lower case, and what follows them.
fn leading(text: &str) -> (String, &str) {
    let (mut letters, mut rest, mut is_splash) = (String::new(), text, false);
    loop {
        let start = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        is_splash |= rest[..rest.len() - start.len()].contains(['(', '+']) && !letters.is_empty();
        let word = start.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let key = search_key(word);
        let named = NAMES.iter().find(|(_, names)| is_among(&key, names)).map(|found| found.0);
        // "Grub" and "Burg" are words, "GRU" and "gru" are colours.
        let is_word = word.len() > 2 && word.chars().filter(char::is_ascii_uppercase).count() == 1;
        let spelled = (!is_word && word.len() <= 5 && key.chars().all(|c| "wubrg".contains(c)))
            .then_some(word);
        match named.or(spelled) {
            _ if word.is_empty() => return (letters, ""),
            Some(more) if is_splash => letters.push_str(&more.to_lowercase()),
            Some(more) => letters.push_str(more),
            None if is_among(&key, "splash splashing") => is_splash = true,
            None if is_among(&key, "mono colourless colorless farblos c") => {}
            None if letters.is_empty() => return (letters, text),
            None => return (letters, start),
        }
        rest = &start[word.len()..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_from_their_cell_or_from_the_name() {
        for (colours, name, letters, archetype) in [
            ("U/W", "Fliers", "WU", "Fliers"),
            ("blau-weiß", "", "WU", ""),
            ("Azorius splash red", "-", "WUr", ""),
            ("wu", "", "WU", ""),
            ("UR(b)", "Red Storm", "URb", "Red Storm"),
            ("", "Mono Red Aggro", "R", "Aggro"),
            ("", "Grub Tribal", "", "Grub Tribal"),
        ] {
            let (deck, is_understood) = deck(colours, name);
            assert_eq!(
                (&*deck.letters(), &*deck.archetype, is_understood),
                (letters, archetype, true)
            );
        }
        assert!(!deck("mauve", "").1);
    }
}
