//! Starting the next round early. The pairing's own tests compare the offers with enumeration.

use crate::evening::*;

fn offers(evening: &Evening) -> String {
    let mut pairs: Vec<_> =
        evening.early_starts().iter().map(|id| evening.names(id.players)).collect();
    pairs.sort();
    pairs.join(", ")
}

/// A and C have begun round 2.
fn begun() -> (Evening, MatchId) {
    let mut evening = Evening::of(Mode::Swiss, 8);
    assert_eq!(offers(evening.round("A-B 2-0, C-D, E-F, G-H")), "");
    assert_eq!(offers(evening.report("C-D 2-1")), "A C, B D");
    let [a, c, d] = ["A", "C", "D"].map(|name| evening.who(name));
    evening.refuses(StartEarly([a, d]), Refusal::NoEarlyStart).run(StartEarly([a, c]));
    (evening, MatchId { round: RoundId::Swiss(2), players: [a, c] })
}

#[test]
fn an_early_match_takes_its_result_at_once_and_is_kept_by_every_draw() {
    let (mut evening, id) = begun();
    assert_eq!(
        (offers(&evening), evening.last_line()),
        ("B D".into(), "Round 2: A – C begun early".into())
    );
    let early = evening.run(Report(id, WIN)).reload().find_match(id).unwrap();
    assert!(
        evening
            .export(Export::Chat, Audience::default())
            .contains("Round 2, begun early: A – C (2:0)")
    );
    evening.report("E-F 2-0, G-H 2-0").run(DrawRound);
    for command in [DrawAgain, DrawAgain, TakeBackRound, DrawRound] {
        assert_eq!(
            (evening.warning(&command), evening.run(command).find_match(id)),
            (None, Some(early))
        );
    }
    assert!(evening.pairs().contains("E-G") && evening.awaits_clock());
    assert_eq!((evening.current().len(), evening.row("A").record.points()), (4, 6));
}

#[test]
fn nothing_passes_over_an_early_match_until_it_is_put_back() {
    let (mut evening, id) = begun();
    evening.report("E-F 2-0, G-H 2-0");
    for command in
        [Finish, DrawCut(4), NewDraft, TakeBackRound, evening.configured(|s| s.rounds = 1)]
    {
        evening.refuses(command, Refusal::EarlyMatchBegun);
    }
    evening.run(CancelMatch(id)).run(Finish);
}

#[test]
fn a_player_who_drops_concedes_their_early_match() {
    let (mut evening, id) = begun();
    evening.concede("C").report("E-F 2-0, G-H 2-0").run(DrawRound);
    assert_eq!(evening.find_match(id).unwrap().winner(), Some(evening.who("A")));
    assert_eq!((evening.current().len(), evening.byes().len()), (4, 0));
}

#[test]
fn the_last_round_and_one_that_pairs_by_rank_have_no_early_start() {
    let mut evening = Evening::of(Mode::SwissWithCut, 8);
    evening.round("A-B 2-0, C-D 2-0, E-F, G-H");
    assert_eq!(offers(evening.set(|s| s.rounds = 2)), "A C, B D");
    assert_eq!(offers(evening.set(|s| s.last_round_by_rank = true)), "");
    assert_eq!(offers(evening.set(|s| (s.rounds, s.last_round_by_rank) = (1, false))), "");
}

/// Prints the figures of `docs/pairing.md` with `--nocapture`.
#[test]
fn most_rounds_of_eight_players_have_an_early_start() {
    const EVENINGS: u64 = 1_000;
    // By round: with two tables open, with one, and at either time.
    let mut offered = [[0; 3]; 2];
    for seed in 0..EVENINGS {
        let mut evening = Evening::seeded(seed, &[8], |_| ());
        for counts in &mut offered {
            let (mut open, mut ever) = (evening.run(DrawRound).current(), false);
            while !open.is_empty() {
                let table = open.swap_remove(evening.below(open.len()));
                let (wins, losses) = match evening.below(40) {
                    0..2 => (1, 1),
                    2..21 => (2, 1),
                    _ => (1, 2),
                };
                evening.run(Report(table.id, Some(Outcome::games(wins, losses, 0))));
                if !evening.early_starts().is_empty() {
                    counts[2 - open.len()] += 1;
                    ever = true;
                }
            }
            counts[2] += u64::from(ever);
        }
    }
    println!("of {EVENINGS}: {offered:?}");
    assert!(offered.iter().all(|counts| counts[2] > EVENINGS / 2), "{offered:?}");
}
