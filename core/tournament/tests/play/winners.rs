//! Who wins, and what the club counts.

use crate::evening::*;

fn winners(evening: &mut Evening) -> String {
    assert_eq!(evening.winners(), []);
    evening.run(Finish).reload();
    let names = evening.names(evening.winners());
    let club = Club::new(vec![evening.summary()], &Roster::default());
    let rows = club
        .season(.., &Scoring::default(), Ranking::Points)
        .rows
        .into_iter()
        .filter(|row| row.titles == 1);
    let mut titled: Vec<String> = rows.map(|row| row.name.to_string()).collect();
    let mut sorted: Vec<&str> = names.split_terminator(' ').collect();
    titled.sort();
    sorted.sort_unstable();
    assert_eq!(titled, sorted);
    sorted.join(" ")
}

fn state_line(evening: &Evening) -> String {
    evening.export(Export::Chat, Audience::default()).lines().nth(2).unwrap().to_owned()
}

fn knockout(players: usize) -> Evening {
    let mut evening = Evening::of(Mode::Knockout, players);
    evening.step();
    evening
}

#[test]
fn only_its_final_gives_a_bracket_a_winner() {
    let mut evening = knockout(4);
    for (script, still_in) in [("A-D 0-2", "B C D"), ("B-C 2-0", "B D")] {
        let mut stopped = evening.report(script).clone();
        assert_eq!(winners(&mut stopped), "");
        assert_eq!(stopped.names(stopped.still_in()), still_in);
    }
    assert_eq!(winners(&mut knockout(4)), "");
    assert_eq!(state_line(evening.clone().run(Finish)), "Finished · No winner. Still in: B, D");
    assert_eq!(winners(evening.step().report("D-B 2-1")), "D");
    assert_eq!((evening.still_in(), state_line(&evening)), (vec![], "Finished · Winner: D".into()));
}

#[test]
fn who_has_dropped_never_wins_by_default_but_keeps_a_final_that_was_won() {
    assert_eq!(winners(knockout(2).concede("A")), "B");
    let mut deserted = knockout(2);
    assert_eq!(winners(deserted.concede("A").leave("B")), "");
    assert!(!deserted.export(Export::Chat, Audience::default()).contains("Winner"));
    assert_eq!(winners(knockout(2).report("A-B 2-0").leave("A")), "A");
}

#[test]
fn a_leader_who_left_before_the_last_round_does_not_win() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B 2-0, C-D 1-1").round("A-C 2-0, B-D 1-1");
    assert_eq!(winners(evening.clone().leave("A")), "A");
    evening.round("B-C 2-1, D");
    assert_eq!(evening.order(), "A D B C");
    assert_eq!(winners(&mut evening), "D");
}

#[test]
fn players_whom_only_the_lot_separates_share_the_win_and_their_number() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    assert_eq!(winners(evening.round("A-B 2-0, C-D 2-0")), "A C");
    let numbers: Vec<_> = evening.standings().iter().map(|row| (row.rank, row.place)).collect();
    assert_eq!(numbers, [(1, 1), (2, 1), (3, 3), (4, 3)]);
    assert!(state_line(&evening).starts_with("Finished · Winners: "));
}

#[test]
fn separate_pods_have_a_winner_each_and_pods_that_mix_have_one() {
    for (across_pods, count) in [(false, 2), (true, 1)] {
        let mut evening =
            Evening::seeded(1, &[2, 2], |settings| settings.across_pods = across_pods);
        let tables = evening.step().current();
        evening
            .run(Report(tables[0].id, WIN))
            .run(Report(tables[1].id, Some(Outcome::games(2, 1, 0))));
        let firsts: Vec<PlayerId> = tables.iter().map(|table| table.id.players[0]).collect();
        assert_eq!(evening.run(Finish).winners(), firsts[..count]);
    }
}

#[test]
fn a_round_robin_is_not_won_without_a_result_or_by_leaving_early() {
    let mut evening = Evening::of(Mode::RoundRobin, 4);
    assert_eq!(winners(&mut evening.step().clone()), "");
    evening.report("A-B 2-0, A-C 2-0");
    assert_eq!(winners(evening.clone().report("A-D 2-0").leave("A")), "A");
    assert_eq!(evening.leave("A").order().chars().next(), Some('A'));
    assert_eq!(winners(&mut evening), "D");
}

#[test]
fn a_bye_in_the_bracket_counts_in_the_season() {
    let mut evening = Evening::of(Mode::SwissWithCut, 4);
    evening.round("A-B 2-0, C-D 2-1").run(DrawCut(3));
    let first = evening.standings_after(1)[0].player;
    evening.play_to_the_end();
    let season = Club::new(vec![evening.summary()], &Roster::default()).season(
        ..,
        &Scoring::default(),
        Ranking::Points,
    );
    let person = evening.player(first).unwrap().person;
    let record = season.rows.iter().find(|row| row.person == person).unwrap().record;
    assert_eq!(record.matches(), 3, "round 1, the bye and the final");
}

#[test]
fn the_standings_of_a_pure_knockout_show_the_records_in_the_bracket() {
    let mut evening = knockout(3);
    evening.report("B-C 1-2").step().report("A-C 2-0");
    let csv = evening.export(Export::Standings(CsvStyle::Plain), Audience::default());
    let rows: Vec<&str> = csv.lines().skip(1).map(|row| &row[..11]).collect();
    assert_eq!(rows, ["1,A,6,2,0,0", "2,C,3,1,1,0", "3,B,0,0,1,0"]);
    assert_eq!(evening.run(Finish).summary().placings[0].record.to_string(), "2–0");
}

#[test]
fn whoever_concedes_keeps_the_games_that_they_have_won() {
    let mut swiss = Evening::of(Mode::Swiss, 4);
    let mut cut = knockout(4);
    for evening in [swiss.round("A-D, B-C"), cut.report("B-C 2-0"), &mut knockout(4)] {
        let player = evening.who("A");
        evening.refuses(Concede { player, games_won: 2 }, Refusal::ImpossibleScore);
        evening.run(Concede { player, games_won: 1 });
        assert_eq!(evening.played_by(player)[0].outcome, Some(Outcome::games(1, 2, 0)));
        assert!(evening.player(player).unwrap().dropped);
    }
}

#[test]
fn a_shorter_match_is_refused_while_a_result_stands_that_it_cannot_have() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let shorter = evening.round("A-B 2-1, C-D 1-0").configured(|s| s.best_of = BestOf::One);
    let score = evening.table("A-B").outcome.unwrap();
    evening.refuses(shorter.clone(), Refusal::ScoreStands(score)).report("A-B 1-0").run(shorter);
}
