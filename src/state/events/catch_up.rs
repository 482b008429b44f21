//! What a session does when the database no longer holds what it knew.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, MatchId, Relation, isolated};

use super::EventSession;
use super::session::{Given, reported_match, result_of};
use super::stored::{self, LoadError, Stored};
use crate::state::saving::StorageError;
use crate::text;

impl EventSession {
    pub(super) async fn follow_database(self) -> Result<(), StorageError> {
        let known = self.backlog.read_value().stored.text.clone();
        if untrack(|| self.is_erased()) || stored::head_text(self.id).await? == known {
            return Ok(());
        }
        match stored::read(self.id).await {
            Ok((event, stored)) => self.take_over(event, stored),
            Err(LoadError::Missing) if stored::is_erased(self.id).await? => {
                if self.has_unsaved() {
                    self.slot.notices().error(text::store::erased());
                }
                self.close();
            }
            // The browser has cleared its storage: the next write stores all of the event.
            Err(LoadError::Missing) => self.backlog.update_value(|backlog| {
                backlog.stored = Stored::default();
                backlog.was_cleared = true;
            }),
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Takes over what another window has stored, and gives this window's commands again on top.
    fn take_over(self, theirs: Event, stored: Stored) {
        let their_local = stored.head.local;
        let before = std::mem::replace(&mut self.backlog.write_value().stored, stored);
        let own_local = self.local.get_untracked();
        // The commands are judged by the other window's role: it may have handed the event over.
        self.local.set(their_local);
        if self.peek(|ours| theirs.relation(ours)) != Relation::Continues {
            let commands = std::mem::take(&mut self.backlog.write_value().commands);
            if commands.is_empty() {
                self.tell_of_replaced_result(&theirs);
            }
            self.event.set(theirs);
            commands.into_iter().for_each(|given| self.give_again(given));
        }
        if before.text.is_some() {
            self.local.set(their_local.with_changes(before.head.local, own_local));
        }
    }

    fn give_again(self, Given { command, stamp, replaced }: Given) {
        let notices = self.slot.notices();
        // These mean "the latest step", and that is another one by now.
        if matches!(command, Command::Undo | Command::Redo | Command::TakeBackRound) {
            return notices.error(text::store::other_window_was_first());
        }
        if let Some(id) = reported_match(&command) {
            let stored = self.peek(|event| result_of(event, id));
            if stored != replaced && command != Command::Report(id, stored) {
                let (players, result) = self.peek(|event| describe(event, id));
                return notices.error(text::store::other_result_was_first(players, result));
            }
        }
        self.execute(command, stamp);
    }

    fn tell_of_replaced_result(self, theirs: &Event) {
        let is_replaced = |id: &MatchId| {
            let results = self.peek(|ours| result_of(ours, *id)).zip(result_of(theirs, *id));
            results.is_some_and(|(ours, theirs)| ours != theirs)
        };
        let replaced = self.backlog.read_value().reported.iter().copied().find(is_replaced);
        if let Some(id) = replaced {
            let (players, result) = describe(theirs, id);
            self.slot.notices().error(text::store::result_was_replaced(players, result));
        }
    }
}

/// A match's players, and its result.
fn describe(event: &Event, id: MatchId) -> (String, String) {
    let [first, second] = id.players.map(|player| isolated(event.name(player)));
    let result = match result_of(event, id).map(|outcome| outcome.score()) {
        Some((wins, losses, _)) => format!("{wins}:{losses}"),
        None => text::store::no_result().into(),
    };
    (format!("{first} – {second}"), result)
}
