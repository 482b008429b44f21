//! The screens that everybody looks at together: discussion, vote and last shot.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, EventKind, PlayerId};

use super::art::{RolePicture, Scenery};
use super::cover::{Detour, use_cover};
use super::frame::{GameFrame, Light, NextStep};
use super::narration::{self, isolated_name, role_name};
use super::picking::{PickingScreen, Picks, Questions};
use super::tunes::{self, Tune};
use super::village::Village;
use crate::platform::system;
use crate::state::clock::use_clock;
use crate::state::werewolf::use_werewolf;
use crate::text::{common, werewolf as words, werewolf_roles as asks};
use crate::ui::{Banner, Button, Hint, Kind, Symbol, Tone};

const MINUTE_MS: i64 = 60_000;

pub fn deadline_in(minutes: usize) -> i64 {
    system::now() + minutes as i64 * MINUTE_MS
}

#[component]
pub fn Discussion() -> impl IntoView {
    let (game, clock) = (use_werewolf(), use_clock());
    let public = game.public();
    let seconds_left = game.watch(move |game| {
        game.notes().deadline.saturating_sub(clock.now()).max(0).unsigned_abs().div_ceil(1000)
    });
    let reading = move || format!("{:02}:{:02}", seconds_left.get() / 60, seconds_left.get() % 60);
    let end = move || _ = game.send(Action::EndDiscussion);
    Effect::new(move || {
        if seconds_left.get() == 0 {
            end();
        }
    });
    let extend = move || {
        game.change_notes(|notes| notes.deadline = notes.deadline.saturating_add(MINUTE_MS))
    };
    let deal = narration::deal(&public.roles);
    view! {
        <GameFrame light=Light::Morning footer=move || view! { <NextStep label=words::vote_now() on_press=end /> }>
            <Scenery />
            <Looks />
            <div class="ww-centre">
                <p class="kicker">{words::discussion()}</p>
                <p class="ww-timer">{reading}</p>
                <Button icon=Symbol::Plus on_press=extend>{words::one_more_minute()}</Button>
            </div>
            <Village seats=public.seats />
            <Hint>{deal}</Hint>
        </GameFrame>
    }
}

/// They stay for the whole day, so that whoever has looked cannot tap them away.
#[component]
fn Looks() -> impl IntoView {
    let public = use_werewolf().public();
    let mut told = Vec::new();
    for look in &public.looks {
        let line = narration::plain(&public, &EventKind::Looked(*look));
        let unsaid = line.filter(|line| !told.contains(line));
        told.extend(unsaid);
    }
    (!told.is_empty()).then(|| view! { <Banner tone=Tone::Warning message=told.join(" ") /> })
}

#[component]
pub fn CallToVote() -> impl IntoView {
    let (game, cover) = (use_werewolf(), use_cover());
    let public = game.public();
    let (told, call) = (public.events.len(), narration::latest(&public, game.notes().flavour));
    tunes::play(game, Tune::Vote, told);
    let in_secret = move || game.change_notes(|notes| notes.told = told);
    let footer = move || {
        view! {
            <Button on_press=move || cover.take_detour(Detour::ShowOfHands)>{words::show_of_hands()}</Button>
            <NextStep label=words::secret_vote() on_press=in_secret />
        }
    };
    view! {
        <GameFrame light=Light::Evening footer>
            <Scenery />
            <Looks />
            <div class="ww-centre">
                <p class="kicker">{words::read_aloud()}</p>
                <p class="ww-tale">{call}</p>
            </div>
        </GameFrame>
    }
}

#[component]
pub fn ShowOfHands() -> impl IntoView {
    let (game, cover) = (use_werewolf(), use_cover());
    let questions = Questions::vote(&game.public(), asks::ask_hands(), words::tie());
    let on_done = Callback::new(move |picks: Picks| {
        cover.end_detour();
        game.send(Action::ShowOfHands(picks[0]));
    });
    let cancel = move || {
        view! { <Button kind=Kind::Quiet on_press=move || cover.end_detour()>{common::cancel()}</Button> }
    };
    view! {
        <PickingScreen light=Light::Evening questions on_done below=cancel>
            <p class="ww-tale">{words::hands_advice()}</p>
        </PickingScreen>
    }
}

/// The act itself tells everybody the role, so it needs no cover.
#[component]
pub fn LastAct(actor: PlayerId) -> impl IntoView {
    let game = use_werewolf();
    let view = game.view_of(actor)?;
    let (role, task, name) = (view.role?, view.task?, isolated_name(&view.public, actor));
    let power = task.power;
    let on_done = Callback::new(move |picks| _ = game.send(Action::Use { actor, power, picks }));
    Some(view! {
        <PickingScreen light=Light::Evening questions=Questions::of(task) on_done>
            <div class="ww-beside">
                <RolePicture role />
                <div>
                    <h2 class="ww-role">{role_name(role)}</h2>
                    <p>{words::last_act(name)}</p>
                </div>
            </div>
        </PickingScreen>
    })
}
