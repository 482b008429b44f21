use ClockCommand::{Add, Pause, Set, Start};

use crate::evening::*;

fn running() -> Evening {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B, C-D").run(Clock(Start));
    evening
}

fn minutes_left(evening: &Evening) -> i64 {
    evening.clock().unwrap().left(evening.now) / MINUTE
}

/// The calls of the next minutes, each with the minute of the evening at which it sounds.
fn calls(evening: &mut Evening, alarm: &mut Alarm, minutes: i64) -> Vec<(i64, Call)> {
    let mut tick = |_| {
        let call = alarm.advance(&evening.wait(1).clock()?, evening.now)?;
        Some((evening.now / MINUTE, call))
    };
    (0..minutes).filter_map(&mut tick).collect()
}

#[test]
fn the_clock_starts_pauses_takes_minutes_and_counts_on_past_zero_through_a_reload() {
    let mut evening = running();
    assert_eq!(minutes_left(evening.wait(20).reload()), 30);
    assert_eq!(minutes_left(evening.run(Clock(Pause)).wait(15)), 30);
    assert_eq!(minutes_left(evening.run(Clock(Add(5))).run(Clock(Start)).wait(10)), 25);
    assert_eq!(minutes_left(evening.run(Clock(Add(-5))).wait(23)), -3);
    assert_eq!(minutes_left(evening.run(Clock(Set(40))).wait(5)), 40);
}

#[test]
fn the_last_result_stops_the_clock_and_a_changed_score_leaves_it_stopped() {
    let mut evening = running();
    assert_eq!(minutes_left(evening.wait(10).report("A-B 2-0").wait(10)), 30);
    assert_eq!(minutes_left(evening.report("C-D 2-0").wait(10)), 30);
    assert_eq!(minutes_left(evening.report("C-D 2-1").wait(10)), 30);
    evening.refuses(Clock(Start), Refusal::NoClock);
}

#[test]
fn clearing_or_undoing_the_last_result_resumes_toward_the_original_deadline() {
    let mut evening = running();
    evening.wait(20).report("A-B 2-0, C-D 2-0").wait(5);
    assert_eq!(evening.clone().run(Undo).clock().unwrap().ends_at(), Some(50 * MINUTE));
    assert_eq!(minutes_left(evening.report("A-B")), 25);
    assert_eq!(minutes_left(evening.wait(5).report("A-B 0-2").wait(5)), 20);
}

#[test]
fn each_round_and_each_new_draw_has_a_fresh_clock() {
    let mut evening = running();
    assert_eq!(minutes_left(evening.wait(5).run(DrawAgain)), 50);
    assert_eq!(minutes_left(evening.run(Undo)), 45);
    assert_eq!(minutes_left(evening.step().step().wait(5)), 50);
}

#[test]
fn the_calls_come_once_each_at_ten_minutes_left_and_at_zero() {
    let heard = calls(&mut running(), &mut Alarm::default(), 70);
    assert_eq!(heard, [(40, Call::TenMinutes), (50, Call::Overtime)]);
}

#[test]
fn after_a_sleep_only_the_latest_call_is_given() {
    let heard = calls(running().wait(55), &mut Alarm::default(), 5);
    assert_eq!(heard, [(56, Call::Overtime)]);
}

#[test]
fn added_time_makes_a_call_due_again() {
    let (mut evening, mut alarm) = (running(), Alarm::default());
    calls(&mut evening, &mut alarm, 51);
    assert_eq!(calls(evening.run(Clock(Add(5))), &mut alarm, 9), [(55, Call::Overtime)]);
}

#[test]
fn a_paused_or_stopped_clock_is_silent() {
    assert_eq!(calls(running().run(Clock(Pause)), &mut Alarm::default(), 60), []);
    assert_eq!(calls(running().wait(45).step(), &mut Alarm::default(), 60), []);
}

#[test]
fn a_short_clock_has_no_ten_minute_call_unless_it_is_extended() {
    let mut evening = running();
    evening.run(Clock(Set(5))).run(Clock(Start));
    assert_eq!(calls(&mut evening.clone(), &mut Alarm::default(), 9), [(5, Call::Overtime)]);
    let heard = calls(evening.run(Clock(Add(15))), &mut Alarm::default(), 30);
    assert_eq!(heard, [(10, Call::TenMinutes), (20, Call::Overtime)]);
}

#[test]
fn the_clock_refuses_absurd_times() {
    for command in [Set(0), Set(601), Add(551), Add(i32::MAX), Add(i32::MIN)] {
        running().refuses(Clock(command), Refusal::MinutesOutOfRange);
    }
}

#[test]
fn deck_building_and_cut_rounds_have_their_own_times_and_the_final_has_none() {
    let building =
        |format| Evening::seeded(1, &[8], |s| s.format = format).clock().map(|c| c.minutes());
    let formats = [Format::Draft, Format::Sealed, Format::Constructed];
    assert_eq!(formats.map(building), [Some(25), Some(20), None]);
    let mut evening = Evening::of(Mode::Knockout, 4);
    assert_eq!(minutes_left(evening.set(|s| s.cut_minutes = 90).step()), 90);
    assert_eq!(evening.step().step().clock(), None);
}

#[test]
fn an_eliminated_player_who_goes_home_does_not_move_a_stopped_clock() {
    let mut evening = Evening::of(Mode::Knockout, 8);
    evening.step().report("A-H 2-0").step().step().run(Clock(Start)).wait(30).step();
    assert_eq!(minutes_left(evening.wait(5).leave("H")), 20);
}

#[test]
fn the_clock_of_a_round_robin_never_stops_by_itself() {
    let mut evening = Evening::of(Mode::RoundRobin, 2);
    assert_eq!(minutes_left(evening.step().run(Clock(Start)).report("A-B 2-0").wait(10)), 40);
}

#[test]
fn the_expected_end_adds_what_is_left_of_this_round_to_the_rounds_to_come() {
    let mut evening = Evening::draft(8);
    let end = |evening: &Evening| evening.expected_end(evening.now).map(|at| at / MINUTE);
    assert_eq!(end(&evening), Some(25 + 5 * 55));
    assert_eq!(end(evening.step().run(Clock(Start)).wait(20)), Some(50 + 4 * 55));
    assert_eq!(end(evening.clone().wait(40)), Some(60 + 4 * 55));
    assert_eq!(end(evening.step()), Some(20 + 4 * 55));
    assert_eq!(end(evening.play_round().play_round().step()), Some(20 + 50 + 55));
    assert_eq!(end(evening.step().step()), None);
    assert_eq!(end(&Evening::of(Mode::RoundRobin, 4)), None);
}

#[test]
fn the_expected_end_of_a_sealed_event_counts_both_registering_and_building() {
    let mut evening = Evening::seeded(1, &[8], |settings| settings.format = Format::Sealed);
    let end = |evening: &Evening| evening.expected_end(evening.now).map(|at| at / MINUTE);
    assert_eq!(end(&evening), Some(20 + 30 + 5 * 55));
    assert_eq!(end(evening.run(Clock(Set(30)))), Some(30 + 5 * 55));
}

#[test]
fn pairing_again_warns_of_a_clock_that_has_been_started() {
    assert_eq!(running().warning(&DrawAgain), Some(Warning::ResetsClock));
    assert_eq!(running().run(Clock(Pause)).warning(&DrawAgain), Some(Warning::ResetsClock));
    assert_eq!(running().run(DrawAgain).warning(&DrawAgain), None);
}

#[test]
fn undoing_into_an_earlier_round_does_not_repeat_its_call() {
    let (mut evening, mut alarm) = (running(), Alarm::default());
    assert_eq!(calls(&mut evening, &mut alarm, 55).len(), 2);
    assert_eq!(calls(evening.step().step().run(Clock(Start)), &mut alarm, 1), []);
    let mut alarm: Alarm = serde_json::from_value(serde_json::json!(alarm)).unwrap();
    assert_eq!(minutes_left(evening.run(Undo).run(Undo)), -6);
    assert_eq!(calls(&mut evening, &mut alarm, 5), []);
}

#[test]
fn a_clock_tells_when_the_time_of_the_device_has_gone_back() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let clock = evening.wait(100).step().run(Clock(Start)).summary().clock.unwrap();
    let back = [101 * MINUTE, 100 * MINUTE - 5_000, 40 * MINUTE].map(|now| clock.set_back_by(now));
    assert_eq!(back, [None, None, Some(60 * MINUTE)]);
}
