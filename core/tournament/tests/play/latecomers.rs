//! Late entry, re-entry, awarded byes and names.

use crate::evening::*;

const TAKES_ON_BYE: Arrival = Arrival { missed: Missed::Nothing, takes_on_bye: true, pod: None };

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
    evening
        .round("A-B 2-0, C")
        .round("A-C, B")
        .add(Arrival { missed: Missed::Loss, ..TAKES_ON_BYE });
    assert_eq!((evening.pairs(), evening.table("B-D").table), ("A-C, B-D".into(), 2));
    assert_eq!(["B", "D"].map(|name| evening.row(name).record.to_string()), ["0–1", "0–1"]);
    evening.refuses(AddPlayer(guest(4), TAKES_ON_BYE), Refusal::NoByeToTakeOn);
}

#[test]
fn a_latecomer_finds_the_bye_in_whichever_pod_it_is() {
    let mut evening = Evening::seeded(1, &[4, 5], |_| ());
    let (leaver, waiting) = (evening.seats()[0][0], evening.seats()[1][4]);
    evening.step().run(Drop { player: leaver, concede: true }).add(TAKES_ON_BYE);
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
    assert_eq!(evening.add(TAKES_ON_BYE).byes(), [evening.who("A")]);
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
    let twin = AddPlayer(Registration { name: name("anna bauer"), ..guest(3) }, Arrival::default());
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
    assert_eq!(evening.pod_to_join(Some(leaver), true), 0);
    assert!(evening.bye_to_take_on(evening.pod_to_join(None, true)).is_some());
}
