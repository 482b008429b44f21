//! Several drafts in one event.

use std::collections::BTreeSet;

use crate::evening::*;

fn after_three_rounds(seed: u64, players: usize) -> Evening {
    let mut evening = Evening::seeded(seed, &suggest::pods(players), |settings| {
        (settings.mode, settings.rounds) = (Mode::Swiss, 3);
    });
    evening.play_round().play_round().play_round();
    evening
}

#[test]
fn the_new_pods_follow_the_standings_and_play_among_themselves_without_a_rematch() {
    let splits: [&[usize]; 5] = [&[7], &[6, 7], &[8, 6], &[8, 9], &[8, 6, 7]];
    for (seed, sizes) in (0..40).zip(splits.into_iter().cycle()) {
        let mut evening = after_three_rounds(seed, sizes.iter().sum());
        let mut ranked = evening.standings().into_iter().map(|row| row.player);
        let pods = evening.run(NewDraft).seats();
        assert_eq!(pods.iter().map(Vec::len).collect::<Vec<_>>(), sizes);
        for pod in &pods {
            let expected: BTreeSet<_> = ranked.by_ref().take(pod.len()).collect();
            assert_eq!(BTreeSet::from_iter(pod.iter().copied()), expected);
        }
        let across = [pods[0][0], pods[0][pods[0].len() / 2]];
        assert_eq!(evening.run(DrawRound).current()[0].id.players, across);

        evening.play_to_the_end();
        let tables = evening.rounds()[3..].iter().flat_map(Round::matches);
        let pairs: Vec<_> = tables.clone().map(|table| BTreeSet::from(table.id.players)).collect();
        assert_eq!(BTreeSet::from_iter(&pairs).len(), pairs.len());
        assert!(tables.clone().all(|table| !table.rematch));
        assert!(
            pairs.iter().all(|pair| pods.iter().any(|pod| pair.iter().all(|p| pod.contains(p))))
        );
        let byes: Vec<_> =
            evening.rounds().iter().flat_map(Round::byes).map(|b| b.player).collect();
        assert_eq!(BTreeSet::from_iter(&byes).len(), byes.len(), "a second bye");
        let standings = evening.standings();
        assert!(standings.iter().all(|row| row.record.matches() == 6));
        assert_eq!(evening.winners().len(), standings.iter().filter(|row| row.place == 1).count());
    }
}

#[test]
fn between_the_drafts_there_are_seats_and_a_clock_for_deck_building() {
    let mut evening = after_three_rounds(1, 8);
    evening.run(Finish).run(NewDraft);
    assert_eq!(evening.last_line(), "New draft after round 3");
    assert_eq!(
        (evening.phase(), evening.next_step()),
        (Phase::Drafting { draft: 2 }, Step::DrawRound(4))
    );
    let [a, b] = [0, 1].map(|seat| evening.seats()[0][seat]);
    evening.run(Clock(ClockCommand::Start)).wait(5).run(SwapSeats(a, b)).run(DrawSeats(vec![4, 4]));
    assert_eq!(evening.clock().unwrap().left(evening.now), 20 * MINUTE);
    evening.refuses(NewDraft, Refusal::IsDrafting).refuses(DrawCut(2), Refusal::IsDrafting);

    evening.leave("A").add(LateEntry::default());
    assert!(!evening.is_waiting(evening.who("I")));
    assert_eq!((evening.run(DrawRound).current().len(), evening.byes().len()), (4, 0));
    assert_eq!([3, 4].map(|round| evening.draft_of(round)), [1, 2]);
    assert_eq!(evening.run(TakeBackRound).phase(), Phase::Drafting { draft: 2 });
    assert_eq!(evening.run(TakeBackRound).reload().phase(), Phase::Swiss { round: 3, of: 3 });
    assert_eq!((evening.draft_count(), evening.pod_count()), (1, 1));
}

#[test]
fn the_exports_name_each_draft_and_pod() {
    let mut evening = after_three_rounds(1, 14);
    evening.run(NewDraft).play_round();
    let csv = evening.export(Export::Results(CsvStyle::Plain), Audience::default());
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0][6..8], ["draft", "pod"]);
    let places = |round| {
        rows.iter()
            .filter(|r| r[0] == round)
            .map(|r| r[6..8].join("/"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [places("3"), places("4")],
        ["1/1 1/1 1/1 1/1 1/2 1/2 1/2", "2/1 2/1 2/1 2/1 2/2 2/2 2/2"]
    );
    let chat = evening.export(Export::Chat, Audience::default());
    assert!(chat.contains("Draft 1: Seats in pod 2") && chat.contains("Draft 2: Seats in pod 1"));
}

#[test]
fn each_draft_has_its_own_trophy() {
    let mut evening = Evening::of(Mode::Swiss, 4);
    let draft = |evening: &mut Evening, score| {
        for (won, other) in [("A-B", "C-D"), ("A-C", "B-D"), ("A-D", "B-C")] {
            evening.round(&format!("{won} {score}, {other} 1-1"));
        }
    };
    draft(&mut evening, "2-0");
    evening.run(NewDraft);
    for (score, trophies) in [("2-1", "A A"), ("1-2", "A")] {
        let mut evening = evening.clone();
        draft(&mut evening, score);
        evening.run(Finish);
        assert_eq!(evening.names(evening.trophies()), trophies);
    }
}
