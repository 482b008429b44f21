//! Ways to give a command: after a warning, or with a word about it and an offer to undo it.

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event};

use crate::state::events::{EventSession, use_session};
use crate::state::notices::{Notices, use_notices};
use crate::text::{self, events as words};
use crate::ui::{Kind, Sheet, use_sheet};

#[derive(Clone, Copy)]
pub struct Commands {
    session: EventSession,
    notices: Notices,
    sheet: Sheet,
}

/// For the event of the page.
pub fn use_commands() -> Commands {
    Commands { session: use_session(), notices: use_notices(), sheet: use_sheet() }
}

impl Commands {
    /// Asks first if the core has a warning about the command.
    pub fn send_warned(self, command: Command) {
        self.send_warned_then(command, || ());
    }

    /// `then` runs only once the command has been carried out.
    pub fn send_warned_then(self, command: Command, then: impl Fn() + Send + Sync + 'static) {
        self.warn_and_send(command, Arc::new(then));
    }

    /// For a command whose effect may be out of sight: asks first if there is a warning, then says
    /// what happened and offers undo.
    pub fn send_told(self, command: Command) {
        self.send_warned_then(command, move || self.tell());
    }

    /// Says what the latest command did, and offers to undo it for as long as it is the latest.
    pub fn tell(self) {
        if let Some(label) = self.session.peek(|event| event.undo_label(text::language())) {
            self.offer(label, words::undo(), Self::undo);
        }
    }

    pub fn undo(self) {
        let label =
            self.session.peek(|event| event.undo_label(text::language())).unwrap_or_default();
        if self.session.send(Command::Undo) {
            self.offer(words::undone(label), words::redo(), Self::redo);
        }
    }

    pub fn redo(self) {
        let label =
            self.session.peek(|event| event.redo_label(text::language())).unwrap_or_default();
        if self.session.send(Command::Redo) {
            self.notices.show(words::redone(label));
        }
    }

    /// Seats decide round 1 of a draft, so drawing it again mostly changes nothing. That is said
    /// instead.
    pub fn draw_again(self) {
        if self.session.peek(Event::would_draw_the_same) {
            self.notices.error(words::follows_seats());
        } else {
            // A correction names the pod by itself, whichever is shown.
            let outdated = self.session.peek(Event::outdated_pod);
            outdated.inspect(|&pod| self.session.show_pod(pod));
            self.send_told(Command::DrawAgain.in_pod(outdated.or(untrack(|| self.session.pod()))));
        }
    }

    /// After a later command the button would act on that one, so the offer goes with it.
    fn offer(self, message: String, label: &'static str, act: fn(Self)) {
        let revision = self.session.peek(Event::revision);
        let is_latest = move || self.session.with(Event::revision) == revision;
        self.notices.offer_while(message, label, is_latest, move || act(self));
    }

    fn warn_and_send(self, command: Command, then: Arc<dyn Fn() + Send + Sync>) {
        let Self { session, sheet, .. } = self;
        let warning =
            session.peek(|event| Some(event.warning(&command)?.message(event, text::language())));
        let send = move || {
            if session.send(command.clone()) {
                then();
            }
        };
        match warning.filter(|_| untrack(|| session.leads())) {
            Some(warning) => sheet.confirm(
                words::go_ahead_title(),
                warning,
                Kind::Primary,
                words::go_ahead(),
                send,
            ),
            None => send(),
        }
    }
}
