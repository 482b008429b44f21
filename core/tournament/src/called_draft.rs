//! The called draft (MTR Appendix B). Like the round clock it is a value that is handed the time,
//! in milliseconds, so it is right after a reload.

use std::ops::RangeInclusive;

use crate::model::clock::END_OF_TIME;

/// The rules set no time for handing a pack on.
const PASSING_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalledDraft {
    pub(crate) packs: u32,
    pub(crate) cards: u32,
    /// Each pick takes two cards, so that a table of four sees as many as one of eight.
    pub(crate) pick_two: bool,
    /// A position in the schedule. While time runs, later stages may have begun since.
    pub(crate) stage: usize,
    /// Time spent in that stage before `running_since`.
    pub(crate) spent: i64,
    pub(crate) running_since: Option<i64>,
}

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftStage {
    /// From 1.
    pub pack: u32,
    /// From 1.
    pub pick: u32,
    /// Cards in the pack before this pick.
    pub cards: u32,
    /// Cards that this pick takes.
    pub takes: u32,
    pub task: DraftTask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftTask {
    Open,
    Pick,
    Pass,
    LastCard,
    Review,
    Done,
}

impl DraftStage {
    /// An untimed stage lasts until [`CalledDraft::skip`].
    pub fn seconds(self) -> Option<u32> {
        match self.task {
            DraftTask::Pick => Some(match self.cards {
                14.. => 40,
                13 => 35,
                12 => 30,
                10 | 11 => 25,
                8 | 9 => 20,
                7 => 15,
                5 | 6 => 10,
                _ => 5,
            }),
            DraftTask::Pass => Some(PASSING_SECONDS),
            DraftTask::Review => Some(30 + 30 * self.pack),
            DraftTask::Open | DraftTask::LastCard | DraftTask::Done => None,
        }
    }

    /// Left, right, left.
    pub fn passes_left(self) -> bool {
        self.pack % 2 == 1
    }

    fn length(self) -> Option<i64> {
        self.seconds().map(|seconds| 1_000 * i64::from(seconds))
    }
}

impl CalledDraft {
    pub const PACKS: RangeInclusive<u32> = 1..=10;
    pub const CARDS: RangeInclusive<u32> = 2..=30;

    /// Waits for the first pack to be opened. Numbers out of range become the nearest in range.
    pub fn new(packs: u32, cards: u32) -> Self {
        let within = |n: u32, range: RangeInclusive<u32>| n.clamp(*range.start(), *range.end());
        let (packs, cards) = (within(packs, Self::PACKS), within(cards, Self::CARDS));
        Self { packs, cards, pick_two: false, stage: 0, spent: 0, running_since: None }
    }

    /// The same kind of draft with other packs, from its beginning.
    pub fn with_packs(self, packs: u32, cards: u32) -> Self {
        Self::new(packs, cards).with_pick_two(self.pick_two)
    }

    /// From the beginning.
    pub fn with_pick_two(self, pick_two: bool) -> Self {
        Self { pick_two, ..Self::new(self.packs, self.cards) }
    }

    pub fn is_pick_two(&self) -> bool {
        self.pick_two
    }

    pub(crate) fn is_valid(&self) -> bool {
        Self::PACKS.contains(&self.packs)
            && Self::CARDS.contains(&self.cards)
            && (0..=END_OF_TIME).contains(&self.spent)
            && self.stage < self.schedule().len()
    }

    pub fn packs(&self) -> u32 {
        self.packs
    }

    pub fn cards(&self) -> u32 {
        self.cards
    }

    pub fn has_started(&self) -> bool {
        self.stage > 0
    }

    /// Every stage, in order. There is a review between two packs; deck building follows the last.
    fn schedule(&self) -> Vec<DraftStage> {
        let Self { packs, cards: size, .. } = *self;
        let at_once = 1 + u32::from(self.pick_two);
        let (mut stages, last) = (Vec::new(), size.div_ceil(at_once));
        for pack in 1..=packs {
            let stage = |pick, task| {
                let cards = size - at_once * (pick - 1);
                DraftStage { pack, pick, cards, takes: at_once.min(cards), task }
            };
            stages.push(stage(1, DraftTask::Open));
            for pick in 1..last {
                stages.extend([stage(pick, DraftTask::Pick), stage(pick, DraftTask::Pass)]);
            }
            let after = if pack < packs { DraftTask::Review } else { DraftTask::Done };
            stages.extend([stage(last, DraftTask::LastCard), stage(last, after)]);
        }
        stages
    }

    pub fn stage(&self, now: i64) -> DraftStage {
        self.schedule()[self.position(now).0]
    }

    /// The time left in a timed stage.
    pub fn left(&self, now: i64) -> Option<i64> {
        Some(self.stage(now).length()? - self.position(now).1)
    }

    pub fn is_running(&self, now: i64) -> bool {
        self.running_since.is_some() && self.left(now).is_some()
    }

    pub fn pause(&mut self, now: i64) {
        (self.stage, self.spent) = self.position(now);
        self.running_since = None;
    }

    pub fn resume(&mut self, now: i64) {
        self.pause(now);
        self.running_since = Some(now.clamp(0, END_OF_TIME));
    }

    /// Begins the next stage.
    pub fn skip(&mut self, now: i64) {
        self.pause(now);
        self.stage = (self.stage + 1).min(self.schedule().len() - 1);
        self.spent = 0;
        self.resume(now);
    }

    /// Goes to the start of the stage before, passing aside, and waits there.
    pub fn back(&mut self, now: i64) {
        self.pause(now);
        let earlier = &self.schedule()[..self.stage];
        self.stage = earlier.iter().rposition(|s| s.task != DraftTask::Pass).unwrap_or(0);
        self.spent = 0;
    }

    /// The present stage and the time spent in it.
    fn position(&self, now: i64) -> (usize, i64) {
        let Self { mut stage, spent, running_since, .. } = *self;
        let running = running_since.map_or(0, |since| now.saturating_sub(since));
        let mut spent = spent + running.clamp(0, END_OF_TIME);
        let schedule = self.schedule();
        while let Some(length) = schedule[stage].length() {
            if spent < length {
                return (stage, spent);
            }
            (stage, spent) = (stage + 1, spent - length);
        }
        (stage, 0)
    }
}
