//! Recognizing an evening by its content, so that it cannot arrive twice.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::Held;
use super::people::People;
use crate::{Encounter, Id, Side, Summary, search_key};

/// With this many matches or records, two evenings are not equal by chance.
const TELLING: usize = 6;

/// Two people and the first one's points, or one person twice and their record.
type Results = Vec<(Id, Id, [u32; 3])>;

/// An evening without what a spreadsheet may lack: rounds, byes and games.
#[derive(Clone)]
pub(super) struct Outline {
    pub origin: Id,
    pub day: Option<NaiveDate>,
    matches: Results,
    records: Results,
    first_names: BTreeSet<String>,
}

impl Outline {
    pub(super) fn of(summary: &Summary, people: &People) -> Self {
        let ids: Vec<Id> = summary.placings.iter().map(|it| people.entry_of(it.person)).collect();
        let played = |&Encounter(a, b, outcome): &Encounter| {
            let (a, b) = (*ids.get(a)?, *ids.get(b)?);
            let side = if a < b { Side::First } else { Side::Second };
            Some((a.min(b), a.max(b), [outcome.seen_from(side).points(), 0, 0]))
        };
        let records =
            summary.placings.iter().map(|it| [it.record.wins, it.record.losses, it.record.draws]);
        let mut outline = Self {
            origin: summary.origin,
            day: summary.day,
            matches: summary.encounters.iter().filter_map(played).collect(),
            records: ids.iter().zip(records).map(|(&id, record)| (id, id, record)).collect(),
            first_names: summary.placings.iter().map(|it| search_key(it.name.first())).collect(),
        };
        outline.matches.sort();
        outline.records.sort();
        outline
    }

    /// Whether it has every match of the other.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other.matches.iter().all(|played| self.matches.binary_search(played).is_ok())
    }
}

/// Where a known evening is.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Device(&'a Held),
    /// In the table with this number.
    Files(usize),
}

#[derive(Default)]
pub(super) struct Known<'a> {
    all: Vec<(Outline, Source<'a>)>,
    by_origin: BTreeMap<Id, Vec<usize>>,
    by_results: BTreeMap<Results, Vec<usize>>,
    by_day: BTreeMap<Option<NaiveDate>, Vec<usize>>,
    untouched: Vec<usize>,
    /// Each known evening stands for one evening of a table at most.
    claims: BTreeSet<(usize, usize)>,
}

impl<'a> Known<'a> {
    pub(super) fn add(&mut self, outline: Outline, source: Source<'a>) {
        let position = self.all.len();
        self.by_origin.entry(outline.origin).or_default().push(position);
        self.by_day.entry(outline.day).or_default().push(position);
        for results in [&outline.matches, &outline.records].into_iter().filter(|it| !it.is_empty())
        {
            self.by_results.entry(results.clone()).or_default().push(position);
        }
        self.untouched.extend(
            matches!(source, Source::Device(held) if held.is_untouched).then_some(position),
        );
        self.all.push((outline, source));
    }

    /// The evening with the same results on that day or, as after midnight, on the next. Where the
    /// file names no day, enough equal results will do. A deleted one counts only if none else does.
    pub(super) fn same(
        &mut self,
        evening: &Outline,
        is_dated: bool,
        table: usize,
    ) -> Option<Source<'a>> {
        let is_free = |&at: &usize| {
            !self.claims.contains(&(at, table))
                && !matches!(self.all[at].1, Source::Files(own) if own == table)
        };
        let is_same = |&at: &usize| {
            let other = &self.all[at].0;
            let are_compared = evening.matches == other.matches
                || evening.matches.is_empty()
                || other.matches.is_empty();
            let is_near =
                evening.day.zip(other.day).is_some_and(|(a, b)| (a - b).num_days().abs() <= 1);
            are_compared
                && (is_near
                    || !is_dated && evening.matches.len().max(evening.records.len()) >= TELLING)
        };
        let alike = [&evening.matches, &evening.records]
            .into_iter()
            .filter_map(|it| self.by_results.get(it));
        let copies = self.by_origin.get(&evening.origin).into_iter().flatten().copied();
        let found = copies.chain(alike.flatten().copied().filter(is_same)).filter(is_free);
        let position = found
            .min_by_key(|&at| matches!(self.all[at].1, Source::Device(held) if held.is_deleted))?;
        self.claims.insert((position, table));
        Some(self.all[position].1)
    }

    /// An event of the device on the same day with mostly the same people, and other results.
    pub(super) fn similar(
        &mut self,
        evening: &Outline,
        is_dated: bool,
    ) -> Option<(&Outline, &'a Held)> {
        let of_the_day = self.by_day.get(&evening.day).filter(|_| evening.day.is_some());
        // Without a date, only a file that has grown since it was opened is recognized.
        let undated = self.untouched.iter().copied().filter(|_| !is_dated);
        let (position, held) =
            of_the_day.into_iter().flatten().copied().chain(undated).find_map(|at| {
                let (other, Source::Device(held)) = &self.all[at] else { return None };
                let shared = || evening.first_names.intersection(&other.first_names).count();
                let has_grown =
                    || held.is_untouched && !other.matches.is_empty() && evening.includes(other);
                let is_similar = !held.is_deleted
                    && (is_dated || has_grown())
                    && self.claims.range((at, 0)..(at + 1, 0)).next().is_none()
                    && 4 * shared()
                        >= 3 * evening.first_names.len().max(other.first_names.len()).max(1);
                is_similar.then_some((at, *held))
            })?;
        self.claims.insert((position, usize::MAX));
        Some((&self.all[position].0, held))
    }
}
