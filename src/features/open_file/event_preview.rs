//! The preview of one arriving event.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::Event;
use turnierwart_tournament::plans::{Answer, Clocks, EventPlan, Placement, differences};

use super::answers::{Answers, Storing};
use super::differences::Differences;
use super::people_questions::{LastEvents, PeopleQuestions};
use crate::platform::system;
use crate::route::{Route, Tab, use_router};
use crate::state::copies::Basis;
use crate::state::inbox::use_inbox;
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::text::{self, transfer as words};
use crate::ui::{Banner, Choice, Hint, Tone};
use crate::widgets::short_list::ShortList;

const NAMES_SHOWN: usize = 16;
const MINUTE: i64 = 60_000;

#[component]
pub fn EventPreview(plan: EventPlan, basis: Basis, last_events: Arc<LastEvents>) -> impl IntoView {
    let (router, notices, inbox, people) = (use_router(), use_notices(), use_inbox(), use_people());
    let storing = Storing::new(basis);
    let (matching, was_sent_just_now) =
        (RwSignal::new(plan.matching.clone()), RwSignal::new(false));
    let (file, placement) = (plan.file(), plan.placement());
    let facts = facts(file);
    let players = file.players().iter().filter(|_| placement == Placement::New);
    let names: Vec<String> = players.map(|player| file.name(player.id).to_owned()).collect();
    let compared =
        plan.compared().map(|[ours, theirs]| differences(ours, theirs, text::language()));
    let has_choice = matches!(placement, Placement::Diverged | Placement::SetAside);
    let are_alike = has_choice && compared.as_ref().is_some_and(Vec::is_empty);
    let meaning = match has_choice {
        true => Either::Left(view! { <Banner tone=Tone::Warning message=meaning(&plan) /> }),
        false => Either::Right(view! { <p>{meaning(&plan)}</p> }),
    };
    let clocks = view! { <ClockQuestion plan=plan.clone() was_sent_just_now /> };
    let answers: Vec<_> =
        plan.answers().into_iter().map(|answer| (answer, label(answer))).collect();
    let on_answer = Callback::new(move |answer| {
        let mut plan = plan.clone();
        (plan.matching, plan.was_sent_just_now) = (matching.get(), was_sent_just_now.get());
        let (changes, shown) = plan.changes(answer, &people.roster().read());
        let compared = plan
            .compared()
            .map(|[ours, theirs]| if answer == Answer::KeepOurs { ours } else { theirs });
        let is_running = compared.unwrap_or(plan.file()).finished_at().is_none();
        let has_changed = !changes.is_empty();
        storing.store(changes, move |was_open| {
            if has_choice && has_changed {
                notices.show(words::both_kept());
            }
            // Leaving the page would close the next file's preview.
            if was_open && !untrack(|| inbox.has_waiting()) {
                router
                    .go(Route::Event(shown, if is_running { Tab::Round } else { Tab::Standings }));
            }
        });
    });
    view! {
        <Hint>{facts}</Hint>
        <ShortList class="name-tags" items=names most=NAMES_SHOWN />
        {meaning}
        {compared.map(|all| view! { <Differences all /> })}
        {are_alike.then(|| view! { <p>{words::no_difference()}</p> })}
        {clocks}
        <PeopleQuestions matching last_events />
        <Answers storing answers on_answer />
    }
}

#[component]
fn ClockQuestion(plan: EventPlan, was_sent_just_now: RwSignal<bool>) -> impl IntoView {
    match plan.clocks() {
        Clocks::Agree => None,
        Clocks::SenderAhead(_) => {
            Some(Either::Left(view! { <Hint>{words::sender_ahead()}</Hint> }))
        }
        Clocks::Unknown(age) => {
            let option = |just_now: bool, when: String| match plan.time_left(just_now) {
                Some(left @ 0..) => {
                    (just_now, format!("{when}\n{}", words::minutes_left(minutes(left))))
                }
                Some(_) => (just_now, format!("{when}\n{}", words::time_is_up())),
                None => (just_now, when),
            };
            let options = vec![
                option(false, words::sent_minutes_ago(minutes(age))),
                option(true, words::sent_just_now().into()),
            ];
            let choose = move |just_now| was_sent_just_now.set(just_now);
            Some(Either::Right(view! {
                <div class="questions">
                    <Choice legend=words::when_sent() options value=was_sent_just_now on_change=choose />
                </div>
            }))
        }
    }
}

fn minutes(milliseconds: i64) -> i64 {
    milliseconds.saturating_add(MINUTE / 2) / MINUTE
}

fn facts(event: &Event) -> String {
    let language = text::language();
    let mut facts = vec![
        event.phase().label(language),
        text::common::player_count(event.summary().players),
        event.settings().mode.label(language).to_owned(),
    ];
    facts.extend(event.day().map(system::format_day));
    facts.join(" · ")
}

fn meaning(plan: &EventPlan) -> String {
    let placement = match plan.placement() {
        Placement::New => words::is_new().into(),
        Placement::Same => words::is_same().into(),
        Placement::Older => words::is_older().into(),
        Placement::Continues { steps } => words::continues(steps),
        Placement::Diverged => words::has_diverged().into(),
        Placement::SetAside => words::was_set_aside().into(),
    };
    match plan.answers().last() {
        Some(Answer::TakeOver) => format!("{placement} {}", words::gives_lead()),
        Some(Answer::Watch) => format!("{placement} {}", words::watch_or_lead()),
        _ => placement,
    }
}

fn label(answer: Answer) -> &'static str {
    match answer {
        Answer::Open => words::open_event(),
        Answer::TakeOver => words::take_over(),
        Answer::Lead => words::lead_here(),
        Answer::Watch => words::watch_here(),
        Answer::KeepOurs => words::keep_ours(),
        Answer::KeepFile => words::keep_theirs(),
    }
}
