//! One table: two names, and a button for each usual result.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Match, MatchId, Outcome, RoundId, Side};

use super::more;
use crate::features::clock;
use crate::features::events::{send_told, send_warned};
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, sheet};

/// What a card shows besides the result, so that a tap elsewhere redraws nothing.
#[derive(Clone, PartialEq)]
struct Looks {
    names: [String; 2],
    usual: Vec<Outcome>,
    pod: Option<usize>,
    is_locked: bool,
}

fn looks(session: Session, event: &Event, id: MatchId) -> Looks {
    let is_by_pod = event.pod_count() > 1
        && !event.settings().across_pods
        && !matches!(id.round, RoundId::Cut(_));
    Looks {
        names: id.players.map(|player| event.name(player).to_owned()),
        usual: event.settings().best_of.usual_outcomes(!matches!(id.round, RoundId::Cut(_))),
        pod: event.player(id.players[0]).filter(|_| is_by_pod).map(|player| player.pod + 1),
        is_locked: !session.leads() || event.finished_at().is_some(),
    }
}

/// While `vanishes`, the card leaves the list with its result, so the tap is confirmed in words.
pub(super) fn card(
    session: Session,
    id: MatchId,
    table: Memo<Option<Match>>,
    vanishes: Signal<bool>,
) -> AnyView {
    let looks = Memo::new(move |_| session.with(|event| looks(session, event, id)));
    let outcome = Memo::new(move |_| table.get()?.outcome);
    let place = Memo::new(move |_| {
        let number = table.get().map(|table| table.table).filter(|&number| number > 0);
        let parts = [number.map(words::table), looks.read().pod.map(words::pod)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let name = move |side: Side| {
        let class = move || match outcome.get() {
            Some(outcome) if outcome.winner() == Some(side) => "player won",
            Some(Outcome::DoubleLoss) => "player lost",
            Some(outcome) if outcome.winner().is_some() => "player lost",
            _ => "player",
        };
        view! { <span class=class>{move || looks.read().names[side.index()].clone()}</span> }
    };
    let result = move |result: Outcome, is_locked: bool| {
        let label = if result.winner().is_none() {
            words::draw().into()
        } else {
            result.label(text::language())
        };
        let report = move |_| match Command::Report(id, Some(result)) {
            command if vanishes.get_untracked() => _ = send_told(session, command),
            command => send_warned(session, command),
        };
        let is_entered = move || (outcome.get() == Some(result)).to_string();
        view! {
            <button type="button" class="result" disabled=is_locked aria-pressed=is_entered on:click=report>
                {label}
            </button>
        }
    };
    let results = move || {
        let Looks { usual, is_locked, .. } = looks.get();
        usual.into_iter().map(|outcome| result(outcome, is_locked)).collect_view()
    };
    let rare =
        Memo::new(move |_| outcome.get().filter(|outcome| !looks.read().usual.contains(outcome)));
    let label = move || {
        let ([a, b], place) = (looks.read().names.clone(), place.get());
        if place.is_empty() { format!("{a} – {b}") } else { format!("{place}: {a} – {b}") }
    };
    view! {
        <div class="table" role="group" tabindex="-1" aria-label=label>
            <div class="players">
                {name(Side::First)}
                <span class="place">{move || place.get()}</span>
                {name(Side::Second)}
            </div>
            {badges(session, table, rare)}
            <div class="results" class:rare=move || rare.get().is_some()>
                {results}
                {ui::icon_button("more", words::more(), move || more::open(session, id))}
            </div>
        </div>
    }
    .into_any()
}

fn badges(session: Session, table: Memo<Option<Match>>, rare: Memo<Option<Outcome>>) -> AnyView {
    let extra_time = Memo::new(move |_| {
        let table = table.get().filter(|table| table.extra_minutes > 0)?;
        let is_on =
            table.outcome.is_none() && session.with(Event::current_round) == Some(table.id.round);
        let running = session.with(Event::clock).filter(|clock| is_on && clock.has_started());
        let left = running
            .map(|running| running.left(clock::now()) + i64::from(table.extra_minutes) * 60_000);
        let countdown = left.map(|left| format!(" · {}", clock::reading(left))).unwrap_or_default();
        Some(format!("+{} min{countdown}", table.extra_minutes))
    });
    let badges = move || {
        let badges = [
            ("badge entered", rare.get().map(more::describe)),
            (
                "badge",
                table.get().filter(|table| table.rematch).map(|_| words::rematch().to_owned()),
            ),
            ("badge", extra_time.get()),
        ];
        let badge = |(class, label): (&'static str, Option<String>)| {
            Some(view! { <span class=class>{label?}</span> })
        };
        badges.into_iter().filter_map(badge).collect_view()
    };
    view! { <div class="badges">{badges}</div> }.into_any()
}

pub(super) fn card_of(session: Session, id: MatchId, vanishes: bool) -> AnyView {
    card(
        session,
        id,
        Memo::new(move |_| session.with(|event| event.find_match(id))),
        vanishes.into(),
    )
}

/// A table on its own, to enter or correct its result from elsewhere.
pub fn table_sheet(session: Session, id: MatchId) {
    let title = session.peek(|event| event.round_label(id.round, text::language()));
    sheet::open(&title, move || vec![card_of(session, id, false)]);
}
