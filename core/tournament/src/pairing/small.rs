//! A pod of up to 12 has at most 10,395 pairings: rank them all and take the first with a future.

use super::causes::Shortsighted;
use super::field::{Field, bye};
use super::look_ahead::{Graph, MOST_PLAYERS, Round};
use crate::chance::Chance;

/// Orders by the priorities, apart from the look-ahead.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rematches: usize,
    players_below_bye: usize,
    gaps: i64,
    lot: u64,
    round: Round,
}

/// The mates of the best pairing with the `kept` tables, and what would have been chosen without
/// the look-ahead. None for a larger field, or if those tables leave nobody who may have the bye.
pub(super) fn best(
    field: &Field,
    rounds_ahead: usize,
    kept: &[[usize; 2]],
    chance: &mut Chance,
) -> Option<(Vec<usize>, Shortsighted)> {
    if field.len() > MOST_PLAYERS {
        return None;
    }
    let mut ranked = ranked(field, chance);
    ranked.retain(|candidate| kept.iter().all(|&[a, b]| usize::from(candidate.round[a]) == b));
    let fewest_rematches = ranked.first()?.rematches;
    let unplayed = Graph::unplayed(field);
    // If there is room, a first round of that schedule is among the candidates without a rematch.
    let looks_ahead = rounds_ahead > 0 && unplayed.has_room_for(rounds_ahead.saturating_add(1));
    let has_future = |candidate: &&Candidate| {
        candidate.rematches == fewest_rematches
            && unplayed.without(&candidate.round).has_room_for(rounds_ahead)
    };
    let chosen =
        if looks_ahead { ranked.iter().find(has_future) } else { None }.unwrap_or(&ranked[0]);

    let closer = ranked.iter().find(|other| {
        (other.rematches, other.players_below_bye) == (chosen.rematches, chosen.players_below_bye)
            && other.gaps < chosen.gaps
    });
    let shortsighted = Shortsighted {
        bye: bye(&mates(field, &ranked[0])),
        with_same_bye: mates(field, closer.unwrap_or(chosen)),
    };
    Some((mates(field, chosen), shortsighted))
}

/// Never empty: even a field of nobody has one pairing.
fn ranked(field: &Field, chance: &mut Chance) -> Vec<Candidate> {
    let players = field.len();
    let mut meetings = [[0; MOST_PLAYERS]; MOST_PLAYERS];
    for (row, entrant) in meetings.iter_mut().zip(field.entrants) {
        entrant.opponents.iter().for_each(|&opponent| row[opponent] += 1);
    }
    let mut candidates = Vec::new();
    for round in Graph::new(players, |a, b| b < players || field.may_have_bye(a)).all_rounds() {
        let mut candidate = Candidate { round, lot: chance.number(), ..Candidate::default() };
        for (a, b) in round[..players].iter().map(|&mate| usize::from(mate)).enumerate() {
            if b == players {
                candidate.players_below_bye = players - 1 - a;
            } else if a < b {
                candidate.rematches += meetings[a][b];
                candidate.gaps += field.squared_gap(a, b);
            }
        }
        candidates.push(candidate);
    }
    candidates.sort();
    candidates
}

fn mates(field: &Field, candidate: &Candidate) -> Vec<usize> {
    let mate = |player: usize| {
        Some(usize::from(candidate.round[player])).filter(|&mate| mate < field.len())
    };
    (0..field.len()).map(|player| mate(player).unwrap_or(player)).collect()
}
