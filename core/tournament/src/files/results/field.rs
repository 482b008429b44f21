//! The players that a results CSV names.

use std::collections::BTreeMap;

use super::fingerprint;
use crate::chance::Chance;
use crate::files::cells::unguarded;
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::model::name::{fold, tidy};
use crate::words::isolated;
use crate::{Id, Name, PlayerId, Refusal, limits};

/// Players are numbered in order of appearance until [`Field::register`].
#[derive(Default)]
pub(crate) struct Field {
    by_key: BTreeMap<String, usize>,
    /// The first spelling and its line.
    spellings: Vec<(String, usize)>,
}

impl Field {
    pub(crate) fn len(&self) -> usize {
        self.spellings.len()
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.by_key.contains_key(key)
    }

    /// For a sentence.
    pub(crate) fn name(&self, player: PlayerId) -> String {
        isolated(&self.spellings[player.index()].0)
    }

    pub(crate) fn enter(&mut self, cell: &str, line: usize) -> Result<PlayerId, LineProblem> {
        let written = tidy(unguarded(cell));
        let key = fold(&written);
        if let Some(&known) = self.by_key.get(&key) {
            return Ok(PlayerId::at(known));
        }
        Name::parse(numbered(&written).0).map_err(LineProblem::Name)?;
        if self.len() == limits::PLAYERS {
            return Err(LineProblem::Refused(Refusal::TooManyPlayers { limit: limits::PLAYERS }));
        }
        self.by_key.insert(key, self.len());
        self.spellings.push((written, line));
        Ok(PlayerId::at(self.len() - 1))
    }

    /// The registrations, and each player's number in the event. Order and lots follow from the
    /// names alone, so neither the order of the rows nor the seed changes a table.
    pub(super) fn register(
        &self,
        person: &dyn Fn(&str) -> Id,
    ) -> Result<(Vec<Fact>, Vec<PlayerId>), ReadError> {
        let mut keys: Vec<&String> = self.by_key.keys().collect();
        keys.sort_by_key(|key| numbered(key));
        let (mut facts, mut ids) = (Vec::new(), vec![PlayerId::at(0); self.len()]);
        for group in keys.chunk_by(|a, b| numbered(a).0 == numbered(b).0) {
            // The event numbers namesakes by itself, and in the same way.
            let are_namesakes =
                group.len() > 1 && group.iter().zip(1..).all(|(key, n)| numbered(key).1 == n);
            for &key in group {
                let index = self.by_key[key];
                let (written, line) = &self.spellings[index];
                let name = Name::parse(if are_namesakes { numbered(written).0 } else { written });
                let name = Box::new(name.map_err(|error| LineProblem::Name(error).at(*line))?);
                let person = person(key);
                let player = PlayerId::at(facts.len());
                ids[index] = player;
                facts.push(Fact::Registered { player, person, name, lot: lot(key) });
            }
        }
        Ok((facts, ids))
    }
}

fn lot(key: &str) -> u32 {
    let mut chance = Chance::new(fingerprint(key));
    // The first number is the person's id in the command, whose seed is 0.
    chance.number();
    chance.number() as u32
}

/// Splits "Anna (2)". A name without a number has 0.
pub(crate) fn numbered(name: &str) -> (&str, u32) {
    let split = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    let split = split.filter(|(_, number)| !number.starts_with(['0', '+']));
    split.and_then(|(base, number)| Some((base, number.parse().ok()?))).unwrap_or((name, 0))
}
