use turnierwart_tournament::files::{Backup, Content, Marks, ReadError, read};
use turnierwart_tournament::{Id, Name, Person, Relation};

use crate::support::*;

pub const BACKUP_V1: &str = include_str!("../samples/backup-v1.json");
const BACKUP_V2: &str = include_str!("../samples/backup-v2.json");
pub const RESCUE_V1: &str = include_str!("../samples/rescue-v1.json");

fn restore(text: &str) -> Backup {
    match read(text.as_bytes(), "", STAMP) {
        Ok(Content::Backup(backup)) => backup,
        other => panic!("{other:?}"),
    }
}

fn person(id: u64, name: &str, aliases: &[u64]) -> Person {
    let mut person = Person::new(Id::new(id), Name::parse(name).unwrap());
    person.aliases = aliases.iter().copied().map(Id::new).collect();
    person
}

#[test]
fn every_version_of_backup_and_rescue_file_restores() {
    for text in [BACKUP_V1, BACKUP_V2, RESCUE_V1] {
        let backup = restore(text);
        let [(event, marks)] = &backup.events[..] else { panic!("{backup:?}") };
        assert_eq!(event.relation(&open(EVENT_V1).unwrap()), Relation::Continues);
        assert_eq!(*marks, Marks { deleted: true, ..Marks::default() });
        assert_eq!(backup.people, [person(1, "Anna Bauer", &[9])]);
        assert_eq!(backup.write(), BACKUP_V2);
    }
}

#[test]
fn a_backup_keeps_every_event_whole() {
    let mut backup = Backup::default();
    let marks = |seed: u64| Marks { set_aside: seed.is_multiple_of(3), ..Marks::default() };
    backup.events = (0..100).map(|seed| (random_event(seed), marks(seed))).collect();
    backup.saves = vec![("game/\"1\"".into(), "{\n\\ä".into())];
    let again = restore(&backup.write());
    assert_eq!((again.events.len(), again.damaged, &again.saves), (100, 0, &backup.saves));
    for ((event, marks), (original, noted)) in again.events.iter().zip(&backup.events) {
        assert_eq!(
            (event.id(), event.relation(original), marks),
            (original.id(), Relation::Same, noted)
        );
    }
}

#[test]
fn a_damaged_event_is_restored_as_far_as_it_is_whole_and_counted() {
    for text in [BACKUP_V1, RESCUE_V1] {
        let backup = restore(&text.replace("2-1-0", "garbled"));
        assert_eq!((backup.events[0].0.revision(), backup.damaged, backup.people.len()), (3, 1, 1));
    }
    let with_hole = restore(&RESCUE_V1.replace("/00000002", "/lost"));
    assert_eq!((with_hole.events[0].0.revision(), with_hole.damaged), (2, 1));
}

#[test]
fn a_truncated_or_newer_backup_is_refused() {
    let refusal = |text: &str| read(text.as_bytes(), "", STAMP).unwrap_err();
    assert_eq!(refusal(&BACKUP_V1[..BACKUP_V1.len() - 40]), ReadError::Truncated);
    assert_eq!(
        refusal(&BACKUP_V1.replace("\"version\":1", "\"version\":7")),
        ReadError::TooNew { version: 7 }
    );
}

#[test]
fn a_rescue_file_restores_a_journal_that_two_versions_have_written() {
    let backup = restore(include_str!("../samples/rescue-v2.json"));
    let event = &backup.events[0].0;
    assert_eq!(event.relation(&restore(RESCUE_V1).events[0].0), Relation::Older);
    assert_eq!((event.day().unwrap().to_string().as_str(), backup.damaged), ("2026-03-05", 0));
}
