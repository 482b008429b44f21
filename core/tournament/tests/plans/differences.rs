use turnierwart_tournament::plans::differences;
use turnierwart_tournament::{Command, Event, Language, RoundId};

use crate::device::*;

fn lines(ours: &Event, theirs: &Event) -> Vec<String> {
    let line = |d: turnierwart_tournament::plans::Difference| {
        let [ours, theirs] = [d.ours, d.theirs].map(Option::unwrap_or_default);
        format!("{} | {ours} | {theirs}", d.subject).replace(['\u{2068}', '\u{2069}'], "")
    };
    differences(ours, theirs, Language::English).into_iter().map(line).collect()
}

fn pair(event: &Event, table: usize) -> String {
    event.matches(RoundId::Swiss(1))[table].id.players.map(|p| event.name(p)).join(" – ")
}

#[test]
fn results_that_both_entered_are_no_difference_and_the_conflict_is_first() {
    let start = event_of(&(0..24).map(|id| person(id, &format!("P{id}"))).collect::<Vec<_>>(), 1);
    let ours = (0..11).fold(start.clone(), |event, table| reported(&event, table, 2, 0));
    let theirs =
        (1..10).rev().fold(reported(&start, 10, 1, 2), |e, table| reported(&e, table, 2, 0));
    let theirs = reported(&theirs, 11, 2, 1);
    let [first, eleventh, last] = [0, 10, 11].map(|table| pair(&start, table));
    assert_eq!(
        lines(&ours, &theirs),
        [
            format!("Round 1 | {eleventh} 2:0 | {eleventh} 1:2"),
            format!("Round 1 | {first} 2:0 | "),
            format!("Round 1 |  | {last} 2:1"),
        ]
    );
}

#[test]
fn a_step_that_was_taken_back_is_no_difference() {
    let undone = after(&reported(&four(), 0, 2, 0), Command::Undo);
    assert_eq!(lines(&undone, &four()), [""; 0]);
}

#[test]
fn pairings_names_drops_and_the_end_are_differences() {
    let start = four();
    let [one, other] = [0, 1].map(|table| start.matches(RoundId::Swiss(1))[table].id.players[0]);
    let swapped = after(&start, Command::SwapPlayers(one, other));
    let [ours, theirs] = [&start, &swapped].map(|e| format!("{} and {}", pair(e, 0), pair(e, 1)));
    assert_eq!(lines(&start, &swapped), [format!("Round 1, pairings | {ours} | {theirs}")]);

    let played = reported(&reported(&start, 0, 2, 0), 1, 2, 0);
    let anna = start.players()[0].id;
    let dropped = after(&played, Command::Drop { player: anna, concede: false });
    let renamed = after(&after(&played, Command::Rename(anna, name("Anni"))), Command::Finish);
    assert_eq!(
        lines(&dropped, &renamed),
        ["Player | Anna | Anni", "Dropped | Anna | ", "Event |  | finished"]
    );
}

#[test]
fn a_changed_date_is_a_difference() {
    let start = event_of(&[person(1, "Anna"), person(2, "Bert")], 1);
    let [ours, theirs] = ["2025-03-01", "2025-03-02"].map(|day| {
        let (mut copy, stamp) = (start.clone(), turnierwart_tournament::Stamp::utc(NOW, 3));
        copy.execute(Command::SetDay(day.parse().unwrap()), stamp).unwrap();
        copy
    });
    assert_eq!(lines(&ours, &theirs), ["Date | 2025-03-01 | 2025-03-02"]);
}
