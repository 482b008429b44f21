//! Drawing the bracket, and what drops and corrections do to it (MTR 10.4, 2.10).

use super::{Decision, ensure};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::bracket::{Cut, SEAT_ORDER, seeded_places};
use crate::{Event, MatchId, Mode, Outcome, PlayerId, Refusal, RoundId, Slot};

impl Event {
    pub(super) fn decide_cut(&self, size: usize, chance: &mut Chance) -> Decision {
        ensure(self.settings.mode != Mode::RoundRobin, Refusal::NotInThisMode)?;
        ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
        let players = self.active().count();
        ensure(players >= 2, Refusal::TooFewPlayers)?;
        ensure(size >= 2, Refusal::CutOutOfRange)?;
        ensure(size <= players, Refusal::CutTooLarge { cut: size, players })?;
        let mut seeds: Vec<PlayerId> = self.active().collect();
        if self.settings.mode.is_swiss() {
            ensure(self.has_started(), Refusal::NotStarted)?;
            self.all_tables_closed()?;
            seeds = self.best_ranked(size, |player| !self.players[player.index()].dropped);
        } else if !self.settings.seed_in_order {
            chance.shuffle(&mut seeds);
        }
        let by_seats = self.settings.cut_by_seats && seeds.len() == SEAT_ORDER.len();
        let places = if by_seats {
            // A knockout of eight has its seats already.
            let drawn = self.seats().pop().filter(|pod| !self.has_started() && pod.len() == 8);
            let seats =
                drawn.filter(|pod| pod.iter().all(|p| seeds.contains(p))).unwrap_or_else(|| {
                    let mut seats = seeds.clone();
                    chance.shuffle(&mut seats);
                    seats
                });
            SEAT_ORDER.map(|seat| Some(seats[seat])).to_vec()
        } else {
            seeded_places(&seeds)
        };
        Ok(vec![Fact::CutDrawn { seeds, places, by_seats }])
    }

    fn best_ranked(&self, count: usize, is_eligible: impl Fn(PlayerId) -> bool) -> Vec<PlayerId> {
        let ranked = self.standings_after(self.rounds.len()).into_iter().map(|row| row.player);
        ranked.filter(|&player| is_eligible(player)).take(count).collect()
    }

    pub(crate) fn seeds_would_differ(&self, cut: &Cut) -> bool {
        // A seed who has dropped since is no reason to draw again.
        let is_eligible = |p: PlayerId| !self.players[p.index()].dropped || cut.seeds.contains(&p);
        self.best_ranked(cut.seeds.len(), is_eligible) != cut.seeds
    }

    pub(super) fn decide_cut_round(&self) -> Decision {
        let cut = self.cut.as_ref().ok_or(Refusal::NotStarted)?;
        let rounds = cut.round_count();
        ensure(cut.timings.len() < rounds, Refusal::AllRoundsPlayed { rounds })?;
        (1..=cut.timings.len()).try_for_each(|round| self.tables_closed(RoundId::Cut(round)))?;
        Ok(vec![Fact::CutRoundBegun])
    }

    /// Before their bracket round has a result, a player's place is vacated; after that they
    /// concede. Who does not concede leaves after the match.
    pub(super) fn leave_cut(&self, player: PlayerId, concede: bool) -> Vec<Fact> {
        let (Some(cut), Some(bracket)) = (&self.cut, self.bracket()) else { return Vec::new() };
        let Some(&round) = bracket.depths.get(&player) else { return Vec::new() };
        let mut nodes = bracket.rounds.get(round - 1).into_iter().flatten();
        let table =
            nodes.find(|node| node.slots.contains(&Slot::Player(player))).and_then(|n| n.table);
        let has_result = cut.has_result(round);
        let withdrawn = |from_round| Fact::Withdrawn { player, from_round };
        match table {
            Some(table) if table.outcome.is_some() => vec![withdrawn(round + 1)],
            Some(_) if !concede && round <= cut.timings.len() => vec![withdrawn(round + 1)],
            Some(table) if has_result => self
                .concession(table.id, player)
                .into_iter()
                .chain([withdrawn(round + 1)])
                .collect(),
            // The opponent is not known yet, and the rest of the round must stay as it is.
            None if has_result => vec![withdrawn(round + 1)],
            _ => vec![withdrawn(round)],
        }
    }

    /// Whether a player who leaves at once vacates a place in the bracket instead of conceding.
    pub fn would_vacate_place(&self, player: PlayerId) -> bool {
        let depth = self.bracket().and_then(|bracket| bracket.depths.get(&player).copied());
        let vacates = |from_round| Fact::Withdrawn { player, from_round };
        depth.is_some_and(|round| self.leave_cut(player, true) == [vacates(round)])
    }

    /// A correction can send on a player who has left since. If another match of the next round
    /// has its result, that round stays as it is and the player concedes.
    pub(super) fn concession_after(&self, of: MatchId, outcome: Option<Outcome>) -> Decision {
        let (Some(cut), RoundId::Cut(round)) = (&self.cut, of.round) else { return Ok(Vec::new()) };
        let winner = outcome.and_then(Outcome::winner).map(|side| of.players[side.index()]);
        let Some(player) = winner.filter(|&winner| cut.withdrawn.contains(&(winner, round + 1)))
        else {
            return Ok(Vec::new());
        };
        let stays = Fact::Withdrawn { player, from_round: round + 2 };
        let bracket = self.preview(&[Fact::Reported { of, outcome }, stays.clone()])?.bracket();
        let next = || bracket.iter().flat_map(|bracket| bracket.matches(round + 1));
        let keeps_winner = self.find_match(of).is_some_and(|table| table.winner() == winner);
        if keeps_winner || next().all(|table| table.outcome.is_none()) {
            return Ok(Vec::new());
        }
        let concession = next().find_map(|table| self.concession(table.id, player));
        Ok([stays].into_iter().chain(concession).collect())
    }

    /// Adds the clearing of each result whose match these facts take out of the tree.
    pub(super) fn with_dependent_results_cleared(&self, mut facts: Vec<Fact>) -> Decision {
        if self.cut.is_some() {
            let after = self.preview(&facts)?;
            let cleared = after.cut.iter().flat_map(|cut| after.results_off_the_tree(cut));
            facts.extend(cleared.map(|of| Fact::Reported { of, outcome: None }));
        }
        Ok(facts)
    }
}
