//! Undo, redo, hand-over and copies.

use crate::evening::*;

fn drawn() -> Evening {
    let mut evening = Evening::of(Mode::Swiss, 4);
    evening.round("A-B, C-D");
    evening
}

#[test]
fn a_whole_evening_is_undone_and_redone_across_reloads() {
    let mut evening = Evening::draft(8);
    let (first, last) = (evening.state(), evening.play_to_the_end().state());
    while evening.can_undo() {
        evening.run(Undo).reload();
    }
    assert_eq!(evening.state(), first);
    while evening.redo_label(English).is_some() {
        evening.run(Redo).reload();
    }
    assert_eq!(evening.state(), last);
}

#[test]
fn a_new_command_ends_redo_but_the_clock_does_not() {
    let mut evening = drawn();
    assert!(
        evening
            .report("A-B 2-0")
            .run(Undo)
            .run(Clock(ClockCommand::Start))
            .redo_label(English)
            .is_some()
    );
    evening.report("C-D 2-0").refuses(Redo, Refusal::NothingToRedo);
}

#[test]
fn undo_passes_over_the_clock() {
    let mut evening = drawn();
    evening.report("A-B 2-0").run(Clock(ClockCommand::Start)).run(Undo);
    assert_eq!(evening.table("A-B").outcome, None);
    assert_eq!(evening.clock().unwrap().ends_at(), Some(50 * MINUTE));
}

#[test]
fn undo_stops_at_a_hand_over() {
    let mut evening = drawn();
    evening.report("A-B 2-0").run(HandOver).report("C-D 2-0").run(Undo).reload();
    evening.refuses(Undo, Refusal::NothingToUndo);
    assert!(evening.table("A-B").outcome.is_some());
}

#[test]
fn two_copies_are_the_same_or_one_continues_the_other_or_they_have_diverged() {
    let (mut ours, mut theirs) = (drawn(), drawn());
    let common = ours.revision();
    assert_eq!(ours.relation(&theirs), Relation::Same);
    theirs.report("A-B 2-0").run(Undo);
    assert_eq!(
        (ours.relation(&theirs), theirs.relation(&ours)),
        (Relation::Continues, Relation::Older)
    );
    assert_eq!(ours.report("C-D 2-0").relation(&theirs), Relation::Diverged { common });
    assert_eq!(ours.relation(&Evening::seeded(2, &[4], |_| ())), Relation::Unrelated);
    let copy = theirs.event.with_id(Id::new(9));
    assert_eq!((copy.id(), copy.origin()), (Id::new(9), ours.origin()));
}

#[test]
fn a_command_appends_one_record_and_rewrites_none() {
    let mut evening = drawn();
    let before = evening.records(0);
    evening.report("A-B 2-0").run(Undo);
    assert_eq!(evening.records(0)[..before.len()], before);
    assert_eq!(evening.records(before.len()).len(), 2);
}

#[test]
fn a_damaged_journal_names_its_entry() {
    let evening = drawn();
    let load = |records: &[String]| Event::from_records(evening.id(), records).unwrap_err();
    let records = evening.records(0);
    assert_eq!(load(&[]), JournalError::Empty);
    assert!(matches!(load(&records[1..]), JournalError::Contradictory { entry: 1, .. }));
    assert!(matches!(
        load(&[records[0].clone(), "{".into()]),
        JournalError::Unreadable { entry: 2, .. }
    ));
}
