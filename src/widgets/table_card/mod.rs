//! One table: two names, and a button for each usual result.

mod badges;
mod more;
mod other_score;

use badges::Badges;
use leptos::prelude::*;
use more::TableMenu;
use turnierwart_tournament::{Command, Event, Match, MatchId, Outcome, RoundId, Side};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::commands::{Commands, use_commands};
use super::names::pair;
use crate::state::events::{EventSession, use_session};
use crate::text::{self, rounds as words};
use crate::ui::{IconButton, RowButton, Sheet, Symbol, use_sheet};

/// What a card shows besides the result, so that a tap elsewhere redraws nothing.
#[derive(Clone, PartialEq)]
struct Looks {
    pair: String,
    names: [String; 2],
    /// Under each name.
    notes: [String; 2],
    pod: Option<usize>,
    is_locked: bool,
}

impl Looks {
    fn of(session: EventSession, event: &Event, id: MatchId) -> Self {
        let is_cut = matches!(id.round, RoundId::Cut(_));
        let pod = match id.round {
            _ if is_cut || event.settings().across_pods => None,
            RoundId::Swiss(round) => event.pod_in(round, id.players[0]),
            _ => event.pod_in(1, id.players[0]),
        };
        let note = |player| {
            let standing = match event.seed_of(player).filter(|_| is_cut) {
                Some(seed) => words::seed(seed),
                None => event.record_before(player, id.round).to_string(),
            };
            match event.player(player).is_some_and(|player| player.dropped) {
                true => format!("{standing} · {}", text::players::dropped()),
                false => standing,
            }
        };
        Self {
            pair: pair(event, id),
            names: id.players.map(|player| event.name(player).to_owned()),
            notes: id.players.map(note),
            pod: pod.map(|pod| pod + 1),
            is_locked: !session.leads() || event.finished_at().is_some(),
        }
    }
}

#[component]
pub fn TableCard(
    id: MatchId,
    table: Memo<Option<Match>>,
    /// While it holds, a result takes the card out of sight, and so is told in words.
    #[prop(optional, into)]
    vanishes: Signal<bool>,
) -> impl IntoView {
    let (session, commands, sheet) = (use_session(), use_commands(), use_sheet());
    let looks = Memo::new(move |_| session.with(|event| Looks::of(session, event, id)));
    let may_draw = session.peek(|event| event.may_draw(id));
    let usual =
        Memo::new(move |_| session.with(|event| event.settings().best_of.usual_outcomes(may_draw)));
    let outcome = Memo::new(move |_| table.get()?.outcome);
    let rare = Memo::new(move |_| outcome.get().filter(|outcome| !usual.read().contains(outcome)));
    let number = move || table.get().map(|table| table.table).filter(|&number| number > 0);
    let pod = move || looks.read().pod.map(words::pod);
    let label = move || {
        let place: Vec<String> =
            [number().map(words::table), pod()].into_iter().flatten().collect();
        let pair = looks.read().pair.clone();
        if place.is_empty() { pair } else { format!("{}: {pair}", place.join(" · ")) }
    };
    let place = move || {
        let word = view! { <span class="visually-hidden">{words::table("")}</span> };
        number().map(|number| view! { <span class="place">{word}{number}</span> })
    };
    let player = move |side: Side| {
        let class = move || match outcome.get().map(|outcome| (outcome, outcome.winner())) {
            Some((_, Some(winner))) if winner == side => "player won",
            Some((Outcome::DoubleLoss, _) | (_, Some(_))) => "player lost",
            _ => "player",
        };
        view! {
            <div class="half">
                <span class=class><bdi>{move || looks.read().names[side.index()].clone()}</bdi></span>
                <small>{move || looks.read().notes[side.index()].clone()}</small>
            </div>
        }
    };
    let result = move |result: Outcome| {
        view! {
            <button
                type="button"
                class="result pressable"
                disabled=move || looks.read().is_locked
                aria-pressed=move || (outcome.get() == Some(result)).to_string()
                on:click=move |_| report(session, commands, id, Some(result), vanishes.get())
            >
                {result.winner().map_or(words::draw().into(), |_| result.label(text::language()))}
            </button>
        }
    };
    let more = move || {
        let vanishes = vanishes.get();
        sheet.open(looks.get().pair, move || view! { <TableMenu id vanishes /> });
    };
    view! {
        <div class="table" class:done=move || outcome.get().is_some() role="group" tabindex="-1" aria-label=label>
            <div class="players">
                {place}
                {player(Side::First)}
                {move || pod().map(|pod| view! { <small class="pod">{pod}</small> })}
                {player(Side::Second)}
                <IconButton icon=Symbol::More label=words::more() on_press=more />
            </div>
            <Badges table rare />
            <div class="results">{move || usual.get().into_iter().map(result).collect_view()}</div>
        </div>
    }
}

/// A result may also bring back a player who had not shown up, which is told like one out of sight.
fn report(
    session: EventSession,
    commands: Commands,
    id: MatchId,
    outcome: Option<Outcome>,
    is_out_of_sight: bool,
) {
    let has_dropped =
        |player| session.peek(|event| event.player(player).is_some_and(|p| p.dropped));
    if is_out_of_sight || id.players.into_iter().any(has_dropped) {
        commands.send_told(Command::Report(id, outcome));
    } else {
        commands.send_warned(Command::Report(id, outcome));
    }
}

/// The card that a key was pressed in, and the result button that it stands for: a digit counts
/// the buttons from the left.
pub fn result_for_key(key: &KeyboardEvent) -> Option<(Element, HtmlElement)> {
    let target = event_target::<Element>(key);
    let is_plain = !(key.ctrl_key() || key.alt_key() || key.meta_key());
    let card = target.closest(".table").ok()?.filter(|_| is_plain)?;
    let digit: u8 = key.key().parse().ok()?;
    let button = card.query_selector(&format!(".result:nth-of-type({digit}):enabled")).ok()??;
    Some((card, button.unchecked_into()))
}

/// Shows a table on its own, to enter or correct its result from elsewhere.
pub fn open_table(sheet: Sheet, session: EventSession, id: MatchId) {
    sheet.open(session.peek(|event| event.match_label(id, text::language())), move || {
        let table = Memo::new(move |_| session.with(|event| event.find_match(id)));
        let press = |key: KeyboardEvent| _ = result_for_key(&key).map(|(_, button)| button.click());
        let alone = NodeRef::<leptos::html::Div>::new();
        // After the sheet has put the focus on its heading, so that the digits work at once.
        request_animation_frame(move || {
            let card =
                alone.try_get_untracked().flatten().and_then(|div| div.first_element_child());
            card.inspect(|card| _ = card.unchecked_ref::<HtmlElement>().focus());
        });
        view! {
            <div class="table-alone" node_ref=alone on:keydown=press><TableCard id table /></div>
            {session.peek(Event::team_score).map(|_| from_the_grid(sheet, session, id, table))}
        }
    });
}

/// The teams' grid shows a result by itself, and its matches can be started in any order.
fn from_the_grid(
    sheet: Sheet,
    session: EventSession,
    id: MatchId,
    table: Memo<Option<Match>>,
) -> impl IntoView {
    let outcome = Memo::new(move |_| table.get()?.outcome);
    Effect::watch(move || outcome.get(), move |_, _, _| sheet.close(), false);
    let robin = session.peek(Event::round_robin);
    let can_start = session.leads()
        && session.peek(Event::takes_entries)
        && robin.unplayed.contains(&id)
        && id.players.iter().all(|player| robin.free.contains(player));
    let start = move || _ = session.send(Command::BeginMatches(vec![id]));
    can_start.then(|| view! { <RowButton icon=Symbol::Play title=text::teams::start_match() on_press=start /> })
}
