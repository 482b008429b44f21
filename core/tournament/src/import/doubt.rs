//! What was read in one way, and may have been meant in another.

use super::Column;
use crate::words::say;
use crate::{Language, isolated};

/// A number is a line's, unless it is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A heading, and what the cells below it looked like.
    Guessed(String, Column),
    DateOrder(String),
    NoDate(usize),
    NearNames([String; 2]),
    SittingOut(Vec<String>),
    /// With the first round of it.
    UnmarkedCut(usize),
    /// With the number of rounds.
    ManyRounds(usize),
    NewEvening(usize),
    UnknownOpponent(usize),
    NoGames(usize),
    NoResult(usize),
    Future,
    Skipped(usize, String),
    OtherTable(usize),
    Colours(usize, String),
    LostDeck(usize, String),
    /// With the sheet's name.
    Sum(String),
}

impl Doubt {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Guessed(heading, role) => say!(
                language,
                "By its cells, the column “{heading}” was taken for “{}”.",
                "Die Spalte „{heading}“ wurde ihrem Inhalt nach als „{}“ gelesen.",
                role.heading(language)
            ),
            Self::DateOrder(date) => say!(
                language,
                "In “{date}”, day and month could be swapped. The day was taken to come first.",
                "In „{date}“ könnten Tag und Monat vertauscht sein. Der Tag wurde zuerst gelesen."
            ),
            Self::NoDate(line) => say!(
                language,
                "Line {line} has no date, and got that of the line above.",
                "Zeile {line} hat kein Datum und bekam das der Zeile darüber."
            ),
            Self::NearNames([a, b]) => say!(
                language,
                "“{}” and “{}” count as two people, and may be one.",
                "„{}“ und „{}“ zählen als zwei Personen und sind vielleicht eine.",
                isolated(a),
                isolated(b)
            ),
            Self::SittingOut(names) => say!(
                language,
                "{} each sit out a round that lists no bye, and get nothing for it.",
                "{} setzen je eine Runde ohne eingetragenes Freilos aus und bekommen nichts dafür.",
                language.list(&names.iter().map(isolated).collect::<Vec<_>>())
            ),
            Self::UnmarkedCut(round) => say!(
                language,
                "From round {round} on it looks like a cut. Unless they are marked as one, those matches count as Swiss rounds.",
                "Ab Runde {round} sieht es nach einem Cut aus. Ohne Kennzeichnung zählen diese Matches als Schweizer Runden."
            ),
            Self::ManyRounds(rounds) => say!(
                language,
                "These matches take {rounds} rounds. If they are several evenings, a column must tell them apart.",
                "Diese Matches brauchen {rounds} Runden. Sind es mehrere Abende, muss eine Spalte sie unterscheiden."
            ),
            Self::NewEvening(line) => say!(
                language,
                "A new evening seems to begin in line {line}.",
                "In Zeile {line} scheint ein neuer Abend zu beginnen."
            ),
            Self::UnknownOpponent(line) => say!(
                language,
                "The opponent in line {line} is unknown. A win counts as a bye, a loss as a missed round.",
                "Der Gegner in Zeile {line} ist unbekannt. Ein Sieg zählt als Freilos, eine Niederlage als verpasste Runde."
            ),
            Self::NoGames(line) => say!(
                language,
                "The 0:0 in line {line} counts as a draw.",
                "Das 0:0 in Zeile {line} zählt als Remis."
            ),
            Self::NoResult(line) => say!(
                language,
                "The match in line {line} has no result, and is left out.",
                "Das Match in Zeile {line} hat kein Ergebnis und wird ausgelassen."
            ),
            Self::Future => {
                say!(language, "The date lies in the future.", "Das Datum liegt in der Zukunft.")
            }
            Self::Skipped(line, text) => say!(
                language,
                "Line {line}, “{text}”, was passed over.",
                "Zeile {line}, „{text}“, wurde übergangen."
            ),
            Self::OtherTable(line) => say!(
                language,
                "The table that begins in line {line} was passed over.",
                "Die Tabelle ab Zeile {line} wurde übergangen."
            ),
            Self::Colours(line, text) => say!(
                language,
                "The colours “{text}” in line {line} are unknown, and were left out.",
                "Die Farben „{text}“ in Zeile {line} sind unbekannt und wurden ausgelassen."
            ),
            Self::LostDeck(line, name) => say!(
                language,
                "The deck in line {line} was left out: “{name}” has no result on that evening.",
                "Das Deck in Zeile {line} wurde ausgelassen: „{name}“ hat an diesem Abend kein Ergebnis."
            ),
            Self::Sum(sheet) => say!(
                language,
                "The sheet “{sheet}” seems to sum up the others, and was left out.",
                "Das Blatt „{sheet}“ scheint die anderen zusammenzufassen und wurde ausgelassen."
            ),
        }
    }
}
