use turnierwart_tournament::plans::{Answer, EventCounts, Role};
use turnierwart_tournament::{Command, Event, Person, Relation};

use crate::device::*;

fn stale_and_finished() -> [Event; 2] {
    let finished = after(&reported(&reported(&four(), 0, 0, 2), 1, 2, 0), Command::Finish);
    [reported(&four(), 0, 2, 0), finished]
}

fn counts(device: &Device, event: &Event) -> bool {
    device.counting(event.origin()).unwrap().event.relation(event) == Relation::Same
}

#[test]
fn eight_people_typed_on_both_devices_stay_eight() {
    let names = ["Anna Bauer", "Anna Meier", "Bert", "Dario", "Jörg", "Lena", "Mira", "Tom"];
    let [mut ours, theirs] = [0, 100].map(|first| {
        let people: Vec<Person> = names.iter().zip(first..).map(|(n, id)| person(id, n)).collect();
        Device::with(&event_of(&people, first), Role::Leading)
    });
    let plan = ours.plan_restore(&theirs.backup());
    let matching = &plan.matching;
    assert_eq!((matching.recognised(), matching.questions().len(), matching.added()), (2, 6, 0));
    ours.restore(&plan, Role::Watching);
    assert_eq!(ours.names(), names);
}

#[test]
fn between_diverged_copies_the_further_one_is_suggested_and_either_can_be_chosen() {
    let [stale, finished] = stale_and_finished();
    for (here, there, suggestion) in [(&stale, &finished, true), (&finished, &stale, false)] {
        for takes_theirs in [true, false] {
            let mut device = Device::with(here, Role::Leading);
            let mut plan = device.plan_restore(&Device::with(there, Role::Leading).backup());
            assert_eq!((plan.choices.len(), plan.choices[0].takes_theirs), (1, suggestion));
            plan.choices[0].takes_theirs = takes_theirs;
            device.restore(&plan, Role::Leading);
            assert!(counts(&device, if takes_theirs { there } else { here }));
            assert!(device.holds(here) && device.holds(there));
        }
    }
}

#[test]
fn a_rejected_copy_that_went_on_is_offered_but_not_suggested() {
    let [stale, finished] = stale_and_finished();
    let mut device = Device::with(&stale, Role::Leading);
    device.open(&reported(&four(), 0, 0, 2), None, Answer::KeepOurs);
    let plan = device.plan_restore(&Device::with(&finished, Role::Leading).backup());
    assert!(plan.choices[0].was_set_aside);
    device.restore(&plan, Role::Leading);
    assert!(counts(&device, &stale) && device.holds(&finished) && device.events.len() == 2);
}

#[test]
fn a_sole_copy_counts() {
    let [stale, finished] = stale_and_finished();
    let mut set_aside = Device::with(&finished, Role::Watching);
    set_aside.events[0].status.set_aside = true;
    let mut with_deleted = Device::with(&stale, Role::Leading);
    with_deleted.events[0].status.deleted = true;
    for mut device in [Device::default(), with_deleted] {
        let plan = device.plan_restore(&set_aside.backup());
        assert_eq!(plan.counts, EventCounts { added: 1, ..EventCounts::default() });
        device.restore(&plan, Role::Watching);
        assert!(counts(&device, &finished));
    }
}

#[test]
fn a_deleted_event_stays_deleted_and_is_not_counted_as_added() {
    let mut deleted = Device::with(&four(), Role::Leading);
    deleted.events[0].status.deleted = true;
    let counts = Device::default().plan_restore(&deleted.backup()).counts;
    assert_eq!(counts, EventCounts { added_as_deleted: 1, ..EventCounts::default() });
    let later = reported(&four(), 0, 2, 0);
    let plan = deleted.plan_restore(&Device::with(&later, Role::Leading).backup());
    assert_eq!(plan.counts, EventCounts { deleted_here: 1, ..EventCounts::default() });
    assert!(!plan.brings_running_event());
    deleted.restore(&plan, Role::Leading);
    assert!(deleted.holds(&later) && deleted.counting(later.origin()).is_none());
}

#[test]
fn the_players_of_a_rescued_event_join_the_roster() {
    let mut backup = Device::with(&four(), Role::Leading).backup();
    backup.people.clear();
    let mut device = Device::default();
    let plan = device.plan_restore(&backup);
    assert!(plan.brings_running_event());
    device.restore(&plan, Role::Watching);
    assert_eq!(device.names(), ["Anna", "Bert", "Mira", "Tom"]);
    assert_eq!(device.events[0].status.role, Role::Watching);
}

#[test]
fn a_started_game_replaces_a_set_up_and_nothing_else_is_replaced() {
    let restored = |key: &str, ours: &str, theirs: &str| {
        let [mut ours, theirs] = [ours, theirs]
            .map(|value| Device { saves: vec![(key.into(), value.into())], ..Device::default() });
        ours.restore(&ours.plan_restore(&theirs.backup()), Role::Leading);
        assert_eq!(ours.plan_restore(&theirs.backup()).saves.writes, []);
        ours.saves.into_iter().map(|(_, value)| value).collect::<Vec<_>>()
    };
    assert_eq!(restored("game", "set-up", "night 2"), ["night 2"]);
    assert_eq!(restored("game", "night 1", "set-up"), ["night 1"]);
    assert_eq!(restored("game", "night 1", "night 2"), ["night 1"]);
    assert_eq!(restored("game", "set-up 1", "set-up 2"), ["set-up 1"]);
    assert_eq!(restored("list/auto", "hall", "cellar"), ["hall", "cellar"]);
}
