//! Fields above twelve against the matching on the full graph, and the limits of an event.

use super::arbitrary_field;
use crate::chance::Chance;
use crate::pairing::trials::{
    Cost, after_rounds, cost, full_graph, mates_in, meet, newcomers, plain, play, rank,
};
use crate::pairing::{ByeCause, Entrant, Options, Pairing, TableCause, pair};

fn check(field: &[Entrant], options: Options) -> Pairing {
    let pairing = pair(field, options);
    let (weights, size) = full_graph(field, options.by_rank);
    let best = integer_blossom::min_weight_perfect_matching(&weights, size);
    let cost_of = |mates: &[usize]| cost(field, options.by_rank, mates);
    assert_eq!(cost_of(&mates_in(field, &pairing)), cost_of(&best), "{field:?} {options:?}");
    assert!(
        pairing.proven_best && pairing.tables.iter().all(|table| table.2 != TableCause::LookAhead)
    );
    pairing
}

#[test]
fn events_with_drops_cost_the_same_as_on_the_full_graph() {
    let mut chance = Chance::new(3);
    for players in [24, 31, 40, 65, 100, 151] {
        let mut field = newcomers(players);
        for round in 1..=20 {
            let pairing =
                check(&field, Options { by_rank: round % 7 == 0, ..plain(chance.number()) });
            play(&mut field, &pairing, &mut chance);
            let staying = field.len() - chance.below(2);
            rank(&mut field, staying, &mut chance);
        }
    }
}

#[test]
fn arbitrary_histories_cost_the_same_as_on_the_full_graph() {
    let mut chance = Chance::new(4);
    for case in 0..800 {
        let field = arbitrary_field(13 + chance.below(50), &mut chance);
        check(&field, Options { by_rank: case % 10 == 0, ..plain(chance.number()) });
    }
}

#[test]
fn leaders_who_have_all_met_each_play_down_into_the_nearest_group() {
    // Four stand-ins of the middle group would send half of the leaders to the bottom.
    let mut field = newcomers(100);
    for (player, entrant) in field.iter_mut().enumerate().take(50) {
        entrant.points = if player < 8 { 6 } else { 3 };
    }
    (0..8).for_each(|b| (0..b).for_each(|a| meet(&mut field, a, b)));
    let pairing = check(&field, plain(1));
    assert!(
        pairing.tables[..8]
            .iter()
            .all(|&(_, b, cause)| b < 50 && cause == TableCause::AvoidsRematch)
    );
}

#[test]
fn the_same_seed_gives_the_same_pairing_and_another_seed_another() {
    let field = after_rounds(101, 5, 1);
    assert_eq!(pair(&field, plain(1)), pair(&field, plain(1)));
    assert_ne!(pair(&field, plain(1)), pair(&field, plain(2)));
}

#[test]
fn ten_thousand_players_are_proven_best_in_round_ten() {
    for players in [9_999, 10_000] {
        let field = after_rounds(players, 9, 1);
        let pairing = pair(&field, plain(1));
        let cost = cost(&field, false, &mates_in(&field, &pairing));
        assert!(pairing.proven_best && cost.rematches == 0 && cost.earlier_byes == 0);
    }
}

#[test]
fn the_widest_gaps_and_the_most_rematches_at_the_limits_do_not_overflow() {
    let mut field = newcomers(9_999);
    for player in (0..9_998).step_by(2) {
        (0..99).for_each(|_| meet(&mut field, player, player + 1));
    }
    (field[0].points, field[1].points) = (297, 297);
    field[1..].iter_mut().for_each(|entrant| entrant.byes = 1);
    let pairing = pair(&field, plain(1));
    let expected =
        Cost { earlier_byes: 0, rematches: 0, players_below_bye: 9_998, gaps: 297 * 297 };
    assert_eq!(
        (cost(&field, false, &mates_in(&field, &pairing)), pairing.proven_best),
        (expected, true)
    );
}

#[test]
fn a_field_that_defeats_the_proof_still_gets_the_right_bye_and_no_rematch() {
    // 69 score groups of 29, in each of which everyone has met everyone.
    let mut field = newcomers(2_001);
    for b in 0..field.len() {
        field[b].points = 100 - (b / 29) as u32;
        (b / 29 * 29..b).for_each(|a| meet(&mut field, a, b));
    }
    field[2_000].byes = 1;
    let pairing = pair(&field, plain(1));
    assert_eq!((pairing.proven_best, pairing.bye), (false, Some((1_999, ByeCause::FewestByes))));
    assert_eq!(cost(&field, false, &mates_in(&field, &pairing)).rematches, 0);
}

#[test]
fn a_huge_field_by_rank_is_proven_best_also_where_neighbours_have_met() {
    let (mut field, options) = (newcomers(2_002), Options { by_rank: true, ..plain(1) });
    let outcome = |field: &[Entrant]| {
        let pairing = pair(field, options);
        (cost(field, true, &mates_in(field, &pairing)).gaps, pairing.proven_best)
    };
    assert_eq!(outcome(&field), (1_001, true));
    meet(&mut field, 0, 1);
    assert_eq!(outcome(&field), (999 + 2 * 4, true));
}

#[test]
fn blocks_by_rank_cost_what_the_full_graph_costs_with_meetings_at_their_borders() {
    let mut chance = Chance::new(11);
    let mut across_a_border = 0;
    for case in 0..12 {
        let mut field = newcomers([514, 515, 770][case % 3]);
        for border in (256..field.len() - 8).step_by(256) {
            for _ in 0..4 + 3 * case {
                let a = border - 8 + chance.below(12);
                meet(&mut field, a, a + 1 + chance.below(3));
            }
        }
        let pairing = check(&field, Options { by_rank: true, ..plain(chance.number()) });
        across_a_border += pairing.tables.iter().filter(|(a, b, _)| a / 256 != b / 256).count();
    }
    assert!(across_a_border > 0, "no case needed blocks to be joined");
}
