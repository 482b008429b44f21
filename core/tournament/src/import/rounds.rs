//! The names of rounds, and the rounds of matches that have none.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Content, Entry};
use super::headings::{is_among, words};
use super::{Column, score};
use crate::files::LineProblem;
use crate::files::cells::{is_blank, keyword};
use crate::files::error::excerpt;
use crate::files::results::Stage;
use crate::{Refusal, limits, name_key};

const ROUND: &str = "r rd rnd round runde ronde ronda turno rodada manche tour swiss";
const CUT: &str =
    "cut topcut top ko knockout playoff playoffs bracket elimination singleelimination";
/// By the number of players left, with 1 for the match for third place.
const CUT_ROUNDS: [(usize, &str); 5] = [
    (16, "achtelfinale roundof16"),
    (8, "quarterfinal quarterfinals quarter quarters qf vf viertelfinale quartsdefinale cuartos"),
    (4, "semifinal semifinals semi semis sf hf halbfinale demifinale semifinale semifinales"),
    (2, "final finals finale f grandfinal endspiel"),
    (1, "thirdplace 3rdplace 3rd spielumplatz3 platz3 kleinesfinale thirdplacematch bronze"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RoundLabel {
    Number(usize),
    /// A part of the cut that begins with at most that many players.
    Cut(usize),
}

impl RoundLabel {
    /// `2`, `2.`, `R2`, `2nd round`, `Round 2 of 3`, `Semifinals` or `Top 8`.
    pub(super) fn parse(cell: &str) -> Option<Self> {
        if let Some(number) = score::whole_number(cell) {
            return Some(Self::Number(number));
        }
        let whole = keyword(cell);
        let stem = whole.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_named = |names| is_among(&whole, names) || stem.len() > 1 && is_among(stem, names);
        if let Some(&(size, _)) = CUT_ROUNDS.iter().find(|(_, names)| is_named(names)) {
            return Some(Self::Cut(size));
        }
        if is_among(stem, CUT) {
            let size = whole[stem.len()..].parse().ok().filter(|_| stem == "top");
            return Some(Self::Cut(size.unwrap_or(usize::MAX)));
        }
        let mut words = words(cell);
        words.truncate(
            words.iter().position(|word| is_among(word, "of von")).unwrap_or(words.len()),
        );
        let has_word = words.iter().any(|word| is_among(word, ROUND));
        words.retain(|word| {
            !is_among(word, ROUND) && !is_among(word, "st nd th pairings paarungen results")
        });
        let [number] = &words[..] else { return None };
        number.parse().ok().filter(|_| has_word).map(Self::Number)
    }

    pub(super) fn in_cell(cell: &str) -> Result<Self, LineProblem> {
        match Self::parse(cell) {
            Some(Self::Number(0)) | None => Err(LineProblem::BadCell(Column::Round, excerpt(cell))),
            Some(Self::Number(number)) if number > limits::ROUNDS => {
                Err(LineProblem::Refused(Refusal::RoundsOutOfRange))
            }
            Some(label) => Ok(label),
        }
    }

    /// A line of its own, or a sheet's name. It may say more: `Round 2 (19:50)`.
    pub(super) fn heading(text: &str) -> Option<Self> {
        let mut parts =
            text.split([',', ':', '(', ')', '·', '|', '–', '.']).chain([text]).map(str::trim);
        parts.find_map(|part| {
            Self::in_cell(part)
                .ok()
                .filter(|_| part.len() > 1 && part.contains(char::is_alphabetic))
        })
    }
}

pub(super) fn is_record_stage(cell: &str) -> bool {
    !cell.is_empty() && is_among(&keyword(cell), "record bilanz")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TeamRow {
    Match,
    Decider,
    Replacement,
}

/// What a row of a team draft is, by its stage.
pub(super) fn team_row(stage: &str) -> Option<TeamRow> {
    match keyword(stage).as_str() {
        "teamdraft" => Some(TeamRow::Match),
        "decider" | "entscheidung" => Some(TeamRow::Decider),
        "replaced" | "ersetzt" => Some(TeamRow::Replacement),
        _ => None,
    }
}

/// A stage, and the round if it names one.
pub(super) fn stage(cell: &str) -> Result<(Stage, Option<RoundLabel>), LineProblem> {
    const SWISS: &str =
        "swiss schweizer schweizersystem swissrounds vorrunde group groupstage draft";
    match keyword(cell).trim_end_matches(|c: char| c.is_ascii_digit()) {
        _ if is_blank(cell) => Ok((Stage::Swiss, None)),
        word if is_among(word, SWISS) => Ok((Stage::Swiss, None)),
        "roundrobin" | "jedergegenjeden" => Ok((Stage::RoundRobin, None)),
        _ if team_row(cell).is_some() => Ok((Stage::RoundRobin, None)),
        _ => match RoundLabel::parse(cell) {
            label @ Some(RoundLabel::Cut(_)) => Ok((Stage::Cut, label)),
            _ => Err(LineProblem::BadCell(Column::Stage, excerpt(cell))),
        },
    }
}

/// Gives each match of an evening a number. Returns whether the Swiss rounds had none.
pub(super) fn complete(entries: &mut [Entry]) -> bool {
    let (mut swiss, mut cut) = (Vec::new(), Vec::new());
    for entry in entries.iter_mut().filter(|entry| entry.is_match()) {
        match entry.stage {
            Stage::Swiss => swiss.push(entry),
            Stage::Cut => cut.push(entry),
            _ => {}
        }
    }
    if !cut.iter().all(|entry| matches!(entry.round, Some(RoundLabel::Number(_)))) {
        number_cut(cut);
    }
    let has_none = swiss.iter().all(|entry| entry.round.is_none());
    if !has_none {
        let lacking = swiss.iter_mut().filter(|entry| entry.round.is_none());
        lacking.for_each(|entry| {
            entry.content = Content::Unusable(LineProblem::EmptyCell(Column::Round))
        });
    } else if is_from_both_sides(&swiss) {
        number_from_both_sides(&mut swiss);
    } else {
        number_in_order(&mut swiss);
    }
    has_none && !swiss.is_empty()
}

fn give(entry: &mut Entry, round: usize) {
    entry.round = Some(RoundLabel::Number(round));
    if round > limits::ROUNDS {
        entry.content = Content::Unusable(LineProblem::Refused(Refusal::RoundsOutOfRange));
    }
}

/// The round after the last one of either player, and not before `least`.
fn next_round(entry: &Entry, last: &mut BTreeMap<String, usize>, least: usize) -> usize {
    let round = entry
        .keys()
        .filter_map(|key| last.get(&key))
        .fold(least, |round, last| round.max(last + 1));
    last.extend(entry.keys().map(|key| (key, round)));
    round
}

fn number_cut(mut entries: Vec<&mut Entry>) {
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.round));
    let (mut last, mut met) = (BTreeMap::new(), BTreeMap::new());
    for entry in entries {
        let round =
            met.get(&entry.pair()).copied().unwrap_or_else(|| next_round(entry, &mut last, 1));
        met.extend(entry.opponent.map(|_| (entry.pair(), round)));
        give(entry, round);
    }
}

/// After an empty line, a round begins if somebody of the last one plays again.
fn number_in_order(entries: &mut [&mut Entry]) {
    let (mut last, mut least) = (BTreeMap::new(), 1);
    for block in entries.chunk_by_mut(|_, next| next.gap == 0) {
        let latest = block
            .iter()
            .flat_map(|entry| entry.keys())
            .filter_map(|key| last.get(&key).copied())
            .max();
        least =
            latest.map_or(least, |latest: usize| if latest == least { least + 1 } else { least });
        for entry in block {
            let round = next_round(entry, &mut last, least);
            give(entry, round);
        }
    }
}

fn sides(entry: &Entry) -> Option<[String; 2]> {
    Some([name_key(&entry.player), name_key(entry.opponent?)])
}

fn is_from_both_sides(entries: &[&mut Entry]) -> bool {
    let listed: BTreeSet<[String; 2]> = entries.iter().filter_map(|entry| sides(entry)).collect();
    let mirrored = listed.iter().filter(|[a, b]| listed.contains(&[b.clone(), a.clone()])).count();
    mirrored >= 4 && 5 * mirrored >= 4 * listed.len()
}

/// Each player's rows are in the order of play. Where the two sides then disagree, as after a bye
/// that is not listed, a match takes the next round that both have free.
fn number_from_both_sides(entries: &mut [&mut Entry]) {
    let (mut rows, mut times) = (BTreeMap::new(), BTreeMap::new());
    let (mut rounds, mut busy) = (BTreeMap::new(), BTreeSet::new());
    for entry in entries {
        let own = *rows.entry(name_key(&entry.player)).and_modify(|n| *n += 1).or_insert(1);
        let side = (name_key(&entry.player), entry.pair());
        let time = *times.entry(side).and_modify(|n| *n += 1).or_insert(1);
        let round = *rounds.entry((entry.pair(), time)).or_insert_with(|| {
            let is_free = |&round: &usize| entry.keys().all(|key| !busy.contains(&(key, round)));
            (own..=limits::ROUNDS).find(is_free).unwrap_or(usize::MAX)
        });
        busy.extend(entry.keys().map(|key| (key, round)));
        give(entry, round);
    }
}
