//! Where an event stands, and what comes next.

use crate::{Bracket, Event, Match, Mode, Refusal, RoundId, decide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Seating, drafting and deck building.
    Preparing,
    /// The same for a further draft, counted from 1.
    Drafting {
        draft: usize,
    },
    /// Where pods are in different rounds, the furthest.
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
        match (&self.cut, &self.robin, self.swiss.drawn()) {
            (Some(cut), ..) => Some(RoundId::Cut(cut.timings.len())),
            (_, Some(_), _) => Some(RoundId::RoundRobin),
            (.., 0) => None,
            (.., round) => Some(RoundId::Swiss(round)),
        }
    }

    /// Every round that has begun, in order.
    pub fn round_ids(&self) -> Vec<RoundId> {
        let swiss = (1..=self.swiss.drawn()).map(RoundId::Swiss);
        let cut = (1..=self.cut.as_ref().map_or(0, |cut| cut.timings.len())).map(RoundId::Cut);
        swiss.chain(cut).chain(self.robin.as_ref().map(|_| RoundId::RoundRobin)).collect()
    }

    pub fn phase(&self) -> Phase {
        match self.current_round() {
            _ if self.finished_at.is_some() => Phase::Finished,
            None => Phase::Preparing,
            _ if self.is_drafting() => Phase::Drafting { draft: self.draft_count() },
            Some(RoundId::Swiss(round)) => {
                Phase::Swiss { round, of: self.settings.rounds.max(round) }
            }
            Some(RoundId::Cut(round)) => Phase::Cut { round, of: self.cut_rounds() },
            Some(RoundId::RoundRobin) => {
                let begun = self.matches(RoundId::RoundRobin);
                let played = begun.iter().filter(|table| table.outcome.is_some()).count();
                Phase::RoundRobin {
                    played,
                    of: begun.len()
                        + self
                            .robin
                            .as_ref()
                            .map_or(0, |robin| robin.unplayed(&self.entrants).len()),
                }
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
            (_, Mode::Swiss | Mode::RoundRobin | Mode::TeamDraft) => 0,
        };
        (size >= 2).then_some(size)
    }

    pub fn next_step(&self) -> Step {
        let phase = self.phase();
        match phase {
            Phase::Finished => return Step::Done,
            Phase::RoundRobin { played, of } if played < of && !self.is_decided_early() => {
                return Step::PlayOn(of - played);
            }
            _ => {}
        }
        if let Err(Refusal::OpenTables { round, tables }) = self.all_tables_closed() {
            return Step::Wait { round, tables };
        }
        let has_matches_left =
            |tree: Bracket| tree.unbeaten().next().is_some() || tree.third_place.is_some();
        let (can_pair, round) = (self.can_pair(), self.slowest_round());
        match (phase, self.settings.mode) {
            (Phase::Preparing, mode) if mode.has_no_rounds() => Step::BeginRoundRobin,
            (Phase::Preparing, Mode::Knockout) => Step::DrawCut(self.active().count()),
            (Phase::Preparing, _) => Step::DrawRound(1),
            (Phase::Drafting { .. }, _) if can_pair => Step::DrawRound(round + 1),
            (Phase::Swiss { of, .. }, _) if round < of && can_pair => Step::DrawRound(round + 1),
            (Phase::Swiss { .. }, _) => self.planned_cut().map_or(Step::Finish, Step::DrawCut),
            (Phase::Cut { round, of }, _)
                if round < of && self.bracket().is_some_and(has_matches_left) =>
            {
                Step::BeginCutRound(round + 1)
            }
            _ => Step::Finish,
        }
    }

    /// A team that cannot be caught need not play on, once the tables are free.
    fn is_decided_early(&self) -> bool {
        self.team_score().is_some_and(|score| score.winner().is_some())
            && self.open_tables(RoundId::RoundRobin).is_empty()
    }

    pub(crate) fn can_pair(&self) -> bool {
        self.active().nth(1).is_some() || !self.swiss.early().is_empty()
    }

    pub(crate) fn open_tables(&self, round: RoundId) -> Vec<u32> {
        self.open_tables_in(round, None)
    }

    pub(crate) fn open_tables_in(&self, round: RoundId, pod: Option<usize>) -> Vec<u32> {
        let open = |table: &Match| {
            (table.outcome.is_none() && self.is_in_pod(table.id, pod)).then_some(table.table)
        };
        let mut tables: Vec<u32> = match round {
            // No copy of the round: this runs after every tap.
            RoundId::Swiss(number) => {
                self.rounds()[number - 1].matches.iter().filter_map(open).collect()
            }
            _ => self.matches(round).iter().filter_map(open).collect(),
        };
        tables.sort();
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
        if self.corrected_pods.is_empty() || self.finished_at.is_some() {
            return false;
        }
        let drawn = self.swiss.drawn();
        let is_closed = |round| self.open_tables(RoundId::Swiss(round)).is_empty();
        // A cleared result must be entered again before anything can be drawn from it.
        let can_draw = self.active().nth(1).is_some()
            && (1..drawn + usize::from(self.cut.is_some())).all(is_closed);
        match &self.cut {
            Some(cut) => {
                can_draw && cut.results.is_empty() && decide::cut::seeds_would_differ(self, cut)
            }
            None if self.outdated_pod().is_some() => true,
            // The first round of a draft follows the seats, whatever the results before it.
            None => {
                can_draw
                    && self.swiss.is_in_step()
                    && self.swiss.early().is_empty()
                    && drawn > self.seatings.first_round()
                    && self.swiss.current().is_some_and(|round| !round.has_result())
            }
        }
    }
}
