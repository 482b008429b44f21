//! No-shows, and what swaps, drops and corrections do to other people's tables.

use crate::evening::*;

impl Evening {
    fn no_show(&mut self, pair: &str) -> &mut Self {
        let (id, absent) = (self.table(pair).id, self.who(&pair[..1]));
        self.run(NoShow(id, id.side_of(absent).unwrap()))
    }

    fn is_in(&self, name: &str) -> bool {
        !self.player(self.who(name)).unwrap().dropped
    }

    fn says(&self, command: &Command) -> String {
        self.warning(command).map(|warning| warning.message(self, English)).unwrap_or_default()
    }
}

#[test]
fn a_no_show_is_back_in_once_their_match_gets_a_result_or_is_cleared() {
    for result in ["A-B 2-1", "A-B 0-2", "A-B"] {
        let mut evening = Evening::of(Mode::Swiss, 4);
        assert!(!evening.round("A-B, C-D").no_show("A-B").is_in("A"));
        assert!(evening.reload().report(result).is_in("A"), "{result}");
        assert!(evening.undo_label(English).unwrap().ends_with("A re-entered"));
    }
}

#[test]
fn nobody_else_comes_back_through_a_result() {
    let mut evening = Evening::of(Mode::Swiss, 6);
    evening.round("A-B, C-D, E-F").concede("C").leave("E").no_show("A-B");
    evening.run(Report(evening.table("A-B").id, Some(Outcome::DoubleLoss)));
    evening.report("C-D 1-2, E-F 2-0");
    assert_eq!(evening.names(evening.active()), "B D F");
    assert!(!evening.step().report("A-B 1-2").is_in("A"));
}

#[test]
fn a_no_show_who_turns_up_and_wins_in_the_bracket_goes_on() {
    let mut evening = Evening::of(Mode::Knockout, 4);
    evening.step().no_show("D-A").report("B-C 2-0, D-A 2-1").step();
    assert_eq!(evening.reload().pairs(), "B-D");
}

#[test]
fn a_no_show_who_turns_up_in_a_round_robin_has_their_other_matches_back() {
    let mut evening = Evening::of(Mode::RoundRobin, 4);
    evening.step().no_show("A-B");
    assert_eq!(evening.row("A").record.to_string(), "0–3");
    evening.report("A-B 2-1");
    assert_eq!(evening.row("A").record.to_string(), "1–0");
    assert_eq!(evening.round_robin().unplayed.len(), 5);
}

#[test]
fn a_swap_warns_of_a_second_bye_and_of_everything_else_that_it_does() {
    let mut evening = Evening::of(Mode::Swiss, 5);
    evening.round("A-B 2-0, C-D 2-0, E").round("A-E, B-C, D");
    let swap = |a, b| SwapPlayers(evening.who(a), evening.who(b));
    assert_eq!(evening.says(&swap("D", "E")), "That gives E a second bye.");
    assert_eq!(evening.says(&swap("D", "A")), "");
    let mut evening = Evening::of(Mode::Swiss, 3);
    evening.round("A-B 2-0, C").round("A-C, B");
    assert_eq!(
        evening.says(&SwapPlayers(evening.who("C"), evening.who("B"))),
        "That makes a rematch: B and A have already played each other. That gives C a second bye."
    );
}

#[test]
fn a_swap_warns_of_crossing_pods_unless_pairing_is_across_pods() {
    let mut evening = Evening::seeded(1, &[4, 4], |_| ());
    let pods = evening.step().seats();
    let across = SwapPlayers(pods[0][0], pods[1][0]);
    assert_eq!(evening.warning(&across), Some(Warning::CrossesPods([pods[0][0], pods[1][2]])));
    assert_eq!(evening.warning(&SwapPlayers(pods[0][0], pods[0][1])), None);
    assert_eq!(evening.set(|settings| settings.across_pods = true).warning(&across), None);
}

#[test]
fn a_drop_in_a_bracket_round_whose_clock_runs_is_a_concession() {
    let mut evening = Evening::of(Mode::Knockout, 4);
    evening.step().run(Clock(ClockCommand::Start));
    assert!(!evening.would_vacate_place(evening.who("C")));
    assert_eq!(evening.concede("C").pairs(), "A-D, B-C");
    assert_eq!(evening.table("B-C").winner(), Some(evening.who("B")));
}

#[test]
fn a_drop_before_the_clock_runs_names_the_other_table_that_it_breaks_up() {
    let mut evening = Evening::of(Mode::Knockout, 4);
    evening.step();
    let leaves = |name| Drop { player: evening.who(name), concede: true };
    assert_eq!(
        evening.says(&leaves("C")),
        "This changes the pairings: A – D (Semifinals) will not be played."
    );
    assert_eq!(evening.says(&leaves("D")), "");
}

#[test]
fn a_correction_names_the_drawn_semifinal_that_it_removes() {
    let mut evening = Evening::of(Mode::Knockout, 8);
    evening.step().report("A-H 2-0, D-E 2-0, B-G 2-0, C-F 2-0");
    assert_eq!(evening.says(&evening.result("A-H 0-2")), "");
    evening.step();
    let dissolves = Some(Warning::Dissolves(vec![evening.table("A-D").id]));
    assert_eq!(evening.warning(&evening.result("A-H 0-2")), dissolves);
    assert_eq!(evening.warning(&evening.result("A-H")), dissolves);
    assert_eq!(evening.warning(&evening.result("A-H 2-1")), None);
}

#[test]
fn a_correction_that_sends_on_a_player_who_has_left_spares_a_round_whose_clock_runs() {
    let mut evening = Evening::of(Mode::Knockout, 8);
    evening.step().report("A-H 2-0, D-E 2-0, B-G 2-0, C-F 2-0").leave("F");
    evening.step().run(Clock(ClockCommand::Start)).report("C-F 0-2");
    assert_eq!(evening.pairs(), "A-D, B-F");
    assert_eq!(evening.table("B-F").winner(), Some(evening.who("B")));
}

#[test]
fn kept_pairings_are_remembered_until_the_next_correction() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D 2-0").round("A-C, B-D").refuses(KeepDraw, Refusal::NothingChanges);
    assert!(evening.report("A-B 0-2").offers_new_draw());
    assert!(!evening.run(KeepDraw).reload().offers_new_draw());
    assert!(evening.report("C-D 2-1").offers_new_draw());
}

#[test]
fn the_record_at_a_table_is_the_one_before_its_round() {
    let mut evening = Evening::of(Mode::Swiss, 3);
    evening.round("A-B 1-1, C").round("A-C 0-2, B");
    let records = |round| {
        ["A", "B", "C"].map(|name| evening.record_before(evening.who(name), round).to_string())
    };
    assert_eq!(records(RoundId::Swiss(1)), ["0–0"; 3]);
    assert_eq!(records(RoundId::Swiss(2)), ["0–0–1", "0–0–1", "1–0"]);
    assert_eq!(records(RoundId::Cut(1)), ["0–1–1", "1–0–1", "2–0"]);
    evening.run(DrawCut(2));
    assert_eq!(
        ["A", "B", "C"].map(|name| evening.seed_of(evening.who(name))),
        [None, Some(2), Some(1)]
    );
    let mut robin = Evening::of(Mode::RoundRobin, 3);
    robin.step().report("A-B 0-2, B-C 1-1");
    assert_eq!(robin.record_before(robin.who("B"), RoundId::RoundRobin).to_string(), "1–0–1");
}
