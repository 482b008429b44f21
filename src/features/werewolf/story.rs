//! The narration between turns, for whoever holds the phone to read aloud.

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_werewolf::{Event, EventKind, Phase, PublicView};

use super::art::{RolePicture, Scenery};
use super::day;
use super::frame::{GameFrame, Light, NextStep};
use super::narration::{self, role_name};
use super::tunes::{self, Tune};
use crate::state::werewolf::use_werewolf;
use crate::text::{games, werewolf as words, werewolf_story as tale};
use crate::ui::Hint;

/// The untold events up to the next nightfall, or somebody's leaving. The game's end has a screen of its own.
pub fn chapter(public: &PublicView, told: usize) -> &[Event] {
    let untold = public.events.get(told..).unwrap_or_default();
    let is_break = |(at, event): (usize, &Event)| match event.kind {
        EventKind::NightFell => at > 0,
        EventKind::GameEnded(_) => true,
        _ => at > 0 && matches!(untold[at - 1].kind, EventKind::PlayerLeft { .. }),
    };
    &untold[..untold.iter().enumerate().position(is_break).unwrap_or(untold.len())]
}

#[component]
pub fn Story(told_before: usize) -> impl IntoView {
    let game = use_werewolf();
    let (public, notes) = (game.public(), game.notes());
    let mut events = chapter(&public, told_before).to_vec();
    let (told, first) = (told_before + events.len(), events.first()?.clone());
    let is_aside = matches!(first.kind, EventKind::PlayerLeft { .. });
    let (title, light, tune, label) = match first.kind {
        _ if is_aside => {
            let is_day = matches!(public.phase, Phase::Day | Phase::Vote);
            let light = if is_day { daylight(&public.events[..told]) } else { Light::Night };
            (games::werewolf().into(), light, Tune::Verdict, words::next())
        }
        EventKind::GameStarted => {
            (games::werewolf().into(), Light::Night, Tune::Night, words::see_roles())
        }
        EventKind::NightFell => {
            (words::night(first.round), Light::Night, Tune::Night, words::begin_night())
        }
        _ => (
            words::day(first.round),
            daylight(&public.events[..told]),
            if first.kind == EventKind::DayBroke { Tune::Morning } else { Tune::Verdict },
            if public.phase == Phase::Day { words::begin_discussion() } else { words::next() },
        ),
    };
    let advice = match first.kind {
        EventKind::GameStarted => narration::deal(&public.roles),
        EventKind::NightFell if first.round == 1 && !notes.narrated => {
            words::how_nights_go().into()
        }
        _ => String::new(),
    };
    tunes::play(game, tune, told);
    events.retain(|event| event.kind != EventKind::VotingStarted);
    let go_on = move || {
        game.change_notes(|notes| {
            notes.told = told;
            if !is_aside {
                notes.deadline = day::deadline_in(notes.minutes);
            }
        });
    };
    Some(view! {
        <GameFrame title light footer=move || view! { <NextStep label on_press=go_on /> }>
            <Scenery />
            <div class="ww-centre">
                <p class="kicker">{words::read_aloud()}</p>
                {events.into_iter().map(|event| view! { <Passage event /> }).collect_view()}
                {(!advice.is_empty()).then(|| view! { <Hint>{advice}</Hint> })}
            </div>
        </GameFrame>
    })
}

/// It is morning from daybreak until the vote.
fn daylight(told: &[Event]) -> Light {
    let light = told.iter().rev().find_map(|event| match event.kind {
        EventKind::DayBroke => Some(Light::Morning),
        EventKind::VotingStarted => Some(Light::Evening),
        _ => None,
    });
    light.unwrap_or(Light::Evening)
}

#[component]
fn Passage(event: Event) -> impl IntoView {
    let game = use_werewolf();
    let text = narration::told(&game.public(), game.notes().flavour, &event)?;
    Some(match event.kind {
        EventKind::PlayerKilled { role, .. }
        | EventKind::PlayerEliminated { role, .. }
        | EventKind::PlayerLeft { role, .. } => Either::Left(view! {
            <div class="ww-beside ww-death">
                {role.map(|role| view! { <RolePicture role /> })}
                <div>
                    <p class="ww-tale">{text}</p>
                    {role.map(|role| view! { <p>{tale::role_was(role_name(role))}</p> })}
                </div>
            </div>
        }),
        kind => {
            let is_tale = !matches!(kind, EventKind::VotesCounted(_));
            Either::Right(view! { <p class:ww-tale=is_tale>{text}</p> })
        }
    })
}
