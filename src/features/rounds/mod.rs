//! The first tab of an event: seats before round 1, then the tables.

mod keys;
mod more;
mod new_draw;
mod pods;
mod robin;
mod seats;
mod table;
mod tables;

use leptos::prelude::*;
pub use new_draw::draw_again;
pub use pods::pod_choice;
pub use seats::seating;
pub use table::table_sheet;
use turnierwart_tournament::{Event, Phase, RoundId};

use super::{clock, outlook, standings};
use crate::platform::system;
use crate::store::Session;
use crate::{text, ui};

/// Up to this size a desktop shows the standings beside the tables. Above it, a tap stays free of
/// computing them.
const MOST_PLAYERS_BESIDE: usize = 64;

pub fn tab(session: Session) -> AnyView {
    let rounds = Memo::new(move |_| session.with(Event::round_ids));
    let picked = RwSignal::new(None);
    // A pick holds until the list of rounds changes; then the current round is shown again.
    Effect::new(move || {
        rounds.track();
        picked.set(None);
    });
    let shown = Memo::new(move |_| {
        let rounds = rounds.read();
        picked.get().filter(|round| rounds.contains(round)).or(rounds.last().copied())
    });
    let switcher = move || {
        let all = Some(rounds.get()).filter(|rounds| rounds.len() > 1)?;
        let chip = |round: RoundId| {
            let label = session.peek(|event| event.round_label(round, text::language()));
            let pick = move |_| picked.set(Some(round));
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
                {new_draw::offer(session, picked)}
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

fn expected_end(session: Session) -> AnyView {
    let minute = Memo::new(|_| clock::now() / 60_000);
    let end = Memo::new(move |_| {
        minute.track();
        // To the next five minutes: it is an estimate.
        session
            .with(|event| event.expected_end(system::now()))
            .map(|end| (end + 299_999) / 300_000 * 300_000)
    });
    let is_final = Memo::new(
        move |_| matches!(session.with(Event::phase), Phase::Cut { round, of } if round == of),
    );
    let line = move || match is_final.get() {
        true => Some(text::rounds::untimed_final().to_owned()),
        false => end.get().map(|end| text::events::expected_end(system::format_time(end))),
    };
    view! { <p class="hint centred">{line}</p> }.into_any()
}
