//! Lists of players as people paste or save them.

use super::cells::{self, keyword};
use super::error::excerpt;
use super::{LineProblem, text};
use crate::{Name, NameError, Refusal, limits};

/// A header is looked for in this many lines.
const TITLE_LINES: usize = 10;
const WHOLE: [&str; 14] = [
    "name",
    "names",
    "namen",
    "player",
    "players",
    "playername",
    "fullname",
    "participant",
    "participants",
    "spieler",
    "spielername",
    "spielerin",
    "teilnehmer",
    "teilnehmende",
];
const FIRST: [&str; 4] = ["first", "firstname", "givenname", "vorname"];
const LAST: [&str; 6] = ["last", "lastname", "surname", "familyname", "nachname", "familienname"];
const TOTAL: [&str; 4] = ["total", "sum", "summe", "gesamt"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerList {
    /// In the list's order. A name that stands twice is here twice.
    pub names: Vec<Name>,
    pub refused: Vec<RefusedLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RefusedLine {
    /// From 1.
    pub line: usize,
    /// The line's beginning.
    pub text: String,
    pub problem: LineProblem,
}

/// Reads one name a line, numbered, bulleted or as "Bauer, Anna"; several names on a line; or a
/// table with a header. For a file, call [`decode_text`](super::decode_text) first.
pub fn read_player_list(text: &str) -> PlayerList {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text::without_fence(&text);
    let mut list = PlayerList::default();
    if !list.read_table(text) {
        list.read_lines(text);
    }
    list
}

impl PlayerList {
    fn is_full(&self) -> bool {
        self.refused.len() >= limits::PLAYERS
            || self
                .refused
                .last()
                .is_some_and(|last| matches!(last.problem, LineProblem::Refused(_)))
    }

    fn refuse(&mut self, line: usize, text: &str, problem: LineProblem) {
        if !self.is_full() {
            self.refused.push(RefusedLine { line, text: excerpt(text), problem });
        }
    }

    fn add(&mut self, line: usize, text: &str, name: Result<Name, NameError>) {
        let limit = limits::PLAYERS;
        match name {
            Ok(name) if self.names.len() < limit => self.names.push(name),
            Ok(_) => {
                self.refuse(line, text, LineProblem::Refused(Refusal::TooManyPlayers { limit }))
            }
            Err(error) => self.refuse(line, text, LineProblem::Name(error)),
        }
    }

    /// Returns whether there is a header with further columns.
    fn read_table(&mut self, text: &str) -> bool {
        let mut rest = text;
        for (line, number) in text.split_inclusive('\n').zip(1..).take(TITLE_LINES) {
            rest = &rest[line.len()..];
            for separator in cells::SEPARATORS {
                let Some(header) = cells::rows(line, separator, number).next() else { continue };
                let words: Vec<String> = header.cells.iter().map(|cell| keyword(cell)).collect();
                let find = |names: &[&str]| words.iter().position(|w| names.contains(&w.as_str()));
                let (whole, first) = (find(&WHOLE), find(&FIRST));
                // Beside "Vorname", "Name" is the last name.
                let last = find(&LAST).or(first.and(find(&["name"])));
                let columns = [first.or(whole), last];
                if words.len() < 2 || columns == [None, None] {
                    continue;
                }
                self.read_rows(cells::rows(rest, separator, number + 1), columns);
                return true;
            }
        }
        false
    }

    fn read_rows(&mut self, rows: cells::Rows, columns: [Option<usize>; 2]) {
        for row in rows {
            let [first, last] = columns.map(|column| cells::unguarded(row.cell(column)));
            if self.is_full() {
                break;
            } else if row.has_open_quote {
                self.refuse(row.line, first, LineProblem::OpenQuote);
            } else if TOTAL.contains(&keyword(&format!("{first}{last}")).as_str()) {
                self.refuse(row.line, &format!("{first} {last}"), LineProblem::NoName);
            } else if !(cells::is_blank(first) && cells::is_blank(last)) {
                self.add(row.line, &format!("{first} {last}"), from_columns(first, last));
            }
        }
    }

    fn read_lines(&mut self, text: &str) {
        let filled = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_alone = filled().nth(1).is_none();
        let counted =
            filled().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).count();
        let is_numbered = counted >= 2 && 2 * counted > filled().count();
        for (line, number) in text.lines().zip(1..) {
            if self.is_full() {
                break;
            }
            let labelled = line.split_once(':').filter(|(label, _)| is_heading(label));
            let item = without_marker(labelled.map_or(line, |(_, names)| names), is_numbered);
            let is_header = self.names.is_empty() && is_heading(item);
            if cells::is_blank(item) || is_header || item.starts_with("sep=") {
                continue;
            }
            let names = if item.ends_with(':') { Vec::new() } else { names_in(item, is_alone) };
            if names.is_empty() {
                self.refuse(number, line, LineProblem::NoName);
            }
            for name in names {
                self.add(number, line, name);
            }
        }
    }
}

fn is_heading(text: &str) -> bool {
    let word = keyword(text);
    [&WHOLE[..], &FIRST, &LAST].iter().any(|headings| headings.contains(&word.as_str()))
}

/// Takes off bullets, check boxes and numbers. "50 Cent" loses its number only in a numbered list.
fn without_marker(line: &str, is_numbered: bool) -> &str {
    const BULLETS: &str = "-–—*•·◦▪▫●○‣⁃>☐☑☒✓✔✅\u{fe0f}\u{f0b7}";
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    let boxes = ["[ ]", "[x]", "[X]", "+ "];
    let line = boxes.iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line).trim();
    let unwrapped = line.trim_start_matches(['#', '(']);
    let after = unwrapped.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after.trim_start_matches(|c: char| {
        c.is_whitespace() || ".):-–\u{fe0f}\u{20e3}\u{2060}".contains(c)
    });
    let mark = &after[..after.len() - name.len()];
    let is_marked =
        !mark.trim().is_empty() || !mark.is_empty() && (is_numbered || unwrapped != line);
    if after.len() < unwrapped.len() && is_marked { name } else { line }
}

/// The names on one line. `is_alone`: the list has no other line.
fn names_in(line: &str, is_alone: bool) -> Vec<Result<Name, NameError>> {
    let separator = cells::SEPARATORS.into_iter().find(|&c| line.contains(c)).unwrap_or(',');
    let mut parts: Vec<String> = Vec::new();
    if line.contains('"') {
        let row = cells::rows(line, separator, 1).next();
        parts.extend(row.into_iter().flat_map(|row| row.cells).map(String::from));
    } else {
        let pieces = line.split(separator).take(2 * limits::PLAYERS);
        parts.extend(pieces.map(|part| part.trim().to_owned()));
    }
    parts.retain(|part| could_be_a_name(part));
    let is_prose = separator == ',' && line.contains(", ");
    let is_whole = |part: &str| part.contains(' ') && !part.starts_with(char::is_lowercase);
    if let [a, b] = &parts[..]
        && !(is_whole(a) && is_whole(b))
        && last_two(b).is_none()
    {
        if is_prose {
            return vec![Name::new(b, a)];
        } else if !is_alone || separator == '\t' {
            return vec![from_columns(a, b)];
        }
    }
    if is_prose && let Some([a, b]) = parts.last().and_then(|last| last_two(last)) {
        parts.pop();
        parts.extend([a, b]);
    }
    parts.iter().map(|part| from_columns(cells::unguarded(part), "")).collect()
}

/// Not a number, a date or an address from a further column.
fn could_be_a_name(part: &str) -> bool {
    let is_address =
        part.contains("://") || part.contains('@') && part.contains('.') && !part.contains(' ');
    !is_address && !part.chars().all(|c| c.is_ascii_digit() || " .,:/+-–=_()".contains(c))
}

/// The end of "Anna, Bert and Mira".
fn last_two(part: &str) -> Option<[String; 2]> {
    let (a, b) = [" and ", " und ", " & "].iter().find_map(|word| part.split_once(word))?;
    Some([a.to_owned(), b.to_owned()])
}

fn from_columns(first: &str, last: &str) -> Result<Name, NameError> {
    match (first, last, first.split_once(',')) {
        ("", only, _) | (only, "", None) => Name::parse(only),
        (_, "", Some((last, first))) if !first.trim().is_empty() => Name::new(first, last),
        _ => Name::new(first.trim_end_matches(','), last),
    }
}
