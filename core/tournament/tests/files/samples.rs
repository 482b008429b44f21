//! The frozen samples: each still gives its tables, and together they hold every kind of fact.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use turnierwart_tournament::{
    Event, Id, JournalError, Language, Mode, PlayerId, Relation, RoundId,
};

use crate::support::*;

/// An event that an earlier version has too gives the tables that were pinned then.
fn tables_for(sample: &Path) -> PathBuf {
    let own = sample.with_extension("txt");
    let first = sample.parent().unwrap().with_file_name("v1").join(own.file_name().unwrap());
    if first.exists() { first } else { own }
}

/// The event files of one version, each with its pinned tables.
fn samples(version: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version);
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let events = files.filter(|path| path.extension().is_some_and(|ending| ending == "json"));
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    events
        .map(|path| {
            let (file, pinned) = (read(&path), tables_for(&path));
            assert!(
                pinned.exists(),
                "check these tables, and save them as {pinned:?}:\n{}",
                tables(&open(&file).unwrap())
            );
            (file, read(&pinned))
        })
        .collect()
}

/// What an event shows, in a form that depends on no export.
fn tables(event: &Event) -> String {
    let names = event.full_names();
    let name = |player: PlayerId| names[player.index()].as_str();
    let mut lines = vec![format!("{:?}, next {:?}", event.phase(), event.next_step())];
    lines.extend(event.clock().map(|c| format!("clock {:?} {}", c.ends_at(), c.left(STAMP.at))));
    for pod in event.seats() {
        lines.push(format!("seats {}", pod.into_iter().map(name).collect::<Vec<_>>().join(", ")));
    }
    for player in event.players() {
        let (id, dropped, table) = (player.id, player.dropped, player.fixed_table);
        let byes = event.awarded_byes(id);
        lines.push(format!("{}: dropped {dropped}, table {table:?}, byes {byes}", name(id)));
    }
    for round in event.round_ids() {
        lines.push(format!("{round:?}"));
        for table in event.matches(round) {
            let [a, b] = table.id.players.map(name);
            let result = table.outcome.map_or("open".into(), |o| o.label(Language::English));
            let (number, reason, minutes) = (table.table, table.reason, table.extra_minutes);
            lines.push(format!("  {number}: {a} - {b} {result}, {reason:?}, +{minutes}"));
        }
        let RoundId::Swiss(number) = round else { continue };
        let round = &event.rounds()[number - 1];
        lines.extend(
            round.byes().iter().map(|b| format!("  bye {}, {:?}", name(b.player), b.reason)),
        );
        lines.extend(round.missed().iter().map(|&player| format!("  missed {}", name(player))));
    }
    for row in event.standings() {
        let rates = [row.omw, row.gw, row.ogw].map(|rate| rate.decimal(7)).join(" ");
        let figures = format!(", {} {rates}", row.record);
        let figures = if event.settings().mode == Mode::Knockout { "" } else { &figures };
        lines.push(format!("{}. {}, depth {}{figures}", row.rank, name(row.player), row.depth));
    }
    lines.join("\n") + "\n"
}

/// For each choice that the reader knows, the alternatives that these files never use. The reader
/// itself says what the alternatives are: it lists them when it refuses an unknown one.
fn unused_alternatives(files: &[(String, String)]) -> BTreeSet<String> {
    let mut unused = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
    let mut asked = BTreeSet::new();
    for (file, _) in files {
        let file: Value = serde_json::from_str(file).unwrap();
        for entry in file["entries"].as_array().unwrap() {
            for (pointer, word) in words(entry, String::new()) {
                if !asked.insert((pointer.replace(char::is_numeric, ""), word.clone())) {
                    continue;
                }
                let Some(all) = alternatives(entry, &pointer) else { continue };
                unused
                    .entry(all.clone())
                    .or_insert_with(|| all.into_iter().collect())
                    .remove(&word);
            }
        }
    }
    assert!(unused.keys().any(|all| all.contains(&"handed_over".to_owned())), "{unused:?}");
    unused.into_values().flatten().collect()
}

/// Every string and every only key of an object, with its JSON pointer.
fn words(value: &Value, at: String) -> Vec<(String, String)> {
    let inside = |key: &dyn std::fmt::Display, value| words(value, format!("{at}/{key}"));
    match value {
        Value::String(word) => vec![(at, word.clone())],
        Value::Array(items) => items.iter().zip(0..).flat_map(|(v, i)| inside(&i, v)).collect(),
        Value::Object(fields) => {
            let tag = fields.keys().filter(|_| fields.len() == 1).map(|k| (at.clone(), k.clone()));
            tag.chain(fields.iter().flat_map(|(key, value)| inside(key, value))).collect()
        }
        _ => Vec::new(),
    }
}

fn alternatives(entry: &Value, pointer: &str) -> Option<Vec<String>> {
    let mut entry = entry.clone();
    *entry.pointer_mut(pointer)? = "?".into();
    let refusal = Event::from_records(Id::new(1), &[entry.to_string()]);
    let Err(JournalError::Unreadable { detail, .. }) = refusal else { return None };
    let listed = detail.strip_prefix("unknown variant `?`")?;
    Some(listed.split('`').skip(1).step_by(2).map(str::to_owned).collect())
}

#[test]
fn every_sample_gives_the_tables_that_it_gave_when_it_was_frozen() {
    for (file, pinned) in [samples("v1"), samples("v2")].concat() {
        let event = open(&file).unwrap();
        assert_eq!(tables(&event), pinned);
        let stored = Event::from_records(event.id(), &event.records(0)).unwrap();
        assert_eq!((tables(&stored), stored.relation(&event)), (pinned, Relation::Same));
    }
}

#[test]
fn every_kind_of_fact_and_of_value_is_in_a_sample() {
    let [first, second] = ["v1", "v2"].map(|version| unused_alternatives(&samples(version)));
    assert_eq!(second, BTreeSet::from(["seated".to_owned()]), "only version 1 has that");
    assert!(first.is_disjoint(&second));
    let kinds = samples("v1").into_iter().flat_map(|(file, _)| {
        let words = words(&serde_json::from_str(&file).unwrap(), String::new()).into_iter();
        words
            .filter(|(at, _)| at.replace(char::is_numeric, "") == "/entries//facts/")
            .map(|word| word.1)
    });
    assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 30, "the kinds of fact in version 1");
}

#[test]
fn a_kind_that_is_in_no_sample_is_noticed() {
    let unused = unused_alternatives(&[(EVENT_V1.to_owned(), String::new())]);
    assert!(["swapped", "sealed", "paused_with"].iter().all(|kind| unused.contains(*kind)));
}
