//! Where an event stands, what comes next, and how long it will take.

use serde::{Deserialize, Serialize};

use crate::model::clock::{Dial, MINUTE, Run};
use crate::{Clock, Event, Mode, Refusal, RoundId, order, suggest};

/// The time between two rounds that the estimate of the evening's end allows for.
const CHANGEOVER_MINUTES: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Seating, drafting and deck building.
    Preparing,
    Swiss {
        round: usize,
        of: usize,
    },
    Cut {
        round: usize,
        of: usize,
    },
    RoundRobin {
        played: usize,
        of: usize,
    },
    Finished,
}

/// The one obvious next thing to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    DrawRound(usize),
    DrawCut(usize),
    BeginCutRound(usize),
    BeginRoundRobin,
    /// These tables have no result yet.
    Wait {
        round: RoundId,
        tables: Vec<u32>,
    },
    /// That many round-robin matches have no result yet.
    PlayOn(usize),
    Finish,
    Done,
}

impl Event {
    pub fn has_started(&self) -> bool {
        self.current_round().is_some()
    }

    pub fn current_round(&self) -> Option<RoundId> {
        match (&self.cut, &self.robin, self.rounds.len()) {
            (Some(cut), ..) => Some(RoundId::Cut(cut.timings.len())),
            (_, Some(_), _) => Some(RoundId::RoundRobin),
            (.., 0) => None,
            (.., round) => Some(RoundId::Swiss(round)),
        }
    }

    /// Every round that has begun, in order.
    pub fn round_ids(&self) -> Vec<RoundId> {
        let swiss = (1..=self.rounds.len()).map(RoundId::Swiss);
        let cut = (1..=self.cut.as_ref().map_or(0, |cut| cut.timings.len())).map(RoundId::Cut);
        swiss.chain(cut).chain(self.robin.as_ref().map(|_| RoundId::RoundRobin)).collect()
    }

    pub fn phase(&self) -> Phase {
        match self.current_round() {
            _ if self.finished_at.is_some() => Phase::Finished,
            None => Phase::Preparing,
            Some(RoundId::Swiss(round)) => {
                Phase::Swiss { round, of: self.settings.rounds.max(round) }
            }
            Some(RoundId::Cut(round)) => Phase::Cut { round, of: self.cut_rounds() },
            Some(RoundId::RoundRobin) => {
                let begun = self.matches(RoundId::RoundRobin);
                let played = begun.iter().filter(|table| table.outcome.is_some()).count();
                Phase::RoundRobin { played, of: begun.len() + self.unplayed_matches().len() }
            }
        }
    }

    /// How many rounds the cut has, or will have as planned.
    pub fn cut_rounds(&self) -> usize {
        let planned = |size: usize| size.next_power_of_two().ilog2() as usize;
        self.cut
            .as_ref()
            .map_or_else(|| self.planned_cut().map_or(0, planned), |cut| cut.round_count())
    }

    /// The size of the bracket, as drawn or as the settings and the remaining players allow.
    pub fn planned_cut(&self) -> Option<usize> {
        let size = match (&self.cut, self.settings.mode) {
            (Some(cut), _) => cut.seeds.len(),
            _ if self.finished_at.is_some() => 0,
            (_, Mode::SwissWithCut) => self.settings.cut.min(self.active().count()),
            (_, Mode::Knockout) => self.active().count(),
            (_, Mode::Swiss | Mode::RoundRobin) => 0,
        };
        (size >= 2).then_some(size)
    }

    pub fn next_step(&self) -> Step {
        let phase = self.phase();
        match phase {
            Phase::Finished => return Step::Done,
            Phase::RoundRobin { played, of } if played < of => return Step::PlayOn(of - played),
            _ => {}
        }
        if let Err(Refusal::OpenTables { round, tables }) = self.all_tables_closed() {
            return Step::Wait { round, tables };
        }
        let can_pair = self.active().nth(1).is_some();
        match (phase, self.settings.mode) {
            (Phase::Preparing, Mode::RoundRobin) => Step::BeginRoundRobin,
            (Phase::Preparing, Mode::Knockout) => Step::DrawCut(self.active().count()),
            (Phase::Preparing, _) => Step::DrawRound(1),
            (Phase::Swiss { round, of }, _) if round < of && can_pair => Step::DrawRound(round + 1),
            (Phase::Swiss { .. }, _) => self.planned_cut().map_or(Step::Finish, Step::DrawCut),
            (Phase::Cut { round, of }, _) if round < of && self.winner().is_none() => {
                Step::BeginCutRound(round + 1)
            }
            _ => Step::Finish,
        }
    }

    fn winner(&self) -> Option<crate::PlayerId> {
        self.bracket()?.champion
    }

    pub(crate) fn open_tables(&self, round: RoundId) -> Vec<u32> {
        let open = |table: &crate::Match| table.outcome.is_none().then_some(table.table);
        let mut tables: Vec<u32> = match round {
            // No copy of the round: this runs after every tap.
            RoundId::Swiss(number) => {
                self.rounds[number - 1].matches.iter().filter_map(open).collect()
            }
            _ => self.matches(round).iter().filter_map(open).collect(),
        };
        order::sort(&mut tables);
        tables
    }

    pub(crate) fn tables_closed(&self, round: RoundId) -> Result<(), Refusal> {
        let tables = self.open_tables(round);
        if tables.is_empty() { Ok(()) } else { Err(Refusal::OpenTables { round, tables }) }
    }

    pub(crate) fn all_tables_closed(&self) -> Result<(), Refusal> {
        self.round_ids().into_iter().try_for_each(|round| self.tables_closed(round))
    }

    /// Whether a correction has overtaken the latest draw, which has no result yet.
    pub fn offers_new_draw(&self) -> bool {
        let is_closed = |round| self.open_tables(RoundId::Swiss(round)).is_empty();
        self.corrected_since_draw
            && self.finished_at.is_none()
            && self.active().nth(1).is_some()
            // A cleared result must be entered again before anything can be drawn from it.
            && (1..self.rounds.len() + usize::from(self.cut.is_some())).all(is_closed)
            && match &self.cut {
                Some(cut) => cut.results.is_empty() && self.seeds_would_differ(cut),
                None => self.rounds.last().is_some_and(|round| !round.has_result()),
            }
    }

    /// The clock of the current round, or of deck building. The final has none.
    pub fn clock(&self) -> Option<Clock> {
        let stop = |round, at| self.open_tables(round).is_empty().then_some(at);
        let (period, minutes, stopped_at) = match self.current_round() {
            _ if self.finished_at.is_some() => return None,
            None => (self.origin, *suggest::building_minutes(self.settings.format).first()?, None),
            Some(round @ RoundId::Swiss(_)) => {
                let timing = self.rounds.last()?.timing;
                (timing.period, self.settings.round_minutes, stop(round, timing.last_result_at))
            }
            Some(RoundId::Cut(round)) if round == self.cut_rounds() => return None,
            Some(round @ RoundId::Cut(_)) => {
                let timing = self.cut.as_ref()?.timings.last()?;
                (timing.period, self.settings.cut_minutes, stop(round, timing.last_result_at))
            }
            Some(RoundId::RoundRobin) => {
                (self.robin.as_ref()?.period, self.settings.round_minutes, None)
            }
        };
        let dial = self.dials.get(&period).copied().unwrap_or(Dial { minutes, run: Run::Ready });
        Some(Clock { period, dial, stopped_at })
    }

    /// When the evening ends if every round, the final too, takes its full time. There is no
    /// estimate for a final that has begun, nor for a round robin.
    pub fn expected_end(&self, now: i64) -> Option<i64> {
        let swiss_rounds = if self.settings.mode.is_swiss() { self.settings.rounds } else { 0 };
        let (swiss_left, cut_left) = match self.phase() {
            _ if self.settings.mode == Mode::RoundRobin => return None,
            Phase::Preparing => (swiss_rounds, self.cut_rounds()),
            Phase::Swiss { round, of } => (of - round, self.cut_rounds()),
            Phase::Cut { round, of } if round < of => (0, of - round),
            _ => return None,
        };
        let running = self.clock().filter(|clock| !clock.has_stopped());
        let this_round = running.map_or(0, |clock| clock.left(now).max(0));
        let takes = |rounds: usize, minutes: u32| {
            rounds as i64 * (i64::from(minutes) + CHANGEOVER_MINUTES) * MINUTE
        };
        let building =
            self.building_minutes_ahead().map_or(0, |minutes| i64::from(minutes) * MINUTE);
        let to_come = building
            + takes(swiss_left, self.settings.round_minutes)
            + takes(cut_left, self.settings.cut_minutes);
        (this_round + to_come > 0).then_some(now + this_round + to_come)
    }

    /// While the clock of a Sealed event is set for registering the pools: the building that follows.
    pub fn building_minutes_ahead(&self) -> Option<u32> {
        match *crate::suggest::building_minutes(self.settings.format) {
            [register, build] if !self.has_started() && self.clock()?.minutes() == register => {
                Some(build)
            }
            _ => None,
        }
    }
}
