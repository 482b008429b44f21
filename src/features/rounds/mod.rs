//! The first tab of an event: seats before round 1, then the tables.

mod more;
mod pods;
mod robin;
mod seats;
mod table;
mod tables;

use leptos::prelude::*;
pub use pods::pod_choice;
pub use seats::seating;
pub use table::table_sheet;
use turnierwart_tournament::{Command, Event, RoundId};

use super::events::send_told;
use super::{clock, outlook, standings};
use crate::platform::system;
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind, Tone};

/// Up to this size a desktop shows the standings beside the tables. Above it, a tap stays free of
/// computing them.
const MOST_PLAYERS_BESIDE: usize = 64;

pub fn tab(session: Session) -> AnyView {
    let rounds = Memo::new(move |_| session.with(Event::round_ids));
    let picked = RwSignal::new((Vec::new(), None));
    // A pick holds until the list of rounds changes; then the current round is shown again.
    let shown = Memo::new(move |_| {
        let (picked_among, pick) = picked.get();
        pick.filter(|_| picked_among == *rounds.read()).or(rounds.read().last().copied())
    });
    let switcher = move || {
        let all = Some(rounds.get()).filter(|rounds| rounds.len() > 1)?;
        let chip = |round: RoundId| {
            let label = session.peek(|event| event.round_label(round, text::language()));
            let pick = move |_| picked.set((rounds.get_untracked(), Some(round)));
            let is_shown = move || (shown.get() == Some(round)).to_string();
            view! { <button type="button" class="chip" aria-pressed=is_shown on:click=pick>{label}</button> }
        };
        Some(
            view! { <div class="round-switcher"><div>{all.into_iter().map(chip).collect_view()}</div></div> },
        )
    };
    let body = move || {
        let shown = shown.get();
        untrack(|| match shown {
            None => seats::preparation(session),
            Some(RoundId::RoundRobin) => robin::matches(session),
            Some(round) => tables::round(session, round),
        })
    };
    let has_side = Memo::new(move |_| {
        session.with(|event| event.has_started() && event.players().len() <= MOST_PLAYERS_BESIDE)
            && ui::is_wide_screen()
    });
    let side = move || {
        has_side
            .get()
            .then(|| view! { <div class="side">{untrack(|| standings::table(session))}</div> })
    };
    view! {
        <div class="round">
            <div class="stack">
                {clock::panel(session)}
                {new_draw_offer(session)}
                {switcher}
                {body}
                {outlook::panel(session)}
                {expected_end(session)}
            </div>
            {side}
        </div>
    }
    .into_any()
}

fn new_draw_offer(session: Session) -> AnyView {
    let is_offered = Memo::new(move |_| session.with(Event::offers_new_draw) && session.leads());
    let is_declined = RwSignal::new(false);
    let banner = move || {
        (is_offered.get() && !is_declined.get()).then(|| {
            let actions = vec![
                ui::button(Kind::Quiet, "", words::keep_draw(), move || is_declined.set(true)),
                ui::button(Kind::Quiet, "", text::events::draw_again(), move || {
                    _ = send_told(session, Command::DrawAgain)
                }),
            ];
            ui::banner(Tone::Warning, words::draw_is_outdated(), actions)
        })
    };
    banner.into_any()
}

fn expected_end(session: Session) -> AnyView {
    let minute = Memo::new(|_| clock::now() / 60_000);
    let end = Memo::new(move |_| {
        minute.track();
        // To the next five minutes: it is an estimate.
        session
            .with(|event| event.expected_end(system::now()))
            .map(|end| (end + 299_999) / 300_000 * 300_000)
    });
    let line = move || end.get().map(|end| text::events::expected_end(system::format_time(end)));
    view! { <p class="hint centred">{line}</p> }.into_any()
}
