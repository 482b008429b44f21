use turnierwart_tournament::{Command, Note, Prizes, Recipe, Record};

use crate::evening::run;
use crate::season_by_hand::evenings;

#[test]
fn a_recipe_suits_the_table_and_never_needs_more_than_the_cube() {
    let first = |table, players, cube| {
        Recipe::all_for(table, players, cube).first().map(|recipe| (recipe.packs, recipe.cards))
    };
    let usual = [4, 5, 6, 7, 8].map(|table| first(table, table, 360).unwrap());
    assert_eq!(usual, [(5, 9), (5, 9), (4, 11), (3, 15), (3, 15)]);
    assert_eq!(
        [first(9, 9, 360), first(8, 16, 540), first(8, 8, 180)],
        [Some((3, 13)), Some((3, 11)), None]
    );
    for (players, cube) in (2..20).flat_map(|players| (1..800).map(move |cube| (players, cube))) {
        assert!(
            Recipe::all_for(players, players, cube)
                .iter()
                .all(|it| it.cards_needed(players) <= cube)
        );
    }
}

#[test]
fn packs_go_per_win_or_by_record() {
    // The records are 2–0–1, 2–1, 1–2 and 0–2–1.
    let [.., mut event] = evenings();
    run(&mut event, Command::Note(Note::Prizes(Prizes::PerWin { packs: 2, for_everyone: 1 })));
    assert_eq!(event.packs_in_all(), 5 + 5 + 3 + 1);
    let records: Vec<_> = event.prize_records().iter().map(Record::to_string).collect();
    assert_eq!(records, ["3–0", "2–0–1", "2–1", "1–2", "0–2–1", "0–3"]);
    let by_record = event.prizes_with(Some((Record { wins: 2, losses: 0, draws: 1 }, 6)));
    run(&mut event, Command::Note(Note::Prizes(by_record)));
    assert_eq!(event.packs_in_all(), 6 + 5 + 3 + 1);
    let plain = Prizes::ByRecord(vec![(6, 2), (9, 5)]);
    assert_eq!([1, 2].map(|wins| plain.packs(Record { wins, losses: 0, draws: 1 })), [0, 2]);
}
