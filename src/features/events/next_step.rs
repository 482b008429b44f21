//! The one obvious next step at the foot of an event, or what blocks it.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Mode, RoundId, Step};

use crate::route::{self, Route, Tab};
use crate::store::Session;
use crate::text::{self, events as words};
use crate::ui::{self, Kind};

pub(super) fn footer(session: Session) -> AnyView {
    let step = Memo::new(move |_| session.with(Event::next_step));
    let footer = move || {
        let step = step.get();
        (session.leads() || step == Step::Done)
            .then(|| session.peek(|event| buttons(session, event, step)))
    };
    footer.into_any()
}

fn buttons(session: Session, event: &Event, step: Step) -> Vec<AnyView> {
    let language = text::language();
    let button = |kind, label: &str, command: Command| {
        ui::button(kind, "", label, move || advance(session, command.clone()))
    };
    let primary = |label: &str, command| vec![button(Kind::Primary, label, command)];
    match step {
        Step::DrawRound(1) => primary(words::first_round(), Command::DrawRound),
        Step::DrawRound(round) => primary(&words::draw_round(round), Command::DrawRound),
        Step::DrawCut(size) if event.settings().mode == Mode::Knockout => {
            primary(words::draw_bracket(), Command::DrawCut(size))
        }
        Step::DrawCut(size) => vec![
            button(Kind::Primary, &words::draw_cut(size), Command::DrawCut(size)),
            ui::button(Kind::Quiet, "", words::finish_without_cut(), move || finish_early(session)),
        ],
        Step::BeginCutRound(round) => primary(
            &words::go_on(event.round_label(RoundId::Cut(round), language)),
            Command::BeginCutRound,
        ),
        Step::BeginRoundRobin => primary(words::begin_round_robin(), Command::BeginRoundRobin),
        Step::Wait { round, tables } => {
            let numbers: Vec<String> = tables.iter().map(u32::to_string).collect();
            let mut message = match &numbers[..] {
                [only] => words::waiting_for_table(only),
                _ if numbers.len() > 4 => words::waiting_for_many(numbers.len()),
                _ => words::waiting_for_tables(language.list(&numbers)),
            };
            if event.current_round() != Some(round) {
                message = format!("{}: {message}", event.round_label(round, language));
            }
            vec![blocked(&message)]
        }
        Step::PlayOn(matches) => vec![blocked(&words::matches_left(matches))],
        Step::Finish => primary(words::finish(), Command::Finish),
        Step::Done => vec![ui::link(
            Kind::Primary,
            "share",
            words::export(),
            Route::Event(session.id, Tab::Export),
        )],
    }
}

pub(super) fn blocked(by: &str) -> AnyView {
    view! { <p class="button blocked" role="status">{by.to_owned()}</p> }.into_any()
}

/// Takes a step and shows the tab on which it happens.
pub(super) fn advance(session: Session, command: Command) {
    let tab = if command == Command::Finish { Tab::Standings } else { Tab::Round };
    if session.send(command) {
        ui::notice::dismiss();
        route::replace(Route::Event(session.id, tab));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// It may be a slip of the thumb, so undo is offered.
pub(super) fn finish_early(session: Session) {
    if super::send_told(session, Command::Finish) {
        route::replace(Route::Event(session.id, Tab::Standings));
    }
}
