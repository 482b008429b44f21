//! The one obvious next step at the foot of an event, or what blocks it.

mod decider;

use decider::DeciderButton;
use leptos::prelude::*;
use turnierwart_tournament::{ClockCommand, Command, Event, Mode, RoundId, Step};
use wasm_bindgen::JsCast;

use crate::route::{Route, Tab, use_router};
use crate::state::events::use_session;
use crate::state::notices::use_notices;
use crate::text::{self, events as words};
use crate::ui::{Blocked, Button, ButtonLink, Kind, Symbol, focus_is_lost};
use crate::widgets::commands::use_commands;

#[derive(Clone, PartialEq)]
enum Offer {
    /// This device only watches.
    Nothing,
    StartClock,
    Advance {
        label: String,
        command: Command,
    },
    CutOrFinish(usize),
    /// The teams are level.
    DeciderOrFinish,
    /// What is awaited, and a pod that need not wait for it: its number and its next round.
    Blocked(Option<String>, Option<(usize, usize)>),
    Share,
}

#[component]
pub fn NextStep() -> impl IntoView {
    let session = use_session();
    let offer = Memo::new(move |_| match session.with(|event| offer(event, session.pod())) {
        offer if session.leads() || offer == Offer::Share => offer,
        _ => Offer::Nothing,
    });
    Effect::watch(move || offer.track(), |_, _, _| request_animation_frame(recover_focus), false);
    move || {
        match offer.get() {
        Offer::Nothing => ().into_any(),
        Offer::StartClock => {
            let start = move || session.set_clock(ClockCommand::Start);
            view! { <Button kind=Kind::Primary icon=Symbol::Play on_press=start>{text::clock::start()}</Button> }.into_any()
        }
        Offer::Advance { label, command } => view! { <Advance label command /> }.into_any(),
        Offer::CutOrFinish(size) => view! { <Advance label=words::draw_cut(size) command=Command::DrawCut(size) /> <FinishEarly /> }.into_any(),
        Offer::DeciderOrFinish => view! { <DeciderButton /> <Advance label=text::teams::finish_as_draw().to_owned() command=Command::Finish kind=Kind::Quiet /> }.into_any(),
        Offer::Blocked(by, ready) => {
            let kind = if by.is_some() { Kind::Tonal } else { Kind::Primary };
            let go_on = |(pod, round)| view! { <Advance label=words::draw_pod(pod + 1, round) command=Command::DrawRound.in_pod(Some(pod)) kind /> };
            view! { {by.map(|by| view! { <Blocked>{by}</Blocked> })} {ready.map(go_on)} }.into_any()
        }
        Offer::Share => view! { <AfterTheEnd /> }.into_any(),
    }
    }
}

fn offer(event: &Event, pod: Option<usize>) -> Offer {
    let (step, ready) = (event.next_step(), event.ready_pods());
    let ready = pod.filter(|pod| ready.contains(pod)).or(ready.first().copied());
    let going_on = ready.map(|pod| (pod, event.pod_round(pod) + 1));
    let waiting =
        |round, tables: &[u32]| Offer::Blocked(Some(awaited(event, pod, round, tables)), going_on);
    let advance = |label: &str, command| Offer::Advance { label: label.to_owned(), command };
    let is_tied = event.team_score().is_some_and(|it| it.is_tied() && it.decider.is_none());
    match step {
        Step::Wait { .. } if event.awaits_clock_in(pod) => Offer::StartClock,
        // A pod that has played all its rounds waits for the others.
        Step::Wait { round, tables } => match event.awaited_in(pod) {
            Some((round, own)) => waiting(round, &own),
            None if ready.is_some() => Offer::Blocked(None, going_on),
            None => waiting(round, &tables),
        },
        _ if ready.is_some() => Offer::Blocked(None, going_on),
        Step::DrawRound(round) if event.is_before_play() => {
            advance(&words::start_round(round), Command::DrawRound)
        }
        Step::DrawRound(round) => advance(&words::draw_round(round), Command::DrawRound),
        Step::DrawCut(size) if event.settings().mode == Mode::Knockout => {
            advance(words::draw_bracket(), Command::DrawCut(size))
        }
        Step::DrawCut(size) => Offer::CutOrFinish(size),
        Step::BeginCutRound(round) => {
            let round = event.round_label(RoundId::Cut(round), text::language());
            advance(&words::go_on(round), Command::BeginCutRound)
        }
        Step::BeginRoundRobin => advance(words::begin_round_robin(), Command::BeginRoundRobin),
        Step::PlayOn(matches) => Offer::Blocked(Some(words::matches_left(matches)), None),
        Step::Finish if is_tied => Offer::DeciderOrFinish,
        Step::Finish => advance(words::finish(), Command::Finish),
        Step::Done => Offer::Share,
    }
}

fn awaited(event: &Event, pod: Option<usize>, round: RoundId, tables: &[u32]) -> String {
    let message = match tables {
        [only] => words::waiting_for_table(only),
        _ if tables.len() > 4 => words::waiting_for_many(tables.len()),
        _ => words::waiting_for_tables(
            text::language().list(&tables.iter().map(u32::to_string).collect::<Vec<_>>()),
        ),
    };
    if event.round_in(pod) == Some(round) {
        message
    } else {
        format!("{}: {message}", event.round_label(round, text::language()))
    }
}

/// When the pressed button has gone, the keyboard goes on with its successor or the first table.
fn recover_focus() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    if focus_is_lost()
        && let Some(next) = find(".next-step .primary").or_else(|| find("main .table[tabindex]"))
    {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = next.unchecked_into::<web_sys::HtmlElement>().focus_with_options(&options);
    }
}

/// Takes a step, and shows the tab on which it happens.
#[component]
fn Advance(
    label: String,
    command: Command,
    #[prop(default = Kind::Primary)] kind: Kind,
) -> impl IntoView {
    let (session, notices, router) = (use_session(), use_notices(), use_router());
    let tab = if command == Command::Finish { Tab::Standings } else { Tab::Round };
    let advance = move || {
        if session.send(command.clone()) {
            if let Command::InPod(pod, _) = command {
                session.show_pod(pod);
            }
            notices.dismiss();
            router.replace(Route::Event(session.id, tab));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! { <Button kind on_press=advance>{label}</Button> }
}

/// It may be a slip of the thumb, so undo is offered.
#[component]
fn FinishEarly() -> impl IntoView {
    let (session, commands, router) = (use_session(), use_commands(), use_router());
    let finish = move || {
        commands.send_warned_then(Command::Finish, move || {
            router.replace(Route::Event(session.id, Tab::Standings));
            commands.tell();
        });
    };
    view! { <Button kind=Kind::Quiet on_press=finish>{words::finish_without_cut()}</Button> }
}

#[component]
fn AfterTheEnd() -> impl IntoView {
    let session = use_session();
    view! {
        <ButtonLink kind=Kind::Primary icon=Symbol::Share to=Route::Event(session.id, Tab::Export)>
            {words::share_result()}
        </ButtonLink>
    }
}
