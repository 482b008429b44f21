//! Drawing the current round once more.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, RoundId};

use crate::features::events::send_told;
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind, Tone, notice};

/// Seats decide round 1 of a draft, so drawing it again mostly changes nothing. That is said
/// instead, and the round keeps its clock.
pub fn draw_again(session: Session) {
    if session.peek(Event::would_draw_the_same) {
        notice::error(words::follows_seats());
    } else {
        send_told(session, Command::DrawAgain);
    }
}

/// The question after a correction. `picked` is the earlier round that is being looked at.
pub(super) fn offer(session: Session, picked: RwSignal<Option<RoundId>>) -> AnyView {
    let is_offered = Memo::new(move |_| session.with(Event::offers_new_draw) && session.leads());
    // "Keep the pairings" answers for the results as they are; the next correction asks again.
    let results = Memo::new(move |_| {
        let outcomes = |event: &Event| {
            let tables = event.rounds().iter().flat_map(|round| round.matches());
            tables.filter_map(|table| table.outcome).collect::<Vec<_>>()
        };
        is_offered.get().then(|| session.with(outcomes))
    });
    let declined = RwSignal::new(None);
    let banner = move || {
        (is_offered.get() && *declined.read() != *results.read()).then(|| {
            let keep = move || {
                declined.set(results.get_untracked());
                picked.set(None);
            };
            let again = move || {
                draw_again(session);
                picked.set(None);
            };
            let actions = vec![
                ui::button(Kind::Quiet, "", words::keep_draw(), keep),
                ui::button(Kind::Quiet, "", text::events::draw_again(), again),
            ];
            ui::banner(Tone::Warning, words::draw_is_outdated(), actions)
        })
    };
    banner.into_any()
}
