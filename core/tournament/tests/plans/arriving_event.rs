use turnierwart_tournament::plans::Answer::{KeepFile, KeepOurs, Lead, Open, TakeOver, Watch};
use turnierwart_tournament::plans::{
    Clocks, HandOver, Placement, Role, choose_copy, settle_copies,
};
use turnierwart_tournament::{CalledDraft, ClockCommand, Command, Event, Id, Relation};

use crate::device::*;

fn counts(device: &Device, event: &Event) -> Role {
    let counting = device.counting(event.origin()).unwrap();
    assert_eq!(counting.event.relation(event), Relation::Same);
    counting.status.role
}

#[test]
fn the_answers_follow_from_the_file_and_the_role() {
    let (start, later) = (four(), reported(&four(), 0, 2, 0));
    let finished = after(&reported(&later, 1, 2, 0), Command::Finish);
    let check = |device: &Device, file, hand_over, placement, answers: &[_]| {
        let plan = device.plan(file, hand_over, NOW);
        assert_eq!((plan.placement(), &plan.answers()[..]), (placement, answers));
    };
    check(&Device::default(), &start, HAND_OVER, Placement::New, &[TakeOver]);
    check(&Device::default(), &start, None, Placement::New, &[Lead, Watch]);
    check(&Device::default(), &finished, None, Placement::New, &[Open]);
    let [watcher, sender] = [Role::Watching, Role::HandedOver].map(|r| Device::with(&later, r));
    check(&watcher, &later, HAND_OVER, Placement::Same, &[TakeOver]);
    check(&sender, &later, HAND_OVER, Placement::Same, &[Open]);
    check(&watcher, &start, HAND_OVER, Placement::Older, &[Open]);
    check(&sender, &finished, HAND_OVER, Placement::Continues { steps: 2 }, &[TakeOver]);
    assert!(sender.plan(&start, HAND_OVER, NOW).changes(Open, &sender.roster).0.is_empty());
}

#[test]
fn no_file_of_a_rejected_copy_passes_for_a_continuation() {
    let (ours, theirs) = (reported(&four(), 0, 2, 0), reported(&four(), 0, 0, 2));
    let later = reported(&theirs, 1, 2, 1);
    let mut device = Device::with(&ours, Role::Leading);
    device.open(&theirs, HAND_OVER, KeepOurs);
    for file in [&theirs, &later, &theirs] {
        let plan = device.plan(file, HAND_OVER, NOW);
        assert_eq!(
            (plan.placement(), plan.answers()),
            (Placement::SetAside, vec![KeepFile, KeepOurs])
        );
        device.accept(&plan, KeepOurs);
        assert_eq!(counts(&device, &ours), Role::Leading);
    }
    assert!(device.events.len() == 2 && device.holds(&later));
    device.open(&theirs, HAND_OVER, KeepFile);
    assert_eq!(counts(&device, &later), Role::Leading);
}

#[test]
fn a_rejected_hand_over_gives_the_lead_once() {
    let (ours, theirs) = (reported(&four(), 0, 2, 0), reported(&four(), 0, 0, 2));
    let mut device = Device::with(&ours, Role::HandedOver);
    device.open(&theirs, HAND_OVER, KeepOurs);
    assert_eq!(counts(&device, &ours), Role::Leading);
    device.events[0].status.role = Role::HandedOver;
    device.open(&theirs, HAND_OVER, KeepOurs);
    assert_eq!(counts(&device, &ours), Role::HandedOver);
}

#[test]
fn the_further_of_two_diverged_copies_is_suggested() {
    let (short, long) =
        (reported(&four(), 0, 2, 0), reported(&reported(&four(), 0, 0, 2), 1, 2, 0));
    let suggested =
        |ours, file| Device::with(ours, Role::Leading).plan(file, None, NOW).answers()[1];
    assert_eq!([suggested(&short, &long), suggested(&long, &short)], [KeepFile, KeepOurs]);
}

#[test]
fn a_sole_copy_counts_until_the_deleted_one_is_back_or_it_is_chosen() {
    let (ours, theirs) = (reported(&four(), 0, 2, 0), reported(&four(), 0, 0, 2));
    let mut device = Device::with(&ours, Role::Leading);
    device.open(&theirs, None, KeepOurs);
    let set_deleted = |device: &mut Device, deleted| {
        device.events[0].status.deleted = deleted;
        device.store_events(settle_copies(&device.events, Some(ours.id())));
    };
    set_deleted(&mut device, true);
    assert_eq!(counts(&device, &theirs), Role::Watching);
    set_deleted(&mut device, false);
    assert_eq!(counts(&device, &ours), Role::Leading);
    set_deleted(&mut device, true);
    device.store_events(choose_copy(&device.events, device.events[1].event.id(), Role::Leading));
    set_deleted(&mut device, false);
    assert_eq!(counts(&device, &theirs), Role::Leading);
}

#[test]
fn a_rename_comes_back_unless_the_roster_has_another_name_by_now() {
    let start = four();
    let rename =
        |event, at: usize, to| after(event, Command::Rename(start.players()[at].id, name(to)));
    let first = rename(&start, 0, "Anna Bauer");
    let file = rename(&first, 1, "Bertram");
    let mut device = Device::with(&start, Role::HandedOver);
    let bert = device.roster.find(Id::new(2)).unwrap().clone();
    device.roster = device.roster.with(&[bert.renamed(name("Bert Kol"))]);
    device.open(&file, HAND_OVER, TakeOver);
    assert_eq!(device.names(), ["Anna Bauer", "Bert Kol", "Mira", "Tom"]);
    device.open(&start, None, Open);
    device.open(&reported(&start, 0, 2, 0), None, KeepFile);
    assert_eq!(device.names(), ["Anna Bauer", "Bert Kol", "Mira", "Tom"]);
}

#[test]
fn the_deadline_and_the_called_draft_follow_this_devices_clock() {
    let event = after(&four(), Command::Clock(ClockCommand::Start));
    let sent_at = NOW + 10 * MINUTE;
    let mut draft = CalledDraft::new(3, 15);
    draft.skip(sent_at - 5_000);
    let hand_over = Some(HandOver { sent_at: Some(sent_at), called_draft: Some(draft) });
    let arrive = |age: i64, was_sent_just_now| {
        let (device, now) = (Device::default(), sent_at + age);
        let mut plan = device.plan(&event, hand_over, now);
        plan.was_sent_just_now = was_sent_just_now;
        let (changes, _) = plan.changes(TakeOver, &device.roster);
        let left = changes.events[0].event.clock().unwrap().left(now);
        assert_eq!(plan.time_left(was_sent_just_now || age < 0), Some(left));
        let draft = changes.called_draft.unwrap().1;
        (plan.clocks(), left / 1000, draft.left(now).filter(|_| draft.stage(now).pick == 1))
    };
    assert_eq!(arrive(20_000, false), (Clocks::Agree, 2380, Some(15_000)));
    assert_eq!(arrive(-7 * MINUTE, false), (Clocks::SenderAhead(7 * MINUTE), 2400, Some(35_000)));
    assert_eq!(arrive(12 * MINUTE, true), (Clocks::Unknown(12 * MINUTE), 2400, Some(35_000)));
    assert_eq!(arrive(12 * MINUTE, false), (Clocks::Unknown(12 * MINUTE), 1680, None));
    let untimed = Some(HandOver { sent_at: Some(NOW), called_draft: None });
    assert_eq!(Device::default().plan(&four(), untimed, sent_at).clocks(), Clocks::Agree);
}
