//! One line of a list: what stands around the name is taken off.

use super::Comma;
use super::standing::{Standing, is_crossed};
use crate::files::cells;
use crate::import::headings::is_among;
use crate::import::names::without_tag;
use crate::{Name, NameError, limits};

const BULLETS: &str = "-–—*•·◦▪▫●○‣⁃>\u{f0b7}";

/// Takes off a bullet or a number, if there is one. "50 Cent" loses its number only in a numbered list.
pub(super) fn after_marker(line: &str, is_numbered: bool) -> Option<&str> {
    let is_bold = line.starts_with('*') && line[1..].contains('*') && !line.starts_with("* ");
    let bare =
        line.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c) && !is_bold);
    let boxes = ["[ ]", "[x]", "[X]", "+ "];
    let bare = boxes.iter().find_map(|mark| bare.strip_prefix(mark)).unwrap_or(bare).trim();
    let unwrapped = bare.trim_start_matches(['#', '(']);
    let after = unwrapped.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after
        .trim_start_matches(|c: char| c.is_whitespace() || ".):-–\u{fe0f}\u{20e3}".contains(c));
    let mark = &after[..after.len() - name.len()];
    let is_marked =
        !mark.trim().is_empty() || !mark.is_empty() && (is_numbered || unwrapped != bare);
    let is_a_date = !mark.ends_with([' ', '\t']) && name.starts_with(|c: char| c.is_ascii_digit());
    match after.len() < unwrapped.len() && is_marked && !is_a_date {
        true => Some(name),
        false => Some(bare).filter(|bare| bare.len() < line.trim().len()),
    }
}

pub(super) struct Item {
    pub text: String,
    pub standing: Standing,
    /// It says "+1".
    pub has_guest: bool,
}

impl Item {
    pub(super) fn of(line: &str) -> Self {
        let is_struck = line.starts_with('~') && line.ends_with('~') && line.len() > 2;
        let mut remarks = String::new();
        let text = without_brackets(line, &mut remarks);
        let mut text = text.trim_matches(is_ornament);
        for dash in [" - ", " – ", ": "] {
            let is_a_remark = |after: &str| {
                !after.starts_with(char::is_uppercase)
                    || Standing::said_by(after).is_some()
                    || dash == ": "
            };
            if let Some((name, remark)) =
                text.split_once(dash).filter(|(_, after)| is_a_remark(after))
            {
                (text, remarks) = (name, format!("{remarks} {remark}"));
            }
        }
        let guest = text
            .rsplit_once('+')
            .filter(|(name, count)| name.ends_with(' ') && count.trim().parse::<u8>().is_ok());
        // A long remark may say "no" about anything.
        let said = Standing::mentioned_in(&remarks).filter(|&it| {
            it == Standing::Reserve && !remarks.contains("late")
                || Standing::said_by(&remarks).is_some()
        });
        Self {
            text: without_figures(guest.map_or(text, |(name, _)| name))
                .trim_matches(is_ornament)
                .to_owned(),
            standing: if is_struck || is_crossed(line) {
                Standing::Out
            } else {
                said.unwrap_or(Standing::In)
            },
            has_guest: guest.is_some() || remarks.contains("+1"),
        }
    }
}

/// Emoji, ticks, and the marks of a chat's mentions and styles.
fn is_ornament(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '@' | '*' | '~' | '\u{200d}' | '\u{fe0f}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Moves remarks in brackets, and addresses, out of a line. The `(2)` of a namesake goes too.
fn without_brackets(mut line: &str, remarks: &mut String) -> String {
    let mut text = String::new();
    while let Some((before, inside, after)) = line.find(['(', '<']).and_then(|at| {
        let (inside, after) = line[at + 1..].split_once([')', '>'])?;
        let is_a_remark =
            line[..at].ends_with(' ') && (line[at..].starts_with('(') || inside.contains('@'));
        is_a_remark.then(|| (&line[..at - 1], inside, after))
    }) {
        text.push_str(before);
        remarks.push_str(if inside.contains('@') { "" } else { inside });
        line = after;
    }
    text + line
}

/// Takes a time stamp, or the figures of a table of standings, off the end.
fn without_figures(text: &str) -> &str {
    const OF_TIME: &str = "am pm uhr at um today yesterday heute gestern pts";
    let (mut name, mut figures, mut has_mark) = (text.trim_end(), 0, false);
    while let Some((before, word)) = name.rsplit_once(' ') {
        let is_figure =
            word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic);
        if !is_figure && !is_among(word.to_lowercase().trim_end_matches(','), OF_TIME) {
            break;
        }
        figures += usize::from(is_figure);
        has_mark |= is_figure && word.contains([':', '-', '–', '/', '%']);
        name = before.trim_end_matches([' ', ',', '–', '—', '-']);
    }
    if figures > 1 || has_mark { name } else { text }
}

/// Whether a comma stands between two single words, which may be one person or two.
pub(super) fn is_ambiguous(line: &str) -> bool {
    let is_one_word =
        |part: &str| !part.contains([' ', ',', ';', '\t', '"']) && could_be_a_name(part);
    line.split_once(", ").is_some_and(|(a, b)| is_one_word(a) && is_one_word(b))
}

/// The names on one line. `is_alone`: the list has no other line.
pub(super) fn names_in(line: &str, is_alone: bool, comma: Comma) -> Vec<Result<Name, NameError>> {
    let separator = cells::SEPARATORS.into_iter().find(|&c| line.contains(c)).unwrap_or(',');
    let mut parts: Vec<String> = Vec::new();
    if line.contains('"') {
        let row = cells::rows(line, separator, 1).next();
        parts.extend(row.into_iter().flat_map(|row| row.cells).map(String::from));
    } else {
        let pieces = line.split(separator).take(2 * limits::PLAYERS);
        parts.extend(pieces.map(|part| part.trim().to_owned()));
    }
    parts
        .iter_mut()
        .for_each(|part| *part = without_tag(part.trim_matches(is_ornament)).to_owned());
    parts.retain(|part| could_be_a_name(part) && !cells::is_bye(part));
    let is_prose = separator == ',' && line.contains(", ");
    let is_whole = |part: &str| part.contains(' ') && !part.starts_with(char::is_lowercase);
    if let [a, b] = &parts[..]
        && !(is_whole(a) && is_whole(b))
        && !(is_ambiguous(line) && comma == Comma::PartsPeople)
        && last_two(b).is_none()
    {
        if is_prose {
            return vec![Name::new(b, a)];
        } else if !is_alone || separator == '\t' {
            return vec![from_columns(a, b)];
        }
    }
    if let Some([a, b]) = parts.last().and_then(|last| last_two(last)) {
        parts.pop();
        parts.extend([a, b]);
    }
    parts.iter().map(|part| from_columns(cells::unguarded(part), "")).collect()
}

/// Not a number, a date or an address from a further column.
pub(super) fn could_be_a_name(part: &str) -> bool {
    let is_address =
        part.contains("://") || part.contains('@') && part.contains('.') && !part.contains(' ');
    !is_address && !part.chars().all(|c| c.is_ascii_digit() || " .,:/+-–=_()%".contains(c))
}

/// The end of "Anna, Bert and Mira".
fn last_two(part: &str) -> Option<[String; 2]> {
    let (a, b) = [" and ", " und ", " & "].iter().find_map(|word| part.split_once(word))?;
    Some([a.to_owned(), b.to_owned()])
}

pub(super) fn from_columns(first: &str, last: &str) -> Result<Name, NameError> {
    let (first, last) = (without_tag(first), without_tag(last));
    match (first, last, first.split_once(',')) {
        ("", only, _) | (only, "", None) => Name::parse(only),
        (_, "", Some((last, first))) if !first.trim().is_empty() => Name::new(first, last),
        _ => Name::new(first.trim_end_matches(','), last),
    }
}
