//! MTR 3.1 and Appendix C.

use std::cmp::Reverse;

use crate::evening::*;

/// A meets B in every round; `-` is a bye.
fn career(scores: &[&str]) -> Standing {
    let mut evening = Evening::of(Mode::Swiss, 3);
    for &score in scores {
        evening.round(&if score == "-" { "B-C 2-0, A".into() } else { format!("A-B {score}") });
    }
    evening.round("B-C 2-0").row("A")
}

#[test]
fn the_match_win_rate_counts_only_the_rounds_that_a_player_played() {
    let (w, l, d) = ("2-0", "0-2", "1-1");
    assert_eq!(career(&[w, w, w, w, w, l, l, d]).match_win.decimal(3), "0.667");
    assert_eq!(career(&[w, l, l, l]).match_win.decimal(3), "0.330");
    assert_eq!(career(&["-", w, w, l, l]).match_win.decimal(3), "0.600");
}

#[test]
fn the_game_win_rate_is_game_points_over_games_and_has_a_floor() {
    assert_eq!(career(&["2-0", "2-1", "1-2", "2-0"]).gw.decimal(3), "0.700");
    assert_eq!(career(&["1-2", "1-2", "0-2", "1-2"]).gw.decimal(3), "0.330");
    assert_eq!(career(&["2-0-1", "-"]).gw.decimal(4), "0.8667");
}

/// A beats B to I in turn, who get the records of Appendix C against J to Q.
fn against_the_opponents_of_appendix_c(bye_first: bool) -> Standing {
    let records = [
        "LWWWWLLL", "WLWWWWWW", "WLLLD", "WWWLLLD", "WWWWLWWL", "WWWWWLLD", "WWWWLLLD", "WWWWWWDL",
    ];
    let mut evening = Evening::of(Mode::Swiss, 17);
    for round in 0..8 {
        let table = |(index, record): (usize, &&str)| {
            let score = match record.as_bytes().get(round)? {
                b'W' => "2-0",
                b'L' => "0-2",
                _ => "1-1",
            };
            let meets_a = index == round && !(bye_first && round == 0);
            let opponent = guest(if meets_a { 0 } else { 9 + index }).name;
            Some(format!("{}-{opponent} {score}", guest(1 + index).name))
        };
        let mut tables: Vec<String> = records.iter().enumerate().filter_map(table).collect();
        tables.extend((bye_first && round == 0).then(|| "A".into()));
        evening.round(&tables.join(", "));
    }
    evening.row("A")
}

#[test]
fn omw_is_the_mean_of_the_opponents_floored_rates_and_a_bye_is_no_opponent() {
    assert_eq!(against_the_opponents_of_appendix_c(false).omw.decimal(2), "0.62");
    assert_eq!(against_the_opponents_of_appendix_c(true).omw.decimal(2), "0.63");
}

#[test]
fn an_opponent_met_twice_counts_twice_and_their_bye_counts_as_a_win() {
    let mut evening = Evening::of(Mode::Swiss, 3);
    evening.round("A-B 0-2, C").round("A-B 0-2, C").round("A-C 2-0, B");
    // (1 + 1 + 2/3) / 3
    assert_eq!(evening.row("A").omw.decimal(4), "0.8889");
    assert_eq!(evening.row("A").ogw.decimal(4), "0.8889");
}

#[test]
fn without_games_or_opponents_every_rate_is_the_floor() {
    let mut evening = Evening::draft(4);
    let rates = |row: Standing| [row.omw, row.gw, row.ogw].map(|rate| rate.decimal(4));
    assert_eq!(rates(evening.row("A")), ["0.3300"; 3]);
    assert_eq!(rates(evening.set(|s| s.floor = Floor::OneThird).row("A")), ["0.3333"; 3]);
}

fn where_the_floor_decides() -> Evening {
    let mut evening = Evening::of(Mode::RoundRobin, 6);
    evening.run(BeginRoundRobin).report("A-C 2-1, C-E 2-0, F-C 2-0, B-D 2-0");
    evening
}

#[test]
fn the_choice_of_floor_changes_the_order() {
    let mut evening = where_the_floor_decides();
    assert!(evening.row("A").rank < evening.row("B").rank);
    evening.set(|settings| settings.floor = Floor::OneThird);
    assert!(evening.row("B").rank < evening.row("A").rank);
}

#[test]
fn each_step_of_the_order_is_explained_with_as_many_decimals_as_it_takes() {
    let mut evening = where_the_floor_decides();
    let why = |e: &Evening, a, b, language| {
        e.why_ahead(&e.row(a), &e.row(b), language).replace('\u{a0}', " ")
    };
    assert_eq!(why(&evening, "A", "D", English), "A has more match points than D: 3 against 0.");
    assert!(why(&evening, "A", "B", English).ends_with("their matches: 33.3 % against 33.0 %."));
    evening.set(|settings| settings.floor = Floor::OneThird);
    assert!(why(&evening, "B", "A", German).ends_with("Spiele gewonnen: 100,0 % gegen 66,7 %."));
    assert!(why(&evening, "F", "B", English).ends_with("their games: 42.9 % against 33.3 %."));
    let fresh = Evening::draft(2);
    assert!(why(&fresh, "A", "B", English).contains("a lot drawn once"));
    let mut knockout = Evening::of(Mode::Knockout, 4);
    knockout.step().report("A-D 0-2, B-C 2-0");
    assert_eq!(why(&knockout, "D", "A", English), "D got further than A in the bracket.");
    assert!(why(&knockout, "A", "C", English).ends_with("their seeds decide."));
}

#[test]
fn a_true_tie_is_shown_and_keeps_the_order_that_was_drawn_for_the_event() {
    let orders: std::collections::BTreeSet<String> = (0..20)
        .map(|seed| {
            let mut evening = Evening::seeded(seed, &[4], |_| ());
            let before = evening.order();
            evening.round("A-B 1-1, C-D 1-1").reload();
            assert!(evening.standings().iter().all(|row| row.tied));
            assert_eq!(evening.order(), before);
            before
        })
        .collect();
    assert!(orders.len() > 5);
}

/// A multiple of every denominator in five rounds of best of three.
const WHOLE: u64 = 3 * 360_360 * 5 * 60;

fn exact_rates(evening: &Evening, player: PlayerId) -> [u64; 2] {
    let (mut matches, mut games) = ([0, 0], [0, 0]);
    for played in evening.played_by(player) {
        let (wins, losses, draws) = played.outcome.unwrap().score();
        let points = if wins == losses { 1 } else { 3 * u64::from(wins > losses) };
        matches = [matches[0] + points, matches[1] + 3];
        games[0] += u64::from(3 * wins + draws);
        games[1] += u64::from(3 * (wins + losses + draws));
    }
    let floor =
        if evening.settings().floor == Floor::OneThird { WHOLE / 3 } else { WHOLE / 100 * 33 };
    [matches, games].map(|[points, of]| (WHOLE / of * points).max(floor))
}

#[test]
fn the_order_is_that_of_exact_fractions_also_where_floating_point_sees_a_difference() {
    let mut false_differences = 0;
    for seed in 0..60 {
        let floor = [Floor::Official, Floor::OneThird][seed as usize % 2];
        let mut evening =
            Evening::seeded(seed, &[25], |s| (s.mode, s.floor) = (Mode::Swiss, floor));
        evening.play_to_the_end();
        let opponents = |row: &Standing| -> Vec<[u64; 2]> {
            let played = evening.played_by(row.player).into_iter();
            played.filter_map(|round| Some(exact_rates(&evening, round.opponent?))).collect()
        };
        let key = |row: &Standing| {
            let rates = opponents(row);
            let mean =
                |kind: usize| rates.iter().map(|r| r[kind]).sum::<u64>() / rates.len() as u64;
            Reverse((row.record.points(), mean(0), exact_rates(&evening, row.player)[1], mean(1)))
        };
        let float_omw = |row: &Standing| {
            let rates = opponents(row);
            rates.iter().map(|r| r[0] as f64 / WHOLE as f64).sum::<f64>() / rates.len() as f64
        };
        for pair in evening.standings().windows(2) {
            let (above, below) = (key(&pair[0]), key(&pair[1]));
            assert!(above <= below, "seed {seed}");
            assert_eq!(above == below, pair[0].separated_by(&pair[1]) == Tiebreak::Lot);
            let same_omw = (above.0.0, above.0.1) == (below.0.0, below.0.1);
            false_differences +=
                usize::from(same_omw && float_omw(&pair[0]) != float_omw(&pair[1]));
        }
    }
    assert!(false_differences > 0);
}

#[test]
fn a_round_robin_of_256_with_many_denominators_does_not_overflow() {
    let mut evening = Evening::of(Mode::RoundRobin, 256);
    evening.run(BeginRoundRobin);
    // Everyone has played another number of matches, as in the middle of the event.
    for id in evening.round_robin().unplayed {
        if id.players[0].index() + id.players[1].index() < 256 {
            let outcome = Outcome::games(2, evening.pick(&[0, 1]), evening.pick(&[0, 0, 1, 5]));
            let side = evening.pick(&Side::BOTH);
            evening.run(Report(id, Some(outcome.seen_from(side))));
        }
    }
    let rows = evening.standings();
    let number = |rate: Rate| rate.decimal(8).parse::<f64>().unwrap();
    let mut game_wins = [0.0; 256];
    rows.iter().for_each(|row| game_wins[row.player.index()] = number(row.gw));
    for row in &rows {
        let played = evening.played_by(row.player);
        let sum: f64 = played.iter().map(|round| game_wins[round.opponent.unwrap().index()]).sum();
        assert!((sum / played.len() as f64 - number(row.ogw)).abs() < 1e-7);
    }
    assert!(rows.is_sorted_by_key(|row| Reverse((row.record.points(), row.omw.decimal(8)))));
}

#[test]
fn a_dropped_player_keeps_their_row_unless_they_left_before_round_one() {
    let mut evening = Evening::of(Mode::Swiss, 5);
    evening.leave("E").round("A-B 2-0, C-D 2-1").leave("A");
    assert_eq!(evening.order(), "A C D B");
    assert_eq!(evening.row("A").record.points(), 3);
}

#[test]
fn the_table_after_an_earlier_round_knows_nothing_of_later_rounds_or_players() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let first = evening.round("A-B 2-0, C-D 2-1").standings();
    evening.add(LateEntry::default()).play_round();
    assert_eq!(evening.standings_after(1), first);
}
