//! The day of an event, and its teams.

use chrono::NaiveDate;

use crate::evening::*;

/// 6 March 2026, 23:30 UTC.
const LATE: i64 = 1_772_839_800_000;

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

#[test]
fn a_new_event_takes_the_day_of_the_device_and_keeps_it_on_any_other() {
    for (utc_offset_minutes, expected) in
        [(60, "2026-03-07"), (0, "2026-03-06"), (-480, "2026-03-06")]
    {
        let stamp = Stamp { at: LATE, seed: 1, utc_offset_minutes };
        let players = vec![guest(0), guest(1)];
        let event = Event::create(Settings::suggested("Cube", 2), players, &[], stamp).unwrap();
        let elsewhere = Event::from_records(event.id(), &event.records(0)).unwrap();
        assert_eq!(elsewhere.summary().day, Some(day(expected)));
        assert!(elsewhere.export(Export::Chat, Audience::default()).contains(expected));
    }
}

#[test]
fn the_day_of_a_finished_event_can_be_changed_and_moves_it_to_another_season() {
    let mut evening = Evening::draft(2);
    evening.run(SetDay(day("2026-01-01"))).play_to_the_end();
    let in_2026 = |evening: &Evening| {
        let club = Club::new(vec![evening.summary()], &Roster::default());
        club.season(day("2026-01-01")..=day("2026-12-31"), &Scoring::default(), Ranking::Points)
            .events
    };
    assert_eq!(in_2026(&evening), 1);
    assert_eq!(in_2026(evening.run(SetDay(day("2025-12-31")))), 0);
    assert_eq!(evening.undo_label(German).unwrap(), "Datum geändert auf 31.12.2025");
    assert_eq!(
        evening.file_name(Export::Chat, Audience::default()),
        "Friday-Cube-2025-12-31-chat.txt"
    );
    evening.refuses(SetDay(day("0025-12-31")), Refusal::DayOutOfRange);
    assert_eq!(in_2026(evening.run(Undo)), 1);
}

#[test]
fn teams_group_the_entrants_each_once() {
    let mut evening = Evening::draft(4);
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| evening.who(name));
    evening.refuses(FormTeams(vec![vec![a, b], vec![b, c]]), Refusal::InTwoTeams);
    let teams = vec![vec![a, c], vec![b, d]];
    assert_eq!(evening.run(FormTeams(teams.clone())).reload().teams(), teams);
    evening.step().refuses(FormTeams(Vec::new()), Refusal::AlreadyStarted);
}
