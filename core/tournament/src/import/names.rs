//! The names in all evenings, and which of them may be one person.

use std::collections::{BTreeMap, BTreeSet};

use super::Evening;
use crate::files::cells::unguarded;
use crate::model::name::tidy;
use crate::{name_key, search_key};

/// More names than this that are alike are a pattern, such as "Player A" to "Player Z".
const MOST_ALIKE: usize = 4;

pub(super) struct Spelling {
    /// As it first stands.
    pub written: String,
    pub rows: usize,
    pub first_line: usize,
    /// The evenings, and in them the rounds, in which it stands.
    places: BTreeSet<(usize, Option<usize>)>,
}

#[derive(Default)]
pub(super) struct Spellings {
    pub all: Vec<Spelling>,
    by_key: BTreeMap<String, usize>,
}

impl Spellings {
    pub(super) fn of(evenings: &[Evening]) -> Self {
        let (mut spellings, mut known) = (Self::default(), BTreeMap::new());
        for (position, evening) in evenings.iter().enumerate() {
            for entry in &evening.entries {
                for cell in entry.names() {
                    let at =
                        *known.entry(cell).or_insert_with(|| spellings.enter(cell, entry.row.line));
                    spellings.all[at].rows += 1;
                    spellings.all[at].places.insert((position, entry.number()));
                }
            }
        }
        spellings
    }

    fn enter(&mut self, cell: &str, first_line: usize) -> usize {
        let written = tidy(unguarded(cell));
        let at = *self.by_key.entry(name_key(&written)).or_insert(self.all.len());
        if at == self.all.len() {
            self.all.push(Spelling { written, rows: 0, first_line, places: BTreeSet::new() });
        }
        at
    }

    pub(super) fn position(&self, cell: &str) -> Option<usize> {
        self.by_key.get(&name_key(unguarded(cell))).copied()
    }

    /// Whether both stand in one round, and so are two people.
    pub(super) fn are_two(&self, a: usize, b: usize) -> bool {
        !self.all[a].places.is_disjoint(&self.all[b].places)
    }

    /// Pairs that may be one person, the more frequent name first.
    pub(super) fn alike(&self) -> Vec<[usize; 2]> {
        let names: Vec<String> = self.all.iter().map(|it| first_name_first(&it.written)).collect();
        let index = Slips::of(names.iter().map(String::as_str));
        let mut shortened = BTreeMap::<String, Vec<usize>>::new();
        for (at, name) in names.iter().enumerate() {
            let Some((first, last)) = name.split_once(' ').filter(|_| !name.ends_with(')')) else {
                continue;
            };
            let initial = last.chars().next().filter(|_| letters(last).chars().nth(1).is_some());
            let forms = [
                Some(letters(first)),
                initial.map(|initial| letters(&format!("{first}{initial}"))),
            ];
            forms
                .into_iter()
                .flatten()
                .for_each(|form| shortened.entry(form).or_default().push(at));
        }
        let mut pairs = BTreeSet::new();
        for (at, name) in names.iter().enumerate() {
            let longer = shortened.get(&letters(name)).filter(|all| all.len() <= MOST_ALIKE);
            for other in index.near(name).into_iter().chain(longer.into_iter().flatten().copied()) {
                let weight = |at: usize| (self.all[at].rows, usize::MAX - at);
                if other != at && !self.are_two(at, other) {
                    pairs.insert(if weight(at) > weight(other) {
                        [at, other]
                    } else {
                        [other, at]
                    });
                }
            }
        }
        pairs.into_iter().collect()
    }
}

/// Finds the names that one wrong, missing or swapped letter sets apart: leaving one letter out of
/// each makes them equal. So the work grows with the number of names, not with its square.
pub(super) struct Slips(BTreeMap<String, Vec<usize>>);

impl Slips {
    pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut index = BTreeMap::<String, Vec<usize>>::new();
        for (position, name) in names.enumerate() {
            forms(name).into_iter().for_each(|form| index.entry(form).or_default().push(position));
        }
        Self(index)
    }

    pub(super) fn near(&self, name: &str) -> BTreeSet<usize> {
        let groups = forms(name).into_iter().filter_map(|form| self.0.get(&form));
        groups.filter(|group| group.len() <= MOST_ALIKE).flatten().copied().collect()
    }
}

/// Digits and initials are there to tell people apart, and short names differ little anyway.
fn forms(name: &str) -> BTreeSet<String> {
    let whole = letters(name);
    let words: Vec<String> = name.split(' ').map(letters).collect();
    let mut forms = BTreeSet::from([whole.clone()]);
    let mut start = 0;
    for word in words.iter().filter(|_| whole.chars().count() > 4 && whole.len() < 60) {
        let slips = word
            .char_indices()
            .filter(|(_, letter)| letter.is_alphabetic() && word.chars().count() > 2);
        forms.extend(slips.filter_map(|(at, letter)| {
            Some(format!(
                "{}{}",
                whole.get(..start + at)?,
                whole.get(start + at + letter.len_utf8()..)?
            ))
        }));
        start += word.len();
    }
    forms.remove("");
    forms
}

fn letters(text: &str) -> String {
    search_key(text).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// `Adler, Nora [GER]` is Nora Adler. `René, der Zweite` stays as he is.
pub(crate) fn first_name_first(written: &str) -> String {
    let name = without_tag(written);
    match name.split_once(',').map(|(last, first)| (last.trim(), first.trim())) {
        Some((last, first))
            if first.starts_with(char::is_uppercase)
                && !first.contains([',', '('])
                && !last.is_empty() =>
        {
            format!("{first} {last}")
        }
        _ => name.to_owned(),
    }
}

pub(crate) fn without_tag(name: &str) -> &str {
    let tagged = name.trim_end().strip_suffix(']').and_then(|name| name.rsplit_once(" ["));
    tagged.map_or(name, |(name, _)| name).trim()
}
