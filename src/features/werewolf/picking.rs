//! Picking people: the one screen behind night turns, votes and the last shot.

use leptos::html::H2;
use leptos::prelude::*;
use turnierwart_werewolf::{PlayerId, PublicView, Seat, Status, Task};

use super::frame::{GameFrame, Light, NextStep, wait_for};
use super::narration::{self, is_long};
use crate::state::werewolf::use_werewolf;
use crate::text::werewolf as words;
use crate::ui::{Button, Kind, Symbol};

/// One for each question; `None` is nobody.
pub type Picks = Vec<Option<PlayerId>>;

pub struct Questions {
    /// Each question, and who can be its answer.
    asked: Vec<(&'static str, Vec<PlayerId>)>,
    /// What picking nobody is called, where it is allowed.
    nobody: Option<&'static str>,
}

impl Questions {
    pub fn of(task: Task) -> Self {
        Self {
            nobody: task.may_skip.then(words::nobody),
            asked: narration::questions(&task).into_iter().zip(task.options).collect(),
        }
    }

    /// One question, which any of the living answers, or `nobody`.
    pub fn vote(public: &PublicView, question: &'static str, nobody: &'static str) -> Self {
        let living = living(public).map(|seat| seat.id).collect();
        Self { asked: vec![(question, living)], nobody: Some(nobody) }
    }
}

fn living(public: &PublicView) -> impl Iterator<Item = &Seat> {
    public.seats.iter().filter(|seat| seat.status == Status::Alive)
}

/// All the living are listed whoever can be picked, so that it looks the same for every role.
#[component]
pub fn PickingScreen(
    light: Light,
    questions: Questions,
    /// The last answer is taken no earlier than this.
    #[prop(optional)]
    least_ms: u32,
    on_done: Callback<Picks>,
    #[prop(optional, into)] below: ViewFn,
    /// They stand above the question.
    children: Children,
) -> impl IntoView {
    let Questions { asked, nobody } = questions;
    let count = asked.len();
    let asked = StoredValue::new(asked);
    let answers = RwSignal::new(Picks::new());
    let chosen = RwSignal::new(None::<Option<PlayerId>>);
    let heading = NodeRef::<H2>::new();
    let question = move || asked.read_value()[answers.read().len()].clone();
    let is_last = move || answers.read().len() + 1 == count;

    let ask_after = move |picks: Picks| {
        answers.set(picks);
        chosen.set(None);
        let _ = heading.get_untracked().map(|heading| heading.focus());
    };
    let go_on = move || {
        let mut picks = answers.get_untracked();
        picks.extend(chosen.get_untracked());
        if picks.len() == count { on_done.run(picks) } else { ask_after(picks) }
    };
    let waiting = wait_for(least_ms);
    let blocked_by = Signal::derive(move || match chosen.get() {
        None => Some(words::pick_first().to_owned()),
        Some(_) => waiting.get().filter(|_| is_last()),
    });
    let label =
        Signal::derive(move || if is_last() { words::confirm() } else { words::next() }.to_owned());

    let tile = move |(pick, label): (Option<PlayerId>, String)| {
        let is_offered = move || {
            pick.is_none_or(|id| question().1.contains(&id) && !answers.read().contains(&pick))
        };
        view! {
            <button
                type="button"
                class="ww-tile"
                class:long=is_long(&label)
                disabled=move || !is_offered()
                aria-pressed=move || (chosen.get() == Some(pick)).to_string()
                on:click=move |_| chosen.set(Some(pick))
            >
                {label.clone()}
            </button>
        }
    };
    let public = use_werewolf().public();
    let mut tiles: Vec<_> =
        living(&public).map(|seat| (Some(seat.id), seat.name.clone())).collect();
    tiles.extend(nobody.map(|label| (None, label.to_owned())));
    view! {
        <GameFrame light footer=move || view! { <NextStep label blocked_by on_press=go_on /> }>
            {children()}
            <div class="stack">
                <h2 class="ww-question" tabindex="-1" node_ref=heading>{move || question().0}</h2>
                <div class="ww-grid">{tiles.into_iter().map(tile).collect_view()}</div>
                <Show when=move || !answers.read().is_empty()>
                    <Button kind=Kind::Quiet icon=Symbol::Undo on_press=move || ask_after(Picks::new())>
                        {words::change_first()}
                    </Button>
                </Show>
            </div>
            {below.run()}
        </GameFrame>
    }
}
