//! Sheets with a row for each player, and a column for each round, evening or opponent. They are
//! unfolded into a row for each match or record, which is what the mapping describes.

use std::collections::{BTreeMap, BTreeSet};

use super::headings::{role_of, words};
use super::profile::{Content, Profile};
use super::rounds::RoundLabel;
use super::sheet::{Flaw, Row, Sheet, TITLE_ROWS};
use super::{Column, dates, guess, verdict};
use crate::files::cells::{is_blank, is_bye};
use crate::{Outcome, Record, limits, name_key};

/// Any other sheet stays as it is.
pub(super) fn unfolded(mut sheet: Sheet) -> Sheet {
    let is_whole = sheet.rows.iter().all(|row| row.flaw != Some(Flaw::OpenQuote));
    // What stands below a header is none.
    let top = &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)];
    let mut headers = (0..top.iter().position(guess::is_header).map_or(top.len(), |at| at + 1))
        .filter(|&at| is_whole && sheet.rows[at].filled().nth(1).is_some())
        .take(4);
    let found = headers.find_map(|at| {
        let wide = Wide { header: &sheet.rows[at], body: &sheet.rows[at + 1..] };
        let rows = wide.by_round().or_else(|| wide.by_evening()).or_else(|| wide.by_opponent())?;
        Some((at, rows))
    });
    if let Some((at, rows)) = found {
        sheet.rows.splice(at.., rows);
    }
    sheet
}

struct Wide<'a> {
    header: &'a Row,
    body: &'a [Row],
}

/// Columns that become a row of their own, and what that row says about them.
struct Group {
    label: String,
    columns: Vec<usize>,
}

impl Wide<'_> {
    /// `R1 Opponent, R1 Result, R2 Opponent, …`, or only `Round 1, Round 2, …`.
    fn by_round(&self) -> Option<Vec<Row>> {
        let mut rounds = BTreeMap::<usize, Vec<(usize, String)>>::new();
        for (column, heading) in self.header.cells.iter().enumerate() {
            if let Some((round, rest)) = round_in(heading) {
                rounds.entry(round).or_default().push((column, rest));
            }
        }
        let first = rounds.values().next().filter(|_| rounds.len() > 1)?;
        let headings: Vec<&str> = first.iter().map(|(_, rest)| rest.as_str()).collect();
        let groups = rounds.iter().map(|(round, columns)| {
            let is_alike = columns.iter().map(|it| &it.1).eq(&headings);
            let columns = columns.iter().map(|it| it.0).collect();
            is_alike.then(|| Group { label: round.to_string(), columns })
        });
        let groups: Vec<Group> = groups.collect::<Option<_>>()?;
        if headings.iter().any(|heading| role_of(heading) == Some(Column::Opponent)) {
            return self.rows(&groups, &[&["Round"], &headings[..]].concat());
        }
        self.records(&groups).filter(|_| headings.len() == 1)
    }

    /// Without opponents, a player's results add up to a final record.
    fn records(&self, rounds: &[Group]) -> Option<Vec<Row>> {
        let kept = self.others(rounds)?;
        let record = |row: &Row| {
            let mut record = Record::default();
            for cell in rounds.iter().map(|round| row.cell(round.columns[0])) {
                let outcome = verdict::said(cell, ["", ""]).and_then(|said| said.score().ok());
                match outcome {
                    _ if verdict::is_open(cell) || cell.eq_ignore_ascii_case("drop") => {}
                    Some(score) => record.add(score.outcome),
                    None if is_bye(cell) => record.add(Outcome::BYE),
                    // It is refused in its own words, and must not pass for a record.
                    None => return format!("{cell}?"),
                }
            }
            record.to_string()
        };
        let rows = self.body.iter().map(|row| match row.filled().nth(1) {
            Some(_) => joined(row, &kept, [record(row).as_str()]),
            None => row.clone(),
        });
        Some([joined(self.header, &kept, ["Record"])].into_iter().chain(rows).collect())
    }

    /// Each evening's date above the players' records.
    fn by_evening(&self) -> Option<Vec<Row>> {
        let dated = self.groups(|heading| dates::parse(heading).is_some());
        let profile = (dated.len() > 1).then(|| Profile::of(self.body))?;
        let has_records =
            |it: &Group| matches!(profile.content(it.columns[0]), Some(Content::Score) | None);
        self.rows(&dated, &["Date", "Record"]).filter(|_| dated.iter().all(has_records))
    }

    /// A cross table: the same names above and on the left.
    fn by_opponent(&self) -> Option<Vec<Row>> {
        let body = self.body.get(..self.body.len().min(limits::ROUND_ROBIN_PLAYERS))?;
        let last = self.header.cells.len().saturating_sub(1);
        let (names, opponents) = [0, 1, last].into_iter().find_map(|column| {
            let cells = body.iter().map(|row| row.cell(column));
            let names: BTreeSet<String> =
                cells.filter(|cell| cell.contains(char::is_alphabetic)).map(name_key).collect();
            let opponents = self.groups(|heading| names.contains(&name_key(heading)));
            // Otherwise the header is only the first of some matches.
            let mut inside =
                opponents.iter().flat_map(|it| body.iter().map(|row| row.cell(it.columns[0])));
            let is_square = opponents.len() > 2 && opponents.len() == names.len();
            (is_square && !inside.any(|cell| names.contains(&name_key(cell))))
                .then_some((column, opponents))
        })?;
        let mut rows = vec![Row::of(self.header.line, &["Player", "Opponent", "Result", "Stage"])];
        for row in body {
            for Group { label, columns } in &opponents {
                let (player, cell) = (row.cell(names), row.cell(columns[0]));
                if name_key(player) != name_key(label) && !is_blank(cell) {
                    rows.push(Row::of(row.line, &[player, label, cell, "round robin"]));
                }
            }
        }
        Some(rows)
    }

    fn groups(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Group> {
        let headings = self.header.cells.iter().enumerate();
        let wanted = headings.filter(|(_, heading)| !is_blank(heading) && is_wanted(heading));
        wanted
            .map(|(at, heading)| Group { label: heading.to_string(), columns: vec![at] })
            .collect()
    }

    /// The columns that hold for each of a row's groups. Totals do not.
    fn others(&self, groups: &[Group]) -> Option<Vec<usize>> {
        use Column::{Draws, Losses, Opponent, Record, Result, Wins};
        let taken: BTreeSet<usize> = groups.iter().flat_map(|it| it.columns.clone()).collect();
        let free = (0..self.header.cells.len()).filter(|column| !taken.contains(column));
        let roles = free.map(|column| (column, role_of(self.header.cell(column))));
        let roles: Vec<_> = roles.collect();
        let kept = roles.iter().filter(|(column, role)| match role {
            Some(role) => ![Wins, Losses, Draws, Record, Result].contains(role),
            None => taken.first().is_some_and(|first| column < first),
        });
        let has_matches = roles.iter().any(|(_, role)| *role == Some(Opponent));
        Some(kept.map(|it| it.0).collect::<Vec<_>>()).filter(|it| !it.is_empty() && !has_matches)
    }

    /// `headings` are those of a group's label and of its columns.
    fn rows(&self, groups: &[Group], headings: &[&str]) -> Option<Vec<Row>> {
        let kept = self.others(groups)?;
        if self.body.len() * groups.len() * (kept.len() + headings.len()) > limits::CELLS {
            return None;
        }
        let mut rows = vec![joined(self.header, &kept, headings.iter().copied())];
        for row in self.body {
            rows.extend(row.filled().nth(1).is_none().then(|| row.clone()));
            for group in groups {
                let cells = || group.columns.iter().map(|&column| row.cell(column));
                if !cells().all(is_blank) {
                    rows.push(joined(row, &kept, [&*group.label].into_iter().chain(cells())));
                }
            }
        }
        Some(rows)
    }
}

fn joined<'a>(row: &'a Row, kept: &[usize], more: impl IntoIterator<Item = &'a str>) -> Row {
    let cells: Vec<&str> = kept.iter().map(|&column| row.cell(column)).chain(more).collect();
    Row::of(row.line, &cells)
}

/// The round that a heading such as `R2 Opponent` names, and its other words.
fn round_in(heading: &str) -> Option<(usize, String)> {
    let mut words = words(heading);
    let (at, round) =
        words.windows(2).enumerate().find_map(|(at, two)| {
            match RoundLabel::parse(&two.join(" "))? {
                RoundLabel::Number(round) => Some((at, round)),
                RoundLabel::Cut(_) => None,
            }
        })?;
    words.drain(at..at + 2);
    Some((round, words.join(" ")))
}
