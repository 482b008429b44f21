//! The clocks of an event, and how long it will take.

use crate::model::clock::MINUTE;
use crate::{Clock, Event, Format, Match, Mode, Phase, RoundId, suggest};

/// The time between two rounds that the estimate of the evening's end allows for.
const CHANGEOVER_MINUTES: i64 = 5;

impl Event {
    /// Whether a round is drawn, and has neither a result nor a clock that was started. A round
    /// robin's clock is optional.
    pub fn awaits_clock(&self) -> bool {
        self.awaits_clock_in(None)
    }

    pub fn awaits_clock_in(&self, pod: Option<usize>) -> bool {
        let has_begun = |table: &Match| table.holds_draw() && self.is_in_pod(table.id, pod);
        let is_untouched = |round| !self.matches(round).iter().any(has_begun);
        self.clock_in(pod).is_some_and(|clock| !clock.has_started() && !clock.has_stopped())
            && !self.is_drafting()
            && self.round_in(pod).is_some_and(|r| r != RoundId::RoundRobin && is_untouched(r))
    }

    /// The clock of the current round, or of deck building. The final has none. Of the clocks of
    /// several pods, it is the one that runs out first.
    pub fn clock(&self) -> Option<Clock> {
        let stop = |round, at| self.open_tables(round).is_empty().then_some(at);
        let (period, minutes, stopped_at) = match self.current_round() {
            _ if self.finished_at.is_some() => return None,
            None => (self.origin, *self.building_minutes().first()?, None),
            _ if self.is_drafting() => {
                (self.seatings.period()?, *self.building_minutes().first()?, None)
            }
            Some(RoundId::Swiss(_)) if !self.swiss.is_in_step() => {
                let urgency = |c: &Clock| (c.has_stopped(), c.ends_at().unwrap_or(i64::MAX));
                return self
                    .clocks_by_pod()
                    .into_iter()
                    .map(|(_, clock)| clock)
                    .min_by_key(urgency);
            }
            Some(round @ RoundId::Swiss(_)) => {
                let timing = self.swiss.current()?.timing;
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
        Some(self.clocks.of(period, minutes, stopped_at))
    }

    /// The clock of a pod, or else of the event.
    pub fn clock_in(&self, pod: Option<usize>) -> Option<Clock> {
        let own = pod.and_then(|pod| self.pod_clocks().into_iter().find(|c| c.0.contains(&pod)));
        own.map(|(_, clock)| clock).or_else(|| self.clock())
    }

    /// Each clock with the pods that share it. Empty unless [`Event::pods_are_apart`].
    pub fn pod_clocks(&self) -> Vec<(Vec<usize>, Clock)> {
        if self.pods_are_apart() { self.clocks_by_pod() } else { Vec::new() }
    }

    fn clocks_by_pod(&self) -> Vec<(Vec<usize>, Clock)> {
        let mut is_playing = vec![false; self.pod_count()];
        for table in self.current_matches().iter().filter(|table| table.outcome.is_none()) {
            table.id.players.iter().for_each(|&p| is_playing[self.entrants[p].pod] = true);
        }
        let mut clocks: Vec<(Vec<usize>, Clock)> = Vec::new();
        for (pod, is_playing) in is_playing.into_iter().enumerate() {
            let round = self.swiss.round(self.pod_round(pod));
            let Some(timing) = round.and_then(|round| round.timing_of(pod)) else { continue };
            let stop = Some(timing.last_result_at).filter(|_| !is_playing);
            match clocks.iter_mut().find(|(_, clock)| clock.period == timing.period) {
                Some((pods, clock)) => {
                    pods.push(pod);
                    clock.stopped_at = clock.stopped_at.zip(stop).map(|(a, b)| a.max(b));
                }
                None => {
                    let minutes = self.settings.round_minutes;
                    clocks.push((vec![pod], self.clocks.of(timing.period, minutes, stop)));
                }
            }
        }
        clocks
    }

    /// When the evening ends if every round, the final too, takes its full time. There is no
    /// estimate for a final that has begun, nor for a round robin.
    pub fn expected_end(&self, now: i64) -> Option<i64> {
        let planned = if self.settings.mode.is_swiss() { self.settings.rounds } else { 0 };
        let (swiss_rounds, cut_left) = match self.phase() {
            _ if self.settings.mode.has_no_rounds() => return None,
            Phase::Preparing | Phase::Drafting { .. } | Phase::Swiss { .. } => {
                (planned, self.cut_rounds())
            }
            Phase::Cut { round, of } if round < of => (0, of - round),
            _ => return None,
        };
        let takes = |rounds: usize, minutes: u32| {
            rounds as i64 * (i64::from(minutes) + CHANGEOVER_MINUTES) * MINUTE
        };
        let from = |round: usize, clock: Option<Clock>| {
            let running = clock.filter(|clock| !clock.has_stopped());
            running.map_or(0, |clock| clock.left(now).max(0))
                + takes(swiss_rounds.saturating_sub(round), self.settings.round_minutes)
        };
        let (clocks, in_play) = (self.pod_clocks(), self.pods_in_play());
        let by_pod = clocks.iter().filter_map(|(pods, clock)| {
            let pod = pods.iter().find(|pod| in_play.contains(pod))?;
            Some(from(self.pod_round(*pod), Some(*clock)))
        });
        let building =
            self.building_minutes_ahead().map_or(0, |minutes| i64::from(minutes) * MINUTE);
        let to_come = by_pod.max().unwrap_or_else(|| from(self.swiss.drawn(), self.clock()))
            + building
            + takes(cut_left, self.settings.cut_minutes);
        (to_come > 0).then_some(now + to_come)
    }

    /// Minutes for each part of the deck building that comes next.
    pub fn building_minutes(&self) -> &'static [u32] {
        match self.settings.mode {
            Mode::TeamDraft => &[suggest::TEAM_BUILDING_MINUTES],
            _ if self.is_drafting() => suggest::building_minutes(Format::Draft),
            _ => suggest::building_minutes(self.settings.format),
        }
    }

    /// While the clock of a Sealed event is set for registering the pools: the building that follows.
    pub fn building_minutes_ahead(&self) -> Option<u32> {
        match *self.building_minutes() {
            [register, build] if !self.has_started() && self.clock()?.minutes() == register => {
                Some(build)
            }
            _ => None,
        }
    }
}
