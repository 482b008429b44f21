//! Results that are no table: lines from a chat or a web page. They are made into one.

use super::headings::is_among;
use super::sheet::{Row, Sheet};
use super::{dates, score, verdict};
use crate::files::cells::{is_blank, keyword, means_nobody};
use crate::limits;

/// Each line with its number.
type Lines<'a> = [(usize, &'a str)];

pub(super) fn sheet(text: &str) -> Option<Sheet> {
    // Web pages are full of them.
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_blank(line));
    let lines: Vec<(usize, &str)> = lines.take(limits::CELLS / 8).collect();
    type Reader = fn(&Lines) -> Vec<Row>;
    let readers: [(Reader, &[&str]); 3] = [
        (stacked_matches, &["Player", "Opponent", "Result"]),
        (matches, &["Player", "Opponent", "Result"]),
        (records, &["Player", "Record"]),
    ];
    readers.into_iter().find_map(|(read, header)| {
        let mut rows = read(&lines);
        let results = rows.iter().filter(|row| !row.cell(header.len() - 1).is_empty()).count();
        let is_enough = results * header.len() >= 3 && 3 * results >= rows.len();
        rows.insert(0, Row::of(0, header));
        is_enough.then(|| Sheet { rows, ..Sheet::default() })
    })
}

/// The two players of `Anna vs Bert`.
pub(crate) fn pairing(text: &str) -> Option<[&str; 2]> {
    const BETWEEN: [&str; 11] = [
        " vs ", " vs. ", " VS ", " Vs ", " Vs. ", " v ", " versus ", " gegen ", " – ", " — ", " - ",
    ];
    let (first, second) = BETWEEN.iter().find_map(|word| text.split_once(word))?;
    let names = [first, second].map(without_points);
    names.iter().all(|name| name.contains(char::is_alphabetic)).then_some(names)
}

/// `Anna (3 pts)` is Anna, but `Anna (2)` is the second Anna.
fn without_points(name: &str) -> &str {
    let remark = name.trim().strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let is_points =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<u32>().is_err();
    remark.filter(|(_, remark)| is_points(remark)).map_or(name, |(name, _)| name).trim()
}

/// Without a rank, a table's number or a bullet in front.
fn without_number(line: &str) -> &str {
    let line = line.trim_start_matches(['-', '*', '•', '#', ' ']);
    let line = ["Table ", "Tisch "].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    let after = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after.trim_start_matches(['.', ')', ':', ' ', '\t']);
    if name.len() < after.len() { name } else { line }
}

/// What stands before the last score of a line, that score, and what follows it.
fn around_score(line: &str) -> Option<[&str; 3]> {
    let mut end = line.len();
    for word in line.rsplit([' ', '\t']) {
        let start = end - word.len();
        let bare = word.trim_matches(['(', ')', '[', ']', ',', '.']);
        if score::figures(bare).is_some() {
            return Some([
                line[..start].trim_end_matches([' ', '\t', ':', ',', '-', '–']),
                bare,
                line[end..].trim(),
            ]);
        }
        end = start.saturating_sub(1);
    }
    None
}

/// A page of pairings, copied with each value on a line of its own: table, player, record, both
/// players' games, opponent, record.
fn stacked_matches(lines: &Lines) -> Vec<Row> {
    let (mut rows, mut rest) = (Vec::new(), lines);
    let is_record = |text: &str| score::figures(text).is_some();
    let is_games = |text: &str| text.len() == 1 && text.parse::<u8>().is_ok();
    while let [(line, first), ..] = *rest {
        let texts: Vec<&str> = rest.iter().take(6).map(|line| line.1).collect();
        let taken = match texts[..] {
            [player, a, wins, losses, opponent, b]
                if is_record(a) && is_record(b) && is_games(wins) && is_games(losses) =>
            {
                rows.push(Row::of(line, &[player, opponent, &format!("{wins}-{losses}")]));
                6
            }
            [player, a, opponent, b, ..]
                if is_record(a)
                    && is_record(b)
                    && !is_games(opponent)
                    && !means_nobody(opponent)
                    && !rows.is_empty() =>
            {
                rows.push(Row::of(line, &[player, opponent, ""]));
                4
            }
            [player, a, bye, ..] if is_record(a) && means_nobody(bye) => {
                rows.push(Row::of(line, &[player, bye, ""]));
                3
            }
            _ => {
                rows.extend(remark(line, first));
                1
            }
        };
        rest = &rest[taken..];
    }
    rows
}

/// `Anna vs Bert 2-1`, with the result on that line or the next, or `Anna 2-1 Bert`.
fn matches(lines: &Lines) -> Vec<Row> {
    let (mut rows, mut rest) = (Vec::new(), lines);
    while let [(line, whole), ref later @ ..] = *rest {
        rest = later;
        let text = without_number(whole);
        let scored = around_score(text);
        let told =
            |names: [&str; 2]| later.first().filter(|next| verdict::said(next.1, names).is_some());
        let bye = text.split_once(':').and_then(|(a, b)| {
            [[a, b], [b, a]]
                .into_iter()
                .find(|[word, _]| !is_blank(word) && means_nobody(word.trim()))
        });
        rows.extend(match (scored, pairing(text), bye) {
            (Some([both, result, ""]), ..) if pairing(both).is_some() => {
                pairing(both).map(|[a, b]| Row::of(line, &[a, b, result]))
            }
            (_, Some([a, b]), _) if dates::parse(text).is_none() => {
                let result = told([a, b]).inspect(|_| rest = &later[1..]);
                Some(Row::of(line, &[a, b, result.map_or("", |next| next.1)]))
            }
            (Some([a, result, b]), ..) if [a, b].iter().all(|name| is_name(name)) => {
                Some(Row::of(line, &[a, b, result]))
            }
            (.., Some([word, name])) => Some(Row::of(line, &[name, word, ""])),
            _ => remark(line, whole),
        });
    }
    // "Anna 3-0 Elves" is a record with its deck: no deck ever stands on the left.
    let has_pairing = lines.iter().any(|line| pairing(line.1).is_some());
    let comes_twice = |row: &Row| rows.iter().take(500).any(|other| other.cell(0) == row.cell(1));
    let is_a_match = |row: &Row| {
        matches!(score::figures(row.cell(2)), Some([2, ..2, _] | [..2, 2, _] | [1, 1, _]))
    };
    let are_matches = has_pairing
        || rows.iter().take(500).any(comes_twice)
        || rows.iter().filter(|row| row.cells.len() > 1).all(is_a_match);
    if are_matches { rows } else { Vec::new() }
}

fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic) && around_score(text).is_none()
}

/// `Anna 3–0, Bert 2–1`, or lines of standings such as `1. Anna Bauer 9 3/0/0 66.7%`.
fn records(lines: &Lines) -> Vec<Row> {
    let record = |line, item: &str| {
        let [name, record, _] = around_score(without_number(item.trim()))?;
        let is_points = |word: &&str| {
            word.parse::<u32>().ok()
                == score::figures(record).map(|[w, _, d]| 3 * u32::from(w) + u32::from(d))
        };
        let name = name
            .rsplit_once([' ', '\t'])
            .filter(|(_, last)| is_points(last))
            .map_or(name, |it| it.0);
        Some(Row::of(line, &[name, record]))
    };
    let mut rows = Vec::new();
    for &(line, text) in lines {
        let titled = text.split_once(": ").filter(|(title, rest)| {
            around_score(title).is_none()
                && around_score(rest).is_some_and(|[name, ..]| !name.is_empty())
        });
        rows.extend(titled.map(|(title, _)| Row::of(line, &[title])));
        let text = titled.map_or(text, |(_, rest)| rest);
        let items: Vec<&str> = text.split([',', ';']).filter(|item| !is_blank(item)).collect();
        if items.iter().filter(|item| around_score(item).is_some()).count() > 1 {
            // An item without a record is refused, not dropped.
            rows.extend(
                items.iter().map(|item| record(line, item).unwrap_or(Row::of(line, &[item, "?"]))),
            );
        } else {
            rows.extend(record(line, text).or_else(|| remark(line, text)));
        }
    }
    // Several scores in one name mean that commas are missing.
    let is_clean = |row: &Row| row.cells.len() == 1 || around_score(row.cell(0)).is_none();
    if rows.iter().all(is_clean) { rows } else { Vec::new() }
}

/// A line that is no result. Table numbers and a page's buttons are dropped.
fn remark(line: usize, text: &str) -> Option<Row> {
    let is_noise = text.parse::<u16>().is_ok() || is_among(&keyword(text), "edit bearbeiten");
    (!is_noise).then(|| Row::of(line, &[text]))
}
