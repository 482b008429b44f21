//! Cuts a snapshot into pieces that each fit a readable QR code.

use unicode_segmentation::UnicodeSegmentation;

use super::{Group, Snapshot};
use crate::{Language, isolated, search_key};

/// What phones still read across a table.
pub const MOST_CODE_BYTES: usize = 500;
const MOST_NAMES_IN_A_PART: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// Whose code it is. Empty if it is everybody's.
    pub label: String,
    pub content: String,
}

pub enum Wrapping<'a> {
    /// To the players' page at this address.
    Link(&'a str),
    /// With a way to write seconds since 1970 as a time of day.
    Text(Language, &'a dyn Fn(u32) -> String),
}

impl Snapshot {
    /// One code if that is enough, else one for each pod, else by initials.
    pub fn codes(&self, wrapping: &Wrapping) -> Vec<Code> {
        let whole = self.code(wrapping);
        if fits(&whole) {
            return vec![whole];
        }
        let of_group =
            |group: &Group| self.part(group.label.clone(), vec![group.clone()]).code(wrapping);
        let by_group: Vec<_> = self.groups.iter().map(of_group).collect();
        if by_group.iter().all(fits) { by_group } else { self.codes_by_initial(wrapping) }
    }

    /// Whatever its length.
    pub fn wrapped(&self, wrapping: &Wrapping) -> String {
        match wrapping {
            Wrapping::Link(page) => self.link(page),
            Wrapping::Text(language, hour) => self.text(*language, hour),
        }
    }

    fn code(&self, wrapping: &Wrapping) -> Code {
        Code { label: self.part.clone(), content: self.wrapped(wrapping) }
    }

    fn part(&self, part: String, groups: Vec<Group>) -> Self {
        Self { title: self.title.clone(), taken_at: self.taken_at, part, groups }
    }

    fn codes_by_initial(&self, wrapping: &Wrapping) -> Vec<Code> {
        let mut sorted: Vec<_> =
            self.entrants().map(|(.., one)| (search_key(&one.name), one.name.as_str())).collect();
        sorted.sort_unstable();
        let names: Vec<&str> = sorted.into_iter().map(|(_, name)| name).collect();
        let (mut codes, mut from) = (Vec::new(), 0);
        while from < names.len() {
            let code_up_to = |end: usize| self.code_for(&names, from..end, wrapping);
            let ends: Vec<usize> =
                (from + 2..=names.len().min(from + MOST_NAMES_IN_A_PART)).collect();
            let end = from + 1 + ends.partition_point(|&end| fits(&code_up_to(end)));
            codes.push(code_up_to(end));
            from = end;
        }
        codes
    }

    /// Their opponents come along.
    fn code_for(&self, all: &[&str], range: std::ops::Range<usize>, wrapping: &Wrapping) -> Code {
        let before = range.start.checked_sub(1).map(|index| all[index]);
        let first = initials(all[range.start], before);
        let last = initials(all[range.end - 1], all.get(range.end).copied());
        let label = if first == last { first } else { format!("{first} – {last}") };
        let names = &all[range];
        let theirs = |group: &Group| {
            let places = group.places.iter();
            let places = places
                .filter(|place| place.entrants().iter().any(|one| names.contains(&&*one.name)));
            Group {
                label: group.label.clone(),
                time: group.time,
                places: places.cloned().collect(),
            }
        };
        let groups = self.groups.iter().map(theirs).filter(|group| !group.places.is_empty());
        let part = self.part(label, groups.collect());
        match wrapping {
            Wrapping::Link(_) => part.code(wrapping),
            Wrapping::Text(language, hour) => {
                Code { content: part.text_by_name(names, *language, hour), label: part.part }
            }
        }
    }
}

fn fits(code: &Code) -> bool {
    code.content.len() <= MOST_CODE_BYTES
}

/// As much of a name as tells it from its neighbour in the other code.
fn initials(name: &str, neighbour: Option<&str>) -> String {
    let neighbour = search_key(neighbour.unwrap_or_default());
    let mut beginnings = name.grapheme_indices(true).map(|(at, letter)| &name[..at + letter.len()]);
    let telling = beginnings.find(|beginning| !neighbour.starts_with(&search_key(beginning)));
    isolated(telling.unwrap_or(name))
}
