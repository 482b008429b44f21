//! The rows of one evening, and what they say about it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::entry::{Content, Entry};
use super::headings::{is_among, words};
use super::rounds::RoundLabel;
use super::table::text_of;
use super::{Column, Doubt, colours, dates, games, rounds};
use crate::files::cells::{is_blank, keyword, unguarded};
use crate::files::error::excerpt;
use crate::files::results::{Stage, fingerprint};
use crate::model::name::tidy;
use crate::{Deck, Format, Id, limits, name_key};

#[derive(Clone, Debug)]
pub struct Evening<'a> {
    pub day: Option<NaiveDate>,
    pub title: String,
    /// What may have been misread.
    pub doubts: Vec<Doubt>,
    pub(super) entries: Vec<Entry<'a>>,
    /// By the key of the player's name.
    pub(super) decks: BTreeMap<String, Deck>,
    /// The rows had no rounds, so theirs follow from their order.
    pub(super) has_derived_rounds: bool,
    /// From this Swiss round on only winners play, down to a final.
    pub(super) cut_from: Option<usize>,
    /// Who has no row in a round in which they were the odd one out.
    pub(super) sitting_out: Vec<(usize, String)>,
}

impl<'a> Evening<'a> {
    pub(super) fn new(mut entries: Vec<Entry<'a>>, title: &str) -> Self {
        let mut doubts: Vec<Doubt> = entries.iter().filter_map(|it| it.doubt.clone()).collect();
        let skipped = entries.iter().skip(1).filter_map(|entry| entry.heading);
        let skipped = skipped.filter(|row| dates::parse(&text_of(row)).is_none());
        doubts.extend(skipped.map(|row| Doubt::Skipped(row.line, excerpt(&text_of(row)))));
        games::join(&mut entries);
        let mut evening = Self {
            day: entries.first().and_then(|first| first.occasion.day),
            title: fitted(title),
            doubts,
            has_derived_rounds: rounds::complete(&mut entries),
            entries: Vec::new(),
            decks: BTreeMap::new(),
            cut_from: None,
            sitting_out: Vec::new(),
        };
        evening.take_decks(&entries);
        evening.entries = entries;
        evening.look_at_rounds();
        evening
    }

    /// Each name once, as it is first written.
    pub fn players(&self) -> Vec<&str> {
        let (mut written, mut keys) = (BTreeSet::new(), BTreeSet::new());
        let names = self.entries.iter().flat_map(Entry::names).filter(|&name| written.insert(name));
        names.filter(|name| keys.insert(name_key(unguarded(name)))).collect()
    }

    pub(super) fn has_matches(&self) -> bool {
        self.entries.iter().any(Entry::is_match)
    }

    pub(super) fn has_records(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.content, Content::Record(_)))
    }

    pub(super) fn label(&self) -> &str {
        self.entries.first().map_or("", |first| &first.occasion.label)
    }

    /// The first cell of that role that is filled.
    pub(super) fn cell(&self, role: Column) -> Option<&'a str> {
        self.entries.iter().map(|entry| entry.cell(role)).find(|cell| !is_blank(cell))
    }

    pub(super) fn format(&self) -> Option<Format> {
        const CONSTRUCTED: &str =
            "constructed standard modern pioneer legacy vintage pauper commander";
        let words = words(self.cell(Column::Format)?);
        let formats = [
            (Format::Sealed, "sealed"),
            (Format::Draft, "draft cube"),
            (Format::Constructed, CONSTRUCTED),
        ];
        formats
            .into_iter()
            .find(|(_, names)| words.iter().any(|word| is_among(word, names)))
            .map(|it| it.0)
    }

    /// The event that the club's own CSV says it is.
    pub(super) fn exported_as(&self) -> Option<Id> {
        self.label().strip_prefix('E').filter(|id| id.len() == 16)?.parse().ok()
    }

    /// The same for the same day and results, whatever the file and the order of its rows.
    pub(super) fn fingerprint(&self) -> u64 {
        let of_entry = |entry: &Entry| {
            let figures = match entry.content {
                Content::Record(record) => record.to_string(),
                _ => entry.outcome().map(|it| it.label(Default::default())).unwrap_or_default(),
            };
            fingerprint(&(entry.keys().collect::<Vec<_>>().join("\n") + &figures))
        };
        let day = self.day.map(|day| day.to_string()).unwrap_or_default();
        let start = fingerprint(if self.entries.is_empty() { &self.title } else { &day });
        self.entries.iter().map(of_entry).fold(start, u64::wrapping_add)
    }

    pub(super) fn take_decks(&mut self, entries: &[Entry]) {
        let roles = [
            [Column::Colours, Column::Archetype],
            [Column::OpponentColours, Column::OpponentArchetype],
        ];
        for entry in entries {
            let sides = [entry.side.index(), 1 - entry.side.index()].map(|side| roles[side]);
            for (name, [colours, archetype]) in entry.names().zip(sides) {
                let (colours, archetype) =
                    (entry.table.layout.cells(entry.row, colours), entry.cell(archetype));
                if is_blank(&colours) && is_blank(archetype) {
                    continue;
                }
                let key = name_key(unguarded(name));
                if !self.decks.contains_key(&key) {
                    let (deck, is_understood) = colours::deck(&colours, archetype);
                    self.doubts.extend(
                        (!is_understood).then(|| Doubt::Colours(entry.row.line, excerpt(&colours))),
                    );
                    self.decks.insert(key, deck);
                }
            }
        }
    }

    fn look_at_rounds(&mut self) {
        let mut rounds = BTreeMap::<usize, BTreeMap<String, &Entry>>::new();
        for entry in self.entries.iter().filter(|entry| entry.is_match()) {
            let Some(number) = entry.number() else { continue };
            rounds.entry(number).or_default().extend(entry.keys().map(|key| (key, entry)));
        }
        let has_cut = self.entries.iter().any(|entry| entry.stage == Stage::Cut);
        let is_ours = self.cell(Column::Stage).is_some();
        let rounds: Vec<_> = rounds.into_values().collect();
        self.cut_from = unmarked_cut(&rounds).filter(|_| !has_cut && !is_ours);
        self.doubts.extend(self.cut_from.map(Doubt::UnmarkedCut));
        let swiss = &rounds[..self.cut_from.map_or(rounds.len(), |round| round - 1)];
        let players: BTreeMap<String, &str> =
            self.players().into_iter().map(|name| (name_key(name), name)).collect();
        if self.has_derived_rounds {
            let is_long = swiss.len() > players.len().max(6);
            self.doubts.extend(is_long.then_some(Doubt::ManyRounds(swiss.len())));
            return;
        }
        let mut sitting_out = Vec::new();
        for (round, number) in swiss.iter().zip(1..) {
            let absent: Vec<_> =
                players.iter().filter(|(key, _)| !round.contains_key(*key)).take(2).collect();
            let has_bye = round.values().any(|entry| entry.opponent.is_none());
            if let ([(_, name)], false) = (&absent[..], has_bye) {
                sitting_out.push((number, (**name).to_owned()));
            }
        }
        // Somebody who comes late or leaves is absent too, but stays the same one.
        let names: BTreeSet<&String> = sitting_out.iter().map(|it| &it.1).collect();
        if names.len() > 1 && names.len() == sitting_out.len() && !is_ours {
            self.doubts.push(Doubt::SittingOut(sitting_out.iter().map(|it| tidy(&it.1)).collect()));
            self.sitting_out = sitting_out;
        }
    }
}

fn unmarked_cut(rounds: &[BTreeMap<String, &Entry>]) -> Option<usize> {
    let has_won = |key: &String, round: &BTreeMap<String, &Entry>| {
        let winner = round.get(key).and_then(|it| it.keys().nth(it.outcome()?.winner()?.index()));
        winner.as_ref() == Some(key)
    };
    let is_final = |last: &&BTreeMap<String, &Entry>| {
        last.len() == 2 && last.values().all(|it| it.opponent.is_some())
    };
    let mut first = rounds.last().filter(is_final).map(|_| rounds.len() - 1)?;
    while first > 1
        && rounds[first - 1].len() == 2 * rounds[first].len()
        && rounds[first - 2].len() > rounds[first - 1].len()
        && rounds[first].keys().all(|key| has_won(key, &rounds[first - 1]))
    {
        first -= 1;
    }
    (first > 1 && rounds[first - 1].len() > rounds[first].len() + 1).then_some(first + 1)
}

/// The evening's own name, or else that of its sheet with its number.
pub(super) fn title(entries: &[Entry], of_table: &str) -> String {
    let Some(first) = entries.first() else { return of_table.to_owned() };
    let is_a_name = |text: &&str| {
        let is_a_date = dates::parse(text).is_some()
            && words(text).iter().all(|word| word.len() < 4 || word.parse::<u32>().is_ok());
        let is_default = is_among(
            keyword(text).trim_end_matches(char::is_numeric),
            "sheet tabelle results ergebnisse matches",
        );
        text.contains(char::is_alphabetic)
            && !is_a_date
            && !is_default
            && RoundLabel::heading(text).is_none()
    };
    let (label, heading) = (&*first.occasion.label, first.heading.map(text_of).unwrap_or_default());
    match [first.cell(Column::Title), label, &heading].into_iter().find(is_a_name) {
        Some(own) => own.to_owned(),
        None => {
            let sheet = Some(&*first.table.sheet.name)
                .filter(is_a_name)
                .filter(|_| first.table.above().is_empty());
            let number = Some(label).filter(|label| dates::parse(label).is_none());
            format!("{} {}", sheet.unwrap_or(of_table), number.unwrap_or_default())
        }
    }
}

/// As much as a title or a deck's name can hold.
pub(super) fn fitted(text: &str) -> String {
    tidy(&text.chars().take(limits::NAME_CHARACTERS).collect::<String>())
}
