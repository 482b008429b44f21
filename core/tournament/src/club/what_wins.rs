//! How colours, colour pairs and archetypes have fared.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use chrono::NaiveDate;

use super::Club;
use crate::{Colours, Deck, Encounter, Record, Side, name_key};

/// Each list has the best win rate first, and those with too few matches last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WhatWins {
    pub colours: Vec<Showing>,
    /// Decks with exactly two main colours.
    pub pairs: Vec<Showing>,
    pub archetypes: Vec<Showing>,
}

/// The matches of some decks against all others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Showing {
    /// None for an archetype.
    pub colours: Colours,
    pub archetype: String,
    pub record: Record,
}

impl Showing {
    /// Below this, even a win rate of 70 % may well be chance.
    pub const ENOUGH_MATCHES: u32 = 20;

    pub fn has_too_few(&self) -> bool {
        self.record.matches() < Self::ENOUGH_MATCHES
    }

    /// Where the true win rate lies, from 0 to 1: Wilson's interval at 95 %.
    pub fn band(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (rate, matches) = (self.record.win_rate(), f64::from(self.record.matches().max(1)));
        let pull = Z * Z / matches;
        let reach = Z * (rate * (1.0 - rate) / matches + pull / (4.0 * matches)).sqrt();
        let middle = rate + pull / 2.0;
        ((middle - reach) / (1.0 + pull), (middle + reach) / (1.0 + pull))
    }
}

/// Every colour, pair and archetype that has come up.
#[derive(Default)]
struct Groups {
    all: Vec<Showing>,
    positions: BTreeMap<(Colours, String), usize>,
}

impl Groups {
    fn of(&mut self, deck: &Deck) -> Vec<usize> {
        let pair = Some(deck.colours).filter(|colours| colours.count() == 2);
        let colours = deck.colours.iter().map(Colours::only).chain(pair);
        let mut groups: Vec<usize> = colours.map(|colours| self.position(colours, "")).collect();
        if !deck.archetype.is_empty() {
            groups.push(self.position(Colours::default(), &deck.archetype));
        }
        groups
    }

    fn position(&mut self, colours: Colours, archetype: &str) -> usize {
        *self.positions.entry((colours, name_key(archetype))).or_insert_with(|| {
            self.all.push(Showing { colours, archetype: archetype.into(), ..Showing::default() });
            self.all.len() - 1
        })
    }
}

impl Club {
    /// Splashes do not count, and neither does a match between two decks of one group. An archetype
    /// is spelled as it was last.
    pub fn what_wins(&self, days: impl RangeBounds<NaiveDate>) -> WhatWins {
        let mut groups = Groups::default();
        for event in self.events.iter().rev().filter(|event| event.is_within(&days)) {
            let decks = event.placings.iter().map(|placing| placing.deck.as_ref());
            let of: Vec<Vec<usize>> =
                decks.map(|deck| deck.map(|deck| groups.of(deck)).unwrap_or_default()).collect();
            for (position, &Encounter(a, b, outcome)) in event.encounters.iter().enumerate() {
                if event.not_by_decks.binary_search(&position).is_ok() {
                    continue;
                }
                for (own, other, side) in [(a, b, Side::First), (b, a, Side::Second)] {
                    for &group in of[own].iter().filter(|group| !of[other].contains(group)) {
                        groups.all[group].record.add(outcome.seen_from(side));
                    }
                }
            }
        }
        groups.all.retain(|group| group.record.matches() > 0);
        groups.all.sort_by_key(|group| {
            let merit = (group.record.win_rate().to_bits(), group.record.matches());
            (group.has_too_few(), std::cmp::Reverse(merit), group.colours)
        });
        let mut all = WhatWins::default();
        for group in groups.all {
            [&mut all.archetypes, &mut all.colours, &mut all.pairs][group.colours.count()]
                .push(group);
        }
        all
    }
}
