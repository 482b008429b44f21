//! From an evening's rows to an event.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::entry::{Content, Entry};
use super::evening::{Evening, fitted};
use super::rounds::{RoundLabel, TeamRow, team_row};
use super::{Column, score};
use crate::chance::Chance;
use crate::files::cells::unguarded;
use crate::files::error::excerpt;
use crate::files::results::{Field, Frame, Line, Schedule, Stage, fingerprint};
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::{Cube, Event, Format, Id, Note, Outcome, Refusal, Stamp, name_key};

/// What the rows leave open.
pub(super) struct Details<'a> {
    pub id: Id,
    pub at: i64,
    pub day: Option<NaiveDate>,
    pub title: &'a str,
    pub format: Format,
    pub series: &'a str,
    /// Its open tables are then left out.
    pub is_over: bool,
    pub takes_cut: bool,
    pub takes_byes: bool,
    /// The spelling that stands for a cell's.
    pub spelling: &'a dyn Fn(&str) -> String,
    /// By the key of that spelling.
    pub person: &'a dyn Fn(&str) -> Id,
}

impl Details<'_> {
    pub(super) fn title_or_default(title: &str) -> &str {
        if title.is_empty() { "Import" } else { title }
    }
}

impl Evening<'_> {
    /// The evening as it is written: with its names unchanged, and running if it has matches. The
    /// error is that of the first row that cannot be used.
    pub fn event(&self, stamp: Stamp) -> Result<Event, ReadError> {
        let details = Details {
            // Two files never share an id, even under one seed.
            id: Id::new(Chance::new(self.fingerprint() ^ stamp.seed).number()),
            at: stamp.at,
            day: self.day.or(stamp.day()),
            title: &self.title,
            format: self.format().unwrap_or(Format::Constructed),
            series: "",
            is_over: self.has_records(),
            takes_cut: false,
            takes_byes: false,
            spelling: &str::to_owned,
            person: &|key| Id::new(Chance::new(fingerprint(key) ^ stamp.seed).number()),
        };
        self.build(&details).map_err(|mut errors| errors.swap_remove(0))
    }

    /// There is at least one error, and they are in the order of the rows.
    pub(super) fn build(&self, details: &Details) -> Result<Event, Vec<ReadError>> {
        let (mut field, mut schedule, mut errors) =
            (Field::default(), Schedule::default(), Vec::new());
        for entry in &self.entries {
            if let Err(problem) = self.add(entry, details, &mut field, &mut schedule) {
                let is_a_limit =
                    matches!(problem, LineProblem::Refused(Refusal::TooManyPlayers { .. }));
                errors.push(problem.at(entry.row.line));
                if is_a_limit {
                    break;
                }
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        for (round, name) in self.sitting_out.iter().filter(|_| details.takes_byes) {
            let Ok(player) = field.enter(&(details.spelling)(name), 0) else { continue };
            // Under another spelling they may have played after all.
            let _ = schedule.add(Stage::Swiss, *round, Line::alone(player, Outcome::BYE), &field);
        }
        let frame = Frame {
            id: details.id,
            at: details.at,
            title: Details::title_or_default(details.title),
            format: details.format,
            is_over: details.is_over,
            notes: details
                .day
                .map(Fact::Dated)
                .into_iter()
                .chain(self.notes(details, &field))
                .collect(),
        };
        schedule.event(&field, details.person, frame).map_err(|error| vec![error])
    }

    fn add(
        &self,
        entry: &Entry,
        details: &Details,
        field: &mut Field,
        schedule: &mut Schedule,
    ) -> Result<(), LineProblem> {
        if let Content::Unusable(problem) = &entry.content {
            return Err(problem.clone());
        }
        let line = entry.row.line;
        let player = field.enter(&(details.spelling)(&entry.player), line)?;
        let opponent =
            entry.opponent.map(|name| field.enter(&(details.spelling)(name), line)).transpose()?;
        if opponent == Some(player) {
            return Err(LineProblem::AgainstThemselves(field.name(player)));
        }
        if let Content::Record(record) = entry.content {
            return schedule.add_record(player, record, line, field);
        }
        let is_cut =
            details.takes_cut && self.cut_from.is_some_and(|first| entry.number() >= Some(first));
        let stage = if is_cut { Stage::Cut } else { entry.stage };
        schedule.enter_stage(stage, field.len(), entry.is_match())?;
        let is_unplayed = details.is_over
            && opponent.is_some()
            && entry.outcome().is_none()
            && stage == Stage::Swiss;
        if !entry.is_match() || is_unplayed || self.has_derived_rounds {
            schedule.waiting.extend([player].into_iter().chain(opponent));
        }
        let number = |role| match entry.cell(role) {
            "" => Ok(0),
            cell => score::whole_number(cell)
                .or_else(|| letter(cell))
                .ok_or_else(|| LineProblem::BadCell(role, excerpt(cell))),
        };
        let round = match entry.round {
            Some(RoundLabel::Number(round)) if stage != Stage::RoundRobin => round,
            _ => 0,
        };
        if stage != Stage::Cut && entry.is_match() {
            let seat = [number(Column::Draft)?, number(Column::Pod)?];
            schedule.seats.add(round, seat, [player].into_iter().chain(opponent), line)?;
        } else if !entry.is_match() {
            schedule.seats.add_waiting(player, number(Column::Pod)?);
        }
        let team_row = team_row(entry.cell(Column::Stage));
        if team_row.is_some() {
            schedule.teams.get_or_insert_default();
        }
        if !entry.is_match() || is_unplayed {
            return Ok(());
        }
        let outcome = match (opponent, entry.outcome()) {
            (Some(_), Some(outcome)) if stage == Stage::Cut && outcome.winner().is_none() => {
                return Err(LineProblem::Refused(Refusal::NeedsWinner));
            }
            (Some(_), outcome) => outcome,
            (None, outcome) => Some(match outcome.map_or(3, Outcome::points) {
                3 => Outcome::BYE,
                0 => Outcome::MISSED,
                _ => return Err(LineProblem::DrawWithoutOpponent),
            }),
        };
        let line = Line { number: line, player, opponent, outcome, forfeit: entry.is_forfeit() };
        match (team_row, &mut schedule.teams) {
            (Some(TeamRow::Decider), Some(teams)) => {
                let earlier = teams.decider.replace(line);
                earlier.map_or(Ok(()), |it| Err(LineProblem::TwoResults { other: it.number }))
            }
            (Some(TeamRow::Replacement), Some(teams)) => {
                teams.replacements.push(line);
                Ok(())
            }
            _ => schedule.add(stage, round, line, field),
        }
    }

    fn notes(&self, details: &Details, field: &Field) -> Vec<Fact> {
        let series = Some(fitted(self.cell(Column::Series).unwrap_or(details.series)))
            .filter(|it| !it.is_empty());
        let mut notes: Vec<Note> =
            series.map(|name| Note::Series(Some(name))).into_iter().collect();
        if let Some(cube) = self.cell(Column::Cube).map(|name| Cube::named(&fitted(name))) {
            let linked =
                Cube { link: self.cell(Column::CubeLink).map(str::to_owned), ..cube.clone() };
            notes.push(Note::Cube(linked.checked().unwrap_or(Some(cube))));
        }
        let mut decks = BTreeMap::new();
        for name in self.players() {
            let key = name_key(unguarded(&(details.spelling)(name)));
            let deck = self.decks.get(&name_key(unguarded(name))).filter(|_| field.has(&key));
            decks.extend(
                deck.filter(|&deck| *deck != Default::default())
                    .map(|deck| ((details.person)(&key), deck.clone())),
            );
        }
        notes.extend(decks.into_iter().map(|(person, deck)| Note::Deck { person, deck }));
        notes
            .into_iter()
            .filter_map(|note| note.checked().ok())
            .map(|note| Fact::Noted(note.into()))
            .collect()
    }
}

/// Pods are also called `A`, `B` or `Pod 2`.
fn letter(cell: &str) -> Option<usize> {
    match cell.rsplit(' ').next()?.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        number => str::from_utf8(number).ok()?.parse().ok(),
    }
}
