//! The felt beside the list: the event, what is going on, and the time left for it.

use leptos::prelude::*;
use turnierwart_tournament::{Clock, DraftTask, Event, Phase};

use super::PAGE_MS;
use super::code::CodeInTurn;
use crate::state::called_draft::use_called_draft;
use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::{self, display as words};
use crate::ui::{Icon, Symbol};
use crate::widgets::clock;
use crate::widgets::draft_call::DraftCall;
use crate::widgets::names::round_of_pods;

const MOST_WINNERS_NAMED: usize = 4;
/// More take turns, like the pages of a list.
const MOST_CLOCKS: usize = 4;

/// Something that is going on, with its time if it has one.
#[derive(Clone, Default, PartialEq)]
struct Activity {
    label: String,
    time: String,
    mood: &'static str,
}

impl Activity {
    fn of_clock(label: &str, clock: &Clock, now: i64) -> Self {
        Self {
            label: format!("{label}\u{a0}· {}", clock::progress(clock, now)),
            time: clock::reading(clock.left(now)),
            mood: clock::mood(clock, now),
        }
    }

    fn of_draft(call: DraftCall) -> Self {
        let mut parts = vec![call.progress(), call.instruction()];
        parts.extend(call.is_paused().then(|| text::draft::paused().to_owned()));
        Self {
            label: parts.join("\u{a0}· "),
            time: call.seconds.map(|seconds| seconds.to_string()).unwrap_or_default(),
            mood: if call.is_paused() { "paused" } else { "" },
        }
    }
}

/// The main activity, and a second one where a called draft and a clock are both under way.
fn activities(
    phase: Phase,
    clock: Option<Clock>,
    call: Option<DraftCall>,
    now: i64,
) -> (Activity, Option<Activity>) {
    let (label, is_preparing) =
        (phase.label(text::language()), matches!(phase, Phase::Preparing | Phase::Drafting { .. }));
    let clock = match clock.filter(|clock| !clock.has_stopped()) {
        Some(clock) if !is_preparing => Some(Activity::of_clock(&label, &clock, now)),
        Some(clock) if clock.has_started() => {
            Some(Activity::of_clock(words::deck_building(), &clock, now))
        }
        _ => None,
    };
    match (call.filter(|call| is_preparing || call.is_running), clock) {
        (Some(call), clock) if call.is_running || clock.is_none() => {
            (Activity::of_draft(call), clock)
        }
        (call, Some(clock)) => {
            (clock, call.filter(|call| call.stage.task != DraftTask::Done).map(Activity::of_draft))
        }
        (_, None) => (Activity { label, ..Activity::default() }, None),
    }
}

#[component]
pub(super) fn Panel() -> impl IntoView {
    let (session, drafts, time) = (use_session(), use_called_draft(), use_clock());
    let title = Memo::new(move |_| session.with(|event| event.settings().title.clone()));
    Effect::new(move || document().set_title(&format!("{} – {}", title.get(), words::title())));

    let state = Memo::new(move |_| session.with(|event| (event.phase(), event.clock())));
    let shown = Memo::new(move |_| {
        let ((phase, clock), draft, now) = (state.get(), drafts.of(session.id), time.now());
        activities(phase, clock, draft.has_started().then(|| DraftCall::of(draft, now)), now)
    });
    let main = Memo::new(move |_| shown.get().0);
    let second = move || {
        let Activity { label, time, .. } = shown.get().1?;
        Some(view! { <p class="display-second">{label} " " <b>{time}</b></p> })
    };
    let is_apart = Memo::new(move |_| session.with(Event::pods_are_apart));
    view! {
        <header class="display-panel felt">
            <h1 class="serif" class:long=move || { title.read().chars().count() > 30 }>{title}</h1>
            <p hidden=is_apart>{move || main.get().label}</p>
            {move || is_apart.get().then(|| view! { <PodClocks /> })}
            <Show when=move || !main.read().time.is_empty() && !is_apart.get()>
                <span
                    role="timer"
                    class=move || format!("display-clock {}", main.read().mood)
                    style=("--letters", move || main.read().time.len().max(4).to_string())
                >
                    {move || main.get().time}
                </span>
                <Show when=move || main.read().mood == "paused">
                    <Icon symbol=Symbol::Pause />
                </Show>
            </Show>
            {second}
            <Show when=move || state.get().0 == Phase::Finished fallback=CodeInTurn>
                <Winners />
            </Show>
        </header>
    }
}

/// Where pods go on by themselves: each clock, and whose it is.
#[component]
fn PodClocks() -> impl IntoView {
    let (session, time) = (use_session(), use_clock());
    let clocks = Memo::new(move |_| {
        session.with(|event| {
            let mut clocks = event.pod_clocks();
            if clocks.len() > MOST_CLOCKS {
                clocks.retain(|(_, clock)| !clock.has_stopped());
            }
            clocks
                .iter()
                .map(|(pods, clock)| (round_of_pods(event, pods), *clock))
                .collect::<Vec<_>>()
        })
    });
    let shown = Memo::new(move |_| {
        let (clocks, now) = (clocks.read(), time.now());
        let page =
            (now / PAGE_MS).unsigned_abs() as usize % clocks.len().div_ceil(MOST_CLOCKS).max(1);
        let on_page = clocks.iter().skip(page * MOST_CLOCKS).take(MOST_CLOCKS);
        on_page.map(|(label, clock)| Activity::of_clock(label, clock, now)).collect::<Vec<_>>()
    });
    let clock = |Activity { label, time, mood }| {
        let time = if mood == "stopped" { "✓".to_owned() } else { time };
        view! { <p>{label}</p> <span role="timer" class=format!("display-clock {mood}")>{time}</span> }
    };
    view! {
        <div class="display-pods" style=("--clocks", move || shown.read().len().max(2).to_string())>
            {move || shown.get().into_iter().map(clock).collect_view()}
        </div>
    }
}

#[component]
fn Winners() -> impl IntoView {
    let session = use_session();
    let names = |event: &Event| {
        event.winners().into_iter().map(|player| event.name(player).to_owned()).collect::<Vec<_>>()
    };
    move || {
        let mut names = session.with(names);
        let more = names.split_off(names.len().min(MOST_WINNERS_NAMED)).len();
        let letters = names.iter().map(|name| name.chars().count()).max()?.max(5 * names.len());
        Some(view! {
            <div class="display-winners" style=("--letters", letters.to_string())>
                <Icon symbol=Symbol::Trophy />
                {names.into_iter().map(|name| view! { <bdi class="serif">{name}</bdi> }).collect_view()}
                {(more > 0).then(|| view! { <p>{words::more_winners(more)}</p> })}
            </div>
        })
    }
}
