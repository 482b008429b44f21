//! The tables of one Swiss or bracket round, with search and keyboard entry for large fields.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Match, MatchId, PlayerId, RoundId, search_key};

use super::keys::{focus, navigate};
use super::{seats, table};
use crate::features::players;
use crate::route::Route;
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind, Tone, sheet};

const TOOLS_FROM_TABLES: usize = 9;
const MOST_BYES_SHOWN: usize = 20;

pub(super) fn round(session: Session, round: RoundId) -> AnyView {
    let matches = Memo::new(move |_| session.with(|event| event.matches(round)));
    let (query, only_open) = (RwSignal::new(String::new()), RwSignal::new(false));
    let found = Memo::new(move |_| {
        let (query, only_open) = (search_key(&query.get()), only_open.get());
        let is_wanted = |table: &Match| {
            !(only_open && table.outcome.is_some())
                && session.peek(|event| answers(event, table, &query))
        };
        let matches = matches.read();
        let wanted = matches.iter().enumerate().filter(|(_, table)| is_wanted(table));
        wanted.map(|(position, table)| (position, table.id)).collect::<Vec<_>>()
    });
    let (shown, end) = ui::long_list(12, Signal::derive(move || found.read().len()));
    let visible = move || found.read().iter().take(shown.get()).copied().collect::<Vec<_>>();
    let card = move |(position, id): (usize, MatchId)| {
        let current = Memo::new(move |_| {
            matches.read().get(position).copied().filter(|table| table.id == id)
        });
        table::card(session, id, current, only_open.into())
    };
    // A filter must not outlast its controls when the round shrinks.
    let has_tools = Memo::new(move |_| {
        matches.read().len() >= TOOLS_FROM_TABLES || only_open.get() || !query.read().is_empty()
    });
    let nothing = move || {
        let is_empty = found.read().is_empty() && !matches.read().is_empty();
        is_empty.then(|| {
            ui::hint(if query.read().is_empty() { words::none_open() } else { words::none_found() })
        })
    };
    view! {
        {move || has_tools.get().then(|| tools(query, only_open))}
        {notes(session, round)}
        <div class="tables" on:keydown=move |key| navigate(&key, query)>
            {ui::keyed(visible, |entry| *entry, card)}
        </div>
        {nothing}
        {end}
        {without_opponent(session, round, query)}
    }
    .into_any()
}

fn answers(event: &Event, table: &Match, query: &str) -> bool {
    match query.parse::<u32>() {
        _ if query.is_empty() => true,
        Ok(number) => table.table == number,
        Err(_) => table.id.players.iter().any(|&player| is_called(event, player, query)),
    }
}

fn is_called(event: &Event, player: PlayerId, query: &str) -> bool {
    event.player(player).is_some_and(|player| search_key(&player.name.to_string()).contains(query))
}

fn tools(query: RwSignal<String>, only_open: RwSignal<bool>) -> AnyView {
    let slash = window_event_listener(leptos::ev::keydown, |key| {
        let is_typing = document()
            .active_element()
            .is_some_and(|e| matches!(&*e.tag_name(), "INPUT" | "TEXTAREA"));
        if key.key() == "/" && !is_typing {
            key.prevent_default();
            focus(".table-tools input");
        }
    });
    on_cleanup(move || slash.remove());
    let to_first_table = |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        focus(".tables .table");
    };
    view! {
        <form class="bar table-tools" on:submit=to_first_table>
            {ui::search_field("search", words::find(), query)}
            <button
                type="button"
                class="chip"
                aria-pressed=move || only_open.get().to_string()
                on:click=move |_| only_open.update(|on| *on = !*on)
            >
                {words::only_open()}
            </button>
        </form>
        <p class="hint keys">{words::keys()}</p>
    }
    .into_any()
}

/// That a huge round is not proven best, and the seats of a drafted top 8.
fn notes(session: Session, round: RoundId) -> AnyView {
    let is_unproven = Memo::new(move |_| {
        let RoundId::Swiss(number) = round else { return false };
        session.with(|event| {
            event.rounds().get(number - 1).is_some_and(|round| !round.is_proven_best())
        })
    });
    let draft_seats = Memo::new(move |_| {
        let is_drafted =
            round == RoundId::Cut(1) && session.with(|event| event.settings().cut_by_seats);
        is_drafted
            .then(|| session.with(Event::bracket))
            .flatten()
            .map(|b| b.seats)
            .filter(|seats| !seats.is_empty())
    });
    let unproven =
        move || is_unproven.get().then(|| ui::banner(Tone::Info, words::not_proven(), Vec::new()));
    let seats = move || {
        let picture = seats::seating(session, &draft_seats.get()?, None);
        Some(ui::fold(words::cut_seats(), vec![picture]))
    };
    (unproven, seats).into_any()
}

#[derive(Clone, PartialEq)]
struct Alone {
    player: PlayerId,
    name: String,
    what: &'static str,
    why: &'static str,
}

/// Byes and missed rounds.
fn without_opponent(session: Session, round: RoundId, query: RwSignal<String>) -> AnyView {
    let rows = Memo::new(move |_| {
        let query = search_key(&query.get());
        session.with(|event| {
            let mut rows = alone_in(event, round);
            rows.retain(|row| query.is_empty() || is_called(event, row.player, &query));
            rows
        })
    });
    let row = move |Alone { player, name, what, why }: Alone| {
        let title = format!("{name} · {what}");
        ui::menu_item("cup", &title.clone(), "", move || {
            sheet::open(&title, move || {
                let can_swap = session.peek(|event| {
                    event.current_round() == Some(round) && players::can_swap(event, player)
                }) && session.leads();
                let swap = ui::button(Kind::Tonal, "swap", text::players::swap(), move || {
                    players::swap(session, player)
                });
                let play =
                    ui::link(Kind::Quiet, "candle", words::while_waiting(), Route::Adventure);
                let ways = view! { <div class="buttons">{can_swap.then_some(swap)} {play}</div> };
                vec![view! { <p>{why}</p> {ways} }.into_any()]
            });
        })
    };
    let list = move || {
        let rows = Some(rows.get()).filter(|rows| !rows.is_empty())?;
        let more = rows.len().checked_sub(MOST_BYES_SHOWN).filter(|&more| more > 0);
        let rows = rows.into_iter().take(MOST_BYES_SHOWN).map(row).collect_view();
        Some(
            view! { <div class="list byes">{rows}</div> {more.map(|more| ui::hint(&words::more_byes(more)))} },
        )
    };
    list.into_any()
}

fn alone_in(event: &Event, round: RoundId) -> Vec<Alone> {
    let row = |player, what, why| Alone { player, name: event.name(player).to_owned(), what, why };
    match round {
        RoundId::Swiss(number) => {
            let Some(round) = event.rounds().get(number - 1) else { return Vec::new() };
            let byes = round.byes().iter().map(|b| {
                row(b.player, words::bye_counts(), b.reason.explanation(text::language()))
            });
            byes.chain(
                round
                    .missed()
                    .iter()
                    .map(|&player| row(player, words::missed(), words::missed_why())),
            )
            .collect()
        }
        RoundId::Cut(number) => {
            let nodes =
                event.bracket().and_then(|bracket| bracket.rounds.into_iter().nth(number - 1));
            let byes = nodes.into_iter().flatten().filter_map(|node| node.bye());
            byes.map(|player| row(player, words::bye(), words::bracket_bye_why())).collect()
        }
        RoundId::RoundRobin => Vec::new(),
    }
}
