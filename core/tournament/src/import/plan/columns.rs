//! The mappings, as they are shown and corrected.

use std::collections::BTreeMap;

use super::Mapping;
use super::asking::Asking;
use super::values::COLUMN;
use crate::Language;
use crate::files::error::excerpt;
use crate::import::layout::Kind;
use crate::import::{Column, Table};

const ROWS_SHOWN: usize = 4;
const COLUMNS_SHOWN: usize = 60;
const UNUSED: &str = "unused";

/// Corrects each table by the answers.
pub(super) fn mappings(tables: &mut [Table], asking: &Asking) -> Vec<Mapping> {
    let mut alike = BTreeMap::<u64, Vec<usize>>::new();
    for (position, table) in tables.iter_mut().enumerate() {
        let likeness = table.likeness();
        let answer =
            |column| Some((column, Column::named(asking.answers.get(&key(likeness, column))?)));
        table.layout.correct(&(0..table.layout.roles.len()).filter_map(answer).collect::<Vec<_>>());
        alike.entry(likeness).or_default().push(position);
    }
    let mut groups: Vec<_> = alike.into_iter().collect();
    groups.sort_by_key(|(_, positions)| (tables[positions[0]].kind().is_err(), positions[0]));
    let mapping = |(likeness, positions): (u64, Vec<usize>)| {
        let names: Vec<String> = positions.iter().map(|&at| excerpt(tables[at].name())).collect();
        let name = if tables.len() > 1 { asking.language.list(&names) } else { String::new() };
        Mapping { name, ..shown(&tables[positions[0]], likeness, asking) }
    };
    groups.into_iter().map(mapping).collect()
}

fn key(likeness: u64, column: usize) -> String {
    format!("{COLUMN}{likeness:x}/{column}")
}

fn shown(table: &Table, likeness: u64, asking: &Asking) -> Mapping {
    let language = asking.language;
    let rows: Vec<_> =
        table.body().iter().filter(|row| row.filled().nth(1).is_some()).take(ROWS_SHOWN).collect();
    let is_filled = |&column: &usize| {
        [table.header()].iter().chain(&rows).any(|row| !row.cell(column).is_empty())
    };
    let columns: Vec<usize> =
        (0..table.layout.roles.len()).filter(is_filled).take(COLUMNS_SHOWN).collect();
    let value = |role: Option<Column>| role.map_or(UNUSED, |role| role.heading(Language::English));
    let option = |role: Option<Column>| {
        let label =
            role.map_or(language.pick("not used", "Nicht benutzt"), |role| role.heading(language));
        (value(role).to_owned(), label[..1].to_uppercase() + &label[1..])
    };
    let options: Vec<_> = [None].into_iter().chain(Column::all().map(Some)).map(option).collect();
    let question = |&column: &usize| {
        let heading = match table.header().cell(column) {
            "" => format!("{} {}", language.pick("Column", "Spalte"), column + 1),
            heading => excerpt(heading),
        };
        asking.question(
            key(likeness, column),
            heading,
            options.clone(),
            value(table.layout.roles[column]),
        )
    };
    Mapping {
        name: String::new(),
        columns: columns.iter().map(question).collect(),
        rows: rows
            .iter()
            .map(|row| columns.iter().map(|&at| excerpt(row.cell(at))).collect())
            .collect(),
        note: note(table, language),
    }
}

fn note(table: &Table, language: Language) -> String {
    let has = |role| table.layout.has(role);
    let sentences = match table.layout.kind() {
        Err(problem) => return problem.message(language),
        Ok(Kind::Decks) => vec![language.pick(
            "These decks join the results by evening and player.",
            "Diese Decks kommen nach Abend und Spieler zu den Ergebnissen.",
        )],
        Ok(Kind::Records) => vec![language.pick(
            "These are final records. They count for records and trophies, not for ratings or head-to-head.",
            "Das sind Endbilanzen. Sie zählen für Bilanzen und Trophäen, nicht für Ratings oder direkte Vergleiche.",
        )],
        Ok(Kind::Matches) => {
            let rounds = language.pick(
                "There is no column of rounds, so they follow from the headings or the order of the rows.",
                "Es gibt keine Spalte für Runden. Sie folgen aus den Überschriften oder der Reihenfolge der Zeilen.",
            );
            let games = language.pick("A win without a score counts as 1:0.", "Ein Sieg ohne Spielstand zählt als 1:0.");
            let has_games = [Column::Wins, Column::Result, Column::Game, Column::GameWinner].into_iter().any(has);
            [(!has(Column::Round)).then_some(rounds), (!has_games).then_some(games)].into_iter().flatten().collect()
        }
    };
    sentences.join(" ")
}
