//! Banners that stand at the top of every page for as long as they hold.

use leptos::prelude::*;

use super::{Kind, Tone, banner, button, link};
use crate::platform::updates;
use crate::route::{Route, Tab};
use crate::store::{Saving, Session, trouble};
use crate::text;

pub(super) fn alerts() -> AnyView {
    let unsaved = Memo::new(|before: Option<&Vec<_>>| {
        let failure = |session: Session| match session.saving() {
            Saving::Failed(error) => Some((session, error)),
            // It stays while the next attempt runs, so that the page does not jump.
            Saving::Busy => before?.iter().find(|(failed, _)| *failed == session).cloned(),
            Saving::Done => None,
        };
        Session::all().into_iter().filter_map(failure).collect::<Vec<_>>()
    });
    let banners = move || {
        let mut banners = Vec::new();
        for (session, error) in unsaved.get() {
            let title = session.peek(|event| event.settings().title.clone());
            let actions = vec![
                button(Kind::Quiet, "", text::store::try_again(), move || session.save()),
                link(Kind::Quiet, "", text::store::export(), Route::Event(session.id, Tab::Export)),
            ];
            let message = text::store::not_saved(title, trouble::describe(&error));
            banners.push(banner(Tone::Error, &message, actions));
        }
        if let Some(error) = trouble::last_error().get().filter(|_| banners.is_empty()) {
            let dismiss = button(Kind::Quiet, "", text::common::dismiss(), || {
                trouble::last_error().set(None)
            });
            banners.push(banner(Tone::Error, &trouble::describe(&error), vec![dismiss]));
        }
        // A reload would lose what is not saved.
        if trouble::update_ready().get() && unsaved.read().is_empty() {
            let actions = vec![
                button(Kind::Quiet, "", text::store::later(), || {
                    trouble::update_ready().set(false)
                }),
                button(Kind::Quiet, "", text::store::update_now(), updates::apply_update),
            ];
            banners.push(banner(Tone::Info, text::store::update_ready(), actions));
        }
        banners
    };
    banners.into_any()
}
