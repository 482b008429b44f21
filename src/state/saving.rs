//! The one save loop. A change takes effect at once; the loop then writes it, provided that no
//! other window has written in between. If one has, the change is made again on top of theirs.

use std::cell::Cell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Id;

use super::notices::{Notices, use_notices};
use crate::platform::database::Batch;
pub use crate::platform::database::StorageError;
use crate::platform::windows;
use crate::text;

/// The broadcast after which every window reads all that it has open.
pub(super) const EVERYTHING: &str = "everything";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    Done,
    Busy,
    /// Stays until a write goes through, so that the banner does not flicker with each attempt.
    Failed(StorageError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// An event's title, or the name of a game or of the roster.
    pub what: String,
    /// An event can still be exported.
    pub event: Option<Id>,
    pub error: StorageError,
}

/// Something in memory that follows records of the database.
pub(super) trait Source {
    /// Whether this broadcast of another window concerns it.
    fn follows(&self, topic: &str) -> bool;
    /// Takes over what the database holds, and makes the unsaved changes again on top.
    fn catch_up(&self) -> LocalBoxFuture<'static, Result<(), StorageError>>;
    /// `None` once all is stored.
    fn next_write(&self) -> Option<PendingWrite>;
    /// What to tell the user if it cannot be saved. `None` if nothing of value is at stake.
    fn failure(&self, error: StorageError) -> Option<Failure>;
    /// The keys and texts of saved games that the database does not have yet.
    fn unsaved_games(&self) -> Vec<(String, Option<String>)> {
        Vec::new()
    }
}

pub(super) struct PendingWrite {
    pub batch: Batch,
    /// Broadcast to the other windows afterwards.
    pub topic: String,
    pub on_stored: Box<dyn FnOnce()>,
}

/// A source's place in the loop.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    saving: Saving,
    index: usize,
    state: RwSignal<SaveState>,
}

struct Member {
    source: Box<dyn Source>,
    state: RwSignal<SaveState>,
    is_queued: Cell<bool>,
}

type Job = LocalBoxFuture<'static, ()>;

#[derive(Clone, Copy)]
pub struct Saving {
    /// One job runs at a time, so a read never overtakes a write of this window.
    jobs: StoredValue<mpsc::UnboundedSender<Job>, LocalStorage>,
    members: RwSignal<Vec<Rc<Member>>, LocalStorage>,
    read_error: RwSignal<Option<StorageError>>,
    root: StoredValue<Owner>,
    notices: Notices,
}

pub fn use_saving() -> Saving {
    expect_context()
}

pub fn describe(error: &StorageError) -> String {
    match error {
        StorageError::Full => text::store::full().into(),
        StorageError::Unavailable(_) => text::store::unavailable().into(),
        StorageError::Conflict => text::store::other_window_was_first().into(),
        StorageError::Failed(cause) => text::store::failed(cause),
    }
}

impl Saving {
    pub(super) fn start() -> Self {
        let (jobs, queue) = mpsc::unbounded::<Job>();
        spawn_local(queue.for_each(|job| job));
        let saving = Self {
            jobs: StoredValue::new_local(jobs),
            members: RwSignal::new_local(Vec::new()),
            read_error: RwSignal::new(None),
            root: StoredValue::new(Owner::current().unwrap_or_default()),
            notices: use_notices(),
        };
        windows::on_broadcast(move |topic| saving.follow(&topic));
        // A frozen window hears no broadcasts.
        windows::on_return(move || saving.follow(EVERYTHING));
        // The browser asks before it closes a window that holds the only copy of something.
        windows::ask_before_leaving(move || !untrack(|| saving.failures()).is_empty());
        saving
    }

    /// What this window holds and the database has refused.
    pub fn failures(self) -> Vec<Failure> {
        let failure = |member: &Rc<Member>| match member.state.get() {
            SaveState::Failed(error) => member.source.failure(error),
            _ => None,
        };
        self.members.read().iter().filter_map(failure).collect()
    }

    /// Tries every failed write again, and says so if that did not help.
    pub fn retry(self) {
        self.save_failed();
        spawn_local(async move {
            if self.saved().await.is_err() {
                let holds = move || !self.failures().is_empty();
                self.notices.error_while(text::store::still_not_saved(), holds);
            }
        });
    }

    /// Waits until everything so far is stored, or has failed to be.
    pub async fn saved(self) -> Result<(), StorageError> {
        self.in_turn(async {}).await;
        untrack(|| self.failures()).pop().map_or(Ok(()), |failure| Err(failure.error))
    }

    /// The last read that failed. Failed writes have the same cause and say more, so they hide it.
    pub fn read_error(self) -> Option<StorageError> {
        self.read_error.get().filter(|_| self.failures().is_empty())
    }

    pub fn report(self, error: &StorageError) {
        self.read_error.set(Some(error.clone()));
    }

    pub fn dismiss_read_error(self) {
        self.read_error.set(None);
    }

    /// A backup must hold these most of all when the storage is full.
    pub(super) fn unsaved_games(self) -> Vec<(String, Option<String>)> {
        let members = self.members.read_untracked();
        members.iter().flat_map(|member| member.source.unsaved_games()).collect()
    }

    /// Adds a source for the life of the page, so that unsaved work survives navigation.
    pub(super) fn add<S: Source + Copy + 'static>(self, make: impl FnOnce(Slot) -> S) -> S {
        self.root.get_value().with(|| {
            let state = RwSignal::new(SaveState::Done);
            let index = self.members.read_untracked().len();
            let source = make(Slot { saving: self, index, state });
            let member = Member { source: Box::new(source), state, is_queued: Cell::new(false) };
            self.members.write().push(Rc::new(member));
            source
        })
    }

    /// Runs `work` after all earlier jobs and before all later ones. It must not wait for the loop.
    pub(super) async fn in_turn<T: 'static>(self, work: impl Future<Output = T> + 'static) -> T {
        let (sender, receiver) = oneshot::channel();
        self.enqueue(async move { _ = sender.send(work.await) });
        receiver.await.expect("the loop runs every job")
    }

    /// Reads again whatever `topic` concerns.
    pub(super) fn follow(self, topic: &str) {
        for member in self.members.get_untracked() {
            if topic == EVERYTHING || member.source.follows(topic) {
                self.catch_up(member);
            }
        }
    }

    /// For a write that went past the sources: this window and the others read again.
    pub(super) async fn announce(self, topic: &str) {
        windows::broadcast(topic);
        self.follow(topic);
        self.in_turn(async {}).await;
    }

    /// The browser has cleared the database: store again all that this window still holds.
    pub(super) fn write_back(self) {
        self.follow(EVERYTHING);
        self.members.get_untracked().into_iter().for_each(|member| self.save(member));
    }

    fn enqueue(self, job: impl Future<Output = ()> + 'static) {
        let _ = self.jobs.read_value().unbounded_send(Box::pin(job));
    }

    fn catch_up(self, member: Rc<Member>) {
        self.enqueue(async move {
            let _ = member.source.catch_up().await.inspect_err(|error| self.report(error));
        });
    }

    fn save(self, member: Rc<Member>) {
        if member.state.get_untracked() == SaveState::Done {
            member.state.set(SaveState::Busy);
        }
        if !member.is_queued.replace(true) {
            self.enqueue(async move {
                let outcome = self.write_all(&*member.source).await;
                member.is_queued.set(false);
                member.state.set(outcome.map_or_else(SaveState::Failed, |()| SaveState::Done));
            });
        }
    }

    async fn write_all(self, source: &dyn Source) -> Result<(), StorageError> {
        while let Some(PendingWrite { batch, topic, on_stored }) = source.next_write() {
            match batch.commit().await {
                Ok(()) => {
                    on_stored();
                    windows::broadcast(&topic);
                    self.recover();
                }
                Err(StorageError::Conflict) => source.catch_up().await?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The database works, so whatever failed earlier gets another try.
    fn recover(self) {
        if self.read_error.read_untracked().is_some() {
            self.dismiss_read_error();
            self.follow(EVERYTHING);
        }
        self.save_failed();
    }

    fn save_failed(self) {
        for member in self.members.get_untracked() {
            if matches!(member.state.get_untracked(), SaveState::Failed(_)) {
                self.save(member);
            }
        }
    }
}

impl Slot {
    pub fn state(self) -> SaveState {
        self.state.get()
    }

    /// The write starts once the current tap is handled, so all its changes are saved together.
    pub fn save(self) {
        self.saving.save(self.member());
    }

    pub fn catch_up(self) {
        self.saving.catch_up(self.member());
    }

    pub async fn saved(self) -> Result<(), StorageError> {
        self.saving.in_turn(async {}).await;
        match self.state.get_untracked() {
            SaveState::Failed(error) => Err(error),
            SaveState::Done | SaveState::Busy => Ok(()),
        }
    }

    pub fn saving(self) -> Saving {
        self.saving
    }

    pub fn notices(self) -> Notices {
        self.saving.notices
    }

    fn member(self) -> Rc<Member> {
        self.saving.members.read_untracked()[self.index].clone()
    }
}
