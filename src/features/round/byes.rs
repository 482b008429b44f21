//! Who has no opponent in a round: byes, missed rounds and latecomers.

use leptos::prelude::*;
use turnierwart_tournament::{Event, PlayerId, RoundId, isolated, search_key};

use super::table_list::is_called;
use crate::route::Route;
use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{Button, ButtonLink, Hint, Kind, List, RowButton, Symbol, use_sheet};
use crate::widgets::player_actions::{can_swap, use_player_actions};

const MOST_SHOWN: usize = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Alone {
    player: PlayerId,
    title: String,
    why: &'static str,
}

#[component]
pub fn Byes(round: RoundId, pod: Option<usize>, query: RwSignal<String>) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let rows = Memo::new(move |_| {
        let query = search_key(&query.read());
        session.with(|event| {
            let mut rows = alone_in(event, round);
            rows.retain(|row| pod.is_none() || pod_of(event, row.player) == pod);
            rows.retain(|row| query.is_empty() || is_called(event, row.player, &query));
            rows
        })
    });
    let shown = move || rows.read().iter().take(MOST_SHOWN).cloned().collect::<Vec<_>>();
    let more = move || rows.read().len().checked_sub(MOST_SHOWN).filter(|&more| more > 0);
    let row = move |Alone { player, title, why }| {
        let heading = title.clone();
        let explain = move || sheet.open(&heading, move || view! { <WhyAlone round player why /> });
        view! { <RowButton icon=Symbol::Cup title on_press=explain /> }
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <List class:byes=true><For each=shown key=Clone::clone children=row /></List>
            <Hint>{move || more().map(words::more_byes)}</Hint>
        </Show>
    }
}

#[component]
fn WhyAlone(round: RoundId, player: PlayerId, why: &'static str) -> impl IntoView {
    let (session, actions) = (use_session(), use_player_actions());
    let is_current = move |event: &Event| event.round_in(pod_of(event, player)) == Some(round);
    let may_swap = move || {
        session.leads() && session.with(|event| is_current(event) && can_swap(event, player))
    };
    let may_join = move || {
        session.leads() && session.with(|event| is_current(event) && event.is_waiting(player))
    };
    view! {
        <p>{why}</p>
        <div class="buttons">
            <Show when=may_join>
                <Button icon=Symbol::Play on_press=move || actions.join_round(player)>
                    {text::players::play_this_round()}
                </Button>
            </Show>
            <Show when=may_swap>
                <Button icon=Symbol::Swap on_press=move || actions.swap(player)>{text::players::swap()}</Button>
            </Show>
            <ButtonLink kind=Kind::Quiet icon=Symbol::Candle to=Route::Adventure>
                {words::while_waiting()}
            </ButtonLink>
        </div>
    }
}

fn pod_of(event: &Event, player: PlayerId) -> Option<usize> {
    event.player(player).map(|player| player.pod)
}

fn alone_in(event: &Event, round: RoundId) -> Vec<Alone> {
    let row = |player, what: &str, why| Alone {
        player,
        title: format!("{} · {what}", isolated(event.name(player))),
        why,
    };
    match round {
        RoundId::Swiss(number) => {
            let Some(round) = event.rounds().get(number - 1) else { return Vec::new() };
            let byes = round.byes().iter().map(|bye| {
                row(bye.player, words::bye_counts(), bye.reason.explanation(text::language()))
            });
            let missed = round.missed().iter();
            let missed = missed.map(|&player| row(player, words::missed(), words::missed_why()));
            let is_late = |&player: &PlayerId| {
                event.round_in(pod_of(event, player)) == Some(RoundId::Swiss(number))
                    && event.is_waiting(player)
                    && event.rounds_missed(Some(player)) > 0
            };
            let late = event.active().filter(is_late);
            let late = late.map(|player| row(player, words::came_late(), words::came_late_why()));
            byes.chain(missed).chain(late).collect()
        }
        RoundId::Cut(number) => {
            let nodes = event.bracket().and_then(|b| b.rounds.into_iter().nth(number - 1));
            let byes = nodes.into_iter().flatten().filter_map(|node| node.bye());
            byes.map(|player| row(player, words::bye(), words::bracket_bye_why())).collect()
        }
        RoundId::RoundRobin => Vec::new(),
    }
}
