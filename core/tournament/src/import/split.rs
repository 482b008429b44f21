//! Which rows are one evening.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Content, Entry};
use super::rounds::RoundLabel;
use super::{Column, Doubt};
use crate::files::LineProblem;
use crate::files::results::Stage;

type Group<'a> = Vec<Entry<'a>>;

/// In the order in which they begin.
pub(super) fn evenings(mut entries: Vec<Entry>) -> Vec<Group> {
    spread_bad_dates(&mut entries);
    let mut evenings: Vec<Group> = Vec::new();
    for group in grouped(entries, |entry| (source(entry), entry.occasion.clone())) {
        match evenings.last_mut().filter(|last| goes_on(last, &group)) {
            Some(last) => last.extend(group),
            None => evenings.push(group),
        }
    }
    evenings.into_iter().flat_map(by_draft).flat_map(by_new_start).collect()
}

fn grouped<'a, K: Ord>(entries: Vec<Entry<'a>>, key: impl Fn(&Entry<'a>) -> K) -> Vec<Group<'a>> {
    let (mut groups, mut positions) = (Vec::<Group>::new(), BTreeMap::new());
    for entry in entries {
        let position = *positions.entry(key(&entry)).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(entry);
    }
    groups
}

/// Sheets and files that are named after rounds belong together.
fn source(entry: &Entry) -> Option<usize> {
    let is_a_round = entry.round.is_some() && RoundLabel::heading(entry.table.name()).is_some();
    (!is_a_round).then(|| std::ptr::from_ref(entry.table).addr())
}

/// A row with an unreadable date is counted to the evening above it, and may be of the one below.
fn spread_bad_dates(entries: &mut Vec<Entry>) {
    let is_bad = |entry: &Entry| {
        matches!(entry.content, Content::Unusable(LineProblem::BadCell(Column::Date, _)))
    };
    let mut copies = Vec::new();
    for pair in
        entries.windows(2).filter(|pair| is_bad(&pair[0]) && pair[0].occasion != pair[1].occasion)
    {
        copies.push(Entry {
            occasion: pair[1].occasion.clone(),
            table: pair[1].table,
            ..pair[0].clone()
        });
    }
    entries.extend(copies);
}

/// An evening goes on after midnight, and a league from week to week.
fn goes_on(earlier: &Group, later: &Group) -> bool {
    let (a, b) = (&earlier[earlier.len() - 1], &later[0]);
    let rounds = |group: &Group| group.iter().filter_map(Entry::number).collect::<BTreeSet<_>>();
    let is_alike = source(a) == source(b)
        && a.occasion.label == b.occasion.label
        && a.occasion.cube == b.occasion.cube;
    let next = rounds(later);
    let is_later = match next.first() {
        Some(&first) => first > 1 && rounds(earlier).last().is_some_and(|&last| first >= last),
        None => later.iter().all(|entry| matches!(entry.round, Some(RoundLabel::Cut(_)))),
    };
    let is_near = a
        .occasion
        .day
        .zip(b.occasion.day)
        .is_some_and(|(a, b)| (0..=1).contains(&(b - a).num_days()));
    is_alike && is_later && (is_near || next.len() == 1 || !a.occasion.label.is_empty())
}

/// Our own files number the drafts of one event, whose rounds count on. Clubs number evenings.
fn by_draft(group: Group) -> Vec<Group> {
    let drafts = |is_wanted: fn(&Entry) -> bool| {
        let drafts =
            group.iter().filter(|entry| is_wanted(entry)).map(|entry| entry.cell(Column::Draft));
        drafts.filter(|draft| !draft.is_empty()).collect::<BTreeSet<_>>().len()
    };
    let have_own_start = drafts(|entry| entry.number() == Some(1)) > 1
        || drafts(|entry| entry.round.is_none() && !matches!(entry.content, Content::Player)) > 1;
    if !have_own_start {
        return vec![group];
    }
    let mut draft = "";
    let labelled = group.into_iter().map(|mut entry| {
        draft = Some(entry.cell(Column::Draft)).filter(|cell| !cell.is_empty()).unwrap_or(draft);
        entry.occasion.label = format!("{} {draft}", entry.occasion.label).trim().to_owned();
        entry
    });
    grouped(labelled.collect(), |entry| entry.occasion.label.clone())
}

/// Evenings that nothing names: the rounds begin again, or an empty line or a heading sets
/// two whole evenings apart.
fn by_new_start(group: Group) -> Vec<Group> {
    let widest = group.iter().skip(1).map(|entry| entry.gap).max().unwrap_or(0).max(1);
    let has_headings = group.iter().skip(1).any(|entry| entry.heading.is_some());
    let is_numbered = group.iter().any(|entry| entry.number().is_some());
    let begins = |before: &Entry, entry: &Entry| match () {
        _ if is_numbered => {
            entry.number() == Some(1)
                && (before.round > Some(RoundLabel::Number(1)) || entry.heading.is_some())
        }
        _ if has_headings => entry.heading.is_some(),
        _ => entry.gap == widest,
    };
    let parts: Vec<&[Entry]> = group.chunk_by(|before, entry| !begins(before, entry)).collect();
    let is_whole = |part: &&[Entry]| match part[0].content {
        _ if is_numbered => part.iter().filter(|entry| entry.number() == Some(1)).nth(1).is_some(),
        // More than one round. A match may have a row for each side or game.
        Content::Match(_) => {
            BTreeSet::from_iter(part.iter().map(Entry::pair)).len()
                > players(part).len().div_ceil(2)
        }
        _ => part.len() > 1,
    };
    let are_apart = |pair: &[&[Entry]]| {
        let is_named = pair[1][0].heading.is_some()
            && (pair[0][0].heading.is_some() || !pair[0][0].table.above().is_empty())
            && (!is_numbered || pair[0].iter().any(|entry| entry.number() > Some(1)));
        let tables: BTreeSet<_> = pair[0].iter().map(|entry| (entry.round, entry.pair())).collect();
        let again = pair[1].iter().filter(|entry| tables.contains(&(entry.round, entry.pair())));
        let is_mirror = is_numbered && 4 * again.count() >= 3 * pair[1].len();
        !is_mirror && (is_named || !players(pair[0]).is_disjoint(&players(pair[1])))
    };
    if parts.len() < 2
        || is_one_round_robin(&group)
        || is_numbered && !has_headings && !meets_twice(&group)
        || !parts.iter().all(is_whole)
        || !parts.windows(2).any(are_apart)
    {
        return vec![group];
    }
    let mut evenings: Vec<Group> = parts.into_iter().map(<[Entry]>::to_vec).collect();
    for first in evenings.iter_mut().skip(1).map(|evening| &mut evening[0]) {
        if first.heading.is_none() && (first.gap == 0 || !is_numbered) {
            first.doubt = Some(Doubt::NewEvening(first.row.line));
        }
    }
    evenings
}

/// An empty line does not part a round robin in which no row comes twice.
fn is_one_round_robin(entries: &[Entry]) -> bool {
    let mut rows = BTreeSet::new();
    let is_new = |entry: &Entry| rows.insert(entry.keys().collect::<Vec<_>>());
    entries.iter().all(|entry| entry.stage == Stage::RoundRobin) && entries.iter().all(is_new)
}

/// Whether somebody has two tables in one round. Otherwise the rows may just be out of order.
fn meets_twice(entries: &[Entry]) -> bool {
    let mut tables = BTreeMap::new();
    entries.iter().filter(|entry| entry.number().is_some()).any(|entry| {
        let mut known =
            |key| *tables.entry((entry.number(), key)).or_insert(entry.pair()) != entry.pair();
        entry.keys().any(&mut known)
    })
}

fn players(entries: &[Entry]) -> BTreeSet<String> {
    entries.iter().flat_map(Entry::keys).collect()
}
