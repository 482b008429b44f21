//! MTR 10.4 and 2.10.

use std::collections::BTreeSet;

use crate::evening::*;

fn knockout(players: usize) -> Evening {
    let mut evening = Evening::of(Mode::Knockout, players);
    evening.step();
    evening
}

fn semifinals() -> Evening {
    let mut evening = knockout(8);
    evening.report("A-H 2-0, D-E 2-0, B-G 2-0, C-F 2-0").step();
    evening
}

/// The Swiss order is A, C, D, B.
fn before_a_top_two() -> Evening {
    let mut evening = Evening::of(Mode::SwissWithCut, 4);
    evening.set(|settings| settings.rounds = 1).round("A-B 2-0, C-D 2-1");
    evening
}

#[test]
fn the_best_seed_meets_the_last_and_the_top_seeds_get_the_byes() {
    assert_eq!(knockout(8).pairs(), "A-H, B-G, C-F, D-E");
    assert_eq!(semifinals().pairs(), "A-D, B-C");
    assert_eq!(knockout(6).pairs(), "C-F, D-E, A, B");
}

#[test]
fn seeds_one_and_two_meet_only_in_the_final_for_every_cut_from_2_to_64() {
    let mut field = Evening::of(Mode::SwissWithCut, 64);
    let ranked: Vec<PlayerId> =
        field.play_round().standings().iter().map(|row| row.player).collect();
    for size in 2..=64 {
        let tree = field.clone().run(DrawCut(size)).bracket().unwrap();
        let slots: Vec<Slot> = tree.rounds[0].iter().flat_map(|node| node.slots).collect();
        let half = |seed: usize| {
            slots.iter().position(|&slot| slot == Slot::Player(ranked[seed])).unwrap() * 2
                / slots.len()
        };
        assert_eq!((&tree.seeds[..], half(0), half(1)), (&ranked[..size], 0, 1));
    }
}

#[test]
fn a_knockout_is_seeded_by_lot_unless_the_order_is_given() {
    let draw = |seed| Evening::seeded(seed, &[4], |s| s.mode = Mode::Knockout).step().pairs();
    assert_eq!((0..20).map(draw).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_drafted_top_eight_is_paired_by_its_seats() {
    let mut evening = Evening::seeded(1, &[17], |settings| settings.cut_by_seats = true);
    let tree = evening.play_round().run(DrawCut(8)).bracket().unwrap();
    let seat = |player| tree.seats.iter().position(|&seat| seat == player).unwrap() + 1;
    assert!(tree.matches(1).map(|t| t.id.players.map(seat)).eq([[1, 5], [3, 7], [2, 6], [4, 8]]));
    assert_ne!(tree.seats, tree.seeds);
}

#[test]
fn a_bracket_match_needs_a_winner_and_a_round_that_has_begun() {
    let mut evening = knockout(4);
    for line in ["A-D 1-1", "A-D double loss"] {
        evening.refuses(evening.result(line), Refusal::NeedsWinner);
    }
    let last = evening.step().bracket().unwrap().matches(2).next().unwrap().id;
    evening.refuses(Report(last, WIN), Refusal::RoundNotBegun);
}

#[test]
fn the_final_order_is_depth_then_swiss_rank_and_the_cut_leaves_the_tiebreakers_alone() {
    let mut evening = before_a_top_two();
    let figures = |row: Standing| (row.record, row.omw, row.gw, row.ogw);
    let before = figures(evening.row("B"));
    evening.run(DrawCut(4)).report("A-B 0-2, C-D 2-0").step().report("B-C 2-1");
    assert_eq!((evening.order(), figures(evening.row("B"))), ("B C A D".into(), before));
    assert_eq!(evening.bracket().unwrap().champion, Some(evening.who("B")));
}

#[test]
fn finalists_may_split_and_then_keep_their_swiss_order() {
    assert_eq!(before_a_top_two().step().run(Finish).order(), "A C D B");
}

#[test]
fn a_player_who_dropped_before_the_cut_is_passed_over() {
    assert_eq!(before_a_top_two().leave("A").step().pairs(), "C-D");
}

#[test]
fn a_swiss_correction_offers_a_new_cut_only_if_the_seeds_differ_and_no_result_is_in() {
    let mut evening = before_a_top_two();
    assert!(!evening.step().clone().report("C-D 2-0-1").offers_new_draw());
    assert!(evening.report("C-D 0-2-1").offers_new_draw());
    assert_eq!(evening.pairs(), "A-C");
    let mut played = evening.clone();
    assert!(!played.report("A-C 2-0").offers_new_draw());
    played.refuses(DrawAgain, Refusal::HasResult);
    assert_eq!(evening.run(DrawAgain).pairs(), "A-D");
}

#[test]
fn a_correction_clears_only_what_depended_on_it_and_says_so_first() {
    let mut evening = semifinals();
    evening.report("A-D 2-0, B-C 2-0").step().report("A-B 2-0");
    assert_eq!(evening.warning(&evening.result("A-H 2-1")), None);
    let warning = evening.warning(&evening.result("A-H 0-2")).unwrap().message(&evening, English);
    assert_eq!(warning, "This clears the result of A – D (Semifinals) and A – B (Final).");
    evening.report("A-H 0-2").reload();
    assert_eq!((evening.table("B-C").outcome, evening.table("D-H").outcome), (WIN, None));
    assert_eq!(evening.next_step(), Step::Wait { round: RoundId::Cut(2), tables: vec![1] });
}

#[test]
fn a_drop_before_any_result_gives_the_best_seed_the_bye() {
    assert_eq!(knockout(8).concede("E").pairs(), "B-G, C-F, D-H, A");
    assert_eq!(knockout(8).concede("H").pairs(), "B-G, C-F, D-E, A");
    assert_eq!(knockout(8).concede("A").pairs(), "C-F, D-E, G-H, B");
    assert_eq!(knockout(6).concede("E").pairs(), "D-F, A, B, C");
    assert_eq!(semifinals().concede("C").pairs(), "B-D, A");
}

#[test]
fn a_second_drop_builds_on_the_tables_that_the_first_one_left() {
    assert_eq!(knockout(8).concede("E").concede("D").pairs(), "C-F, G-H, A, B");
    assert_eq!(knockout(8).concede("E").concede("F").pairs(), "C-G, D-H, A, B");
}

#[test]
fn a_drop_after_a_result_of_that_round_is_a_concession() {
    let mut evening = semifinals();
    evening.report("A-D 2-0").concede("B");
    assert_eq!(evening.table("B-C").winner(), Some(evening.who("C")));
}

#[test]
fn whoever_leaves_after_winning_frees_their_place_in_the_next_round() {
    let mut evening = knockout(8);
    evening.leave("C").report("A-H 2-0, D-E 2-0, B-G 2-0, C-F 2-0").step();
    assert_eq!(evening.pairs(), "B-D, A");
}

#[test]
fn a_finalist_who_drops_makes_the_other_the_champion() {
    let mut evening = knockout(4);
    evening.report("A-D 2-0, B-C 2-0").concede("A");
    assert_eq!((evening.next_step(), evening.order()), (Step::Finish, "B A C D".into()));
}

#[test]
fn a_correction_in_favour_of_someone_who_has_left_spares_the_other_semifinal() {
    let mut evening = semifinals();
    evening.leave("F").report("A-D 2-0");
    let dissolved = Warning::Dissolves(vec![evening.table("B-C").id]);
    assert_eq!(evening.warning(&evening.result("C-F 0-2")), Some(dissolved));
    assert_eq!(evening.report("C-F 0-2").step().pairs(), "A-B");
}

#[test]
fn a_round_that_is_taken_back_does_not_seat_those_who_left_during_it() {
    let mut evening = semifinals();
    evening.report("A-D 2-0").concede("C").run(TakeBackRound).step();
    assert_eq!(evening.pairs(), "B-D, A");
}

#[test]
fn a_place_is_vacated_only_before_its_round_has_a_result() {
    let mut evening = Evening::of(Mode::Knockout, 4);
    let tables = evening.step().current();
    let leaver = tables[0].id.players[0];
    assert!(evening.would_vacate_place(leaver) && !evening.takes_entries());
    evening.run(Report(tables[1].id, Some(Outcome::games(2, 0, 0))));
    assert!(!evening.would_vacate_place(leaver));
}
