//! Bringing in other programs' files: what waits to be imported, its plan, and storing it.

mod memory;
mod undo;

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::prelude::*;
use memory::{Memory, Receipt};
use turnierwart_tournament::import::plan::{Answers, Held, ImportPlan, Request, is_lasting};
use turnierwart_tournament::plans::{Changes, Status, StoredEvent};
use turnierwart_tournament::{Event, Id, Person, Phase};

use super::copies::{Basis, Copies, use_copies};
use super::events::{Events, Listing, use_events};
use super::people::{People, use_people};
use super::progress::Progress;
use super::reader::File;
use super::record::{self, Record, use_record};
use super::saving::StorageError;
use crate::text::{self, Language};

/// Longer text is not kept over a reload.
const TYPED_BYTES: usize = 50_000;

/// It outlives the page, and so Back and a change of language.
#[derive(Clone, Copy, Default)]
pub struct Pending {
    pub files: RwSignal<Vec<File>>,
    pub answers: RwSignal<Answers>,
}

pub fn use_pending_import() -> Pending {
    expect_context()
}

impl Pending {
    pub fn clear(self) {
        self.files.set(Vec::new());
        self.answers.set(Answers::new());
    }
}

#[derive(Clone, Copy)]
pub struct Importer {
    pub pending: Pending,
    events: Events,
    people: People,
    copies: Copies,
    memory: Record<Memory>,
}

pub fn use_importer() -> Importer {
    Importer {
        pending: use_pending_import(),
        events: use_events(),
        people: use_people(),
        copies: use_copies(),
        memory: use_record(memory::KEY),
    }
}

impl Importer {
    pub fn is_loaded(self) -> bool {
        self.memory.status() != record::Status::Loading
    }

    /// Results that were typed and not yet imported.
    pub fn typed(self) -> String {
        untrack(|| self.memory.with(|memory| memory.map(|it| it.typed.clone()).unwrap_or_default()))
    }

    pub fn keep_typed(self, typed: String) {
        if typed.len() <= TYPED_BYTES && typed != self.typed() {
            self.remember(|memory| memory.typed = typed);
        }
    }

    /// How many events the last import has brought, unless it was undone.
    pub fn last_count(self) -> Option<usize> {
        self.memory.with(|memory| Some(memory?.last.as_ref()?.events.len()))
    }

    /// The answers so far, and what the device holds.
    pub async fn request(self) -> Result<Request, StorageError> {
        let mut events = Vec::new();
        for Listing { local, summary } in self.events.all_listings().await? {
            let mut held = Held { summary, is_deleted: local.deleted, is_untouched: false };
            if held.summary.phase != Phase::Finished
                && let Ok((event, _)) = self.events.read(held.summary.id).await
            {
                (held.summary, held.is_untouched) = (event.summary_so_far(), event.revision() == 1);
            }
            events.extend((!local.example && !local.set_aside).then_some(held));
        }
        let taken_ids = self.events.all_ids().await?;
        self.people.loaded().await;
        let mut answers = self.memory.get_untracked().unwrap_or_default().answers;
        answers.append(&mut self.pending.answers.get_untracked());
        let stamp = super::stamp();
        Ok(Request {
            is_german: text::language() == Language::German,
            now: stamp.at,
            utc_offset_minutes: stamp.utc_offset_minutes,
            seed: Id::new(stamp.seed),
            answers,
            people: self.people.roster().read_untracked().people().to_vec(),
            events,
            taken_ids,
        })
    }

    /// Stores all or nothing. [`StorageError::Conflict`] means that the plan is out of date.
    pub async fn store(self, plan: &ImportPlan, progress: Progress) -> Result<(), StorageError> {
        let (mut events, basis) = self.stored(&plan.replaced, &Progress::new()).await?;
        events.iter_mut().for_each(|replaced| replaced.status.deleted = true);
        let reading = progress.part(0.0, 0.2);
        for (done, (id, records)) in plan.events.iter().enumerate() {
            let event = Event::from_records(*id, records)
                .map_err(|it| StorageError::Failed(it.to_string()))?;
            events.push(StoredEvent { event: Arc::new(event), status: Status::default() });
            reading.count(done, plan.events.len()).await;
        }
        let is_new = |id: &Id| self.people.roster().read_untracked().find(*id).is_none();
        let receipt = Receipt {
            events: plan.events.iter().map(|(id, _)| *id).collect(),
            people: plan.people.iter().flat_map(Person::ids).filter(is_new).collect(),
            replaced: plan.replaced.clone(),
        };
        let changes = Changes { events, people: plan.people.clone(), ..Changes::default() };
        self.copies.carry_out(changes, &basis, progress.part(0.2, 1.0)).await?;
        let lasting =
            self.pending.answers.get_untracked().into_iter().filter(|(key, _)| is_lasting(key));
        self.remember(|memory| {
            memory.answers.extend(lasting);
            (memory.last, memory.typed) = (Some(receipt), String::new());
        });
        self.pending.clear();
        Ok(())
    }

    async fn stored(
        self,
        ids: &[Id],
        progress: &Progress,
    ) -> Result<(Vec<StoredEvent>, Basis), StorageError> {
        let ids: BTreeSet<Id> = ids.iter().copied().collect();
        let listings = if ids.is_empty() { Vec::new() } else { self.events.all_listings().await? };
        let origins =
            listings.iter().filter(|it| ids.contains(&it.summary.id)).map(|it| it.summary.origin);
        let (mut events, basis) = self.copies.read(origins.collect(), progress).await?;
        events.retain(|stored| ids.contains(&stored.event.id()));
        Ok((events, basis))
    }

    fn remember(self, change: impl FnOnce(&mut Memory)) {
        let mut memory = self.memory.get_untracked().unwrap_or_default();
        change(&mut memory);
        self.memory.set(memory);
    }
}
