use std::collections::BTreeSet;

use crate::evening::*;

fn seat_numbers(evening: &Evening) -> Vec<[usize; 2]> {
    let seats = evening.seats().concat();
    let number = |player| seats.iter().position(|&seat| seat == player).unwrap() + 1;
    evening.current().iter().map(|table| table.id.players.map(number)).collect()
}

fn crosses_pods(evening: &Evening, table: &Match) -> bool {
    let [a, b] = table.id.players.map(|player| evening.player(player).unwrap().pod);
    a != b
}

#[test]
fn seats_are_drawn_by_chance() {
    let first_seats: BTreeSet<_> =
        (0..60).map(|seed| Evening::seeded(seed, &[8], |_| ()).seats()[0][0]).collect();
    assert_eq!(first_seats.len(), 8);
}

#[test]
fn round_one_pairs_across_the_table_and_the_last_seat_of_an_odd_pod_has_the_bye() {
    assert_eq!(seat_numbers(Evening::draft(8).step()), [[1, 5], [2, 6], [3, 7], [4, 8]]);
    let mut evening = Evening::draft(7);
    assert_eq!(seat_numbers(evening.step()), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(evening.byes(), [evening.seats()[0][6]]);
    assert_eq!(evening.standings()[0].record.points(), 3);
}

#[test]
fn sealed_and_constructed_have_no_seats_and_a_random_first_round() {
    for format in [Format::Sealed, Format::Constructed] {
        let first_round = |seed| {
            let mut evening = Evening::seeded(seed, &[3], |settings| settings.format = format);
            assert!(evening.seats().is_empty());
            evening.step().pairs()
        };
        assert_eq!((0..20).map(first_round).collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn a_change_of_format_before_the_start_draws_or_removes_the_seats() {
    let mut evening = Evening::draft(6);
    assert!(evening.set(|settings| settings.format = Format::Sealed).seats().is_empty());
    assert_eq!(evening.set(|settings| settings.format = Format::Draft).seats()[0].len(), 6);
}

#[test]
fn pods_pair_within_themselves_unless_they_are_told_otherwise() {
    for across in [false, true] {
        let mut evening = Evening::seeded(1, &[8, 8, 6], |settings| settings.across_pods = across);
        evening.play_round().play_round().play_round();
        let mut tables = evening.rounds().iter().flat_map(Round::matches);
        assert_eq!(tables.any(|table| crosses_pods(&evening, table)), across);
        assert!(evening.current().iter().map(|table| table.table).eq(1..=11));
    }
}

#[test]
fn two_odd_pods_have_two_byes_or_across_pods_none() {
    let byes = |across| Evening::seeded(1, &[5, 5], |s| s.across_pods = across).step().byes().len();
    assert_eq!([false, true].map(byes), [2, 0]);
}

#[test]
fn a_pod_has_its_own_standings_in_the_overall_order() {
    let mut evening = Evening::seeded(1, &[8, 6], |_| ());
    let overall = evening.play_round().play_round().standings();
    let pod = evening.pod_standings(&overall, 1);
    let members = overall.iter().map(|row| row.player).filter(|p| evening.seats()[1].contains(p));
    assert!(pod.iter().map(|row| (row.player, row.rank)).eq(members.zip(1..=6)));
}

#[test]
fn seats_are_swapped_moved_and_split_anew_until_play_begins() {
    let mut evening = Evening::seeded(1, &[6, 6], |_| ());
    let (a, b) = (evening.seats()[0][0], evening.seats()[1][2]);
    let seats = evening.run(SwapSeats(a, b)).seats();
    assert_eq!((seats[0][0], seats[1][2], evening.player(a).unwrap().pod), (b, a, 1));
    assert_eq!(evening.run(MoveToPod(a, 0)).seats()[0][6], a);
    assert!(evening.run(DrawSeats(vec![8, 4])).seats().iter().map(Vec::len).eq([8, 4]));
    evening.refuses(DrawSeats(vec![11, 1]), Refusal::BadPodSizes { players: 12 });
    evening.step().refuses(SwapSeats(a, b), Refusal::AlreadyStarted);
}

#[test]
fn a_latecomer_joins_the_odd_pod_and_never_an_emptied_one() {
    let mut evening = Evening::seeded(1, &[4, 5, 2], |_| ());
    assert_eq!(evening.add(LateEntry::default()).players()[11].pod, 1);
    for player in evening.seats()[2].clone() {
        evening.run(MoveToPod(player, 1));
    }
    assert_eq!(evening.add(LateEntry::default()).players()[12].pod, 0);
}

#[test]
fn whoever_leaves_before_round_one_frees_their_seat() {
    let mut evening = Evening::draft(7);
    assert_eq!(seat_numbers(evening.leave("C").step()), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(evening.seats()[0].len(), 6);
}

#[test]
fn a_new_split_changes_the_suggested_rounds_but_not_a_chosen_number() {
    let mut evening = Evening::draft(22);
    assert_eq!(evening.run(DrawSeats(vec![8, 8, 6])).settings().rounds, 3);
    assert_eq!(evening.run(DrawSeats(Vec::new())).settings().rounds, 5);
    evening.set(|settings| settings.rounds = 4);
    assert_eq!(evening.run(DrawSeats(vec![8, 8, 6])).settings().rounds, 4);
}
