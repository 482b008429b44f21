//! The bracket, drawn as a tree.

use std::collections::BTreeMap;

use leptos::prelude::*;
use turnierwart_tournament::{Bracket, BracketMatch, Event, Mode, PlayerId, RoundId, Side, Slot};

use crate::features::rounds;
use crate::store::Session;
use crate::text::{self, standings as words};
use crate::ui;

/// Earlier rounds of a huge knockout are on the round tab alone.
const MOST_MATCHES_DRAWN: usize = 64;

pub fn bracket(session: Session) -> AnyView {
    let shown = move || {
        session.with(|event| match (event.bracket(), event.planned_cut()) {
            (Some(bracket), _) => tree(event, &bracket, Some(session)),
            (None, Some(size)) if event.settings().mode != Mode::Knockout => ui::empty(
                "bracket",
                &words::cut_to_come(size),
                &words::cut_after(event.settings().rounds),
            ),
            (None, _) => ui::empty("bracket", words::no_bracket(), words::no_bracket_detail()),
        })
    };
    request_animation_frame(|| _ = scroll_to_current_round());
    shown.into_any()
}

/// A phone has room for two rounds only.
fn scroll_to_current_round() -> Option<()> {
    let last_begun = ".tree-round:has(button:enabled):not(:has(~ * button:enabled))";
    let round = document().query_selector(last_begun).ok()??;
    let tree = round.parent_element()?;
    let beyond = round.get_bounding_client_rect().right() - tree.get_bounding_client_rect().right();
    tree.set_scroll_left(beyond.ceil() as i32);
    Some(())
}

/// With a session, a tap on a match opens its result.
pub fn tree(event: &Event, bracket: &Bracket, session: Option<Session>) -> AnyView {
    let mut seeds = BTreeMap::new();
    seeds.extend(bracket.seeds.iter().copied().zip(1..));
    let column = |(nodes, number): (&Vec<BracketMatch>, usize)| {
        let session = session.filter(|_| number <= bracket.begun);
        view! {
            <section class="tree-round">
                <h2>{event.round_label(RoundId::Cut(number), text::language())}</h2>
                <div>{nodes.iter().map(|each| node(event, each, &seeds, session)).collect_view()}</div>
            </section>
        }
    };
    let drawn =
        bracket.rounds.iter().zip(1..).filter(|(nodes, _)| nodes.len() <= MOST_MATCHES_DRAWN);
    let is_cropped = bracket.rounds.first().is_some_and(|first| first.len() > MOST_MATCHES_DRAWN);
    view! {
        {is_cropped.then(|| ui::hint(words::tree_cropped()))}
        <div class="tree" tabindex="0" role="group" aria-label=text::events::bracket()>
            {drawn.map(column).collect_view()}
        </div>
    }
    .into_any()
}

fn node(
    event: &Event,
    node: &BracketMatch,
    seeds: &BTreeMap<PlayerId, usize>,
    session: Option<Session>,
) -> AnyView {
    let outcome = node.table.and_then(|table| table.outcome);
    let line = |side: Side| {
        let slot = node.slots[side.index()];
        let (name, class) = match (slot, outcome.and_then(|outcome| outcome.winner())) {
            (Slot::Player(player), Some(winner)) => {
                (event.name(player), if winner == side { "won" } else { "lost" })
            }
            (Slot::Player(player), None) => (event.name(player), ""),
            (Slot::Pending, _) => (words::open(), "lost pending"),
            (Slot::Empty, _) => (text::rounds::bye(), "lost"),
        };
        view! {
            <span class=class>
                <small>{slot.player().and_then(|player| seeds.get(&player).copied())}</small>
                " "
                <span>{name.to_owned()}</span>
                " "
                <b>{outcome.map(|outcome| outcome.seen_from(side).score().0)}</b>
            </span>
        }
    };
    let target = session.zip(node.table);
    let open = move |_| {
        if let Some((session, table)) = target {
            rounds::table_sheet(session, table.id);
        }
    };
    view! {
        <div class="tree-node">
            <button type="button" disabled=target.is_none() on:click=open>{Side::BOTH.map(line)}</button>
        </div>
    }
    .into_any()
}
