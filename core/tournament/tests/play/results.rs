use crate::evening::*;

fn one_table() -> Evening {
    let mut evening = Evening::of(Mode::Swiss, 2);
    evening.round("A-B");
    evening
}

#[test]
fn more_game_wins_take_the_match() {
    let cases = [
        ("2-0", [3, 0]),
        ("1-2", [0, 3]),
        ("1-0", [3, 0]),
        ("2-0-1", [3, 0]),
        ("1-1", [1, 1]),
        ("1-1-1", [1, 1]),
        ("0-0-3", [1, 1]),
        ("double loss", [0, 0]),
    ];
    let mut evening = one_table();
    for (score, points) in cases {
        evening.report(&format!("A-B {score}"));
        assert_eq!(["A", "B"].map(|name| evening.row(name).record.points()), points, "{score}");
    }
}

#[test]
fn a_double_loss_is_two_lost_games_for_both() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-C 2-0, B-D 2-0").round("A-B double loss, C-D");
    for row in ["A", "B"].map(|name| evening.row(name)) {
        assert_eq!((row.record.to_string(), row.gw.decimal(2)), ("1–1".into(), "0.50".into()));
    }
}

#[test]
fn each_match_length_has_its_own_buttons_and_refuses_what_cannot_happen() {
    let cases = [
        (BestOf::One, "1:0 0:0:1 0:1", ["2-0", "1-1", "0-0"]),
        (BestOf::Three, "2:0 2:1 1:1 1:2 0:2", ["2-2", "3-0", "255-255-255"]),
        (BestOf::Five, "3:0 3:1 3:2 2:2 2:3 1:3 0:3", ["3-3", "4-0", "1-0-6"]),
    ];
    for (best_of, buttons, impossible) in cases {
        let mut evening = Evening::seeded(1, &[2], |settings| settings.best_of = best_of);
        let id = evening.step().table("A-B").id;
        let usual = best_of.usual_outcomes(true);
        assert_eq!(usual.iter().map(|o| o.label(English)).collect::<Vec<_>>().join(" "), buttons);
        for outcome in usual.into_iter().chain(best_of.rare_outcomes(true)) {
            evening.run(Report(id, Some(outcome)));
        }
        for score in impossible {
            evening.refuses(evening.result(&format!("A-B {score}")), Refusal::ImpossibleScore);
        }
    }
}

#[test]
fn a_no_show_loses_and_drops_in_one_step() {
    let mut evening = one_table();
    let (id, before) = (evening.table("A-B").id, evening.state());
    evening.run(NoShow(id, Side::First));
    assert_eq!(evening.table("A-B").outcome, Some(Outcome::games(0, 2, 0)));
    assert_eq!(evening.active().collect::<Vec<_>>(), [id.players[1]]);
    assert_eq!(evening.run(Undo).state(), before);
}

#[test]
fn a_drop_with_an_open_table_concedes_it_or_plays_it_out() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B, C-D").concede("A").leave("C");
    assert_eq!(evening.table("A-B").winner(), Some(evening.who("B")));
    assert_eq!(evening.table("C-D").outcome, None);
    assert_eq!(evening.report("C-D 2-0").step().pairs(), "B-D");
}

#[test]
fn a_correction_shows_at_once_and_offers_a_new_draw_until_a_result_is_in() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    assert_eq!(evening.round("A-B 2-0, C-D 2-0").step().pairs(), "A-C, B-D");
    assert!(!evening.offers_new_draw());
    evening.report("A-B 0-2");
    assert_eq!(evening.row("B").record.points(), 3);
    assert!(evening.offers_new_draw());
    assert!(!evening.clone().report("A-C 2-0").offers_new_draw());
    assert_eq!(evening.run(DrawAgain).pairs(), "A-D, B-C");
    assert!(!evening.offers_new_draw());
}

#[test]
fn a_result_cleared_in_an_earlier_round_is_asked_for_before_any_draw() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D 2-0").step().report("C-D");
    assert!(!evening.offers_new_draw());
    assert_eq!(evening.next_step(), Step::Wait { round: RoundId::Swiss(1), tables: vec![2] });
    assert!(evening.report("C-D 0-2").offers_new_draw());
}

#[test]
fn a_finished_event_takes_a_correction_once_it_is_reopened() {
    let mut evening = one_table();
    evening.report("A-B 2-0").wait(40).run(Finish);
    assert_eq!((evening.phase(), evening.finished_at()), (Phase::Finished, Some(40 * MINUTE)));
    evening.refuses(evening.result("A-B 0-2"), Refusal::Finished);
    assert_eq!(evening.run(Reopen).report("A-B 0-2").run(Finish).order(), "B A");
}
