//! The narrator's screen: it sees everything, and asks only those who really act.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{
    Action, Audience, NarratorView, Phase, PlayerId, Power, PublicView, Task,
};

use super::frame::{self, Light};
use super::narration::{self, names, role_name};
use super::picking::Picks;
use super::pieces::{line, secrets, step, villagers};
use super::{cover, sitting, turn};
use crate::text::werewolf as words;

pub fn page(public: &PublicView, mut view: NarratorView) -> AnyView {
    view.events.retain(|event| event.audience != Audience::Public);
    let mut content = vec![secrets(&narration::secrets(public, &view.events))];
    let button = if sitting::detour().is_some() {
        step(words::hide(), || sitting::take_detour(None))
    } else if let Some((actors, task)) = next_to_wake(&view) {
        let role = view.seats.iter().find(|seat| seat.id == actors[0]).and_then(|seat| seat.role);
        let call = words::wake(names(public, &actors), role.map_or("", role_name));
        let power = task.power;
        let done = move |picks: Picks| {
            for &actor in &actors {
                send(Action::Use { actor, power, picks: picks.clone() });
            }
        };
        let (form, button) = turn::form_for(task, 0, Rc::new(done)).show(public);
        content.extend([line("ww-kicker", &call), form]);
        button
    } else {
        content.push(line("ww-tale", words::all_asleep()));
        step(words::next(), || send(Action::PhaseTimeout))
    };
    content.push(villagers(&view.seats));
    frame::show(public, Light::Night, content, button)
}

/// The pack answers as one, and last: if it cannot agree, closing the pass costs nobody a turn.
fn next_to_wake(view: &NarratorView) -> Option<(Vec<PlayerId>, Task)> {
    let real = || view.tasks.iter().filter(|(_, task)| task.power != Power::NightDecoy);
    match real().find(|(_, task)| task.power != Power::WerewolfVote) {
        Some((actor, task)) => Some((vec![*actor], task.clone())),
        None => Some((real().map(|(wolf, _)| *wolf).collect(), real().next()?.1.clone())),
    }
}

fn send(action: Action) {
    sitting::send(action);
    if !matches!(untrack(sitting::public).phase, Phase::Night(_)) {
        cover::lower();
    }
}
