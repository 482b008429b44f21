//! Who won, who was who, and what happened night by night.

use leptos::prelude::*;
use turnierwart_werewolf::{Event, EventKind, PublicView, Recap, Role, Winner};

use super::art::Scenery;
use super::frame::{GameFrame, Light, NextStep};
use super::narration;
use super::tunes::{self, Tune};
use super::village::Village;
use crate::state::werewolf::use_werewolf;
use crate::text::werewolf as words;
use crate::ui::{Button, Kind, Section, Symbol, use_sheet};

#[component]
pub fn Ending() -> impl IntoView {
    let game = use_werewolf();
    let (public, recap) = (game.public(), game.recap()?);
    let (verdict, light, tune) = verdict(recap.winner);
    tunes::play(game, tune, public.events.len());
    let last_words = narration::latest(&public, game.notes().flavour);
    let footer =
        move || view! { <NextStep label=words::again() on_press=move || game.start_over() /> };
    Some(view! {
        <GameFrame light footer>
            <Scenery />
            <div class="ww-centre">
                <h2 class="ww-role">{verdict}</h2>
                <p class="ww-tale">{last_words}</p>
            </div>
            <WhatHappened public recap />
        </GameFrame>
    })
}

fn verdict(winner: Winner) -> (&'static str, Light, Tune) {
    match winner {
        Winner::Village => (words::village_wins(), Light::Morning, Tune::Morning),
        Winner::Werewolves => (words::wolves_win(), Light::Night, Tune::Night),
        Winner::Lovers => (words::lovers_win(), Light::Evening, Tune::Morning),
        Winner::Draw => (words::draw(), Light::Night, Tune::Verdict),
    }
}

/// Opens the recap of the game before this one.
#[component]
pub fn LastGameButton() -> impl IntoView {
    let (sheet, (public, recap)) = (use_sheet(), use_werewolf().last_finished()?);
    let open = move || {
        let (public, recap) = (public.clone(), recap.clone());
        sheet.open(verdict(recap.winner).0, move || {
            view! { <WhatHappened public=public.clone() recap=recap.clone() /> }
        });
    };
    Some(
        view! { <Button kind=Kind::Quiet icon=Symbol::History on_press=open>{words::last_game()}</Button> },
    )
}

#[component]
fn WhatHappened(public: PublicView, recap: Recap) -> impl IntoView {
    let (seats, events) = (recap.seats, recap.rounds.concat());
    let has_lone_wolf = narration::count(&public.roles, Role::Werewolf) == 1;
    let entry = move |event: Event| {
        let (is_heading, text) = match event.kind {
            EventKind::NightFell => (true, words::night(event.round)),
            EventKind::VotingStarted => (true, words::day(event.round)),
            // Cupid's arrow and the attack have said these already.
            EventKind::LoversLinked(..) | EventKind::VictimShown(_) => return None,
            EventKind::WerewolfVoted { .. } if has_lone_wolf => return None,
            _ => (false, narration::plain(&public, &event.kind)?),
        };
        Some(view! { <p class:kicker=is_heading>{text}</p> })
    };
    let story = (!events.is_empty()).then(|| {
        view! {
            <Section heading=words::recap()>
                <div class="card ww-recap">{events.into_iter().filter_map(entry).collect_view()}</div>
            </Section>
        }
    });
    view! { <Village seats /> {story} }
}
