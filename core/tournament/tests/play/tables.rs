//! Swaps, fixed tables and extra time.

use crate::evening::*;

fn table_of(evening: &Evening, name: &str) -> u32 {
    evening.open_match_of(evening.who(name)).unwrap().table
}

fn swap(evening: &Evening, a: &str, b: &str) -> Command {
    SwapPlayers(evening.who(a), evening.who(b))
}

#[test]
fn a_swap_into_a_rematch_is_warned_of_and_marked() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D 2-0").step();
    assert_eq!(evening.warning(&swap(&evening, "C", "D")), None);
    let command = swap(&evening, "B", "C");
    let warning = evening.warning(&command).unwrap().message(&evening, English);
    assert_eq!(warning, "That makes a rematch: B and A have already played each other.");
    assert_eq!(evening.run(command).pairs(), "A-B, C-D");
    assert!(evening.current().iter().all(|table| table.rematch && table.reason == Reason::ByHand));
}

#[test]
fn the_bye_and_its_points_can_be_swapped_but_not_by_someone_who_has_left() {
    let mut evening = Evening::of(Mode::Swiss, 3);
    evening.round("A-B, C");
    assert_eq!(evening.run(swap(&evening, "A", "C")).pairs(), "B-C, A");
    assert_eq!(["A", "C"].map(|name| evening.row(name).record.points()), [3, 0]);
    evening.leave("A");
    evening.refuses(swap(&evening, "A", "B"), Refusal::AlreadyDropped);
}

#[test]
fn a_table_with_a_result_is_not_swapped() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D");
    evening.refuses(swap(&evening, "A", "C"), Refusal::HasResult);
    evening.refuses(swap(&evening, "C", "D"), Refusal::NothingChanges);
}

#[test]
fn a_fixed_table_holds_in_every_mode_and_round() {
    for mode in [Mode::SwissWithCut, Mode::Knockout, Mode::RoundRobin] {
        let mut evening = Evening::of(mode, 8);
        let (player, mut seen) = (evening.who("C"), 0);
        evening.run(FixTable(player, Some(3)));
        while evening.step().next_step() != Step::Done {
            if let Some(table) = evening.open_match_of(player) {
                assert_eq!(table.table, 3, "{mode:?}");
                seen += 1;
            }
        }
        assert!(seen > 0);
    }
}

#[test]
fn a_table_fixed_in_mid_round_is_traded_at_once_and_follows_its_player_through_a_swap() {
    let mut evening = Evening::of(Mode::Swiss, 6);
    evening.round("A-B, C-D, E-F");
    evening.run(FixTable(evening.who("E"), Some(1)));
    assert_eq!(["A", "C", "E"].map(|name| table_of(&evening, name)), [3, 2, 1]);
    evening.run(swap(&evening, "E", "C"));
    assert_eq!(["A", "C", "E"].map(|name| table_of(&evening, name)), [3, 2, 1]);
    evening.refuses(FixTable(evening.who("A"), Some(1)), Refusal::TableIsTaken { table: 1 });
}

#[test]
fn extra_time_belongs_to_one_table() {
    for mode in [Mode::Swiss, Mode::Knockout] {
        let mut evening = Evening::of(mode, 4);
        let id = evening.step().current()[1].id;
        let tables = evening.run(Extend(id, 7)).reload().current();
        assert!(tables.iter().map(|table| table.extra_minutes).eq([0, 7]));
    }
}

#[test]
fn only_open_tables_and_byes_can_be_swapped() {
    let mut evening = Evening::of(Mode::Swiss, 5);
    evening.round("A-B 2-0, C-D, E");
    let swappable = evening.swappable();
    let mut players: Vec<_> = swappable.iter().map(|entry| entry.0).collect();
    players.sort();
    assert_eq!(players, ["C", "D", "E"].map(|name| evening.who(name)));
    assert!(swappable.contains(&(evening.who("E"), None)));
}

#[test]
fn round_1_of_a_draft_would_be_drawn_the_same_until_its_seats_change() {
    let mut evening = Evening::draft(6);
    assert!(evening.step().would_draw_the_same());
    assert!(!evening.add(arrival(Missed::Nothing)).would_draw_the_same());
}
