//! Late entry, re-entry, awarded byes and names.

use crate::evening::*;

fn starting(start: Start) -> LateEntry {
    LateEntry { start, ..LateEntry::default() }
}

impl Evening {
    fn add_as_suggested(&mut self) -> &mut Self {
        self.add(self.suggested_entry(None))
    }
}

#[test]
fn missed_rounds_count_as_nothing_as_losses_or_as_byes() {
    for (missed, record) in [(Missed::Nothing, "0–0"), (Missed::Loss, "0–2"), (Missed::Bye, "2–0")]
    {
        let mut evening = Evening::of(Mode::Swiss, 5);
        let row = evening.play_round().play_round().add(arrival(missed)).row("F");
        assert_eq!((row.record.to_string(), row.omw.decimal(2)), (record.into(), "0.33".into()));
        assert!(evening.step().open_match_of(row.player).is_some());
    }
}

#[test]
fn a_latecomer_takes_on_the_player_who_has_the_bye() {
    let mut evening = Evening::of(Mode::Swiss, 3);
    evening.round("A-B 2-0, C").round("A-C, B");
    let (entry, waited) = (evening.suggested_entry(None), evening.who("B"));
    evening.add(LateEntry { missed: Missed::Loss, ..entry });
    assert_eq!((evening.pairs(), evening.table("B-D").table), ("A-C, B-D".into(), 2));
    assert_eq!(["B", "D"].map(|name| evening.row(name).record.to_string()), ["0–1", "0–1"]);
    evening.refuses(AddPlayer(guest(4), starting(Start::Against(waited))), Refusal::NotWaiting);
}

#[test]
fn a_latecomer_finds_the_bye_in_whichever_pod_it_is() {
    let mut evening = Evening::seeded(1, &[4, 5], |_| ());
    let (leaver, waiting) = (evening.seats()[0][0], evening.seats()[1][4]);
    evening.step().run(Drop { player: leaver, concede: true }).add_as_suggested();
    assert_eq!(evening.open_match_of(waiting).unwrap().id.players, [waiting, evening.who("J")]);
}

#[test]
fn a_new_draw_pairs_the_latecomer_and_forgets_the_missed_round() {
    let mut evening = Evening::draft(5);
    evening.step().add(arrival(Missed::Loss)).run(DrawAgain);
    assert_eq!((evening.current().len(), evening.row("F").record.matches()), (3, 0));
}

#[test]
fn a_returning_player_keeps_their_points_and_settles_only_the_rounds_since_they_left() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0").round("A-C 0-2").round("A-B 2-0");
    evening.run(Reenter(evening.who("C"), arrival(Missed::Loss)));
    assert_eq!(evening.row("C").record.to_string(), "1–1");
}

#[test]
fn an_odd_field_with_an_awarded_bye_pairs() {
    let mut evening = Evening::draft(7);
    let player = evening.who("A");
    evening.run(AwardByes(player, 2));
    for _ in 0..2 {
        assert_eq!(evening.play_round().byes(), [player]);
    }
    assert_eq!(evening.row("A").record.points(), 6);
    assert!(evening.step().open_match_of(player).is_some());
}

#[test]
fn an_awarded_bye_in_an_even_field_brings_a_second_that_a_latecomer_may_take_on() {
    let mut evening = Evening::draft(6);
    evening.run(AwardByes(evening.who("A"), 1));
    assert_eq!(evening.step().byes().len(), 2);
    assert_eq!(evening.add_as_suggested().byes(), [evening.who("A")]);
}

#[test]
fn an_awarded_bye_stays_with_its_round_when_a_round_is_drawn_again() {
    let mut evening = Evening::draft(6);
    let player = evening.who("A");
    evening.step().run(AwardByes(player, 1)).run(DrawAgain);
    assert_eq!((evening.byes(), evening.awarded_byes(player)), (vec![], 1));
    assert!(evening.step().step().run(DrawAgain).byes().contains(&player));
}

#[test]
fn awarded_byes_can_be_taken_back() {
    let mut evening = Evening::draft(6);
    let player = evening.who("A");
    assert_eq!(evening.run(AwardByes(player, 2)).run(AwardByes(player, 0)).step().byes(), []);
}

#[test]
fn shown_names_follow_every_arrival_and_renaming_and_namesakes_are_warned_of() {
    let mut evening = Evening::draft(3);
    let [a, b] = ["A", "B"].map(|name| evening.who(name));
    let name = |text| Name::parse(text).unwrap();
    assert_eq!(evening.run(Rename(a, name("Anna Bauer"))).name(a), "Anna");
    assert_eq!(evening.run(Rename(b, name("Anna Meier"))).names([a, b]), "Anna B. Anna M.");
    let twin =
        AddPlayer(Registration { name: name("anna bauer"), ..guest(3) }, LateEntry::default());
    assert_eq!(evening.warning(&twin), Some(Warning::Namesake(name("anna bauer"))));
    assert_eq!(evening.clone().run(twin.clone()).name(a), "Anna Bauer (1)");
    // Whoever leaves before round 1 is not in the event.
    assert_eq!(evening.run(Drop { player: a, concede: false }).name(b), "Anna");
    assert_eq!(evening.warning(&twin), None);
}

#[test]
fn an_arrival_is_told_the_rounds_to_settle_and_the_pod_to_join() {
    let mut evening = Evening::seeded(1, &[4, 5], |_| ());
    let leaver = evening.seats()[0][0];
    evening.play_round().run(Drop { player: leaver, concede: true }).step();
    assert_eq!([None, Some(leaver)].map(|who| evening.rounds_missed(who)), [2, 1]);
    assert_eq!(evening.suggested_entry(Some(leaver)).pod, Some(0));
    assert!(matches!(evening.suggested_entry(None).start, Start::Against(_)));
}

#[test]
fn a_newcomer_takes_the_place_of_an_absent_player_who_gets_no_bye_and_no_points() {
    let mut evening = Evening::from_csv(include_str!("../cases/stand-in.csv"));
    let [ada, dora] = ["Ada", "Dora"].map(|name| evening.who(name));
    evening.refuses(AddPlayer(guest(25), starting(Start::InPlaceOf(ada))), Refusal::HasResult);
    evening.run(AddPlayer(guest(25), starting(Start::InPlaceOf(dora)))).reload();
    assert_eq!(evening.pairs(), "Ada-Bert, Cem-Z, Eva-Finn");
    assert_eq!(evening.table("Cem-Z").table, 2);
    assert!(evening.player(dora).unwrap().dropped && evening.played_by(dora).is_empty());
    assert_eq!(
        evening.undo_label(English).unwrap(),
        "Z joined; Z plays in place of Dora; Dora dropped"
    );
}

#[test]
fn a_stand_in_joins_the_pod_of_the_absent_player() {
    let mut evening = Evening::seeded(1, &[6, 5], |_| ());
    let absent = evening.seats()[0][0];
    evening.step().add(LateEntry { pod: Some(1), ..starting(Start::InPlaceOf(absent)) });
    assert_eq!(evening.seats().iter().map(Vec::len).collect::<Vec<_>>(), [6, 5]);
    assert!(evening.seats()[0].contains(&evening.who("L")));
}

#[test]
fn an_arrival_between_rounds_plays_from_the_next_and_leaves_the_bye_alone() {
    let mut evening = Evening::from_csv(include_str!("../cases/between-rounds.csv"));
    evening.run(AddPlayer(guest(25), evening.suggested_entry(None)));
    assert_eq!(evening.pairs(), "Bert-Finn, Cem-Eva, Dora");
    assert_eq!(evening.row("Dora").record.points(), 3);
    assert!(evening.played_by(evening.who("Z")).is_empty());
    evening.run(AddRound);
    assert_eq!(evening.played_by(evening.who("Z"))[0].round, RoundId::Swiss(3));
}

#[test]
fn a_pod_that_has_finished_its_round_is_not_reopened_while_another_plays() {
    let mut evening = Evening::seeded(1, &[4, 3], |_| ());
    let first = evening.step().seats()[1][0];
    evening.run(Report(evening.open_match_of(first).unwrap().id, WIN));
    assert_eq!(evening.suggested_entry(None).start, Start::NextRound);
}

#[test]
fn a_returning_player_meets_an_earlier_opponent_only_after_a_warning() {
    let mut evening = Evening::from_csv(include_str!("../cases/return-rematch.csv"));
    let [ada, bert, dora, finn] = ["Ada", "Bert", "Dora", "Finn"].map(|name| evening.who(name));
    assert_eq!(evening.suggested_entry(None).start, Start::Against(bert));
    let asked = Reenter(ada, starting(Start::Against(bert)));
    assert_eq!(evening.warning(&asked), Some(Warning::Rematch([ada, bert])));
    evening.run(Reenter(ada, evening.suggested_entry(Some(ada))));
    assert_eq!(evening.pairs(), "Cem-Eva, Dora-Finn, Bert");
    assert_eq!(evening.warning(&JoinRound(ada, Start::InPlaceOf(dora))), None);
    evening.refuses(JoinRound(ada, Start::Against(finn)), Refusal::NotWaiting);
}

#[test]
fn two_latecomers_play_each_other_although_a_table_has_its_result() {
    for missed in [Missed::Nothing, Missed::Loss] {
        let mut evening = Evening::of(Mode::Swiss, 4);
        evening.round("A-B 2-0, C-D").add(arrival(missed)).add_as_suggested().reload();
        assert_eq!((evening.pairs(), evening.table("E-F").table), ("A-B, C-D, E-F".into(), 3));
        assert_eq!(evening.row("E").record.matches(), 0);
    }
}

#[test]
fn latecomers_who_are_in_already_are_seated_on_request_and_give_up_what_the_round_counted() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D").add(arrival(Missed::Bye));
    assert_eq!(evening.suggested_entry(None).start, Start::NextRound);
    evening.add(arrival(Missed::Loss));
    let [c, e, f] = ["C", "E", "F"].map(|name| evening.who(name));
    evening.refuses(JoinRound(c, Start::Against(e)), Refusal::NotWaiting);
    evening.refuses(JoinRound(e, Start::Against(e)), Refusal::NotWaiting);
    assert_eq!(evening.run(JoinRound(f, Start::Against(e))).pairs(), "A-B, C-D, E-F");
    assert_eq!(["E", "F"].map(|name| evening.row(name).record.matches()), [0, 0]);
}
