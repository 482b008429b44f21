//! The narrator's screen: it sees everything, and asks only those who really act.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use turnierwart_werewolf::{
    Action, Audience, Event, EventKind, NarratorView, PlayerId, Power, PublicView, Task,
};

use super::cover::use_cover;
use super::frame::{GameFrame, Light, NextStep};
use super::narration::{self, names, role_name};
use super::picking::{PickingScreen, Picks, Questions};
use super::screen::Purpose;
use super::secrets::Secrets;
use super::village::Village;
use crate::state::werewolf::use_werewolf;
use crate::text::werewolf as words;
use crate::ui::Hint;

#[component]
pub fn NarratorScreen(purpose: Purpose) -> impl IntoView {
    let game = use_werewolf();
    let (public, view) = (game.public(), game.narrator_view());
    if purpose == Purpose::Look {
        return EitherOf3::A(view! { <LookAtEverything view /> });
    }
    let Some((actors, task)) = next_to_wake(&view) else {
        let close_pass = move || _ = game.send(Action::PhaseTimeout);
        let hides_the_dead = !public.settings.reveal_role_on_death;
        let footer = move || view! { <NextStep label=words::next() on_press=close_pass /> };
        return EitherOf3::B(view! {
            <GameFrame light=Light::Night footer>
                <Message />
                <p class="ww-tale">{words::all_asleep()}</p>
                <Show when=move || hides_the_dead><Hint>{words::call_the_dead()}</Hint></Show>
                <Overview view />
            </GameFrame>
        });
    };
    let role = view.seats.iter().find(|seat| seat.id == actors[0]).and_then(|seat| seat.role);
    let call = words::wake(role.map_or("", role_name), names(&public, &actors));
    let power = task.power;
    let on_done = Callback::new(move |picks: Picks| {
        for &actor in &actors {
            game.send(Action::Use { actor, power, picks: picks.clone() });
        }
    });
    EitherOf3::C(view! {
        <PickingScreen light=Light::Night questions=Questions::of(task) on_done below=move || view! { <Overview view=view.clone() /> }>
            <Message />
            <p class="ww-call">{call}</p>
        </PickingScreen>
    })
}

#[component]
pub fn GhostScreen(player: PlayerId) -> impl IntoView {
    use_werewolf().ghost_view(player).map(|view| view! { <LookAtEverything view /> })
}

#[component]
fn LookAtEverything(view: NarratorView) -> impl IntoView {
    let cover = use_cover();
    let footer =
        move || view! { <NextStep label=words::hide() on_press=move || cover.end_detour() /> };
    view! { <GameFrame light=Light::Night footer><Overview view /></GameFrame> }
}

#[component]
fn Overview(view: NarratorView) -> impl IntoView {
    let NarratorView { seats, events, .. } = view;
    let lines = narration::secrets(&use_werewolf().public(), &private(events));
    view! {
        <Village seats />
        <Secrets lines />
    }
}

/// What players would read in their own turn, and now can only learn from the narrator.
#[component]
fn Message() -> impl IntoView {
    let game = use_werewolf();
    let (readers, message) = message(&game.public(), private(game.narrator_view().events).last()?)?;
    Some(view! {
        <div class="card ww-message">
            <p class="ww-lead">{words::signal_to(readers)}</p>
            <p class="ww-tale">{message}</p>
        </div>
    })
}

fn private(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| event.audience != Audience::Public);
    events
}

/// The readers' names, and what to pass on to them.
fn message(public: &PublicView, event: &Event) -> Option<(String, String)> {
    use EventKind::{LoversLinked, SeerResult, VictimShown};
    match (&event.kind, &event.audience) {
        (SeerResult { .. } | LoversLinked(..) | VictimShown(_), Audience::Players(readers))
            if event.round == public.round =>
        {
            Some((names(public, readers), narration::plain(public, &event.kind)?))
        }
        _ => None,
    }
}

/// The pack answers as one, and last: if it cannot agree, closing the pass costs nobody a turn.
fn next_to_wake(view: &NarratorView) -> Option<(Vec<PlayerId>, Task)> {
    let real = || view.tasks.iter().filter(|(_, task)| task.power != Power::NightDecoy);
    match real().find(|(_, task)| task.power != Power::WerewolfVote) {
        Some((actor, task)) => Some((vec![*actor], task.clone())),
        None => Some((real().map(|(wolf, _)| *wolf).collect(), real().next()?.1.clone())),
    }
}
