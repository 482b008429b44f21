//! What version 1 stored, and what a newer version may store.

use serde_json::{from_str, json, to_string};
use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::{Alarm, Command, Event, Export, Person, Relation, Summary};

use crate::backups::RESCUE_V1;
use crate::support::*;

fn records_v1() -> Vec<String> {
    let entries = EVENT_V1.lines().filter(|line| line.contains("\"facts\""));
    entries.map(|line| line.trim_end_matches(',').to_owned()).collect()
}

#[test]
fn a_journal_of_version_1_goes_on_in_version_2() {
    let mut event = open(EVENT_V1).unwrap();
    let mut stored = records_v1();
    event.execute(Command::SetDay("2026-03-01".parse().unwrap()), STAMP).unwrap();
    stored.extend(event.records(stored.len()));
    let mixed = Event::from_records(event.id(), &stored).unwrap();
    assert_eq!(mixed.day(), event.day());
    assert_eq!(
        mixed.relation(&open(event.export(Export::EventFile, ENGLISH)).unwrap()),
        Relation::Same
    );
    assert_eq!(mixed.relation(&open(EVENT_V1).unwrap()), Relation::Older);
}

#[test]
fn an_evening_of_version_1_gets_its_local_day_in_europe_and_the_americas() {
    for local in [
        "2026-07-10T08:00:00+02:00",
        "2026-07-10T19:00:00+03:00",
        "2026-07-10T23:59:00+01:00",
        "2026-07-10T21:00:00-03:00",
        "2026-12-31T23:30:00-05:00",
        "2026-12-31T21:59:00-08:00",
    ] {
        let at = chrono::DateTime::parse_from_rfc3339(local).unwrap().timestamp_millis();
        let event = open(EVENT_V1.replacen("1772820000000", &at.to_string(), 1)).unwrap();
        assert_eq!(event.day().unwrap().to_string(), local[..10]);
    }
}

#[test]
fn an_unknown_setting_is_refused_by_its_name() {
    for file in [EVENT_V1, EVENT_V2] {
        let refusal = open(file.replace("\"cut\":2,", "\"cut\":2,\"mulligans\":1,")).unwrap_err();
        assert!(refusal.to_string().contains("unknown field `mulligans`"), "{refusal}");
    }
}

#[test]
fn a_rescue_file_with_a_newer_event_is_too_new_and_not_damaged() {
    let file = RESCUE_V1.replacen("{\\\"version\\\":1", "{\\\"version\\\":9", 1);
    assert_eq!(open(file).unwrap_err(), ReadError::TooNew { version: 9 });
}

#[test]
fn a_summary_of_version_1_is_refused_so_that_it_is_rebuilt() {
    assert!(from_str::<Summary>(include_str!("../samples/summary-v1.json")).is_err());
    let today = include_str!("../samples/summary-v2.json").trim_end();
    let summary = open(EVENT_V1).unwrap().summary();
    assert_eq!(to_string(&summary).unwrap(), today);
    assert_eq!(from_str::<Summary>(today).unwrap(), summary);
    for summary in (0..100).map(|seed| random_event(seed).summary()) {
        assert_eq!(from_str::<Summary>(&to_string(&summary).unwrap()).unwrap(), summary);
    }
}

#[test]
fn an_alarm_of_version_1_keeps_its_call() {
    let [old, new] =
        [include_str!("../samples/alarms-v1.jsonl"), include_str!("../samples/alarms-v2.jsonl")];
    let again = |line| to_string(&from_str::<Alarm>(line).unwrap()).unwrap() + "\n";
    assert_eq!([old, new].map(|lines| lines.lines().map(again).collect::<String>()), [new, new]);
}

#[test]
fn a_person_of_version_2_keeps_former_names_and_merges() {
    let sample = include_str!("../samples/person-v2.json");
    let person: Person = from_str(sample).unwrap();
    assert_eq!([person.former_names[0].first(), person.merged[0].name.first()], ["Anni", "A."]);
    assert_eq!(json!(person), from_str::<serde_json::Value>(sample).unwrap());
}
