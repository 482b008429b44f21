//! What a player likes to play and against whom, and what a club has played before.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Appearance, Club, Member};
use crate::{Colour, Cube, Deck, Record, Summary, name_key};

/// One match makes nobody a rival.
const LEAST_MEETINGS: u32 = 2;

impl Club {
    pub fn deck(&self, played: &Appearance) -> Option<&Deck> {
        self.events[played.event].placings[played.placing].deck.as_ref()
    }

    /// The main colours of a member's decks, each with its number of decks, the most played first.
    pub fn favourite_colours(&self, member: &Member) -> Vec<(Colour, usize)> {
        let decks = || member.appearances.iter().filter_map(|played| self.deck(played));
        let count = |colour| (colour, decks().filter(|deck| deck.colours.has(colour)).count());
        let mut colours = Colour::ALL.map(count).to_vec();
        colours.retain(|colour| colour.1 > 0);
        colours.sort_by_key(|colour| Reverse(colour.1));
        colours
    }

    /// Whom a member leads by the most matches, and whom they trail by the most.
    pub fn best_and_worst_opponent(&self, member: &Member) -> [Option<(&Member, Record)>; 2] {
        let met = self.head_to_head(member.person);
        [1, -1].map(|sign| {
            let lead = |record: Record| sign * (i64::from(record.wins) - i64::from(record.losses));
            let rivals = met.iter().filter(|it| it.1.matches() >= LEAST_MEETINGS && lead(it.1) > 0);
            rivals.rev().max_by_key(|it| lead(it.1)).copied()
        })
    }
}

/// Each cube once, as the first of `events` to name it has it.
pub fn known_cubes<'a>(events: impl Iterator<Item = &'a Summary>) -> Vec<Cube> {
    let mut seen = BTreeSet::new();
    let cubes = events.filter_map(|event| event.cube.as_ref());
    cubes.filter(|cube| seen.insert(name_key(&cube.name))).cloned().collect()
}

/// Each archetype once, in the order of `decks`, but first those that have had these colours.
pub fn suggested_archetypes(decks: &[&Deck], like: &Deck) -> Vec<String> {
    let alike = decks.iter().filter(|deck| deck.colours == like.colours);
    let mut seen = BTreeSet::from([String::new()]);
    let names = alike.chain(decks).map(|deck| &deck.archetype);
    names.filter(|name| seen.insert(name_key(name))).cloned().collect()
}

impl Summary {
    pub fn has_cube(&self, name: &str) -> bool {
        self.cube.as_ref().is_some_and(|cube| name_key(&cube.name) == name_key(name))
    }
}
