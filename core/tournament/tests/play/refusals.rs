//! `Evening::refuses` also checks that the event and its journal are unchanged.

use crate::evening::*;

fn creation(players: usize, change: fn(&mut Settings)) -> Refusal {
    let mut settings = Settings::suggested("Friday Cube", players);
    change(&mut settings);
    let players = (0..players).map(guest).collect();
    Event::create(settings, players, &[], Stamp::utc(0, 1)).unwrap_err()
}

#[test]
fn an_impossible_event_is_not_created() {
    assert_eq!(creation(1, |_| ()), Refusal::TooFewPlayers);
    assert_eq!(creation(6, |s| s.cut = 8), Refusal::CutTooLarge { cut: 8, players: 6 });
    assert_eq!(creation(6, |s| s.title = " ".into()), Refusal::BadTitle);
    assert_eq!(creation(6, |s| s.rounds = 101), Refusal::RoundsOutOfRange);
    assert_eq!(creation(6, |s| s.round_minutes = 0), Refusal::MinutesOutOfRange);
    assert_eq!(creation(10_001, |_| ()), Refusal::TooManyPlayers { limit: 10_000 });
    assert_eq!(
        creation(257, |s| s.mode = Mode::RoundRobin),
        Refusal::TooManyPlayers { limit: 256 }
    );
}

#[test]
fn nothing_follows_a_round_with_open_tables_and_the_refusal_names_them() {
    let mut evening = Evening::of(Mode::SwissWithCut, 6);
    evening.round("A-B, C-D 2-0, E-F");
    let open = Refusal::OpenTables { round: RoundId::Swiss(1), tables: vec![1, 3] };
    assert_eq!(open.message(English), "Results are still missing in round 1: tables 1 and 3.");
    for command in [DrawRound, AddRound, DrawCut(2), Finish] {
        evening.refuses(command, open.clone());
    }
    let last = evening.report("A-B 2-0").attempt(DrawRound).unwrap_err();
    assert_eq!(last.message(German), "Es fehlt noch ein Ergebnis in Runde 1: Tisch 3.");
}

#[test]
fn before_the_start_there_is_nothing_to_take_back_cut_or_finish() {
    let mut evening = Evening::draft(2);
    for command in [DrawAgain, TakeBackRound, DrawCut(2), BeginCutRound, Finish] {
        evening.refuses(command, Refusal::NotStarted);
    }
    evening.refuses(Undo, Refusal::NothingToUndo).refuses(Reopen, Refusal::NotFinished);
    evening.leave("A").refuses(DrawRound, Refusal::TooFewPlayers);
}

#[test]
fn the_plan_cannot_contradict_what_was_played() {
    let mut evening = Evening::draft(6);
    evening.play_round().play_round().play_round().leave("A");
    evening.refuses(DrawRound, Refusal::AllRoundsPlayed { rounds: 3 });
    evening.refuses(DrawCut(6), Refusal::CutTooLarge { cut: 6, players: 5 });
    evening.refuses(evening.configured(|s| s.rounds = 2), Refusal::RoundsAlreadyDrawn { drawn: 3 });
    evening.refuses(evening.configured(|s| s.mode = Mode::Knockout), Refusal::ModeIsFixed);
}

#[test]
fn once_the_cut_is_drawn_the_field_and_the_swiss_rounds_are_closed() {
    let mut evening = Evening::draft(6);
    let [a, b] = ["A", "B"].map(|name| evening.who(name));
    evening.play_round().leave("A").run(DrawCut(2));
    let late = LateEntry::default();
    for command in
        [AddPlayer(guest(6), late), Reenter(a, late), AddRound, AwardByes(b, 1), DrawCut(4)]
    {
        evening.refuses(command, Refusal::CutIsDrawn);
    }
}

#[test]
fn a_command_from_an_outdated_screen_hits_nothing() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let (id, a) = (evening.round("A-B, C-D").table("A-B").id, evening.who("A"));
    let stranger = evening.add(LateEntry::default()).who("E");
    evening.run(Undo).refuses(FixTable(stranger, Some(1)), Refusal::NoSuchPlayer);
    evening.run(SwapPlayers(a, evening.who("C"))).refuses(Report(id, WIN), Refusal::NoSuchMatch);
    evening.refuses(AddPlayer(guest(0), LateEntry::default()), Refusal::AlreadyEntered);
    evening.leave("A").refuses(Drop { player: a, concede: true }, Refusal::AlreadyDropped);
}

#[test]
fn a_mode_refuses_the_commands_of_the_others() {
    Evening::of(Mode::Knockout, 4).refuses(DrawRound, Refusal::NotInThisMode);
    Evening::of(Mode::RoundRobin, 4).refuses(DrawCut(2), Refusal::NotInThisMode);
    Evening::of(Mode::Swiss, 4).refuses(BeginRoundRobin, Refusal::NotInThisMode);
}

#[test]
fn the_hundredth_round_is_the_last() {
    let mut evening = Evening::of(Mode::Swiss, 2);
    evening.set(|settings| settings.rounds = 100).play_to_the_end().run(Reopen);
    evening.refuses(AddRound, Refusal::RoundsOutOfRange);
}
