use std::collections::BTreeSet;

use crate::evening::*;

fn planned(seed: u64, players: usize, rounds: usize, look_ahead: bool) -> Evening {
    let mut evening = Evening::seeded(seed, &[players], |settings| {
        (settings.mode, settings.rounds, settings.look_ahead) = (Mode::Swiss, rounds, look_ahead);
    });
    evening.play_to_the_end();
    assert_eq!(evening.rounds().len(), rounds);
    evening
}

fn has_rematch(evening: &Evening) -> bool {
    let mut seen = BTreeSet::new();
    let mut tables = evening.rounds().iter().flat_map(Round::matches);
    tables.any(|table| !seen.insert(BTreeSet::from(table.id.players)))
}

#[test]
fn after_ab_cd_ac_bd_comes_ad_bc() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    assert_eq!(
        evening.round("A-B 2-0, C-D 2-0").round("A-C 2-0, B-D 2-0").step().pairs(),
        "A-D, B-C"
    );
}

#[test]
fn six_players_finish_four_rounds_without_a_rematch_thanks_to_the_look_ahead() {
    assert!((0..100).all(|seed| !has_rematch(&planned(seed, 6, 4, true))));
    assert!((0..100).any(|seed| has_rematch(&planned(seed, 6, 4, false))));
}

#[test]
fn eight_players_finish_seven_rounds_without_a_rematch() {
    assert!((0..30).all(|seed| !has_rematch(&planned(seed, 8, 7, true))));
}

#[test]
fn when_all_have_had_a_bye_second_byes_rotate() {
    for seed in 0..10 {
        for turn in planned(seed, 5, 10, true).rounds().chunks(5) {
            let players: BTreeSet<_> = turn.iter().map(|round| round.byes()[0].player).collect();
            assert_eq!(players.len(), 5);
        }
    }
}

#[test]
fn result_drop_reload_pair_works() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D 2-1").leave("B").reload().step();
    assert_eq!(evening.pairs(), "A-C, D");
}

#[test]
fn an_unavoidable_rematch_is_marked() {
    let mut evening = Evening::of(Mode::Swiss, 2);
    assert!(!evening.play_round().table("A-B").rematch);
    let table = evening.run(AddRound).table("A-B");
    assert_eq!((table.rematch, table.reason), (true, Reason::Rematch));
}

#[test]
fn tables_are_numbered_from_the_top_and_say_why_they_are_so() {
    let mut evening = Evening::of(Mode::Swiss, 7);
    evening.round("A-B 2-0, C-D 2-0, E-F 1-1, G").step();
    let points =
        |table: &Match| table.id.players.map(|p| evening.row(evening.name(p)).record.points());
    let tables: Vec<_> =
        evening.current().iter().map(|table| (points(table), table.reason)).collect();
    assert_eq!(tables[0], ([3, 3], Reason::SamePoints));
    assert_eq!(tables[1..], [([3, 1], Reason::OddGroup), ([1, 0], Reason::OddGroup)]);
    assert_eq!(evening.rounds()[1].byes()[0].reason, ByeReason::LowestRanked);
}

#[test]
fn only_the_last_round_before_the_cut_pairs_by_rank() {
    let mut evening = Evening::seeded(1, &[16], |settings| settings.last_round_by_rank = true);
    for round in 1..=4 {
        let by_rank = evening.play_round().current().iter().all(|t| t.reason == Reason::ByRank);
        assert_eq!(by_rank, round == 4);
    }
}

#[test]
fn a_new_draw_of_equal_players_differs_by_chance() {
    let mut evening = Evening::draft(16);
    evening.play_round().step();
    let draws: BTreeSet<String> = (0..10).map(|_| evening.run(DrawAgain).pairs()).collect();
    assert!(draws.len() > 1);
    assert_eq!(evening.rounds().len(), 2);
}

#[test]
fn taking_a_round_back_names_the_results_that_go() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let before = evening.round("A-B 2-0, C-D 2-0").state();
    evening.step().report("A-C 2-0");
    assert_eq!(
        evening.warning(&TakeBackRound),
        Some(Warning::Clears(vec![evening.table("A-C").id]))
    );
    assert_eq!(evening.run(TakeBackRound).state(), before);
}

#[test]
fn an_event_gets_one_more_round_or_ends_early() {
    let mut evening = Evening::draft(8);
    assert_eq!(evening.clone().play_round().run(Finish).summary().placings.len(), 8);
    assert_eq!(evening.play_round().play_round().play_round().next_step(), Step::DrawCut(4));
    assert_eq!(evening.clone().run(Finish).planned_cut(), None);
    assert_eq!(evening.run(AddRound).phase(), Phase::Swiss { round: 4, of: 4 });
}

#[test]
fn the_last_player_standing_is_offered_the_finish() {
    let mut evening = Evening::of(Mode::SwissWithCut, 3);
    assert_eq!(evening.play_round().leave("A").leave("B").next_step(), Step::Finish);
}

#[test]
fn each_mode_is_played_to_its_end_by_the_next_step_alone() {
    let modes =
        [(Mode::Swiss, 16), (Mode::SwissWithCut, 19), (Mode::Knockout, 8), (Mode::RoundRobin, 36)];
    for (mode, matches) in modes {
        let summary = Evening::of(mode, 9).play_to_the_end().summary();
        assert_eq!((summary.placings.len(), summary.encounters.len()), (9, matches), "{mode:?}");
    }
}
