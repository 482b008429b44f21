//! Pods that go on by themselves.

use crate::evening::*;

const DRAW: PodCommand = PodCommand::DrawRound;
const START: PodCommand = PodCommand::Clock(ClockCommand::Start);

/// Round 1 of two pods, with its clock running and the second pod done.
fn second_pod_done() -> Evening {
    let mut evening = Evening::seeded(1, &[8, 6], |settings| settings.rounds = 3);
    evening.run(DrawRound).run(Clock(ClockCommand::Start)).wait(30).play_pod(1);
    evening
}

fn numbers(tables: Vec<Match>) -> Vec<u32> {
    tables.iter().map(|table| table.table).collect()
}

#[test]
fn a_pod_that_has_finished_goes_on_at_its_own_tables_with_its_own_clock() {
    let mut evening = second_pod_done();
    let open = Refusal::OpenTables { round: RoundId::Swiss(1), tables: vec![1, 2, 3, 4] };
    assert_eq!((evening.ready_pods(), evening.pods_are_apart()), (vec![1], false));
    evening.refuses(InPod(0, DRAW), open).run(InPod(1, DRAW));
    assert_eq!(evening.last_line(), "Pod 2: round 2 drawn");
    assert_eq!([0, 1].map(|pod| evening.pod_round(pod)), [1, 2]);
    assert_eq!(numbers(evening.tables_of(1)), [5, 6, 7]);
    assert_eq!([0, 1].map(|pod| evening.awaits_clock_in(Some(pod))), [false, true]);

    evening.run(InPod(1, START)).wait(10).play_pod(0).wait(5).reload();
    let left = |pod| evening.clock_in(Some(pod)).unwrap().left(evening.now) / MINUTE;
    assert_eq!([0, 1].map(left), [10, 35]);
    assert_eq!(evening.summary().pod_clocks.len(), 2);
    // The first pod has two rounds to come, and then two of the cut.
    assert_eq!(evening.expected_end(evening.now), Some(evening.now + 4 * 55 * MINUTE));
}

#[test]
fn a_pod_that_catches_up_before_the_clock_starts_shares_it() {
    let mut evening = second_pod_done();
    evening.run(InPod(1, DRAW)).play_pod(0).run(InPod(0, DRAW));
    assert!(!evening.pods_are_apart() && evening.awaits_clock());
    assert_eq!(numbers(evening.current()), [1, 2, 3, 4, 5, 6, 7]);
    evening.run(Clock(ClockCommand::Start)).play_pod(0);
    assert!(!evening.clock().unwrap().has_stopped());
    assert!(evening.play_pod(1).clock().unwrap().has_stopped());
}

#[test]
fn the_cut_waits_for_all() {
    let mut evening = second_pod_done();
    evening.run(InPod(1, DRAW)).play_pod(1).run(InPod(1, DRAW)).play_pod(1).play_pod(0);
    evening.refuses(InPod(1, DRAW), Refusal::AllRoundsPlayed { rounds: 3 });
    for command in [DrawCut(4), NewDraft, evening.configured(|s| s.across_pods = true)] {
        evening.refuses(command, Refusal::PodsApart);
    }
    assert_eq!((evening.next_step(), evening.ready_pods()), (Step::DrawRound(2), vec![0]));
    evening.step().step().step();
    assert_eq!(evening.cut_at_stake(), Some(4));
    assert_eq!(evening.step().next_step(), Step::DrawCut(4));
    assert!(evening.standings().iter().all(|row| row.record.matches() == 3));
}

#[test]
fn a_correction_pairs_only_its_own_pod_again_and_keeps_the_shared_clock() {
    let mut evening = second_pod_done();
    let corrected = evening.tables_of(0)[0].id;
    evening.play_pod(0).run(DrawRound).run(Clock(ClockCommand::Start)).play_pod(1);
    let (others, clock) = (evening.tables_of(1), evening.clock());
    evening.run(Report(corrected, Some(Outcome::games(0, 2, 0))));
    assert!(evening.offers_new_draw() && evening.warning(&DrawAgain).is_none());
    evening.run(DrawAgain).reload();
    assert_eq!(evening.last_line(), "Pod 1: round 2 drawn again");
    assert_eq!((evening.tables_of(1), evening.clock()), (others, clock));
    let points = |player| evening.record_before(player, RoundId::Swiss(2)).points();
    assert!(
        evening.tables_of(0).iter().all(|t| points(t.id.players[0]) == points(t.id.players[1]))
    );
    assert!(!evening.offers_new_draw() && !evening.pods_are_apart());
}

#[test]
fn a_latecomer_joins_the_round_of_their_pod() {
    let mut evening = Evening::seeded(1, &[7, 6], |settings| settings.rounds = 3);
    evening.run(DrawRound).play_pod(1).run(InPod(1, DRAW));
    let entry = evening.suggested_entry(None);
    evening.add(entry);
    let first = evening.open_match_of(evening.players()[13].id).unwrap();
    assert_eq!((first.id.round, first.table), (RoundId::Swiss(1), 7));
    evening.add(LateEntry { pod: Some(1), ..arrival(Missed::Loss) });
    assert_eq!(evening.row("O").record.losses, 2);
    let ahead = evening.tables_of(1)[0].id.players[0];
    evening.refuses(MoveToPod(ahead, 0), Refusal::PodsApart);
    evening.refuses(SwapPlayers(ahead, first.id.players[0]), Refusal::PodsApart);
}

#[test]
fn a_pod_takes_back_its_own_round_but_not_the_first() {
    let mut evening = second_pod_done();
    let back = InPod(1, PodCommand::TakeBackRound);
    evening.refuses(back.clone(), Refusal::PodsTogether).play_pod(0).play_round();
    let cleared = evening.tables_of(1).iter().map(|table| table.id).collect();
    assert_eq!(evening.warning(&back), Some(Warning::Clears(cleared)));
    evening.run(back);
    assert_eq!([0, 1].map(|pod| evening.pod_round(pod)), [2, 1]);
    assert_eq!(evening.matches(RoundId::Swiss(2)).len(), 4);
}
