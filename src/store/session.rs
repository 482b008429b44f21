//! An open event. A command takes effect at once; `saving` says when the database has it too.

use std::cell::RefCell;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Id, JournalError, Refusal, Stamp};
use wasm_bindgen_futures::spawn_local;

use super::records::{self, Listing, Stored};
use super::{Local, Role, shelves};
use crate::platform::database::{self, StorageError, Store};
use crate::platform::windows;
use crate::ui::notice;
use crate::{lasting, text};

/// A handle that stays valid for the life of the page, so unsaved work survives navigation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Session {
    pub id: Id,
    event: RwSignal<Event>,
    local: RwSignal<Local>,
    saving: RwSignal<Saving>,
    backlog: RwSignal<Backlog>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    Done,
    Busy,
    Failed(StorageError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("there is no such event")]
    Missing,
    #[error("a newer version stored the event")]
    TooNew,
    #[error(transparent)]
    Damaged(#[from] JournalError),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

#[derive(Default)]
struct Backlog {
    stored: Stored,
    /// Carried out here but not stored yet. They are given again if another window wrote first.
    commands: Vec<(Command, Stamp)>,
}

thread_local! {
    static OPEN: RwSignal<Vec<Session>> = lasting::signal(Vec::new());
    /// Events that another window has changed while this one was reading or writing them.
    static STALE: RefCell<Vec<Id>> = const { RefCell::new(Vec::new()) };
}

impl Session {
    /// Stores an event that this device does not have yet.
    pub fn create(event: Event, local: Local) -> Self {
        let session = Self::adopt(event, local, Stored::default());
        session.save();
        session
    }

    pub async fn open(id: Id) -> Result<Self, LoadError> {
        if let Some(session) = Self::find(id) {
            return Ok(session);
        }
        let (event, stored) = records::read(id).await?;
        let session = Self::find(id).unwrap_or_else(|| Self::adopt(event, stored.local, stored));
        spawn_local(session.refresh());
        Ok(session)
    }

    /// The session, if the event is open already.
    pub fn find(id: Id) -> Option<Self> {
        untrack(Self::all).into_iter().find(|session| session.id == id)
    }

    pub fn all() -> Vec<Self> {
        OPEN.with(|open| open.get())
    }

    fn adopt(event: Event, local: Local, stored: Stored) -> Self {
        let session = Self {
            id: event.id(),
            event: lasting::signal(event),
            local: lasting::signal(local),
            saving: lasting::signal(Saving::Done),
            backlog: lasting::signal(Backlog { stored, commands: Vec::new() }),
        };
        OPEN.with(|open| open.write().push(session));
        session
    }

    pub(super) fn forget(id: Id) {
        OPEN.with(|open| open.write().retain(|session| session.id != id));
    }

    /// Reads the event and follows its changes.
    pub fn with<T>(self, read: impl FnOnce(&Event) -> T) -> T {
        read(&self.event.read())
    }

    /// Reads the event once.
    pub fn peek<T>(self, read: impl FnOnce(&Event) -> T) -> T {
        read(&self.event.read_untracked())
    }

    pub fn local(self) -> Local {
        self.local.get()
    }

    /// Whether this device may change the event.
    pub fn leads(self) -> bool {
        self.local().role == Role::Leading
    }

    pub fn saving(self) -> Saving {
        self.saving.get()
    }

    /// Carries out a command, or shows why not. Returns whether it changed the event.
    pub fn send(self, command: Command) -> bool {
        let changed = self.execute(command, super::stamp());
        if changed {
            self.save();
        }
        changed
    }

    fn execute(self, command: Command, stamp: Stamp) -> bool {
        if !untrack(|| self.leads()) {
            notice::error(text::store::watching_only());
            return false;
        }
        let outcome = self.event.write_untracked().execute(command.clone(), stamp);
        match &outcome {
            Ok(()) => {
                self.backlog.write().commands.push((command, stamp));
                self.event.notify();
            }
            Err(Refusal::NothingChanges) => {}
            Err(refusal) => notice::error(&refusal.message(text::language())),
        }
        outcome.is_ok()
    }

    pub fn set_local(self, local: Local) {
        self.local.set(local);
        self.save();
    }

    /// Goes on with a copy that continues this event; any other copy is refused.
    pub fn continue_with(self, copy: Event, local: Local) -> bool {
        use turnierwart_tournament::Relation::{Continues, Same};
        let fits = self.peek(|event| matches!(event.relation(&copy), Same | Continues));
        if fits {
            self.event.set(copy.with_id(self.id));
            self.set_local(local);
        }
        fits
    }

    /// Waits until everything so far is stored, or has failed to be.
    pub async fn saved(self) -> Result<(), StorageError> {
        loop {
            match self.saving.get_untracked() {
                Saving::Done => return Ok(()),
                Saving::Failed(error) => return Err(error),
                Saving::Busy => TimeoutFuture::new(5).await,
            }
        }
    }

    /// Writes what is not stored yet; after a failure, it tries again.
    pub fn save(self) {
        if self.saving.get_untracked() != Saving::Busy {
            self.saving.set(Saving::Busy);
            spawn_local(async move {
                let outcome = self.write_backlog().await;
                self.saving.set(outcome.map_or_else(Saving::Failed, |()| Saving::Done));
                if STALE.with_borrow(|stale| stale.contains(&self.id)) {
                    self.refresh().await;
                }
            });
        }
    }

    async fn write_backlog(self) -> Result<(), StorageError> {
        loop {
            let (stored, count) =
                self.backlog.with_untracked(|b| (b.stored.clone(), b.commands.len()));
            let local = self.local.get_untracked();
            if self.peek(Event::revision) == stored.revision && local == stored.local {
                return Ok(());
            }
            let listing = self.peek(|event| Listing::of(event, local));
            let (batch, written) = self.peek(|event| records::write(event, &listing, &stored));
            shelves::show(listing);
            match batch.commit().await {
                Ok(()) => {
                    self.backlog.update(|backlog| {
                        backlog.stored = written;
                        backlog.commands.drain(..count);
                    });
                    shelves::changed();
                    windows::broadcast(&self.id.to_string());
                }
                Err(StorageError::Conflict) => self.catch_up().await?,
                Err(error) => return Err(error),
            }
        }
    }

    /// Takes over what another window has stored, and gives this window's commands again on top.
    async fn catch_up(self) -> Result<(), StorageError> {
        let (event, stored) = match records::read(self.id).await {
            Ok(read) => read,
            // The browser has cleared its storage, or the event was erased: write all of it.
            Err(LoadError::Missing) => {
                self.backlog.write().stored = Stored::default();
                return Ok(());
            }
            Err(LoadError::Storage(error)) => return Err(error),
            Err(other) => return Err(StorageError::Failed(other.to_string())),
        };
        let before = self.backlog.try_update(std::mem::take).unwrap_or_default();
        let own_local =
            Some(self.local.get_untracked()).filter(|&local| local != before.stored.local);
        let is_ours =
            self.peek(|ours| event.relation(ours) == turnierwart_tournament::Relation::Continues);
        self.local.set(stored.local);
        self.backlog.write().stored = stored;
        if is_ours {
            self.backlog.write().commands = before.commands;
        } else {
            self.event.set(event);
            for (command, stamp) in before.commands {
                // These two mean "the latest step", and that is another one by now.
                if matches!(command, Command::Undo | Command::Redo | Command::TakeBackRound) {
                    notice::error(text::store::other_window_was_first());
                } else {
                    self.execute(command, stamp);
                }
            }
        }
        if let Some(local) = own_local {
            self.local.set(local);
        }
        Ok(())
    }

    pub(super) fn refresh_open(only: Option<Id>) {
        for session in untrack(Self::all).into_iter().filter(|s| only.is_none_or(|id| id == s.id)) {
            spawn_local(session.refresh());
        }
    }

    /// Follows another window. With unsaved work it waits for the write, which merges.
    async fn refresh(self) {
        STALE.with_borrow_mut(|stale| stale.retain(|&id| id != self.id));
        let known = || self.backlog.with_untracked(|backlog| backlog.stored.head.clone());
        let before = known();
        let Ok(Some(head)) = database::get(Store::Events, &self.id.to_string()).await else {
            return;
        };
        if Some(head) == before {
            return;
        }
        let Ok((event, stored)) = records::read(self.id).await else { return };
        if self.saving.get_untracked() != Saving::Done {
            STALE.with_borrow_mut(|stale| stale.push(self.id));
        } else if stored.revision >= self.peek(Event::revision) {
            self.event.set(event);
            self.local.set(stored.local);
            self.backlog.write().stored = stored;
        }
    }
}
