//! Damaged files must be refused or read, never crash. `MUTATIONS` sets how many each parser gets.

use turnierwart_tournament::files::{Content, decode_text, read, read_player_list};
use turnierwart_tournament::plans::{Holdings, RestorePlan, Role, SaveKind};
use turnierwart_tournament::{CsvStyle, Export, Language, Roster};

use crate::backups::{BACKUP_V1, RESCUE_V1};
use crate::support::*;

const PIECES: [&str; 22] = [
    "\"",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "'",
    "-",
    "0",
    "1",
    "2",
    "7",
    "99999999999",
    "null",
    "[",
    "}",
    "ä",
    "\u{feff}",
    " (1)",
    "cut",
    "BYE",
    "```",
];

fn damaged(sample: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let end = (at + dice.below(12)).min(bytes.len());
        let digit = bytes[at..].iter().position(u8::is_ascii_digit).map(|offset| at + offset);
        match (dice.below(10), digit) {
            (0, _) => bytes.truncate(at),
            (1, _) => bytes.insert(at, dice.below(256) as u8),
            (2, _) => drop(bytes.drain(at..end)),
            (3, _) => drop(bytes.splice(at..end, dice.pick(&PIECES).unwrap().bytes())),
            // These keep the syntax whole, and so reach the checks behind it.
            (4..7, Some(digit)) => bytes[digit] = b'0' + dice.below(10) as u8,
            _ => {
                let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
                let (from, to) = (dice.below(lines.len()), dice.below(lines.len()));
                match dice.below(3) {
                    0 => lines.swap(from, to),
                    1 => lines.insert(to, lines[from]),
                    _ => drop(lines.remove(from)),
                }
                bytes = lines.join(&b'\n');
            }
        }
    }
    bytes
}

/// `is_read` must say both yes and no, or the damage is too light or too heavy to test anything.
fn feed(samples: &[String], is_read: fn(&[u8]) -> bool) {
    let count = std::env::var("MUTATIONS").map_or(2_000, |count| count.parse().unwrap());
    let outcome = |seed: usize| {
        let bytes = damaged(&samples[seed % samples.len()], &mut Dice::new(seed as u64));
        let outcome = std::panic::catch_unwind(|| is_read(&bytes));
        outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{}", String::from_utf8_lossy(&bytes)))
    };
    let read = (0..count).filter(|&seed| outcome(seed)).count();
    assert!(read > count / 50 && read < count, "{read} of {count} were read");
}

/// What was read must also be fit to show and to export.
fn opens(bytes: &[u8]) -> bool {
    let event = match read(bytes, "file", STAMP) {
        Ok(Content::Event { event, .. } | Content::Results(event)) => event,
        Ok(Content::Backup(backup)) => {
            let (roster, _) = (Roster::default(), backup.write());
            let plan =
                RestorePlan::new(backup, Holdings::default(), &roster, |_, _| SaveKind::Single, 1);
            let _ = plan.changes(Role::Leading, &roster);
            return true;
        }
        Err(error) => {
            let message = error.message(Language::German);
            assert!(message.len() < 600 && !message.contains(char::is_control), "{message}");
            return false;
        }
    };
    let _ = (event.summary(), event.next_step(), event.history(Language::English));
    EXPORTS.iter().all(|&export| !event.export(export, GERMAN).is_empty())
}

fn exported(export: Export) -> Vec<String> {
    (0..60).map(|seed| random_event(seed).export(export, GERMAN)).collect()
}

#[test]
fn a_damaged_event_file_never_panics() {
    feed(&exported(Export::EventFile), opens);
}

#[test]
fn a_damaged_results_csv_never_panics() {
    let mut samples = exported(Export::Results(CsvStyle::Excel));
    samples
        .push("Cube\nround,player,opponent,result\n1,A,B,2:1\nR1,C,BYE,1-0-0\n2.0,A,C,ID\n".into());
    feed(&samples, opens);
}

#[test]
fn a_damaged_backup_never_panics() {
    feed(&[BACKUP_V1.into()], opens);
}

#[test]
fn a_damaged_rescue_file_never_panics() {
    feed(&[RESCUE_V1.into()], opens);
}

#[test]
fn a_damaged_player_list_never_panics() {
    let samples = [
        "Spieler:\n1. Jörg Weiß\n2) Bauer, Anna\n• Bert\n(4) \"Doc\" Brown\n",
        "Anna Bauer, Bert und Zoë",
        "Nr;Name;Vorname\n1;Bauer;Anna\n2;\"Weiß\";Jörg\n",
    ];
    feed(&samples.map(String::from), |bytes| {
        decode_text(bytes).is_ok_and(|text| !read_player_list(&text, None).names.is_empty())
    });
}
