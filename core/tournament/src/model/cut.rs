//! What the journal says about a cut, and the bracket that follows from it.

use std::collections::{BTreeMap, BTreeSet};

use super::entrants::Entrants;
use super::round::Timing;
use super::{Fit, fits};
use crate::{
    Bracket, BracketMatch, Match, MatchId, Outcome, PlayerId, Reason, Refusal, RoundId, Slot,
    limits,
};

/// Of eight drawn seats, 1–5, 3–7, 2–6 and 4–8 meet.
pub(crate) const SEAT_ORDER: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    /// Best first.
    pub seeds: Vec<PlayerId>,
    /// The first round from top to bottom; an empty place is a bye for its neighbour.
    pub places: Vec<Option<PlayerId>>,
    pub by_seats: bool,
    pub with_third_place: bool,
    /// One for each round that has begun.
    pub timings: Vec<Timing>,
    pub results: BTreeMap<MatchId, Outcome>,
    pub extra_minutes: BTreeMap<MatchId, u32>,
    /// Who plays no more, from which round on, in the order in which they left.
    pub withdrawn: Vec<(PlayerId, usize)>,
}

impl Cut {
    pub(crate) fn new(
        seeds: &[PlayerId],
        places: &[Option<PlayerId>],
        by_seats: bool,
        timing: Timing,
        entrants: &Entrants,
    ) -> Result<Self, Refusal> {
        let seeded: BTreeSet<&PlayerId> = seeds.iter().collect();
        fits(seeds.len() >= 2 && places.len().is_power_of_two())?;
        fits(places.len() <= 2 * limits::PLAYERS && (!by_seats || places.len() == 8))?;
        fits(seeded == places.iter().flatten().collect() && seeded.len() == seeds.len())?;
        fits(places.iter().flatten().count() == seeds.len())?;
        fits(seeds.iter().all(|&seed| entrants.known(seed).is_ok()))?;
        Ok(Self {
            seeds: seeds.to_vec(),
            places: places.to_vec(),
            by_seats,
            with_third_place: false,
            timings: vec![timing],
            results: BTreeMap::new(),
            extra_minutes: BTreeMap::new(),
            withdrawn: Vec::new(),
        })
    }

    pub(crate) fn begin_round(&mut self, timing: Timing) -> Fit {
        fits(self.timings.len() < self.round_count())?;
        self.timings.push(timing);
        Ok(())
    }

    pub(crate) fn withdraw(&mut self, player: PlayerId, from_round: usize, at: i64) {
        self.withdrawn.retain(|left| left.0 != player);
        self.withdrawn.push((player, from_round));
        // The drop may have closed the round's only table.
        if !self.has_result(from_round)
            && let Some(round) = self.timings.get_mut(from_round.wrapping_sub(1))
        {
            round.last_result_at = at;
        }
    }

    /// Whether the match is in the tree is checked once, after loading: see `Event::replay`.
    pub(crate) fn report(
        &mut self,
        round: usize,
        id: MatchId,
        outcome: Option<Outcome>,
        at: i64,
    ) -> Fit {
        let before = match outcome {
            Some(outcome) if outcome.winner().is_none() => return Err(Refusal::NeedsWinner),
            Some(outcome) => self.results.insert(id, outcome),
            None => self.results.remove(&id),
        };
        let timing = self.timings.get_mut(round.wrapping_sub(1)).ok_or(Refusal::RoundNotBegun)?;
        if before.is_none() {
            timing.last_result_at = at;
        }
        Ok(())
    }

    /// Results of matches that the tree does not hold.
    pub(crate) fn results_off_the_tree(&self, entrants: &Entrants) -> Vec<MatchId> {
        let mut results = self.results.clone();
        for table in self.bracket(entrants).all_matches() {
            results.remove(&table.id);
        }
        results.into_keys().collect()
    }

    pub(crate) fn round_count(&self) -> usize {
        self.places.len().ilog2() as usize
    }

    pub(crate) fn has_result(&self, round: usize) -> bool {
        self.results.keys().any(|id| id.round == RoundId::Cut(round))
    }

    /// Removes the latest round. Whoever left during it will not play it again.
    pub(crate) fn take_back_round(&mut self) {
        let round = self.timings.len();
        self.timings.pop();
        self.results.retain(|id, _| id.round != RoundId::Cut(round));
        self.extra_minutes.retain(|id, _| id.round != RoundId::Cut(round));
        self.withdrawn.iter_mut().for_each(|(_, from)| *from = round.min(*from));
    }

    pub(crate) fn bracket(&self, entrants: &Entrants) -> Bracket {
        let mut slots: Vec<Slot> =
            self.places.iter().map(|place| place.map_or(Slot::Empty, Slot::Player)).collect();
        let (mut rounds, mut depths) = (Vec::new(), BTreeMap::new());
        loop {
            let number = rounds.len() + 1;
            depths.extend(slots.iter().filter_map(|slot| Some((slot.player()?, number))));
            if slots.len() < 2 {
                break;
            }
            self.vacate(&mut slots, number);
            // Who drops never wins by default.
            if let [Slot::Player(last), Slot::Empty] | [Slot::Empty, Slot::Player(last)] = slots[..]
                && entrants[last].dropped
            {
                slots.fill(Slot::Empty);
            }
            let round = self.round(&slots, number, entrants);
            slots = round.iter().map(BracketMatch::advancing).collect();
            rounds.push(round);
        }
        // The seat order is its own inverse, so it also leads from the places back to the seats.
        let seats = SEAT_ORDER.iter().filter(|_| self.by_seats);
        Bracket {
            third_place: self.third_place(&rounds, entrants),
            rounds,
            begun: self.timings.len(),
            seeds: self.seeds.clone(),
            seats: seats.filter_map(|&place| *self.places.get(place)?).collect(),
            champion: slots[0].player(),
            depths,
        }
    }

    fn round(&self, slots: &[Slot], number: usize, entrants: &Entrants) -> Vec<BracketMatch> {
        let both = |pair: &[Slot]| Some([pair[0].player()?, pair[1].player()?]);
        let pairs: Vec<[PlayerId; 2]> = slots.chunks(2).filter_map(both).collect();
        let mut numbers = entrants.number_tables(&pairs, &[]).into_iter();
        let mut table = |players| self.table(number, players, numbers.next().unwrap_or(0));
        let node = |pair: &[Slot]| BracketMatch {
            slots: [pair[0], pair[1]],
            table: both(pair).map(&mut table),
        };
        slots.chunks(2).map(node).collect()
    }

    fn table(&self, round: usize, players: [PlayerId; 2], number: u32) -> Match {
        let id = MatchId { round: RoundId::Cut(round), players };
        Match {
            outcome: self.results.get(&id).copied(),
            extra_minutes: self.extra_minutes.get(&id).copied().unwrap_or(0),
            ..Match::open(id, number, Reason::Bracket)
        }
    }

    fn third_place(&self, rounds: &[Vec<BracketMatch>], entrants: &Entrants) -> Option<Match> {
        let ([.., semifinals, last], true) = (rounds, self.with_third_place) else { return None };
        let loser = |node: &BracketMatch| node.table?.id.opponent_of(node.table?.winner()?);
        let players = [loser(&semifinals[0])?, loser(&semifinals[1])?];
        let taken: Vec<u32> = last.iter().filter_map(|node| Some(node.table?.table)).collect();
        let table = self.table(rounds.len(), players, entrants.free_table(players, &taken));
        let has_left =
            |&(player, from): &(PlayerId, usize)| players.contains(&player) && from <= rounds.len();
        (table.outcome.is_some() || !self.withdrawn.iter().any(has_left)).then_some(table)
    }

    /// MTR 2.10: nobody is promoted for a player who drops. The highest-ranked remaining player
    /// gets the bye, and their opponent takes the vacated place.
    fn vacate(&self, slots: &mut [Slot], round: usize) {
        let leavers = || self.withdrawn.iter().filter(|left| left.1 <= round).map(|left| left.0);
        let gone = BTreeSet::from_iter(leavers());
        if gone.is_empty() {
            return;
        }
        let mut places = BTreeMap::from_iter(
            slots.iter().zip(0..).filter_map(|(slot, at)| Some((slot.player()?, at))),
        );
        let mut by_rank = self.seeds.iter().filter(|seed| !gone.contains(seed));
        for leaver in leavers() {
            let Some(mut vacancy) = places.remove(&leaver) else { continue };
            let opposite =
                |seed| Some(places.get(seed)? ^ 1).filter(|&at| slots[at] != Slot::Empty);
            if slots[vacancy ^ 1] != Slot::Empty
                && let Some(opponent) = by_rank.find_map(opposite)
            {
                if opponent != vacancy {
                    places.extend(slots[opponent].player().map(|player| (player, vacancy)));
                }
                slots[vacancy] = slots[opponent];
                vacancy = opponent;
            }
            slots[vacancy] = Slot::Empty;
        }
    }
}
