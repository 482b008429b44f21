//! The narration between turns, for whoever holds the phone to read aloud.

use leptos::prelude::*;
use turnierwart_werewolf::{Event, EventKind, Phase, PublicView};

use super::cues::{self, Cue};
use super::frame::{self, Light};
use super::narration::{self, role_name};
use super::pieces::{line, picture, scene, step};
use super::{day, sitting};
use crate::text::{games, werewolf as words, werewolf_story as tale};
use crate::ui::{self, group};

/// The untold events up to the next nightfall. The game's end has a screen of its own.
pub fn chapter(public: &PublicView, told: usize) -> &[Event] {
    let untold = public.events.get(told..).unwrap_or_default();
    let is_break = |(at, event): (usize, &Event)| match event.kind {
        EventKind::NightFell => at > 0,
        EventKind::GameEnded(_) => true,
        _ => false,
    };
    &untold[..untold.iter().enumerate().position(is_break).unwrap_or(untold.len())]
}

pub fn page(public: &PublicView, before: usize) -> AnyView {
    let events = chapter(public, before);
    let told = before + events.len();
    let Some(first) = events.first() else { return ().into_any() };
    let is_morning = public.events[..told].iter().rev().find_map(|event| match event.kind {
        EventKind::DayBroke => Some(true),
        EventKind::VotingStarted => Some(false),
        _ => None,
    });
    let (title, light, cue, label) = match first.kind {
        EventKind::GameStarted => {
            (games::werewolf().into(), Light::Night, Cue::Night, words::see_roles())
        }
        EventKind::NightFell => {
            (words::night(first.round), Light::Night, Cue::Night, words::begin_night())
        }
        _ => (
            words::day(first.round),
            if is_morning == Some(true) { Light::Morning } else { Light::Evening },
            if first.kind == EventKind::DayBroke { Cue::Morning } else { Cue::Verdict },
            if public.phase == Phase::Day { words::begin_discussion() } else { words::next() },
        ),
    };
    cues::play(cue, told);
    let mut lines = vec![line("ww-kicker", words::read_aloud())];
    let worth_telling = events.iter().filter(|event| event.kind != EventKind::VotingStarted);
    lines.extend(worth_telling.filter_map(|event| passage(public, event)));
    match first.kind {
        EventKind::GameStarted => lines.push(ui::hint(&narration::deal(&public.roles))),
        EventKind::NightFell if first.round == 1 && !sitting::notes().narrated => {
            lines.push(ui::hint(words::how_nights_go()));
        }
        _ => {}
    }
    let go_on = move || {
        sitting::note(|notes| {
            notes.told = told;
            notes.deadline = day::deadline_in(notes.minutes);
        });
    };
    frame::titled(&title, "", light, vec![scene(), group("ww-centre", lines)], step(label, go_on))
}

fn passage(public: &PublicView, event: &Event) -> Option<AnyView> {
    let text = narration::told(public, event)?;
    Some(match event.kind {
        EventKind::PlayerKilled { role, .. } | EventKind::PlayerEliminated { role, .. } => {
            let mut words = vec![line("ww-strong", &text)];
            words.extend(role.map(|role| line("", &tale::role_was(role_name(role)))));
            group(
                "ww-beside ww-death",
                role.map(picture).into_iter().chain([group("", words)]).collect(),
            )
        }
        EventKind::VotesCounted(_) => line("", &text),
        _ => line("ww-tale", &text),
    })
}
