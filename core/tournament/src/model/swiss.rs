//! The Swiss rounds of an event, and the changes that keep each player in one place a round.

use super::entrants::Entrants;
use super::round::{Place, Timing};
use super::{Fit, fits};
use crate::{
    Bye, ByeReason, Match, MatchId, Outcome, PlayerId, Reason, Refusal, Round, RoundId, limits,
};

/// A table as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub number: u32,
    pub players: [PlayerId; 2],
    pub reason: Reason,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swiss {
    pub(super) rounds: Vec<Round>,
    /// Matches that have begun before their round is drawn. The draw takes them into the round.
    pub(super) early: Vec<Match>,
}

impl Swiss {
    pub(crate) fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many rounds are drawn, for the pod that has come furthest.
    pub(crate) fn drawn(&self) -> usize {
        self.rounds.len()
    }

    /// Counted from 1.
    pub(crate) fn round(&self, number: usize) -> Option<&Round> {
        self.rounds.get(number.wrapping_sub(1))
    }

    pub(crate) fn current(&self) -> Option<&Round> {
        self.rounds.last()
    }

    pub(crate) fn has_placed(&self, player: PlayerId) -> bool {
        self.rounds.iter().any(|round| round.place_of(player) != Place::Absent)
    }

    /// Whether two players met before that round, in the same draft.
    pub(crate) fn met_before(&self, round: usize, [a, b]: [PlayerId; 2]) -> bool {
        let begun = &self.rounds[..round.min(self.drawn())];
        let first = begun.iter().rposition(|round| round.opens_draft).unwrap_or(0);
        let met = |round: &Round| round.match_of(a).is_some_and(|t| t.id.opponent_of(a) == Some(b));
        begun.iter().take(round.saturating_sub(1)).skip(first).any(met)
    }

    pub(crate) fn add_round(&mut self, timing: Timing, opens_draft: bool) -> Fit {
        if self.drawn() >= limits::ROUNDS {
            return Err(Refusal::RoundsOutOfRange);
        }
        self.rounds.push(Round::new(timing, opens_draft));
        Ok(())
    }

    /// Puts what was drawn into a round.
    pub(crate) fn fill(
        &mut self,
        round: usize,
        (tables, byes): (&[Table], &[Bye]),
        proven_best: bool,
        entrants: &Entrants,
    ) -> Fit {
        self.round_mut(round)?.proven_best &= proven_best;
        tables.iter().try_for_each(|&table| self.add_table(round, table, entrants))?;
        byes.iter().try_for_each(|&bye| self.add_bye(round, bye, entrants))
    }

    pub(crate) fn take_back_round(&mut self) -> Fit {
        let round = self.rounds.pop().ok_or(Refusal::Contradiction)?;
        self.keep_early(round.matches);
        Ok(())
    }

    /// For two players who have no place in that round.
    pub(crate) fn add_table(&mut self, round: usize, table: Table, entrants: &Entrants) -> Fit {
        let place = Place::Match(self.round_mut(round)?.matches.len() as u32);
        let table = self.open(round, table);
        let table = self.take_early(table.id).unwrap_or(table);
        self.claim(round, table.id.players[0], place, entrants)?;
        self.claim(round, table.id.players[1], place, entrants)?.matches.push(table);
        Ok(())
    }

    pub(super) fn open(&self, round: usize, Table { number, players, reason }: Table) -> Match {
        let id = MatchId { round: RoundId::Swiss(round), players };
        Match { rematch: self.met_before(round, players), ..Match::open(id, number, reason) }
    }

    pub(crate) fn add_bye(&mut self, round: usize, bye: Bye, entrants: &Entrants) -> Fit {
        self.claim(round, bye.player, Place::Bye, entrants)?.byes.push(bye);
        Ok(())
    }

    /// The round counts as a loss without an opponent.
    pub(crate) fn add_loss(&mut self, round: usize, player: PlayerId, entrants: &Entrants) -> Fit {
        self.claim(round, player, Place::Missed, entrants)?.missed.push(player);
        Ok(())
    }

    /// Takes back the bye or the loss that a player has in a round.
    pub(crate) fn set_free(&mut self, round: usize, player: PlayerId) -> Fit {
        let round = self.round_mut(round)?;
        if matches!(round.place_of(player), Place::Bye | Place::Missed) {
            round.byes.retain(|bye| bye.player != player);
            round.missed.retain(|&other| other != player);
            round.put(player, Place::Absent);
        }
        Ok(())
    }

    pub(crate) fn replace(&mut self, absent: PlayerId, by: PlayerId, entrants: &Entrants) -> Fit {
        let number = self.round_of_player(absent, entrants)?;
        let before = *self.round_mut(number)?.match_of(absent).ok_or(Refusal::NotInRound)?;
        fits(before.outcome.is_none())?;
        let players = before.id.players.map(|player| if player == absent { by } else { player });
        let (id, rematch) = (MatchId { players, ..before.id }, self.met_before(number, players));
        let place = self.round_mut(number)?.place_of(absent);
        self.set_free(number, by)?;
        let round = self.claim(number, by, place, entrants)?;
        *round.match_of_mut(absent).ok_or(Refusal::NotInRound)? =
            Match { id, rematch, reason: Reason::Latecomer, ..before };
        round.put(absent, Place::Absent);
        Ok(())
    }

    /// Whoever sat at that table gets the number that is freed.
    pub(crate) fn move_table(&mut self, round: usize, player: PlayerId, number: u32) -> Fit {
        let round = self.round_mut(round)?;
        let freed = round.match_of(player).ok_or(Refusal::NotInRound)?.table;
        for table in &mut round.matches {
            if table.id.side_of(player).is_some() {
                table.table = number;
            } else if table.table == number {
                table.table = freed;
            }
        }
        Ok(())
    }

    pub(crate) fn swap(&mut self, number: usize, [a, b]: [PlayerId; 2]) -> Fit {
        let round = self.round_mut(number)?;
        let places = [a, b].map(|player| round.place_of(player));
        fits(places.iter().all(|place| matches!(place, Place::Match(_) | Place::Bye)))?;
        fits(places[0] != places[1])?;
        round.put(a, places[1]);
        round.put(b, places[0]);
        let exchanged = |player| [(a, b), (b, a)].into_iter().find(|swap| swap.0 == player);
        for bye in &mut round.byes {
            if let Some((_, player)) = exchanged(bye.player) {
                *bye = Bye { player, reason: ByeReason::ByHand };
            }
        }
        for place in places {
            let Place::Match(index) = place else { continue };
            let before = self.round_mut(number)?.matches[index as usize];
            let players = before.id.players.map(|old| exchanged(old).map_or(old, |swap| swap.1));
            let table = Match::open(MatchId { players, ..before.id }, before.table, Reason::ByHand);
            let table = Match { rematch: self.met_before(number, players), ..table };
            self.round_mut(number)?.matches[index as usize] = table;
        }
        Ok(())
    }

    pub(crate) fn report(
        &mut self,
        round: usize,
        id: MatchId,
        (outcome, at): (Option<Outcome>, i64),
        entrants: &Entrants,
    ) -> Fit {
        let was_open =
            std::mem::replace(&mut self.match_mut(round, id)?.outcome, outcome).is_none();
        if let Some(round) = self.rounds.get_mut(round - 1).filter(|_| was_open) {
            round.timing.last_result_at = at;
            for pod in id.players.map(|player| entrants[player].pod) {
                if let Some(Some(timing)) = round.by_pod.get_mut(pod) {
                    timing.last_result_at = at;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn match_mut(&mut self, round: usize, id: MatchId) -> Result<&mut Match, Refusal> {
        let round = self.rounds.get_mut(round.wrapping_sub(1));
        let drawn = round.and_then(|round| round.match_of_mut(id.players[0]));
        drawn.into_iter().chain(&mut self.early).find(|t| t.id == id).ok_or(Refusal::NoSuchMatch)
    }

    pub(super) fn round_mut(&mut self, number: usize) -> Result<&mut Round, Refusal> {
        self.rounds.get_mut(number.wrapping_sub(1)).ok_or(Refusal::NotStarted)
    }

    /// Gives a player their one place in a round.
    fn claim(
        &mut self,
        round: usize,
        player: PlayerId,
        place: Place,
        entrants: &Entrants,
    ) -> Result<&mut Round, Refusal> {
        entrants.known(player)?;
        let round = self.rounds.get_mut(round.wrapping_sub(1)).ok_or(Refusal::Contradiction)?;
        fits(round.place_of(player) == Place::Absent)?;
        round.put(player, place);
        Ok(round)
    }
}
