//! The called draft (MTR Appendix B). Like the round clock it is a value that is handed the time,
//! in milliseconds, so it is right after a reload.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::clock::END_OF_TIME;

const VERSION: u32 = 1;
/// The rules set no time for handing a pack on.
const PASSING_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct CalledDraft(Stored);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    version: u32,
    packs: u32,
    cards: u32,
    /// A position in the schedule. While time runs, later stages may have begun since.
    stage: usize,
    /// Time spent in that stage before `running_since`.
    spent: i64,
    running_since: Option<i64>,
}

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DraftStage {
    /// From 1.
    pub pack: u32,
    /// From 1.
    pub pick: u32,
    /// Cards in the pack before this pick.
    pub cards: u32,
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
        Self(Stored { version: VERSION, packs, cards, stage: 0, spent: 0, running_since: None })
    }

    pub fn packs(&self) -> u32 {
        self.0.packs
    }

    pub fn cards(&self) -> u32 {
        self.0.cards
    }

    pub fn has_started(&self) -> bool {
        self.0.stage > 0
    }

    /// Every stage, in order. There is a review between two packs; deck building follows the last.
    fn schedule(&self) -> Vec<DraftStage> {
        let Stored { packs, cards: size, .. } = self.0;
        let mut stages = Vec::new();
        for pack in 1..=packs {
            let stage = |pick, task| DraftStage { pack, pick, cards: size + 1 - pick, task };
            stages.push(stage(1, DraftTask::Open));
            for pick in 1..size {
                stages.extend([stage(pick, DraftTask::Pick), stage(pick, DraftTask::Pass)]);
            }
            let after = if pack < packs { DraftTask::Review } else { DraftTask::Done };
            stages.extend([stage(size, DraftTask::LastCard), stage(size, after)]);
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
        self.0.running_since.is_some() && self.left(now).is_some()
    }

    pub fn pause(&mut self, now: i64) {
        (self.0.stage, self.0.spent) = self.position(now);
        self.0.running_since = None;
    }

    pub fn resume(&mut self, now: i64) {
        self.pause(now);
        self.0.running_since = Some(now.clamp(0, END_OF_TIME));
    }

    /// Begins the next stage.
    pub fn skip(&mut self, now: i64) {
        self.pause(now);
        self.0.stage = (self.0.stage + 1).min(self.schedule().len() - 1);
        self.0.spent = 0;
        self.resume(now);
    }

    /// Goes to the start of the stage before, passing aside, and waits there.
    pub fn back(&mut self, now: i64) {
        self.pause(now);
        let earlier = &self.schedule()[..self.0.stage];
        self.0.stage = earlier.iter().rposition(|s| s.task != DraftTask::Pass).unwrap_or(0);
        self.0.spent = 0;
    }

    /// The present stage and the time spent in it.
    fn position(&self, now: i64) -> (usize, i64) {
        let Stored { mut stage, spent, running_since, .. } = self.0;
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

impl From<CalledDraft> for Stored {
    fn from(draft: CalledDraft) -> Self {
        draft.0
    }
}

impl TryFrom<Stored> for CalledDraft {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let is_sound = stored.version == VERSION
            && Self::PACKS.contains(&stored.packs)
            && Self::CARDS.contains(&stored.cards)
            && (0..=END_OF_TIME).contains(&stored.spent)
            && stored.stage < Self(stored).schedule().len();
        is_sound.then_some(Self(stored)).ok_or("not a called draft of version 1")
    }
}
