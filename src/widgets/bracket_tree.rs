//! The bracket, drawn as a tree.

use std::collections::BTreeMap;

use leptos::prelude::*;
use turnierwart_tournament::{
    Bracket, BracketMatch, Event, MatchId, PlayerId, RoundId, Side, Slot,
};

use super::table_card::open_table;
use crate::state::events::use_session;
use crate::text::{self, standings as words};
use crate::ui::{Hint, use_sheet};

/// Earlier rounds of a huge knockout are on the round tab alone.
const MOST_MATCHES_DRAWN: usize = 64;

#[derive(Clone, Default, PartialEq)]
struct Column {
    label: String,
    nodes: Vec<Node>,
}

#[derive(Clone, Default, PartialEq)]
struct Node {
    lines: [Line; 2],
    /// The match, once its round has begun.
    playable: Option<MatchId>,
    /// Where it is being played.
    table: Option<u32>,
}

#[derive(Clone, Default, PartialEq)]
struct Line {
    class: &'static str,
    seed: Option<usize>,
    name: String,
    games: Option<u8>,
}

/// The bracket of the page's event. A tap on a match opens its result; `read_only`, it is for
/// the room, and says at which table a match is being played.
#[component]
pub fn BracketTree(#[prop(optional)] read_only: bool) -> impl IntoView {
    let session = use_session();
    let bracket = Memo::new(move |_| session.with(Event::bracket));
    let columns = Memo::new(move |_| {
        let bracket = bracket.read();
        session.with(|event| bracket.as_ref().map(|b| columns(event, b)).unwrap_or_default())
    });
    let third =
        Memo::new(move |_| session.with(|event| third_place(event, bracket.read().as_ref()?)));
    let is_cropped =
        move || bracket.read().as_ref().is_some_and(|b| b.rounds.len() > columns.read().len());
    let column = move |at: usize| {
        let count = move || columns.read().get(at).map_or(0, |column| column.nodes.len());
        let node = move |row: usize| {
            let node = move |_: Option<&Node>| {
                columns.read().get(at).and_then(|c| c.nodes.get(row).cloned()).unwrap_or_default()
            };
            view! { <TreeNode node=Memo::new(node) read_only /> }
        };
        view! {
            <section class="tree-round">
                <h2>{move || columns.read().get(at).map(|column| column.label.clone())}</h2>
                <div><For each=move || 0..count() key=|row| *row children=node /></div>
            </section>
        }
    };
    view! {
        <Show when=is_cropped><Hint>{words::tree_cropped()}</Hint></Show>
        <div class="tree" tabindex="0" role="group" aria-label=words::bracket()>
            <For each=move || 0..columns.read().len() key=|at| *at children=column />
        </div>
        <Show when=move || third.read().is_some()>
            <section class="tree-third">
                <h2>{text::display::third_place()}</h2>
                <TreeNode node=Memo::new(move |_| third.get().unwrap_or_default()) read_only />
            </section>
        </Show>
    }
}

#[component]
fn TreeNode(node: Memo<Node>, read_only: bool) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let target = move || node.read().playable.filter(|_| !read_only);
    let table = move || node.read().table.filter(|_| read_only);
    let line = |Line { class, seed, name, games }| {
        view! {
            <span class=class>
                <small>{seed}</small> " " <span><bdi>{name}</bdi></span> " " <b>{games}</b>
            </span>
        }
    };
    view! {
        <div class="tree-node">
            <button
                type="button"
                disabled=move || target().is_none()
                on:click=move |_| _ = target().map(|id| open_table(sheet, session, id))
            >
                {move || node.get().lines.map(line)}
                {move || table().map(|table| view! { <em class="tree-table">{text::display::table()} " " <b>{table}</b></em> })}
            </button>
        </div>
    }
}

fn columns(event: &Event, bracket: &Bracket) -> Vec<Column> {
    let seeds = seeds(bracket);
    let column = |(matches, round): (&Vec<BracketMatch>, usize)| {
        let node = |each: &BracketMatch| node(event, each, round <= bracket.begun, &seeds);
        let label = event.round_label(RoundId::Cut(round), text::language());
        Column { label, nodes: matches.iter().map(node).collect() }
    };
    let rounds = bracket.rounds.iter().zip(1..);
    rounds.filter(|(matches, _)| matches.len() <= MOST_MATCHES_DRAWN).map(column).collect()
}

fn third_place(event: &Event, bracket: &Bracket) -> Option<Node> {
    let table = bracket.third_place?;
    let each = BracketMatch { slots: table.id.players.map(Slot::Player), table: Some(table) };
    Some(node(event, &each, bracket.begun == bracket.rounds.len(), &seeds(bracket)))
}

fn seeds(bracket: &Bracket) -> BTreeMap<PlayerId, usize> {
    bracket.seeds.iter().copied().zip(1..).collect()
}

fn node(
    event: &Event,
    each: &BracketMatch,
    has_begun: bool,
    seeds: &BTreeMap<PlayerId, usize>,
) -> Node {
    let table = each.table.filter(|_| has_begun);
    Node {
        lines: Side::BOTH.map(|side| line(event, each, side, seeds)),
        playable: table.map(|table| table.id),
        table: table.filter(|table| table.outcome.is_none()).map(|table| table.table),
    }
}

fn line(event: &Event, node: &BracketMatch, side: Side, seeds: &BTreeMap<PlayerId, usize>) -> Line {
    let (slot, outcome) = (node.slots[side.index()], node.table.and_then(|table| table.outcome));
    let (name, class) = match (slot, outcome.and_then(|outcome| outcome.winner())) {
        (Slot::Player(player), Some(winner)) if winner == side => (event.name(player), "won"),
        (Slot::Player(player), Some(_)) => (event.name(player), "lost"),
        (Slot::Player(player), None) => (event.name(player), ""),
        (Slot::Pending, _) => (words::open(), "lost pending"),
        (Slot::Empty, _) => (text::rounds::bye(), "lost"),
    };
    Line {
        class,
        seed: slot.player().and_then(|player| seeds.get(&player).copied()),
        name: name.to_owned(),
        games: outcome.map(|outcome| outcome.seen_from(side).score().0),
    }
}
