//! A club's history. All of it is computed from the summaries of finished events.

mod habits;
mod prizes;
mod rating;
mod scoring;
mod season;
mod series;
mod trophies;
mod what_wins;

use std::collections::BTreeMap;

pub use habits::{known_cubes, suggested_archetypes};
pub use scoring::Scoring;
pub use season::{Earned, Ranking, Season, SeasonRow};
pub use series::{AllSeries, Series};
pub use what_wins::{Showing, WhatWins};

use crate::{Encounter, Id, Name, Phase, Record, Roster, Side, Summary, search_key};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Club {
    /// The oldest first, with each placing under the person's id and name of today.
    events: Vec<Summary>,
    members: Vec<Member>,
    positions: BTreeMap<Id, usize>,
}

/// Somebody who has played a finished event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub person: Id,
    pub name: Name,
    /// Byes and cuts included.
    pub record: Record,
    /// Events won.
    pub titles: u32,
    /// Elo: everyone starts at 1500, and each match moves up to 32 points from one player to the
    /// other, the more the less its result was expected. Byes and double losses move none.
    pub rating: i32,
    /// The oldest first.
    pub appearances: Vec<Appearance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// A position in [`Club::events`].
    pub event: usize,
    /// A position in that event's placings.
    pub placing: usize,
    /// Shared by players whom only the lot separated.
    pub rank: usize,
    pub won: bool,
    pub trophies: u32,
    pub record: Record,
    /// After the event.
    pub rating: i32,
}

impl Club {
    pub const FIRST_RATING: i32 = 1500;

    /// Running events and the example are left out. Whom the roster does not know keeps the name
    /// from their latest event.
    pub fn new(mut summaries: Vec<Summary>, roster: &Roster) -> Self {
        summaries.retain(|event| event.phase == Phase::Finished && !event.is_example());
        summaries.sort_by_key(|event| (event.day, event.created_at, event.id));
        let mut club = Self::default();
        for mut event in summaries {
            for placing in &mut event.placings {
                if let Some(person) = roster.find(placing.person) {
                    placing.person = person.id;
                    if placing.name != person.name {
                        placing.name = person.name.clone();
                    }
                }
            }
            // Two entries of one event may have been merged into one person since.
            let person = |position: usize| event.placings.get(position).map(|p| p.person);
            let is_real = |e: &Encounter| person(e.0).zip(person(e.1)).is_some_and(|(a, b)| a != b);
            if !event.encounters.iter().all(is_real) {
                let kept = (0..event.encounters.len()).filter(|&at| is_real(&event.encounters[at]));
                let marked = kept.enumerate().filter(|(_, old)| event.not_by_decks.contains(old));
                event.not_by_decks = marked.map(|(new, _)| new).collect();
                event.encounters.retain(is_real);
            }
            club.count(&event);
            club.events.push(event);
        }
        club
    }

    fn count(&mut self, event: &Summary) {
        let mut members = Vec::new();
        for placing in &event.placings {
            let position = *self.positions.entry(placing.person).or_insert(self.members.len());
            if position == self.members.len() {
                self.members.push(Member {
                    person: placing.person,
                    name: placing.name.clone(),
                    record: Record::default(),
                    titles: 0,
                    rating: Self::FIRST_RATING,
                    appearances: Vec::new(),
                });
            }
            members.push(position);
        }
        for &Encounter(first, second, outcome) in &event.encounters {
            let (first, second) = (members[first], members[second]);
            let gain =
                rating::gain(self.members[first].rating, self.members[second].rating, outcome);
            self.members[first].rating += gain;
            self.members[second].rating -= gain;
        }
        for ((at, placing), position) in event.placings.iter().enumerate().zip(members) {
            let (member, event, record) =
                (&mut self.members[position], self.events.len(), placing.record);
            if member.name != placing.name {
                member.name = placing.name.clone();
            }
            member.titles += u32::from(placing.won);
            member.record = member.record.plus(record);
            match member.appearances.last_mut().filter(|last| last.event == event) {
                Some(better) => {
                    better.trophies = better.trophies.max(placing.trophies);
                    member.titles -= u32::from(better.won && placing.won);
                    (better.record, better.won) =
                        (better.record.plus(record), better.won || placing.won);
                }
                None => member.appearances.push(Appearance {
                    event,
                    placing: at,
                    rank: placing.place,
                    trophies: placing.trophies,
                    won: placing.won,
                    record,
                    rating: member.rating,
                }),
            }
        }
    }

    /// The oldest first.
    pub fn events(&self) -> &[Summary] {
        &self.events
    }

    /// The events in which each word of the query is part of the title, the format, the series, the
    /// cube or a player's name, the newest first. Case and accents do not count.
    pub fn search(&self, query: &str) -> Vec<&Summary> {
        let query = search_key(query);
        let matches = |event: &&Summary| {
            let mut text = format!("{} {}", event.title, event.format.label());
            let labels = event.series.iter().chain(event.cube.iter().map(|cube| &cube.name));
            text.extend(labels.map(|label| format!(" {label}")));
            text.extend(event.placings.iter().map(|placing| format!(" {}", placing.name)));
            let text = search_key(&text);
            query.split_whitespace().all(|word| text.contains(word))
        };
        self.events.iter().rev().filter(|event| query.is_empty() || matches(event)).collect()
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, person: Id) -> Option<&Member> {
        self.positions.get(&person).map(|&position| &self.members[position])
    }

    /// A person's record against everyone they have met, the most frequent opponent first.
    pub fn head_to_head(&self, person: Id) -> Vec<(&Member, Record)> {
        let mut records = vec![Record::default(); self.members.len()];
        for appearance in self.member(person).iter().flat_map(|member| &member.appearances) {
            let event = &self.events[appearance.event];
            for &Encounter(a, b, outcome) in &event.encounters {
                for (own, other, side) in [(a, b, Side::First), (b, a, Side::Second)] {
                    if event.placings[own].person == person {
                        let opponent = self.positions[&event.placings[other].person];
                        records[opponent].add(outcome.seen_from(side));
                    }
                }
            }
        }
        let mut met: Vec<_> = self.members.iter().zip(records).collect();
        met.retain(|(_, record)| record.matches() > 0);
        met.sort_by_key(|(member, record)| {
            (std::cmp::Reverse((record.matches(), record.points())), member.person)
        });
        met
    }
}
