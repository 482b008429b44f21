//! What lists and statistics need of an event. It can always be rebuilt from the journal.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::journal::fact::Fact;
use crate::standings::tally::bracket_records;
use crate::{Clock, Cube, Deck, Event, Format, Id, MatchId, Mode, Name, Outcome, Phase, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: Id,
    pub origin: Id,
    pub title: String,
    pub created_at: i64,
    /// See [`Event::day`].
    pub day: Option<NaiveDate>,
    pub series: Option<String>,
    pub cube: Option<Cube>,
    pub mode: Mode,
    pub format: Format,
    pub phase: Phase,
    pub players: usize,
    pub clock: Option<Clock>,
    /// See [`Event::pod_clocks`].
    pub pod_clocks: Vec<(Vec<usize>, Clock)>,
    /// The final order; empty until the event is finished.
    pub placings: Vec<Placing>,
    /// Every match that was played, the cut included; empty until the event is finished.
    pub encounters: Vec<Encounter>,
    /// The positions of the encounters that the noted decks did not play, in rising order.
    pub not_by_decks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub person: Id,
    pub name: Name,
    /// See [`Standing::place`](crate::Standing::place).
    pub place: usize,
    /// One of [`Event::winners`].
    pub won: bool,
    /// See [`Event::trophies`].
    pub trophies: u32,
    /// Byes and the cut included.
    pub record: Record,
    pub deck: Option<Deck>,
}

/// Two positions in [`Summary::placings`], and the result as the first saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter(pub usize, pub usize, pub Outcome);

impl Summary {
    /// There may be none, or several: see [`Event::winners`].
    pub fn winners(&self) -> impl Iterator<Item = &Placing> {
        self.placings.iter().filter(|placing| placing.won)
    }
}

impl Event {
    /// The summary as it would be if the event ended now.
    pub fn summary_so_far(&self) -> Summary {
        let ended = self.preview(&[Fact::Finished]).map(|ended| ended.summary());
        ended.unwrap_or_else(|_| self.summary())
    }

    pub fn summary(&self) -> Summary {
        let (placings, encounters, not_by_decks) =
            if self.finished_at.is_some() { final_results(self) } else { Default::default() };
        Summary {
            id: self.id(),
            origin: self.origin,
            title: self.settings.title.clone(),
            created_at: self.created_at(),
            day: self.day,
            series: self.series().map(str::to_owned),
            cube: self.cube().cloned(),
            mode: self.settings.mode,
            format: self.settings.format,
            phase: self.phase(),
            players: self.listed().into_iter().filter(|&listed| listed).count(),
            clock: self.clock(),
            pod_clocks: self.pod_clocks(),
            placings,
            encounters,
            not_by_decks,
        }
    }
}

fn final_results(event: &Event) -> (Vec<Placing>, Vec<Encounter>, Vec<usize>) {
    let players = event.entrants.len();
    // The standings of a pure knockout have the bracket's records already.
    let cut = event.bracket().filter(|_| event.settings.mode != Mode::Knockout);
    let in_cut = cut.map_or(vec![Record::default(); players], |cut| bracket_records(&cut, players));
    let mut has_won = vec![false; players];
    event.winners().into_iter().for_each(|winner| has_won[winner.index()] = true);
    let mut trophies = vec![0; players];
    event.trophies().into_iter().for_each(|winner| trophies[winner.index()] += 1);
    let (mut positions, mut placings) = (vec![0; players], Vec::new());
    for row in event.standings() {
        let (player, index) = (&event.entrants[row.player], row.player.index());
        positions[index] = placings.len();
        placings.push(Placing {
            person: player.person,
            name: player.name.clone(),
            place: row.place,
            won: has_won[index],
            trophies: trophies[index],
            record: row.record.plus(in_cut[index]),
            deck: event.deck(row.player).cloned(),
        });
    }
    let tables = event.round_ids().into_iter().flat_map(|round| event.matches(round));
    let (given_up, mut encounters, mut not_by_decks) = (given_up(event), Vec::new(), Vec::new());
    for table in tables.filter(|table| !table.forfeit) {
        let Some(outcome) = table.outcome else { continue };
        let [a, b] = table.id.players.map(|player| positions[player.index()]);
        not_by_decks.extend(given_up.contains(&table.id).then_some(encounters.len()));
        encounters.push(Encounter(a, b, outcome));
    }
    (placings, encounters, not_by_decks)
}

/// The matches whose last result came with a drop: a no-show or a concession.
fn given_up(event: &Event) -> BTreeSet<MatchId> {
    let mut matches = BTreeSet::new();
    for (_, entry) in event.journal.in_force() {
        // An imported event has all its facts in one entry.
        let is_one_command = !matches!(entry.facts.first(), Some(Fact::Created(_)));
        for fact in &entry.facts {
            let Fact::Reported { of, .. } = *fact else { continue };
            let drops = |player| entry.facts.contains(&Fact::Dropped(player));
            match is_one_command && of.players.into_iter().any(drops) {
                true => matches.insert(of),
                false => matches.remove(&of),
            };
        }
    }
    matches
}
