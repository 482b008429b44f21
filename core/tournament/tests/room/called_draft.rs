use turnierwart_tournament::{CalledDraft, DraftStage, DraftTask};

const SAMPLE: &str = include_str!("../samples/called-draft-v1.json");

/// Every stage before the end, as skipping meets them.
fn stages(mut draft: CalledDraft) -> impl Iterator<Item = DraftStage> {
    std::iter::from_fn(move || {
        let stage = draft.stage(0);
        draft.skip(0);
        (stage.task != DraftTask::Done).then_some(stage)
    })
}

fn seconds(draft: CalledDraft, task: DraftTask) -> Vec<u32> {
    stages(draft).filter(|s| s.task == task).filter_map(|s| s.seconds()).collect()
}

fn started() -> CalledDraft {
    let mut draft = CalledDraft::new(3, 15);
    draft.skip(0);
    draft
}

fn at(draft: &CalledDraft, now: i64) -> (u32, DraftTask, Option<i64>) {
    (draft.stage(now).pick, draft.stage(now).task, draft.left(now))
}

#[test]
fn pick_times_follow_the_cards_left() {
    let official = [40, 40, 35, 30, 25, 25, 20, 20, 15, 10, 10, 5, 5, 5];
    assert_eq!(seconds(CalledDraft::new(1, 15), DraftTask::Pick), official);
    assert_eq!(seconds(CalledDraft::new(1, 14), DraftTask::Pick), official[1..]);
    assert_eq!(
        seconds(CalledDraft::new(1, 20), DraftTask::Pick)[..8],
        [40, 40, 40, 40, 40, 40, 40, 35]
    );
}

#[test]
fn reviews_grow_and_the_direction_alternates() {
    let draft = CalledDraft::new(4, 9);
    assert_eq!(seconds(draft, DraftTask::Review), [60, 90, 120]);
    let openings = stages(draft).filter(|stage| stage.task == DraftTask::Open);
    assert!(openings.map(|stage| stage.passes_left()).eq([true, false, true, false]));
}

#[test]
fn picks_follow_each_other_and_wait_at_the_last_card() {
    let draft = started();
    assert_eq!(at(&draft, 39_999), (1, DraftTask::Pick, Some(1)));
    assert_eq!(at(&draft, 40_000), (1, DraftTask::Pass, Some(5_000)));
    assert_eq!(at(&draft, 46_000), (2, DraftTask::Pick, Some(39_000)));
    assert_eq!(at(&draft, i64::MAX), (15, DraftTask::LastCard, None));
    assert_eq!(at(&draft, i64::MIN), (1, DraftTask::Pick, Some(40_000)));
}

#[test]
fn a_pause_keeps_the_time_left() {
    let mut draft = started();
    draft.pause(50_000);
    assert!(!draft.is_running(900_000));
    draft.resume(900_000);
    assert_eq!(at(&draft, 901_000), (2, DraftTask::Pick, Some(34_000)));
}

#[test]
fn going_back_waits_at_the_start_of_the_pick_before() {
    let mut draft = started();
    draft.back(50_000);
    assert_eq!(at(&draft, 70_000), (1, DraftTask::Pick, Some(40_000)));
    draft.back(70_000);
    draft.back(70_000);
    assert_eq!(draft, CalledDraft::new(3, 15));
}

#[test]
fn skipping_visits_every_stage_and_stays_at_the_end() {
    let mut draft = CalledDraft::new(0, 99);
    assert_eq!((draft.packs(), draft.cards()), (1, 30));
    // The opening, 29 picks with their passes, and the last card.
    assert_eq!(stages(draft).count(), 60);
    for _ in 0..62 {
        draft.skip(0);
    }
    assert_eq!(draft.stage(0).task, DraftTask::Done);
}

#[test]
fn the_stored_form_of_version_1_is_read_and_written() {
    let draft: CalledDraft = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(at(&draft, 103_000), (2, DraftTask::Pick, Some(25_000)));
    assert_eq!(serde_json::to_string(&draft).unwrap(), SAMPLE.trim());
}

#[test]
fn a_damaged_or_newer_stored_form_is_refused() {
    for (good, bad) in [("n\":1,", "n\":2,"), ("e\":3", "e\":93"), (":15", ":0"), (":12000", ":-1")]
    {
        assert!(serde_json::from_str::<CalledDraft>(&SAMPLE.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn pick_two_takes_two_cards_in_the_time_for_the_cards_that_are_left() {
    let draft = CalledDraft::new(1, 14).with_pick_two(true);
    assert_eq!(seconds(draft, DraftTask::Pick), [40, 30, 25, 20, 10, 5]);
    let last = |draft| stages(draft).last().map(|stage| (stage.task, stage.pick, stage.takes));
    assert_eq!(last(draft), Some((DraftTask::LastCard, 7, 2)));
    assert_eq!(last(draft.with_packs(1, 15)), Some((DraftTask::LastCard, 8, 1)));
    let sample = include_str!("../samples/called-draft-v2.json").trim_end();
    assert_eq!(serde_json::to_string(&draft).unwrap(), sample);
    assert_eq!(serde_json::from_str::<CalledDraft>(sample).unwrap(), draft);
}
