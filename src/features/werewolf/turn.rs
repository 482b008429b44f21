//! What one player sees behind the cover. Nothing here branches on the role, and nothing sounds.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Phase, PlayerId, Role, Task};

use super::art::RolePicture;
use super::cover::use_cover;
use super::frame::{GameFrame, Light, NextStep, wait_for};
use super::narration::{self, isolated_name, name, role_name, role_rule};
use super::picking::{PickingScreen, Picks, Questions};
use super::screen::Purpose;
use super::secrets::{Secrets, room_for_anybody};
use crate::state::werewolf::use_werewolf;
use crate::text::{werewolf as words, werewolf_roles as asks};

/// Long enough to read and think, so that a quick decoy does not give a villager away.
const TURN_MS: u32 = 4_000;
const READING_MS: u32 = 2_000;

/// A player's role and secrets, in words.
struct Card {
    owner: String,
    role: Role,
    goal: &'static str,
    secrets: Vec<String>,
}

#[component]
pub fn PlayerScreen(player: PlayerId, purpose: Purpose) -> impl IntoView {
    let (game, cover) = (use_werewolf(), use_cover());
    let view = game.view_of(player)?;
    let mut secrets = narration::secrets(&view.public, &view.secrets);
    if secrets.is_empty() {
        secrets.push(narration::quiet_night(view.public.round + player.0).into());
    }
    let (owner, goal) = (isolated_name(&view.public, player), narration::goal(view.goal()?));
    let card = Card { owner, role: view.role?, goal, secrets };
    Some(match (purpose, view.public.phase) {
        (Purpose::Look, _) => view! {
            <ReadingScreen on_hide=move || cover.end_detour()><RoleCard card large=true /></ReadingScreen>
        }
        .into_any(),
        (Purpose::Outcome, _) => view! {
            <ReadingScreen on_hide=move || game.change_notes(|notes| notes.holder = None)>
                <RoleCard card />
                <div class="ww-centre"><p class="ww-tale">{words::noted()}</p></div>
            </ReadingScreen>
        }
        .into_any(),
        (Purpose::Turn, Phase::RoleReveal) => view! {
            <ReadingScreen on_hide=move || _ = game.send(Action::ConfirmRole(player))>
                <RoleCard card large=true />
            </ReadingScreen>
        }
        .into_any(),
        (Purpose::Turn, Phase::Vote) => view! { <Ballot voter=player /> }.into_any(),
        (Purpose::Turn, _) => {
            let task = view.task?;
            view! { <NightTurn actor=player task card /> }.into_any()
        }
    })
}

#[component]
fn RoleCard(card: Card, #[prop(optional)] large: bool) -> impl IntoView {
    let Card { owner, role, goal, secrets } = card;
    view! {
        <div class=if large { "ww-card" } else { "ww-beside" }>
            <RolePicture role />
            <div>
                <p class="ww-lead">{words::you_are(owner)}</p>
                <h2 class="ww-role">{role_name(role)}</h2>
                <Show when=move || large>
                    <p class="ww-pill">{goal}</p>
                    <p class="ww-rule">{role_rule(role)}</p>
                </Show>
            </div>
        </div>
        <Secrets lines=secrets room=room_for_anybody(&use_werewolf().public()) />
    }
}

#[component]
fn ReadingScreen(#[prop(into)] on_hide: Callback<()>, children: Children) -> impl IntoView {
    let (cover, blocked_by) = (use_cover(), wait_for(READING_MS));
    let hide = move || {
        cover.lower();
        on_hide.run(());
    };
    let footer = move || view! { <NextStep label=words::hide() blocked_by on_press=hide /> };
    view! { <GameFrame light=Light::Night footer>{children()}</GameFrame> }
}

#[component]
fn NightTurn(actor: PlayerId, task: Task, card: Card) -> impl IntoView {
    let (game, power) = (use_werewolf(), task.power);
    let on_done = Callback::new(move |picks| {
        if game.send(Action::Use { actor, power, picks }) {
            game.change_notes(|notes| notes.holder = Some(actor.0));
        }
    });
    view! {
        <PickingScreen light=Light::Night questions=Questions::of(task) least_ms=TURN_MS on_done>
            <RoleCard card />
        </PickingScreen>
    }
}

#[component]
fn Ballot(voter: PlayerId) -> impl IntoView {
    let (game, cover) = (use_werewolf(), use_cover());
    let public = game.public();
    let questions = Questions::vote(&public, asks::ask_vote(), words::abstain());
    let on_done = Callback::new(move |picks: Picks| {
        cover.lower();
        game.send(Action::CastVote { voter, target: picks[0] });
    });
    view! {
        <PickingScreen light=Light::Evening questions on_done>
            <h2 class="ww-role">{name(&public, voter).to_owned()}</h2>
        </PickingScreen>
    }
}
