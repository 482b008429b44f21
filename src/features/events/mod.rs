//! Events: their list, setting one up, and the frame around a running one.

mod form;
mod frame;
mod home;
mod log;
mod menu;
mod next_step;
mod setup;

pub use frame::{tab, with_session};
pub use home::{deleted, event_row, home};
pub use menu::delete;
pub use setup::setup;
use turnierwart_tournament::Command;

use crate::store::Session;
use crate::text;
use crate::ui::{Kind, notice, sheet};

/// Sends a command, after asking if the core has a warning about it.
pub fn send_warned(session: Session, command: Command) {
    send_warned_then(session, command, std::rc::Rc::new(|| ()));
}

/// `then` runs only once the command has been carried out.
pub fn send_warned_then(session: Session, command: Command, then: crate::ui::Action) {
    let message =
        session.peek(|event| Some(event.warning(&command)?.message(event, text::language())));
    let send = move || {
        if session.send(command.clone()) {
            then();
        }
    };
    match message.filter(|_| leptos::prelude::untrack(|| session.leads())) {
        Some(message) => {
            sheet::confirm(
                text::events::go_ahead_title(),
                &message,
                Kind::Primary,
                text::events::go_ahead(),
                send,
            );
        }
        None => send(),
    }
}

/// Sends a command whose effect may be out of sight, says what happened and offers undo.
pub fn send_told(session: Session, command: Command) -> bool {
    let sent = session.send(command);
    if let Some(label) = session.peek(|event| event.undo_label(text::language())).filter(|_| sent) {
        let revision = session.peek(|event| event.revision());
        notice::offer(&label, text::events::undo(), move || {
            // After a later tap, undo would take back that one instead.
            if session.peek(|event| event.revision()) == revision {
                menu::undo(session);
            }
        });
    }
    sent
}
