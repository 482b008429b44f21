//! Why a file was refused, as sentences.

use super::{Column, LineProblem, ReadError};
use crate::Language;
use crate::limits::{CELLS, FILE_BYTES, OWN_FILE_BYTES};
use crate::words::say;

impl ReadError {
    pub fn message(&self, language: Language) -> String {
        let (english, german) = match self {
            Self::Empty => ("The file is empty.", "Die Datei ist leer."),
            Self::Foreign => (
                "This is neither an event file nor a backup, and no results were found in it.",
                "Das ist weder eine Turnierdatei noch eine Sicherung, und es stehen keine Ergebnisse darin.",
            ),
            Self::Workbook => (
                "This is an archive, or a workbook that is old, damaged or locked. Save it as xlsx, ods or CSV, or unpack the archive.",
                "Das ist ein Archiv oder eine alte, beschädigte oder gesperrte Arbeitsmappe. Speichere sie als xlsx, ods oder CSV oder entpacke das Archiv.",
            ),
            Self::UnpacksTooLarge => {
                let limit = FILE_BYTES >> 20;
                return say!(
                    language,
                    "The workbook unpacks to more than {limit} MiB.",
                    "Die Arbeitsmappe ist entpackt größer als {limit} MiB."
                );
            }
            Self::TooManyCells => {
                let limit = CELLS / 1_000_000;
                return say!(
                    language,
                    "The file has more than {limit} million cells.",
                    "Die Datei hat mehr als {limit} Millionen Zellen."
                );
            }
            Self::SeveralEvenings(count) => {
                return say!(
                    language,
                    "The file holds {count} evenings.",
                    "Die Datei enthält {count} Abende."
                );
            }
            Self::Encoding => (
                "This is no text, or its encoding is unknown or mixed. Save the file as UTF-8.",
                "Das ist kein Text, oder seine Kodierung ist unbekannt oder gemischt. Speichere die Datei als UTF-8.",
            ),
            Self::Truncated => (
                "The file breaks off before its end. Send or copy it again.",
                "Die Datei bricht vor ihrem Ende ab. Sende oder kopiere sie noch einmal.",
            ),
            Self::TooLarge | Self::FarTooLarge => {
                let limit = if *self == Self::TooLarge { FILE_BYTES } else { OWN_FILE_BYTES } >> 20;
                return say!(
                    language,
                    "The file is larger than {limit} MiB.",
                    "Die Datei ist größer als {limit} MiB."
                );
            }
            Self::TooNew { version } => {
                return say!(
                    language,
                    "A newer Turnierwart wrote this file (format version {version}). Update this one first.",
                    "Ein neuerer Turnierwart hat diese Datei geschrieben (Formatversion {version}). Aktualisiere zuerst diesen."
                );
            }
            Self::Damaged { detail } => {
                return say!(
                    language,
                    "The file is damaged ({detail}).",
                    "Die Datei ist beschädigt ({detail})."
                );
            }
            Self::Journal(error) => return error.message(language),
            Self::Line { line, problem } => {
                return say!(
                    language,
                    "line {line}: {}",
                    "Zeile {line}: {}",
                    problem.message(language)
                );
            }
        };
        language.pick(english, german).to_owned()
    }
}

impl LineProblem {
    pub fn message(&self, language: Language) -> String {
        let fixed = |english: &str, german: &str| language.pick(english, german).to_owned();
        match self {
            Self::MissingColumn(column) => say!(
                language,
                "No column was recognized as “{}”.",
                "Keine Spalte wurde als „{}“ erkannt.",
                column.heading(language)
            ),
            Self::RepeatedColumn(column) => say!(
                language,
                "The header has the column “{}” twice.",
                "In der Kopfzeile steht die Spalte „{}“ zweimal.",
                column.heading(language)
            ),
            Self::OpenQuote => fixed(
                "A quotation mark is opened and not closed.",
                "Ein Anführungszeichen wird geöffnet und nicht geschlossen.",
            ),
            Self::TooManyCells => fixed(
                "There are more cells than columns. Put a name with a comma in quotation marks.",
                "Es gibt mehr Zellen als Spalten. Setze einen Namen mit Komma in Anführungszeichen.",
            ),
            Self::CutShort => {
                fixed("The file breaks off in this line.", "Die Datei bricht in dieser Zeile ab.")
            }
            Self::EmptyCell(column) => say!(
                language,
                "The column “{}” is empty.",
                "Die Spalte „{}“ ist leer.",
                column.heading(language)
            ),
            Self::BadCell(column, text) => say!(
                language,
                "The column “{}” says “{text}”. It takes {}.",
                "In der Spalte „{}“ steht „{text}“. Erwartet wird {}.",
                column.heading(language),
                column.expectation(language)
            ),
            Self::DateForScore(text) => say!(
                language,
                "“{text}” is a score that a spreadsheet has turned into a date or time. Format the column as text and type it again.",
                "„{text}“ ist ein Ergebnis, das die Tabellenkalkulation in ein Datum oder eine Uhrzeit verwandelt hat. Formatiere die Spalte als Text und tippe es neu."
            ),
            Self::ScoresDisagree => fixed(
                "The result does not agree with the wins, losses and draws.",
                "Das Ergebnis passt nicht zu Siegen, Niederlagen und Remis.",
            ),
            Self::Name(error) => error.message(language),
            Self::NoName => {
                fixed("This does not look like a name.", "Das sieht nicht nach einem Namen aus.")
            }
            Self::Declined => fixed("Has not said yes.", "Hat nicht zugesagt."),
            Self::Reserve => fixed(
                "Is a reserve, or not sure yet.",
                "Steht auf der Warteliste oder ist noch unsicher.",
            ),
            Self::Guest => fixed(
                "Brings a guest, whom you must add by name.",
                "Bringt einen Gast mit, den du mit Namen eintragen musst.",
            ),
            Self::Json => fixed(
                "This is JSON. Write one name on each line.",
                "Das ist JSON. Schreibe je Zeile einen Namen.",
            ),
            Self::TwoRecords { name, other } => say!(
                language,
                "{name} has a record for this evening already, in line {other}.",
                "{name} hat für diesen Abend schon eine Bilanz in Zeile {other}."
            ),
            Self::DraftOutOfOrder { other } => say!(
                language,
                "The draft does not fit line {other}: a round has one draft, and drafts follow each other.",
                "Der Draft passt nicht zu Zeile {other}: Eine Runde hat einen Draft, und Drafts folgen aufeinander."
            ),
            Self::AgainstThemselves(name) => say!(
                language,
                "{name} is both player and opponent. Write namesakes with (1) and (2).",
                "{name} ist Spieler und Gegner zugleich. Schreibe Namensgleiche mit (1) und (2)."
            ),
            Self::TwoTables { name, other } => say!(
                language,
                "{name} is in this round already, in line {other}.",
                "{name} steht in dieser Runde schon in Zeile {other}."
            ),
            Self::TwoResults { other } => say!(
                language,
                "This match has another result in line {other}.",
                "Dieses Match hat in Zeile {other} ein anderes Ergebnis."
            ),
            Self::DrawWithoutOpponent => fixed(
                "A round without an opponent is a win (a bye) or a loss, never a draw.",
                "Eine Runde ohne Gegner ist ein Sieg (Freilos) oder eine Niederlage, nie ein Remis.",
            ),
            Self::MissingRound(round) => say!(
                language,
                "The file has this round, but no round {round}.",
                "Die Datei enthält diese Runde, aber keine Runde {round}."
            ),
            Self::NotTwoTeams => fixed(
                "This row does not fit two teams that play only each other.",
                "Diese Zeile passt nicht zu zwei Teams, die nur gegeneinander spielen.",
            ),
            Self::MixedStages => fixed(
                "Swiss rounds, a round robin and final records cannot share an evening.",
                "Schweizer Runden, „Jeder gegen jeden“ und Endbilanzen können nicht in einem Abend stehen.",
            ),
            Self::OffTheBracket => fixed(
                "This does not fit the bracket: only a round’s winners play in the next one.",
                "Das passt nicht in den Turnierbaum: Nur die Sieger einer Runde spielen die nächste.",
            ),
            Self::Refused(refusal) => refusal.message(language),
        }
    }
}

impl Column {
    fn expectation(self, language: Language) -> &'static str {
        match self {
            Self::Round => language.pick(
                "a number from 1, or a name such as “Final”",
                "eine Zahl ab 1 oder ein Name wie „Finale“",
            ),
            Self::Draft | Self::Pod => language.pick("a number from 1", "eine Zahl ab 1"),
            Self::Date => language.pick("a date such as 2025-03-14", "ein Datum wie 14.03.2025"),
            Self::Record => {
                language.pick("a record such as 2-1 or 1-1-1", "eine Bilanz wie 2-1 oder 1-1-1")
            }
            Self::Winner | Self::GameWinner => language
                .pick("one of the two players, or “draw”", "einer der beiden Spieler oder „Remis“"),
            Self::Wins | Self::Losses | Self::Draws => {
                language.pick("a number of games from 0 to 9", "eine Zahl von 0 bis 9")
            }
            Self::Result => language.pick(
                "a score such as 2:1 or 1-1-1, or “double loss”",
                "ein Ergebnis wie 2:1 oder 1-1-1 oder „Beide verlieren“",
            ),
            Self::Stage => language.pick(
                "“swiss”, “cut” or “round robin”",
                "„Schweizer“, „Cut“ oder „Jeder gegen jeden“",
            ),
            _ => language.pick("a name", "ein Name"),
        }
    }
}
