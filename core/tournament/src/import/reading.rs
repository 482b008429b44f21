//! From mapped sheets to dated evenings.

use std::collections::{BTreeMap, BTreeSet};

use super::dates::DateOrder;
use super::entry::{Content, Entry};
use super::evening::{self, Evening};
use super::layout::Kind;
use super::rows::{self, Calendar};
use super::{Doubt, Table, names, split};
use crate::files::ReadError;
use crate::files::cells::unguarded;
use crate::files::error::excerpt;
use crate::name_key;

/// What the user says about dates that leave it open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dates {
    pub order: Option<DateOrder>,
    pub year: Option<i32>,
}

#[derive(Clone, Debug, Default)]
pub struct Reading<'a> {
    /// The oldest first; those without a date last, in the files' order.
    pub evenings: Vec<Evening<'a>>,
    /// Those that concern no single evening.
    pub doubts: Vec<Doubt>,
    /// The sheets that have no usable mapping.
    pub unread: Vec<(&'a Table, ReadError)>,
    /// A date in which day and month could be swapped, if no other date of its file settles that.
    pub(super) ambiguous_date: Option<String>,
    pub(super) yearless_date: Option<String>,
}

impl<'a> Reading<'a> {
    pub fn of(tables: &'a [Table], dates: Dates) -> Self {
        let (mut reading, mut entries) = (Self::default(), Vec::new());
        for file in tables.chunk_by(|a, b| a.file_name == b.file_name && !b.sheet.name.is_empty()) {
            entries.extend(reading.entries_of(file, dates));
        }
        let mut titles = BTreeMap::new();
        let mut all = Vec::new();
        for entries in split::evenings(entries) {
            let table = entries[0].table;
            let of_table = titles.entry(std::ptr::from_ref(table)).or_insert_with(|| table.title());
            let title = evening::title(&entries, of_table);
            all.push(Evening::new(entries, &title));
        }
        if let ([], [table], []) = (&all[..], tables, &reading.unread[..]) {
            all.push(Evening::new(Vec::new(), &table.title()));
        }
        reading.join_decks(all);
        reading.evenings.sort_by_key(|evening| (evening.day.is_none(), evening.day));
        reading
    }

    /// Names that differ by a slip of the finger, in one evening or in all.
    pub fn near_names(&self, evening: Option<&Evening>) -> Vec<Doubt> {
        let spellings = names::Spellings::of(&self.evenings);
        let is_wanted = |name: &str| {
            evening.is_none_or(|it| {
                it.players().iter().any(|player| name_key(player) == name_key(name))
            })
        };
        let pairs = spellings
            .alike()
            .into_iter()
            .map(|pair| pair.map(|at| spellings.all[at].written.clone()));
        pairs.filter(|pair| pair.iter().any(|name| is_wanted(name))).map(Doubt::NearNames).collect()
    }

    fn entries_of(&mut self, file: &'a [Table], dates: Dates) -> Vec<Entry<'a>> {
        let mut readable: Vec<(&Table, Kind)> = Vec::new();
        for table in file {
            match table.kind() {
                Ok(kind) => readable.push((table, kind)),
                Err(error) => self.unread.push((table, error)),
            }
        }
        for (table, _) in &readable {
            let guessed = table.layout.guessed.iter();
            let guess = |&at: &usize| {
                Some(Doubt::Guessed(excerpt(table.header().cell(at)), table.layout.roles[at]?))
            };
            self.doubts.extend(
                guessed
                    .filter_map(guess)
                    .filter(|it| !self.doubts.contains(it))
                    .collect::<Vec<_>>(),
            );
        }
        let read = |order| {
            let mut calendar = Calendar { order, year: dates.year, seen: Vec::new() };
            let entries = readable
                .iter()
                .flat_map(|&(table, kind)| rows::entries(table, kind, &mut calendar));
            (entries.collect::<Vec<_>>(), calendar.seen)
        };
        let first_try = dates.order.unwrap_or(DateOrder::DayFirst);
        let (entries, seen) = read(first_try);
        let proven = |order| seen.iter().any(|(date, _)| date.order() == Some(order));
        let order = match (proven(DateOrder::DayFirst), proven(DateOrder::MonthFirst)) {
            (true, false) => DateOrder::DayFirst,
            (false, true) => DateOrder::MonthFirst,
            _ => {
                let open = seen.iter().find(|(date, _)| date.is_ambiguous()).map(|it| it.1.clone());
                self.doubts
                    .extend(open.clone().filter(|_| dates.order.is_none()).map(Doubt::DateOrder));
                self.ambiguous_date = self.ambiguous_date.take().or(open);
                first_try
            }
        };
        let yearless = seen.iter().find(|(date, _)| !date.has_year()).map(|it| it.1.clone());
        self.yearless_date = self.yearless_date.take().or(yearless);
        if order == first_try { entries } else { read(order).0 }
    }

    /// A sheet of decks, or of standings, adds to the evening that has the matches.
    fn join_decks(&mut self, all: Vec<Evening<'a>>) {
        let is_of = |kind| {
            move |it: &Evening| {
                it.entries.first().is_none_or(|first| first.table.layout.kind() == Ok(kind))
            }
        };
        let (mut evenings, rest): (Vec<_>, Vec<_>) =
            all.into_iter().partition(is_of(Kind::Matches));
        let (records, decks): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_of(Kind::Records));
        let mut index = BTreeMap::<String, Vec<usize>>::new();
        (0..evenings.len()).for_each(|at| note(&mut index, &evenings[at], at));
        for side in records.into_iter().chain(decks) {
            let keys: BTreeSet<String> =
                side.players().iter().map(|name| name_key(unguarded(name))).collect();
            let is_alike = |other: &Evening| {
                let labels = [side.label(), other.label()];
                (side.day.is_none() || other.day.is_none() || side.day == other.day)
                    && (labels.contains(&"")
                        || labels[0] == labels[1]
                        || side.day.is_some() && side.day == other.day)
                    && !std::ptr::eq(side.entries[0].table, other.entries[0].table)
            };
            let shared = |other: &Evening| {
                other
                    .players()
                    .iter()
                    .filter(|name| keys.contains(&name_key(unguarded(name))))
                    .count()
            };
            let mut candidates: Vec<usize> =
                marks(&side).iter().filter_map(|mark| index.get(mark)).flatten().copied().collect();
            let is_unmarked = marks(&side).is_empty();
            candidates.extend((is_unmarked && evenings.len() == 1).then_some(0));
            candidates.sort();
            candidates.dedup();
            candidates.retain(|&at| {
                is_alike(&evenings[at])
                    && 2 * shared(&evenings[at]) >= keys.len().min(evenings[at].players().len())
            });
            if candidates.iter().any(|&at| evenings[at].label() == side.label()) {
                candidates.retain(|&at| evenings[at].label() == side.label());
            }
            // Standings without a date, in a workbook of several evenings, are their sum.
            let is_a_sum = is_unmarked
                && evenings.iter().any(|it| {
                    it.has_matches()
                        && it.entries[0].table.file_name == side.entries[0].table.file_name
                });
            let is_of_decks = is_of(Kind::Decks)(&side);
            if candidates.is_empty() && !is_of_decks && !is_a_sum {
                note(&mut index, &side, evenings.len());
                evenings.push(side);
                continue;
            }
            let mut placed = BTreeSet::new();
            for &at in &candidates {
                evenings[at].take_decks(&side.entries);
                evenings[at].day = evenings[at].day.or(side.day);
                placed.extend(evenings[at].players().iter().map(|name| name_key(name)));
            }
            let is_lost = |entry: &&Entry| {
                matches!(entry.content, Content::Unusable(_))
                    || !placed.contains(&name_key(&entry.player))
            };
            let lost = side.entries.iter().filter(is_lost).filter(|_| is_of_decks);
            self.doubts
                .extend(lost.map(|entry| Doubt::LostDeck(entry.row.line, excerpt(&entry.player))));
            if candidates.is_empty() && !is_of_decks {
                self.doubts.push(Doubt::Sum(excerpt(side.entries[0].table.name())));
            }
        }
        self.evenings = evenings;
    }
}

/// Its day and its name, by either of which another sheet may speak of it.
fn marks(evening: &Evening) -> Vec<String> {
    let label = Some(evening.label().to_owned()).filter(|label| !label.is_empty());
    evening.day.map(|day| day.to_string()).into_iter().chain(label).collect()
}

fn note(index: &mut BTreeMap<String, Vec<usize>>, evening: &Evening, position: usize) {
    for mark in
        evening.day.map(|day| day.to_string()).into_iter().chain([evening.label().to_owned()])
    {
        index.entry(mark).or_default().push(position);
    }
}
