use crate::evening::*;

/// C and D have lost their semifinals.
fn before_the_final() -> Evening {
    let mut evening = Evening::of(Mode::Knockout, 4);
    evening.set(|settings| settings.third_place = true).step().report("A-D 2-0, B-C 2-0");
    evening
}

#[test]
fn it_is_played_beside_the_final_and_decides_third_and_fourth() {
    let mut evening = before_the_final();
    assert_eq!(evening.step().pairs(), "A-B, C-D");
    let waiting = Step::Wait { round: RoundId::Cut(2), tables: vec![2] };
    assert_eq!(evening.report("A-B 2-0").next_step(), waiting);
    assert_eq!(evening.report("D-C 2-1").order(), "A B D C");
    assert_eq!(evening.undo_label(English).unwrap(), "Third place: D – C 2:1");
    assert!(evening.standings().iter().map(|row| row.place).eq(1..=4));
    assert_eq!(evening.run(Finish).winners(), [evening.who("A")]);
}

#[test]
fn it_can_be_added_late_and_removed_until_it_has_a_result() {
    let mut evening = before_the_final();
    assert_eq!(evening.set(|s| s.third_place = false).step().pairs(), "A-B");
    let without = evening.set(|s| s.third_place = true).configured(|s| s.third_place = false);
    evening.report("C-D 2-0").refuses(without, Refusal::HasResult);
}

#[test]
fn a_loser_who_goes_home_calls_it_off_before_it_begins_and_concedes_it_after() {
    assert_eq!(before_the_final().leave("C").step().pairs(), "A-B");
    assert_eq!(before_the_final().step().concede("C").order(), "A B D C");
    assert_eq!(before_the_final().step().leave("D").report("D-C 2-0").order(), "A B D C");
    assert_eq!(before_the_final().step().report("D-C 2-0").leave("D").order(), "A B D C");
}

#[test]
fn a_corrected_semifinal_clears_it_after_a_warning() {
    let mut evening = before_the_final();
    let played = evening.step().report("C-D 2-0").table("C-D").id;
    let correction = evening.result("A-D 0-2");
    let the_final = Warning::Dissolves(vec![evening.table("A-B").id]);
    let both = Warning::Several(vec![Warning::Clears(vec![played]), the_final]);
    assert_eq!(evening.warning(&correction), Some(both));
    assert_eq!(evening.run(correction).pairs(), "A-C, B-D");
}
