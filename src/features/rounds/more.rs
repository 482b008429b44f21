//! Behind a table's "more": why it is so, the rarer results, extra time and swapping.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Match, MatchId, Outcome, RoundId, Side, limits};

use crate::features::events::send_warned;
use crate::features::players;
use crate::store::Session;
use crate::text::{self, rounds as words};
use crate::ui::{self, Kind, sheet};

pub(super) fn describe(outcome: Outcome) -> String {
    match outcome {
        Outcome::INTENTIONAL_DRAW => words::intentional_draw().into(),
        _ => outcome.label(text::language()),
    }
}

pub(super) fn open(session: Session, id: MatchId) {
    let names = session.peek(|event| id.players.map(|player| event.name(player).to_owned()));
    sheet::open(&names.join(" – "), move || {
        session.peek(|event| {
            let Some(table) = event.find_match(id) else { return Vec::new() };
            let why = view! { <p class="why">{ui::icon("help")} {table.reason.explanation(text::language())}</p> };
            let mut content = vec![why.into_any()];
            if session.leads() && event.finished_at().is_none() {
                content.extend(results(session, event, &table, &names));
                content.extend(table_items(session, event, &table, &names));
            }
            content
        })
    });
}

fn results(session: Session, event: &Event, table: &Match, names: &[String; 2]) -> Vec<AnyView> {
    let id = table.id;
    let may_draw = !matches!(id.round, RoundId::Cut(_));
    let report = move |outcome| {
        sheet::close();
        send_warned(session, Command::Report(id, outcome));
    };
    let mut outcomes = event.settings().best_of.rare_outcomes(may_draw);
    outcomes
        .extend([Outcome::INTENTIONAL_DRAW, Outcome::DoubleLoss].into_iter().filter(|_| may_draw));
    let chip = |outcome: Outcome| {
        let is_entered = (table.outcome == Some(outcome)).to_string();
        view! {
            <button type="button" class="chip" aria-pressed=is_entered on:click=move |_| report(Some(outcome))>
                {describe(outcome)}
            </button>
        }
    };
    let (wins, losses, draws) = table.outcome.map_or((0, 0, 0), Outcome::score);
    let games = [wins, losses, draws].map(RwSignal::new);
    let counter = |label: &str, most: u8, games: RwSignal<u8>| {
        ui::stepper(
            label,
            0..=most.into(),
            move || games.get().into(),
            move |count| games.set(count as u8),
        )
    };
    let best_of = event.settings().best_of;
    let needed = best_of.wins_needed();
    let enter = move || {
        let [wins, losses, draws] = games.map(|games| games.get_untracked());
        let outcome = Outcome::games(wins, losses, draws);
        if best_of.allows(outcome) && (may_draw || outcome.winner().is_some()) {
            report(Some(outcome));
        } else {
            // The refusal shows in the sheet, which keeps the numbers.
            session.send(Command::Report(id, Some(outcome)));
        }
    };
    let any_score = vec![
        counter(&words::games_won_by(&names[0]), needed, games[0]),
        counter(&words::games_won_by(&names[1]), needed, games[1]),
        counter(words::games_drawn(), Outcome::MOST_DRAWS, games[2]),
        ui::button(Kind::Tonal, "", words::enter_score(), enter),
    ];
    let mut items = vec![
        view! { <div class="chips">{outcomes.into_iter().map(chip).collect_view()}</div> }
            .into_any(),
        ui::fold(words::other_score(), any_score),
    ];
    items.extend(
        table.outcome.map(|_| ui::menu_item("close", words::clear(), "", move || report(None))),
    );
    items.extend(Side::BOTH.into_iter().filter_map(|side| {
        let (name, player) = (&names[side.index()], id.players[side.index()]);
        if table.outcome.is_none() {
            let no_show = move || send_warned(session, Command::NoShow(id, side));
            return Some(ui::menu_item(
                "leave",
                &words::no_show(name),
                words::no_show_detail(),
                no_show,
            ));
        }
        // Players say that they leave when they hand in their result.
        let drop = move || players::drop(session, player);
        let item = || ui::menu_item("leave", &text::players::drops(name), "", drop);
        (!event.player(player)?.dropped).then(item)
    }));
    items
}

fn table_items(
    session: Session,
    event: &Event,
    table: &Match,
    names: &[String; 2],
) -> Vec<AnyView> {
    let id = table.id;
    if table.outcome.is_some() || table.table == 0 || event.current_round() != Some(id.round) {
        return Vec::new();
    }
    let mut items: Vec<AnyView> = match id.round {
        RoundId::Swiss(_) => Vec::from(Side::BOTH.map(|side| {
            let player = id.players[side.index()];
            ui::menu_item("swap", &words::swap(&names[side.index()]), "", move || {
                players::swap(session, player)
            })
        })),
        RoundId::RoundRobin => {
            vec![ui::menu_item("undo", words::put_back(), "", move || {
                _ = session.send(Command::CancelMatch(id))
            })]
        }
        RoundId::Cut(_) => Vec::new(),
    };
    let extra = move || {
        session.with(|event| event.find_match(id)).map_or(0, |table| table.extra_minutes as usize)
    };
    let extend = move |minutes: usize| _ = session.send(Command::Extend(id, minutes as u32));
    items.push(ui::stepper(
        words::extra_minutes(),
        0..=limits::CLOCK_MINUTES as usize,
        extra,
        extend,
    ));
    items
}
