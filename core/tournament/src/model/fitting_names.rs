//! Names cut to the room that they have, so that each can still be only one player's.

use unicode_segmentation::UnicodeSegmentation;

use super::name::fold;

const GAP: char = '…';
/// With fewer first letters a name is hard to find in a list, so they are given up last.
const FIRST_LETTERS: usize = 3;

/// The names that a cut one must not be mistaken for: those of one event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FittingNames {
    /// Folded and sorted.
    keys: Vec<String>,
}

impl FittingNames {
    pub fn among<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut keys: Vec<String> = names.into_iter().map(fold).collect();
        keys.sort();
        Self { keys }
    }

    /// The name, or a cut of it that `fits` and can stand for no other name: "Maximil…",
    /// "Katha… B.". Where there is no such cut the name stays whole, for the view to wrap or shrink.
    pub fn fit(&self, name: &str, fits: impl Fn(&str) -> bool) -> String {
        if fits(name) {
            return name.to_owned();
        }
        let (letters, own): (Vec<&str>, _) = (name.graphemes(true).collect(), fold(name));
        let is_clear = |cut: &str| {
            let cut = fold(cut);
            let rivals = self.starting_with(cut.split(GAP).next().unwrap_or_default());
            !rivals.iter().any(|rival| *rival != own && can_stand_for(&cut, rival))
        };
        let cut_with = |least_head: usize, (from, to): (usize, usize)| {
            let heads: Vec<usize> = (least_head..from).collect();
            let cut = |head| cut(&letters, head, from, to);
            let head = heads[heads.partition_point(|&head| fits(&cut(head))).checked_sub(1)?];
            Some(cut(head)).filter(|cut| fits(cut) && is_clear(cut))
        };
        [FIRST_LETTERS, 1]
            .into_iter()
            .find_map(|least_head| {
                later_parts(&letters).find_map(|part| cut_with(least_head, part))
            })
            .unwrap_or_else(|| name.to_owned())
    }

    fn starting_with(&self, start: &str) -> &[String] {
        let later = &self.keys[self.keys.partition_point(|key| key.as_str() < start)..];
        &later[..later.partition_point(|key| key.starts_with(start))]
    }
}

/// What to keep besides the first letters, best first: nothing, the last words, the start of a
/// later word, the last letters, any two letters.
fn later_parts(letters: &[&str]) -> impl Iterator<Item = (usize, usize)> {
    let end = letters.len();
    let words = (1..end).rev().filter(|&at| matches!(letters[at], " " | "-"));
    let last_words = words.clone().map(move |from| (from, end));
    let word_starts =
        words.flat_map(move |from| (from + 2..end.min(from + 9)).rev().map(move |to| (from, to)));
    let last_letters = [3, 4, 5, 2, 1].into_iter().map(move |n| (end.saturating_sub(n), end));
    let pairs = (1..end.saturating_sub(2)).map(|from| (from, from + 2));
    [(end, end)].into_iter().chain(last_words).chain(word_starts).chain(last_letters).chain(pairs)
}

fn cut(letters: &[&str], head: usize, from: usize, to: usize) -> String {
    let mut text =
        format!("{}{GAP}{}", letters[..head].concat().trim_end(), letters[from..to].concat());
    if to < letters.len() {
        text.push(GAP);
    }
    text
}

/// Whether the gaps of a cut can be filled, if only with nothing, so that it reads as the name.
fn can_stand_for(cut: &str, name: &str) -> bool {
    let mut parts = cut.split(GAP);
    let (first, last) = (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
    let between = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between
        .and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::chance::Chance;

    fn check(names: &str, letters: usize, shown: &str) {
        let fitting = FittingNames::among(names.split(", "));
        let fit = |name| fitting.fit(name, |text| text.graphemes(true).count() <= letters);
        assert_eq!(names.split(", ").map(fit).collect::<Vec<_>>().join(", "), shown);
    }

    #[test]
    fn a_long_name_loses_its_end() {
        check("Maximiliane, Bert", 8, "Maximil…, Bert");
        check("Zoe\u{308}lle, Jan Ole", 4, "Zoe\u{308}…, Jan…");
    }

    #[test]
    fn the_letters_that_tell_players_apart_stay() {
        check("Johannes B., Johannes M.", 9, "Johan… B., Johan… M.");
        check("Johannes, Johannes M.", 9, "Johannes, Johan… M.");
        check("Katharina Bauer, Katharina Berger", 10, "Kat… Bauer, Kat… Berg…");
        check("Maximilian, Maximiliane", 8, "Maxi…ian, Maxi…ane");
        check("Anna Bauer (1), Anna Bauer (2)", 9, "Anna… (1), Anna… (2)");
        check("Konstantinopel, Konstentinopel", 7, "Konsta…, Konste…");
        check("Abcdefgh1ijklmnop, Abcdefgh2ijklmnop", 7, "Abc…h1…, Abc…h2…");
    }

    #[test]
    fn a_name_stays_whole_where_no_cut_would_be_clear() {
        check("Johannes B., Johannes M.", 2, "Johannes B., Johannes M.");
        check("Anna", 0, "Anna");
    }

    #[test]
    fn no_two_names_are_cut_to_the_same_in_any_width() {
        const PIECES: [&str; 12] =
            ["Johann", "es", "a", " ", " B.", "-", "W", "i", "…", "O\u{308}", "ß", "אב"];
        let width = |text: &str| text.chars().map(|c| 1 + c as usize % 3).sum::<usize>();
        let (mut too_long, mut cut) = (0, 0);
        for seed in 0..300 {
            let mut chance = Chance::new(seed);
            let mut name = || (0..=chance.below(7)).map(|_| PIECES[chance.below(12)]).collect();
            let mut names: Vec<String> = (0..20).map(|_| name()).collect();
            names.sort_by_key(|name| fold(name));
            names.dedup_by_key(|name| fold(name));
            let (fitting, mut seen) =
                (FittingNames::among(names.iter().map(|n| &**n)), BTreeSet::new());
            for name in &names {
                let room = 8 + chance.below(20);
                let shown = fitting.fit(name, |text| width(text) <= room);
                assert!(seen.insert(fold(&shown)), "{shown} twice among {names:?}");
                assert!(shown == *name || width(name) > room && width(&shown) <= room, "{shown}");
                too_long += usize::from(width(name) > room);
                cut += usize::from(shown != *name);
            }
        }
        assert!(too_long > 1_000 && cut * 100 > too_long * 90, "{cut} of {too_long}");
    }
}
