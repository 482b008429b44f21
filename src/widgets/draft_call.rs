//! What a called draft says at one moment, on its own page and on the big screen.

use turnierwart_tournament::{CalledDraft, DraftStage, DraftTask};

use crate::text::draft as words;

#[derive(Clone, Copy, PartialEq)]
pub struct DraftCall {
    pub stage: DraftStage,
    /// Left in a timed stage.
    pub seconds: Option<u64>,
    pub is_running: bool,
    packs: u32,
}

impl DraftCall {
    pub fn of(draft: CalledDraft, now: i64) -> Self {
        Self {
            stage: draft.stage(now),
            seconds: draft.left(now).map(|left| left.unsigned_abs().div_ceil(1_000)),
            is_running: draft.is_running(now),
            packs: draft.packs(),
        }
    }

    pub fn is_paused(self) -> bool {
        self.seconds.is_some() && !self.is_running
    }

    /// "Pack 1 of 3 · Pick 4"
    pub fn progress(self) -> String {
        let pack = words::pack(self.stage.pack, self.packs);
        match self.stage.task {
            DraftTask::Open | DraftTask::Review | DraftTask::Done => pack,
            _ => format!("{pack} · {}", words::pick(self.stage.pick)),
        }
    }

    pub fn instruction(self) -> String {
        match self.stage.task {
            DraftTask::Open => words::open_pack(self.stage.cards),
            DraftTask::Pick if self.stage.takes > 1 => words::take_two(self.stage.cards),
            DraftTask::Pick => words::take_one(self.stage.cards),
            DraftTask::Pass if self.stage.passes_left() => words::pass_left().into(),
            DraftTask::Pass => words::pass_right().into(),
            DraftTask::LastCard if self.stage.takes > 1 => words::last_two().into(),
            DraftTask::LastCard => words::last_card().into(),
            DraftTask::Review => words::review().into(),
            DraftTask::Done => words::done().into(),
        }
    }
}
