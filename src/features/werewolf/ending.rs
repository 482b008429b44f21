//! Who won, who was who, and what happened night by night.

use leptos::prelude::*;
use turnierwart_werewolf::{EventKind, PublicView, Recap, Role, Winner};

use super::cues::{self, Cue};
use super::frame::{self, Light};
use super::pieces::{heading, line, scene, step, villagers};
use super::{narration, sitting};
use crate::text::werewolf as words;
use crate::ui::{self, group};

pub fn page(public: &PublicView, recap: &Recap) -> AnyView {
    let (verdict, light, cue) = match recap.winner {
        Winner::Village => (words::village_wins(), Light::Morning, Cue::Morning),
        Winner::Werewolves => (words::wolves_win(), Light::Night, Cue::Night),
        Winner::Lovers => (words::lovers_win(), Light::Evening, Cue::Morning),
        Winner::Draw => (words::draw(), Light::Night, Cue::Verdict),
    };
    cues::play(cue, public.events.len());
    let outcome = vec![heading("ww-role", verdict), line("ww-tale", &narration::latest(public))];
    let has_lone_wolf = narration::count(&public.roles, Role::Werewolf) == 1;
    let entries = recap.rounds.iter().flatten().filter_map(|event| match event.kind {
        EventKind::NightFell => Some(line("ww-kicker", &words::night(event.round))),
        EventKind::VotingStarted => Some(line("ww-kicker", &words::day(event.round))),
        // Cupid's arrow and the attack have said these already.
        EventKind::LoversLinked(..) | EventKind::VictimShown(_) => None,
        EventKind::WerewolfVoted { .. } if has_lone_wolf => None,
        _ => Some(line("", &narration::plain(public, &event.kind)?)),
    });
    let content = vec![
        scene(),
        group("ww-centre", outcome),
        villagers(&recap.seats),
        ui::section(words::recap(), vec![group("ww-panel ww-recap", entries.collect())]),
    ];
    frame::show(public, light, content, step(words::again(), sitting::start_over))
}
