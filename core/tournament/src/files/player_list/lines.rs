//! A list without columns: headings say who plays, and a chat has prose around the names.

use super::item::{self, Item, after_marker};
use super::standing::Standing;
use super::{Comma, PlayerList};
use crate::files::LineProblem;
use crate::files::cells::{is_blank, keyword};
use crate::import::headings::{is_among, words};
use crate::import::prose::pairing;
use crate::model::name::tidy;
use crate::{Name, limits};

impl PlayerList {
    pub(super) fn read_lines(&mut self, text: &str, comma: Option<Comma>) {
        let visible = |line: &str| line.split('\t').map(tidy).collect::<Vec<_>>().join("\t");
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !is_blank(line.trim()) && !line.starts_with("sep="));
        let lines: Vec<(usize, String)> =
            lines.take(4 * limits::PLAYERS).map(|(at, line)| (at, visible(line))).collect();
        let number = |line: &str| line.split([' ', '\t']).next()?.parse::<u32>().ok();
        let is_numbered = lines
            .windows(2)
            .any(|two| [number(&two[0].1), number(&two[1].1)] == [Some(1), Some(2)]);
        let marked = |line: &str| after_marker(line, is_numbered).is_some();
        let has_markers = lines.iter().filter(|line| marked(&line.1)).nth(1).is_some();
        let has_pairings = lines.iter().any(|line| is_pairing(&line.1));
        let is_alone = lines.len() == 1;
        let comma =
            comma.unwrap_or(if is_alone { Comma::PartsPeople } else { Comma::FollowsLastName });
        let is_a_calendar = text.trim_start().starts_with("BEGIN:VCALENDAR");

        let (mut section, mut last_item, mut has_repeats) = (Standing::In, None, has_pairings);
        for (at, whole) in &lines {
            if self.is_full() {
                break;
            }
            let (at, mut line) = (*at, whole.as_str());
            if let Some((name, standing)) = attendee(line).or_else(|| message(line)) {
                has_repeats = true;
                self.follow_answer(at, whole, name, standing);
                continue;
            }
            let mut standing = section;
            if let Some((said, names)) =
                heading(line).filter(|_| !marked(line) || line.ends_with(':'))
            {
                (section, standing, line) =
                    (said.unwrap_or(section), said.unwrap_or(section), names);
                if names.is_empty() {
                    continue;
                }
            } else if is_a_calendar || has_pairings && !is_pairing(line) {
                continue;
            } else if has_markers && !marked(line) && last_item != Some(at - 1) {
                self.refuse(at, whole, LineProblem::NoName);
                continue;
            }
            let line = after_marker(line, is_numbered).unwrap_or(line);
            last_item = Some(at);
            if !is_blank(line) {
                self.read_item(at, whole, line, standing, is_alone, comma);
            }
        }
        if has_repeats {
            self.keep_each_once();
        }
    }

    fn read_item(
        &mut self,
        at: usize,
        whole: &str,
        line: &str,
        section: Standing,
        is_alone: bool,
        comma: Comma,
    ) {
        let item = Item::of(line);
        if let Some(problem) = section.problem().or(item.standing.problem()) {
            return self.refuse(at, whole, problem);
        }
        let names = match pairing(line).filter(|_| is_pairing(line)) {
            Some(both) => both
                .iter()
                .flat_map(|name| {
                    item::names_in(&Item::of(name).text, false, Comma::FollowsLastName)
                })
                .collect(),
            None if is_prose(&item.text) => Vec::new(),
            None => item::names_in(&item.text, is_alone, comma),
        };
        if names.is_empty() {
            self.refuse(at, whole, LineProblem::NoName);
        } else if item.has_guest {
            self.refuse(at, whole, LineProblem::Guest);
        }
        if item::is_ambiguous(&item.text) && self.comma.is_none() {
            self.comma = Some((item.text, comma));
        }
        names.into_iter().for_each(|name| self.add(at, whole, name));
    }

    /// Somebody's own word, of which the last one holds.
    fn follow_answer(&mut self, at: usize, line: &str, name: &str, standing: Option<Standing>) {
        let name = item::from_columns(&Item::of(name).text, "");
        match standing.map(Standing::problem) {
            Some(None) => self.add(at, line, name),
            Some(Some(problem)) => {
                self.names.retain(|other| Ok(other.key()) != name.as_ref().map(Name::key));
                self.refuse(at, line, problem);
            }
            None => self.refuse(at, line, LineProblem::NoName),
        }
    }
}

/// A plain dash may as well lead to a remark.
fn is_pairing(line: &str) -> bool {
    pairing(line).is_some() && words(line).iter().any(|word| is_among(word, "vs versus gegen"))
}

/// What a heading such as "Waiting list (2):" says, and the names after it. One that counts
/// answers, such as "5 yes, 2 no", says nothing.
fn heading(line: &str) -> Option<(Option<Standing>, &str)> {
    let (label, names) = line
        .split_once(':')
        .filter(|(label, _)| {
            !label.ends_with(|c: char| c.is_ascii_digit())
                || line.ends_with(':')
                || line.contains(": ")
        })
        .unwrap_or((line, ""));
    let label = label.split('(').next().unwrap_or(label);
    let is_a_count = label.starts_with(|c: char| c.is_ascii_digit());
    let is_only_words =
        words(label).iter().any(|word| word.len() > 1 && word.parse::<u32>().is_err());
    // "Player 1" stands for somebody, where "Pod 1" and "Players: 8" do not.
    let is_a_stand_in = label == line
        && matches!(&words(label)[..], [word, number]
            if is_among(word, "player spieler name") && number.parse::<u32>().is_ok());
    match Standing::said_by(label).filter(|_| is_only_words && !is_a_stand_in) {
        _ if is_a_count
            && is_among(
                keyword(label).trim_start_matches(char::is_numeric),
                "vote votes stimme stimmen",
            ) =>
        {
            Some((None, ""))
        }
        Some(_) if is_a_count => Some((None, "")),
        Some(standing) => Some((Some(standing), names.trim())),
        None if line.ends_with(':') => {
            let is_short = words(label).len() <= 4;
            Standing::mentioned_in(label)
                .filter(|&it| is_short || it != Standing::Out)
                .map(|it| (Some(it), ""))
        }
        None => None,
    }
}

/// A sentence, a date or a price.
fn is_prose(text: &str) -> bool {
    let is_several = text.contains([',', ';', '\t', '|']);
    let has_figures = text.split(' ').any(|word| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.contains([':', '.', '/'])
            && !is_several
    });
    let has_weekday = words(text).first().is_some_and(|word| {
        is_among(word, "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag samstag sonntag")
            || word == "freitag" && text.contains(|c: char| c.is_ascii_digit())
    });
    let is_long = text.split([',', ';', '\t', '|']).any(|part| part.split(' ').count() > 7);
    text.ends_with([':', '!', '?']) || text.contains('€') || has_figures || has_weekday || is_long
}

/// The sender of `[14.03.25, 19:02] Anna: in` or `14.03.25, 19:02 - Anna: +1`, and their answer.
fn message(line: &str) -> Option<(&str, Option<Standing>)> {
    let (stamp, rest) = match line.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once("] ")?,
        None => line.split_once(" - ")?,
    };
    let is_a_time = stamp.starts_with(|c: char| c.is_ascii_digit()) && stamp.contains(':');
    let (name, text) =
        rest.split_once(": ").filter(|_| is_a_time).or(is_a_time.then_some((rest, "+1")))?;
    Some((name, Standing::mentioned_in(text)))
}

/// A guest in a calendar's file.
fn attendee(line: &str) -> Option<(&str, Option<Standing>)> {
    let name = line.strip_prefix("ATTENDEE")?.split_once("CN=")?.1;
    let name = name.split([';', ':']).next()?.trim_matches('"');
    let standing = match () {
        _ if line.contains("=DECLINED") => Standing::Out,
        _ if line.contains("=TENTATIVE") || line.contains("=NEEDS-ACTION") => Standing::Reserve,
        _ => Standing::In,
    };
    Some((name, Some(standing)))
}
