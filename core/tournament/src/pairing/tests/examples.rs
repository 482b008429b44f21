use std::collections::BTreeMap;

use crate::chance::Chance;
use crate::pairing::trials::{after_rounds, cost, mates_in, meet, newcomers, plain, play};
use crate::pairing::{ByeCause, Entrant, Options, TableCause, pair};

/// Players A, B, C… with these points, after meetings such as "AB CD".
fn field(points: &[u32], meetings: &str) -> Vec<Entrant> {
    let mut field = newcomers(points.len());
    field.iter_mut().zip(points).for_each(|(entrant, &points)| entrant.points = points);
    for table in meetings.split_whitespace().map(str::as_bytes) {
        meet(&mut field, usize::from(table[0] - b'A'), usize::from(table[1] - b'A'));
    }
    field
}

/// Whether an event gets through its rounds with no rematch and no second bye.
fn finishes(players: usize, rounds: usize, looks_ahead: bool, seed: u64) -> bool {
    let (mut field, mut chance) = (newcomers(players), Chance::new(seed));
    (0..rounds).rev().all(|left| {
        let pairing = pair(
            &field,
            Options { rounds_ahead: if looks_ahead { left } else { 0 }, ..plain(chance.number()) },
        );
        let cost = cost(&field, false, &mates_in(&field, &pairing));
        play(&mut field, &pairing, &mut chance);
        cost.rematches == 0 && cost.earlier_byes == 0
    })
}

fn count_pairings(field: &[Entrant], draws: u64) -> BTreeMap<Vec<usize>, usize> {
    let mut counts = BTreeMap::new();
    for seed in 0..draws {
        *counts.entry(mates_in(field, &pair(field, plain(seed)))).or_default() += 1;
    }
    counts
}

#[test]
fn after_ab_cd_ac_bd_comes_ad_bc() {
    let pairing = pair(&field(&[6, 3, 3, 0], "AB CD AC BD"), plain(1));
    assert_eq!(pairing.tables, [(0, 3, TableCause::AvoidsRematch), (1, 2, TableCause::SamePoints)]);
}

#[test]
fn six_players_with_four_rounds_never_reach_two_trios_who_have_all_met_each_other() {
    // AB, CD and EF have equal points, but would leave only the trios ACE and BDF unplayed.
    let field = field(&[6, 6, 3, 3, 0, 0], "AD AF CB CF EB ED");
    for seed in 0..50 {
        let dead_end = [(0, 1), (2, 3), (4, 5)].map(|(a, b)| (a, b, TableCause::SamePoints));
        assert_eq!(pair(&field, plain(seed)).tables, dead_end);
        let pairing = pair(&field, Options { rounds_ahead: 1, ..plain(seed) });
        assert_eq!(
            pairing.tables.iter().filter(|table| table.2 == TableCause::LookAhead).count(),
            2
        );
    }
    assert!((0..300).all(|seed| finishes(6, 4, true, seed)));
    assert!(!(0..300).all(|seed| finishes(6, 4, false, seed)));
}

#[test]
fn eight_players_finish_seven_rounds() {
    assert!((0..100).all(|seed| finishes(8, 7, true, seed)));
}

#[test]
fn every_pod_up_to_twelve_can_play_until_all_have_met() {
    for players in 2..=12usize {
        assert!(
            (0..3).all(|seed| finishes(players, players.next_multiple_of(2) - 1, true, seed)),
            "{players}"
        );
    }
}

#[test]
fn when_all_have_had_a_bye_second_byes_rotate() {
    for players in [3, 5, 13] {
        for turns in 1..=3 {
            let field = after_rounds(players, turns * players, 7);
            assert!(field.iter().all(|entrant| entrant.byes as usize == turns), "{field:?}");
        }
    }
}

#[test]
fn an_odd_field_with_an_awarded_bye_pairs() {
    let mut field = field(&[3, 3, 3], "");
    field[2].byes = 1;
    let pairing = pair(&field, Options { rounds_ahead: 1, ..plain(1) });
    assert_eq!(
        (pairing.tables, pairing.bye),
        (vec![(0, 2, TableCause::SamePoints)], Some((1, ByeCause::FewestByes)))
    );
}

#[test]
fn the_bye_moves_up_when_it_would_force_a_rematch() {
    assert_eq!(pair(&field(&[3, 0, 0], "AB"), plain(1)).bye, Some((1, ByeCause::AvoidsRematch)));
}

#[test]
fn fields_of_none_one_and_two_pair_whatever_is_planned() {
    for rounds_ahead in [0, 1, 99, usize::MAX] {
        let outcome = |points: &[u32], met| {
            let pairing = pair(&field(points, met), Options { rounds_ahead, ..plain(1) });
            (pairing.tables, pairing.bye)
        };
        assert_eq!(outcome(&[], ""), (vec![], None));
        assert_eq!(outcome(&[3], ""), (vec![], Some((0, ByeCause::LowestRanked))));
        assert_eq!(outcome(&[3, 0], "AB"), (vec![(0, 1, TableCause::Rematch)], None));
    }
}

#[test]
fn equally_good_pairings_come_up_equally_often() {
    let counts = count_pairings(&field(&[3; 6], "AB BC"), 4_500);
    assert_eq!(counts.len(), 9);
    assert!(counts.values().all(|count| (420..580).contains(count)), "{counts:?}");
}

#[test]
fn in_a_larger_field_everyone_is_as_likely_to_be_paired_down_or_up() {
    let points: Vec<u32> = (0..19).map(|player| if player < 9 { 3 } else { 0 }).collect();
    let mut crossings = [0; 18];
    for (mates, count) in count_pairings(&field(&points, ""), 4_500) {
        (0..18)
            .filter(|&player| points[player] != points[mates[player]])
            .for_each(|player| crossings[player] += count);
    }
    assert!(crossings.iter().all(|count| (420..580).contains(count)), "{crossings:?}");
}
