//! The draft that this device calls: one at a time, and the next starts with the same packs.

use leptos::prelude::*;
use turnierwart_tournament::{CalledDraft, Id};

use super::preferences::Preference;

#[derive(Clone, Copy)]
pub struct CalledDrafts {
    latest: Preference<(Id, CalledDraft)>,
}

pub fn use_called_draft() -> CalledDrafts {
    expect_context()
}

impl CalledDrafts {
    pub(super) fn load() -> Self {
        Self { latest: Preference::load("called_draft", (Id::default(), CalledDraft::new(3, 15))) }
    }

    pub fn of(self, event: Id) -> CalledDraft {
        let (owner, draft) = self.latest.get();
        if owner == event { draft } else { CalledDraft::new(draft.packs(), draft.cards()) }
    }

    /// For a further draft of the same event.
    pub fn start_over(self, event: Id) {
        let draft = untrack(|| self.of(event));
        self.keep(event, draft.with_packs(draft.packs(), draft.cards()));
    }

    pub fn keep(self, event: Id, draft: CalledDraft) {
        self.latest.set((event, draft));
    }
}
