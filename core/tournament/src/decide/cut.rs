//! Drawing the bracket, and what drops and corrections do to it (MTR 10.4, 2.10).

use super::{Decision, ensure, results};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::bracket::seeded_places;
use crate::model::cut::{Cut, SEAT_ORDER};
use crate::model::round::Timing;
use crate::{Event, Match, MatchId, Outcome, PlayerId, Refusal, RoundId, Slot};

pub(super) fn draw(event: &Event, size: usize, chance: &mut Chance) -> Decision {
    ensure(!event.settings.mode.has_no_rounds(), Refusal::NotInThisMode)?;
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    let players = event.active().count();
    ensure(players >= 2, Refusal::TooFewPlayers)?;
    ensure(size >= 2, Refusal::CutOutOfRange)?;
    ensure(size <= players, Refusal::CutTooLarge { cut: size, players })?;
    let mut seeds: Vec<PlayerId> = event.active().collect();
    if event.settings.mode.is_swiss() {
        ensure(event.has_started(), Refusal::NotStarted)?;
        event.all_tables_closed()?;
        event.no_early_match()?;
        ensure(event.pods_are_level(), Refusal::PodsApart)?;
        ensure(!event.is_drafting(), Refusal::IsDrafting)?;
        seeds = best_ranked(event, size, |player| !event.entrants[player].dropped);
    } else if !event.settings.seed_in_order {
        chance.shuffle(&mut seeds);
    }
    let by_seats = event.settings.cut_by_seats && seeds.len() == SEAT_ORDER.len();
    let places = if by_seats {
        // A knockout of eight has its seats already.
        let drawn = event.seats().pop().filter(|pod| !event.has_started() && pod.len() == 8);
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

fn best_ranked(
    event: &Event,
    count: usize,
    is_eligible: impl Fn(PlayerId) -> bool,
) -> Vec<PlayerId> {
    let ranked = event.standings_after(event.swiss.drawn()).into_iter().map(|row| row.player);
    ranked.filter(|&player| is_eligible(player)).take(count).collect()
}

pub(crate) fn seeds_would_differ(event: &Event, cut: &Cut) -> bool {
    // A seed who has dropped since is no reason to draw again.
    let is_eligible = |p: PlayerId| !event.entrants[p].dropped || cut.seeds.contains(&p);
    best_ranked(event, cut.seeds.len(), is_eligible) != cut.seeds
}

pub(super) fn begin_round(event: &Event) -> Decision {
    let cut = event.cut.as_ref().ok_or(Refusal::NotStarted)?;
    let rounds = cut.round_count();
    ensure(cut.timings.len() < rounds, Refusal::AllRoundsPlayed { rounds })?;
    (1..=cut.timings.len()).try_for_each(|round| event.tables_closed(RoundId::Cut(round)))?;
    Ok(vec![Fact::CutRoundBegun])
}

/// Whether play in a bracket round is under way: it has a result, or its clock has been started.
fn is_under_way(event: &Event, cut: &Cut, round: usize) -> bool {
    let is_timed =
        cut.timings.get(round - 1).is_some_and(|timing| has_clock_started(event, timing));
    is_timed || cut.has_result(round)
}

fn has_clock_started(event: &Event, timing: &Timing) -> bool {
    event.clocks.of(timing.period, 0, None).has_started()
}

/// Before their bracket round is under way, a player's place is vacated; after that they
/// concede. Who does not concede leaves after the match.
pub(super) fn leave(event: &Event, player: PlayerId, concede: Option<u8>) -> Vec<Fact> {
    let (Some(cut), Some(bracket)) = (&event.cut, event.bracket()) else { return Vec::new() };
    let Some(&round) = bracket.depths.get(&player) else { return Vec::new() };
    let mut nodes = bracket.rounds.get(round - 1).into_iter().flatten();
    let table = nodes.find(|node| node.slots.contains(&Slot::Player(player))).and_then(|n| n.table);
    // A game that has been won shows as much as a running clock.
    let is_under_way = is_under_way(event, cut, round) || concede.is_some_and(|won| won > 0);
    let withdrawn = |from_round| Fact::Withdrawn { player, from_round };
    let plays_for_third =
        |table: &Match| table.id.side_of(player).is_some() && table.outcome.is_none();
    if let Some(table) =
        bracket.third_place.filter(plays_for_third).filter(|_| bracket.begun > round)
    {
        let concession = concede.and_then(|won| results::concession(event, table.id, player, won));
        return concession.into_iter().chain([withdrawn(round + 2)]).collect();
    }
    match table {
        Some(table) if table.outcome.is_some() => vec![withdrawn(round + 1)],
        Some(_) if concede.is_none() && round <= cut.timings.len() => vec![withdrawn(round + 1)],
        Some(table) if is_under_way => {
            results::concession(event, table.id, player, concede.unwrap_or(0))
                .into_iter()
                .chain([withdrawn(round + 1)])
                .collect()
        }
        // The opponent is not known yet, and the rest of the round must stay as it is.
        None if is_under_way => vec![withdrawn(round + 1)],
        _ => vec![withdrawn(round)],
    }
}

/// A correction can send on a player who has left since. If the next round is under way at
/// another table, it stays as it is and the player concedes.
pub(super) fn concession_after(event: &Event, of: MatchId, outcome: Option<Outcome>) -> Decision {
    let (Some(cut), RoundId::Cut(round)) = (&event.cut, of.round) else { return Ok(Vec::new()) };
    let winner = outcome.and_then(Outcome::winner).map(|side| of.players[side.index()]);
    let Some(player) = winner.filter(|&winner| cut.withdrawn.contains(&(winner, round + 1))) else {
        return Ok(Vec::new());
    };
    let stays = Fact::Withdrawn { player, from_round: round + 2 };
    let bracket = event.preview(&[Fact::Reported { of, outcome }, stays.clone()])?.bracket();
    let next = || bracket.iter().flat_map(|bracket| bracket.matches(round + 1));
    let keeps_winner = event.find_match(of).is_some_and(|table| table.winner() == winner);
    let is_timed = cut.timings.get(round).is_some_and(|timing| has_clock_started(event, timing));
    if keeps_winner || !(is_timed || next().any(|table| table.outcome.is_some())) {
        return Ok(Vec::new());
    }
    let concession = next().find_map(|table| results::concession(event, table.id, player, 0));
    Ok([stays].into_iter().chain(concession).collect())
}

/// Adds the clearing of each result whose match these facts take out of the tree.
pub(super) fn with_dependent_results_cleared(event: &Event, mut facts: Vec<Fact>) -> Decision {
    if event.cut.is_some() {
        let after = event.preview(&facts)?;
        let cleared = after.cut.iter().flat_map(|cut| cut.results_off_the_tree(&after.entrants));
        facts.extend(cleared.map(|of| Fact::Reported { of, outcome: None }));
    }
    Ok(facts)
}

impl Event {
    /// Whether a player who leaves at once vacates a place in the bracket instead of conceding.
    pub fn would_vacate_place(&self, player: PlayerId) -> bool {
        let depth = self.bracket().and_then(|bracket| bracket.depths.get(&player).copied());
        let vacates = |from_round| Fact::Withdrawn { player, from_round };
        depth.is_some_and(|round| leave(self, player, Some(0)) == [vacates(round)])
    }
}
