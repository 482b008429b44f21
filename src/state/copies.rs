//! The copies that this device has of an event, and the plans that change them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::plans::{
    self, Changes, EventPlan, HandOver, Status, StoredEvent, choose_copy, settle_copies,
};
use turnierwart_tournament::{Attendance, Event, Id, Person, Phase};

use super::called_draft::{CalledDrafts, use_called_draft};
use super::changes::{Writer, use_writer};
use super::events::{EventList, Events, Listing, LoadError, use_events};
use super::people::{People, use_people};
use super::progress::Progress;
use super::saving::StorageError;

#[derive(Clone, Copy)]
pub struct Copies {
    events: Events,
    people: People,
    drafts: CalledDrafts,
    writer: Writer,
}

/// What a plan was made from. It is carried out only while that still holds.
#[derive(Clone)]
pub struct Basis {
    origins: BTreeSet<Id>,
    statuses: BTreeMap<Id, Status>,
}

pub fn use_copies() -> Copies {
    Copies {
        events: use_events(),
        people: use_people(),
        drafts: use_called_draft(),
        writer: use_writer(),
    }
}

impl Copies {
    pub async fn plan(
        self,
        file: Event,
        hand_over: Option<HandOver>,
        club: Vec<(String, String)>,
    ) -> Result<(EventPlan, Basis), StorageError> {
        let (stored, basis) = self.read([file.origin()].into(), &Progress::new()).await?;
        let ids = self.events.all_ids().await?.into_iter().collect();
        let mut ours = Vec::new();
        for (key, _) in &club {
            // Without storage the event still opens.
            ours.extend(self.writer.saves_under(key).await.unwrap_or_default());
        }
        self.people.loaded().await;
        let roster = self.people.roster().read_untracked();
        let mut plan = EventPlan::new(file, hand_over, stored, ids, &roster, super::stamp());
        plan.club = plans::club_writes(club, &ours);
        Ok((plan, basis))
    }

    /// Stores all or nothing. [`StorageError::Conflict`] means that the plan is out of date.
    pub async fn carry_out(
        self,
        changes: Changes,
        basis: &Basis,
        progress: Progress,
    ) -> Result<(), StorageError> {
        if changes.is_empty() {
            return Ok(());
        }
        if self.statuses(&basis.origins).await? != basis.statuses {
            return Err(StorageError::Conflict);
        }
        let called_draft = changes.called_draft;
        let (events, people) = (changes.events.clone(), changes.people.clone());
        match self.writer.carry_out(changes, |id| basis.statuses.contains_key(&id), progress).await
        {
            Err(error) if self.events.lacks_storage(&error) => self.keep_in_window(events, people),
            outcome => outcome?,
        }
        if let Some((event, draft)) = called_draft {
            self.drafts.keep(event, draft);
        }
        Ok(())
    }

    /// This copy counts and leads from now on, and no other.
    pub async fn choose(self, id: Id, origin: Id) -> Result<(), StorageError> {
        self.change(origin, |copies| choose_copy(copies, id, plans::Role::Leading)).await
    }

    /// Who played where, for telling namesakes apart.
    pub async fn attendance(self) -> Result<Attendance, StorageError> {
        let mut attendance = Attendance::default();
        let listings = self.events.all_listings().await?;
        for Listing { summary, .. } in listings.iter().filter(|it| counts(it) && !it.local.example)
        {
            if summary.phase == Phase::Finished {
                attendance.add_finished(summary);
            } else if let Ok((event, _)) = self.events.read(summary.id).await {
                attendance.add_event(&event);
            }
        }
        Ok(attendance)
    }

    fn keep_in_window(self, events: Vec<StoredEvent>, people: Vec<Person>) {
        self.people.save(people);
        for StoredEvent { event, status } in events {
            let event = Arc::unwrap_or_clone(event);
            match self.events.find(event.id()) {
                Some(session) => _ = session.continue_with(event, status.into()),
                None => _ = self.events.create(event, status.into()),
            }
        }
    }

    /// Every readable copy of these events, the deleted ones too.
    pub(super) async fn read(
        self,
        origins: BTreeSet<Id>,
        progress: &Progress,
    ) -> Result<(Vec<StoredEvent>, Basis), StorageError> {
        let (statuses, mut copies) = (self.statuses(&origins).await?, Vec::new());
        for (done, (&id, &status)) in statuses.iter().enumerate() {
            match self.events.read(id).await {
                Ok((event, _)) => copies.push(StoredEvent { event: Arc::new(event), status }),
                Err(LoadError::Storage(error)) => return Err(error),
                // It is left as it is, and an arriving copy is stored beside it.
                Err(LoadError::Missing | LoadError::Damaged(_) | LoadError::TooNew) => {}
            }
            progress.count(done, statuses.len()).await;
        }
        Ok((copies, Basis { origins, statuses }))
    }

    async fn statuses(self, origins: &BTreeSet<Id>) -> Result<BTreeMap<Id, Status>, StorageError> {
        let listings = self.events.all_listings().await?.into_iter();
        let copies = listings.filter(|listing| origins.contains(&listing.summary.origin));
        Ok(copies.map(|listing| (listing.summary.id, listing.local.into())).collect())
    }

    async fn change(
        self,
        origin: Id,
        rule: impl FnOnce(&[StoredEvent]) -> Vec<StoredEvent>,
    ) -> Result<(), StorageError> {
        let (copies, basis) = self.read([origin].into(), &Progress::new()).await?;
        let changes = Changes { events: rule(&copies), ..Changes::default() };
        self.carry_out(changes, &basis, Progress::new()).await
    }

    /// Whenever an event is deleted or brought back, sees to it that one of its copies counts.
    pub(super) fn follow_deletions(self) {
        let deleted = self.events.watch(EventList::Deleted, None);
        let ids = Memo::new(move |_| -> Option<BTreeSet<Id>> {
            Some(deleted.read().as_ref()?.iter().map(|listing| listing.summary.id).collect())
        });
        Effect::new(move |before: Option<Option<BTreeSet<Id>>>| {
            let now = ids.get();
            if let Some((before, now)) = before.flatten().zip(now.as_ref()) {
                let brought_back = &before - now;
                // After a failure, the next deletion or start tries again.
                spawn_local(async move { _ = self.settle(&brought_back).await });
            }
            now
        });
    }

    /// Version 1 left a second copy set aside when the other was deleted.
    pub(super) async fn repair(self) {
        if self.events.has_second_copies().await == Ok(true) {
            let _ = self.settle(&BTreeSet::new()).await;
        }
    }

    async fn settle(self, brought_back: &BTreeSet<Id>) -> Result<(), StorageError> {
        let mut events = BTreeMap::<Id, Vec<Listing>>::new();
        for listing in self.events.all_listings().await?.into_iter().filter(|it| !it.local.deleted)
        {
            events.entry(listing.summary.origin).or_default().push(listing);
        }
        for (origin, copies) in events {
            if copies.iter().filter(|copy| counts(copy)).count() != 1 {
                let back =
                    copies.iter().map(|it| it.summary.id).find(|id| brought_back.contains(id));
                self.change(origin, |copies| settle_copies(copies, back)).await?;
            }
        }
        Ok(())
    }
}

fn counts(listing: &Listing) -> bool {
    !listing.local.deleted && !listing.local.set_aside
}
