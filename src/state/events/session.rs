//! An open event. A command takes effect at once; `saving` says when the database has it too.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use turnierwart_tournament::{
    Clock, ClockCommand, Command, Event, Id, MatchId, Name, Outcome, Refusal, Relation, Stamp,
};

use super::stored::{self, Stored};
use super::{Events, Listing, Local, Role};
use crate::state::saving::{Failure, PendingWrite, SaveState, Slot, Source, StorageError};
use crate::{state, text};

/// A handle that stays valid for the life of the page, so unsaved work survives navigation.
#[derive(Clone, Copy)]
pub struct EventSession {
    pub id: Id,
    pub(super) events: Events,
    pub(super) slot: Slot,
    pub(super) event: RwSignal<Event>,
    pub(super) local: RwSignal<Local>,
    is_erased: RwSignal<bool>,
    shown_pod: RwSignal<usize>,
    pub(super) backlog: StoredValue<Backlog>,
}

#[derive(Default)]
pub(super) struct Backlog {
    pub stored: Stored,
    /// Carried out here but not stored yet. They are given again if another window wrote first.
    pub commands: Vec<Given>,
    /// The matches whose result was entered in this window.
    pub reported: Vec<MatchId>,
    /// The browser has cleared the database, and nothing has been written back yet.
    pub was_cleared: bool,
}

pub(super) struct Given {
    pub command: Command,
    pub stamp: Stamp,
    /// The result that the command replaced, if it enters one.
    pub replaced: Option<Outcome>,
}

impl PartialEq for EventSession {
    fn eq(&self, other: &Self) -> bool {
        self.event == other.event
    }
}

impl Eq for EventSession {}

impl EventSession {
    pub(super) fn new(
        events: Events,
        slot: Slot,
        event: Event,
        local: Local,
        stored: Stored,
    ) -> Self {
        Self {
            id: event.id(),
            events,
            slot,
            event: RwSignal::new(event),
            local: RwSignal::new(local),
            is_erased: RwSignal::new(false),
            shown_pod: RwSignal::new(0),
            backlog: StoredValue::new(Backlog { stored, ..Backlog::default() }),
        }
    }

    /// Reads the event and follows its changes.
    pub fn with<T>(self, read: impl FnOnce(&Event) -> T) -> T {
        read(&self.event.read())
    }

    /// Reads the event once.
    pub fn peek<T>(self, read: impl FnOnce(&Event) -> T) -> T {
        read(&self.event.read_untracked())
    }

    /// The pod whose round and clock this window shows, while pods are not in step.
    pub fn pod(self) -> Option<usize> {
        self.with(|event| {
            event.pods_are_apart().then(|| self.shown_pod.get().min(event.pod_count() - 1))
        })
    }

    pub fn show_pod(self, pod: usize) {
        self.shown_pod.set(pod);
    }

    /// The clock that goes with [`EventSession::pod`].
    pub fn clock(self) -> Option<Clock> {
        self.with(|event| event.clock_in(self.pod()))
    }

    pub fn set_clock(self, command: ClockCommand) {
        self.send(Command::Clock(command).in_pod(untrack(|| self.pod())));
    }

    pub fn local(self) -> Local {
        self.local.get()
    }

    /// Whether this device may change the event.
    pub fn leads(self) -> bool {
        self.local().role == Role::Leading
    }

    /// Deleted for good, here or in another window. The session then takes no more commands.
    pub fn is_erased(self) -> bool {
        self.is_erased.get()
    }

    pub fn saving(self) -> SaveState {
        self.slot.state()
    }

    /// Waits until everything so far is stored, or has failed to be.
    pub async fn saved(self) -> Result<(), StorageError> {
        self.slot.saved().await
    }

    /// Carries out a command, or shows why not. Returns whether it changed the event.
    pub fn send(self, command: Command) -> bool {
        let may_rename = matches!(command, Command::Rename(..) | Command::Undo | Command::Redo);
        let names = if may_rename { self.names() } else { Vec::new() };
        let changed = self.execute(command, state::stamp());
        if changed {
            self.slot.notices().clear_error();
            self.slot.save();
            if may_rename {
                self.pass_on_renames(names);
            }
        }
        changed
    }

    pub fn set_local(self, local: Local) {
        self.local.set(local);
        self.slot.save();
    }

    /// Goes on with a copy that continues this event; any other copy is refused.
    pub fn continue_with(self, copy: Event, local: Local) -> bool {
        let relation = self.peek(|event| event.relation(&copy));
        let fits = matches!(relation, Relation::Same | Relation::Continues);
        if fits {
            self.event.set(copy.with_id(self.id));
            self.set_local(local);
        }
        fits
    }

    pub(super) fn execute(self, command: Command, stamp: Stamp) -> bool {
        let notices = self.slot.notices();
        if self.is_erased.get_untracked() {
            notices.error(text::store::erased());
            return false;
        }
        if self.local.get_untracked().role != Role::Leading {
            notices.error_while(text::store::watching_only(), move || !self.leads());
            return false;
        }
        let reported = reported_match(&command);
        let replaced = reported.and_then(|id| self.peek(|event| result_of(event, id)));
        let outcome = self.event.write_untracked().execute(command.clone(), stamp);
        match &outcome {
            Ok(()) => {
                self.backlog.update_value(|backlog| {
                    backlog.commands.push(Given { command, stamp, replaced });
                    backlog.reported.extend(reported);
                });
                self.event.notify();
            }
            Err(Refusal::NothingChanges) => {}
            Err(refusal) => notices.error(refusal.message(text::language())),
        }
        outcome.is_ok()
    }

    pub(super) fn listing(self) -> Listing {
        self.peek(|event| Listing::of(event, self.local.get_untracked()))
    }

    pub(super) fn has_unsaved(self) -> bool {
        let head = &self.backlog.read_value().stored.head;
        let is_stored =
            self.peek(Event::revision) == head.revision && self.local.get_untracked() == head.local;
        !is_stored && !self.is_erased.get_untracked()
    }

    /// The event is erased: forget the session, and any write of it that has failed.
    pub(super) fn close(self) {
        self.is_erased.set(true);
        self.events.open.write().retain(|session| *session != self);
        self.slot.save();
    }

    fn names(self) -> Vec<(Id, Name)> {
        let players = self.event.read_untracked();
        players.players().iter().map(|player| (player.person, player.name.clone())).collect()
    }

    /// Keeps the roster in step with a rename, and with its undo.
    fn pass_on_renames(self, before: Vec<(Id, Name)>) {
        for ((person, old), (same, new)) in before.into_iter().zip(self.names()) {
            if person == same && old != new {
                self.events.people.follow_rename(person, old, new);
            }
        }
    }
}

pub(super) fn reported_match(command: &Command) -> Option<MatchId> {
    match *command {
        Command::Report(id, _) | Command::NoShow(id, _) => Some(id),
        _ => None,
    }
}

pub(super) fn result_of(event: &Event, id: MatchId) -> Option<Outcome> {
    event.find_match(id)?.outcome
}

impl Source for EventSession {
    fn follows(&self, topic: &str) -> bool {
        topic.parse() == Ok(self.id)
    }

    fn catch_up(&self) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        Box::pin(self.follow_database())
    }

    fn next_write(&self) -> Option<PendingWrite> {
        let session = *self;
        if !session.has_unsaved() {
            return None;
        }
        if std::mem::take(&mut session.backlog.write_value().was_cleared) {
            session.slot.saving().write_back();
        }
        let (stored, count) = session.backlog.with_value(|b| (b.stored.clone(), b.commands.len()));
        let listing = session.listing();
        let (batch, written) = session.peek(|event| stored::write(event, &listing, &stored));
        session.events.show(listing);
        let on_stored = Box::new(move || {
            session.events.notify(&stored.head.summary_key);
            session.events.notify(&written.head.summary_key);
            session.backlog.update_value(|backlog| {
                backlog.stored = written;
                backlog.commands.drain(..count);
            });
        });
        Some(PendingWrite { batch, topic: session.id.to_string(), on_stored })
    }

    fn failure(&self, error: StorageError) -> Option<Failure> {
        let what = self.peek(|event| event.settings().title.clone());
        Some(Failure { what, event: Some(self.id), error })
    }
}
