//! Small fields against the rules, spelled out over every possible pairing.

use std::collections::BTreeSet;

use super::arbitrary_field;
use crate::chance::Chance;
use crate::pairing::field::Field;
use crate::pairing::look_ahead::Graph;
use crate::pairing::trials::{
    Cost, after_rounds, cost, mates_in, meet, meetings, newcomers, plain, rank,
};
use crate::pairing::{ByeCause, Entrant, Options, Pairing, TableCause, pair};

pub(super) fn all_pairings(size: usize) -> Vec<Vec<usize>> {
    let mut pairings = vec![vec![usize::MAX; size]];
    for _ in 0..size / 2 {
        let mut longer = Vec::new();
        for mates in pairings {
            let free: Vec<usize> =
                (0..size).filter(|&player| mates[player] == usize::MAX).collect();
            for &other in &free[1..] {
                let mut mates = mates.clone();
                (mates[free[0]], mates[other]) = (other, free[0]);
                longer.push(mates);
            }
        }
        pairings = longer;
    }
    pairings
}

pub(super) fn table_bits(mates: &[usize]) -> u128 {
    mates
        .iter()
        .enumerate()
        .filter(|&(a, &b)| a < b)
        .map(|(a, &b)| 1 << (b * (b - 1) / 2 + a))
        .sum()
}

pub(super) fn holds_disjoint(rounds: &[u128], taken: u128, wanted: usize) -> bool {
    let free: Vec<u128> = rounds.iter().copied().filter(|round| round & taken == 0).collect();
    wanted == 0
        || (0..free.len()).any(|first| holds_disjoint(&free[first + 1..], free[first], wanted - 1))
}

/// Checks the choice and its causes, and returns it.
fn check(field: &[Entrant], options: Options) -> Pairing {
    let all = all_pairings(field.len().next_multiple_of(2));
    let cost_of = |mates: &[usize]| cost(field, options.by_rank, mates);
    let costs: Vec<Cost> = all.iter().map(|mates| cost_of(mates)).collect();
    let is_fresh = |cost: &Cost| cost.rematches == 0 && cost.earlier_byes == 0;
    let fresh: Vec<u128> = all
        .iter()
        .zip(&costs)
        .filter(|(_, cost)| is_fresh(cost))
        .map(|(mates, _)| table_bits(mates))
        .collect();
    let completes = |mates: &[usize]| {
        is_fresh(&cost_of(mates)) && holds_disjoint(&fresh, table_bits(mates), options.rounds_ahead)
    };

    let pairing = pair(field, options);
    let mates = mates_in(field, &pairing);
    let (chosen, context) = (cost_of(&mates), format!("{field:?} {options:?} {pairing:?}"));
    let better: Vec<usize> = (0..all.len()).filter(|&other| costs[other] < chosen).collect();
    if completes(&mates) {
        assert!(!better.iter().any(|&other| completes(&all[other])), "{context}");
    } else {
        assert!(
            better.is_empty() && !holds_disjoint(&fresh, 0, options.rounds_ahead + 1),
            "{context}"
        );
    }
    assert!(pairing.proven_best && pairing.tables.is_sorted_by_key(|table| table.0), "{context}");

    let same_bye =
        || costs.iter().filter(|other| other.players_below_bye == chosen.players_below_bye);
    let closest = same_bye().map(|other| other.gaps).min().unwrap();
    let closest_allowed = same_bye().min().unwrap().gaps;
    for &(a, b, cause) in &pairing.tables {
        let (high, low) = (field[a].points, field[b].points);
        let playing = || {
            (0..field.len())
                .filter(|&other| mates[other] < field.len())
                .map(|other| field[other].points)
        };
        let odd_above = playing().filter(|&points| points >= high).count() % 2 == 1;
        let is_true = match cause {
            TableCause::Rematch => true,
            TableCause::ByRank => options.by_rank,
            TableCause::SamePoints => high == low,
            TableCause::OddGroup => {
                high > low && odd_above && !playing().any(|points| low < points && points < high)
            }
            TableCause::AvoidsRematch => high > low && closest < closest_allowed,
            TableCause::LookAhead => high > low && closest_allowed < chosen.gaps,
        };
        assert!(a < b && is_true, "{cause:?}: {context}");
        assert_eq!(cause == TableCause::Rematch, meetings(field, a, b) > 0, "{context}");
    }
    if let Some((player, cause)) = pairing.bye {
        let lower: Vec<&Cost> = costs
            .iter()
            .filter(|other| other.players_below_bye < chosen.players_below_bye)
            .collect();
        let expected = if player + 1 == field.len() {
            ByeCause::LowestRanked
        } else if lower.iter().all(|other| other.earlier_byes > chosen.earlier_byes) {
            ByeCause::FewestByes
        } else if lower.iter().all(|other| **other > chosen) {
            ByeCause::AvoidsRematch
        } else {
            ByeCause::LookAhead
        };
        assert_eq!(cause, expected, "{context}");
    }
    pairing
}

#[test]
fn small_fields_follow_every_priority_and_name_true_causes() {
    let mut chance = Chance::new(1);
    let mut causes = BTreeSet::new();
    for case in 0..4_000 {
        let players = chance.below(9);
        let (field, rounds_ahead) = if case % 2 == 0 {
            (arbitrary_field(players, &mut chance), chance.below(5))
        } else {
            let (starters, played) = (players + chance.below(3) / 2, 1 + chance.below(4));
            let mut field = after_rounds(starters, played, chance.number());
            rank(&mut field, players, &mut chance);
            (field, players.saturating_sub(played + 1 + chance.below(3)))
        };
        let pairing = check(
            &field,
            Options { rounds_ahead, by_rank: chance.below(5) == 0, seed: chance.number() },
        );
        causes.extend(pairing.tables.iter().map(|table| format!("table: {:?}", table.2)));
        causes.extend(pairing.bye.map(|bye| format!("bye: {:?}", bye.1)));
    }
    assert_eq!(causes.len(), 10, "some cause never came up: {causes:?}");
}

#[test]
fn pods_of_nine_to_twelve_follow_every_priority_in_their_late_rounds() {
    let mut chance = Chance::new(2);
    for players in (9..=12usize).cycle().take(40) {
        let rounds_ahead = 1 + chance.below(3);
        let field =
            after_rounds(players, players.next_multiple_of(2) - 2 - rounds_ahead, chance.number());
        check(&field, Options { rounds_ahead, by_rank: false, seed: chance.number() });
    }
}

#[test]
fn pods_with_barely_enough_new_opponents_look_ahead_exactly() {
    let mut chance = Chance::new(5);
    for players in [7, 8, 9, 10].into_iter().cycle().take(300) {
        let (mut field, rounds_ahead) = (newcomers(players), 1 + chance.below(3));
        field.iter_mut().for_each(|entrant| entrant.points = chance.below(10) as u32);
        for _ in 0..100 {
            let (a, b) = (chance.below(players), chance.below(players));
            let has_spare =
                |player: usize| field[player].opponents.len() + rounds_ahead + 2 < players;
            if a != b && meetings(&field, a, b) == 0 && has_spare(a) && has_spare(b) {
                meet(&mut field, a, b);
            }
        }
        rank(&mut field, players, &mut chance);
        check(&field, Options { rounds_ahead, ..plain(chance.number()) });
    }
}

#[test]
fn a_trio_with_only_two_outside_opponents_has_room_for_three_rounds_and_not_four() {
    // Two outsiders cannot take three players, so each round uses up a table inside the trio.
    let mut field = newcomers(12);
    for (player, entrant) in field.iter_mut().enumerate() {
        entrant.points = 12 - player as u32;
    }
    (0..3).for_each(|a| (5..12).for_each(|b| meet(&mut field, a, b)));
    let unplayed = Graph::unplayed(&Field::new(&field, false));
    assert!(unplayed.has_room_for(3) && !unplayed.has_room_for(4));
    // With no way to complete the event, the later priorities decide alone.
    assert_eq!(pair(&field, Options { rounds_ahead: 3, ..plain(1) }), pair(&field, plain(1)));
}

#[test]
fn the_room_for_rounds_is_exact_whatever_tables_are_left() {
    let mut chance = Chance::new(6);
    let rounds: Vec<u128> = all_pairings(8).iter().map(|mates| table_bits(mates)).collect();
    for _ in 0..10_000 {
        let percent = 20 + chance.below(45);
        let played: u128 =
            (0..28).filter(|_| chance.below(100) < percent).map(|table| 1 << table).sum();
        let graph = Graph::new(8, |a, b| played >> (b * (b - 1) / 2 + a) & 1 == 0);
        for wanted in 1..=4 {
            assert_eq!(
                graph.has_room_for(wanted),
                holds_disjoint(&rounds, played, wanted),
                "{played:b}, {wanted}"
            );
        }
    }
}
