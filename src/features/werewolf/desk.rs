//! The narrator's screen: it sees everything, and asks only those who really act.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{
    Action, Audience, Event, EventKind, NarratorView, Phase, PlayerId, Power, PublicView, Task,
};

use super::frame::{self, Light};
use super::narration::{self, names, role_name};
use super::picking::Picks;
use super::pieces::{line, secrets, step, villagers};
use super::{cover, sitting, turn};
use crate::text::werewolf as words;
use crate::ui::{self, group};

pub fn page(public: &PublicView, mut view: NarratorView) -> AnyView {
    view.events.retain(|event| event.audience != Audience::Public);
    let is_look = sitting::detour().is_some();
    let news = view.events.last().filter(|event| !is_look && event.round == public.round);
    let mut content = Vec::from_iter(news.and_then(|event| message(public, event)));
    let button = if is_look {
        step(words::hide(), sitting::end_detour)
    } else if let Some((actors, task)) = next_to_wake(&view) {
        let role = view.seats.iter().find(|seat| seat.id == actors[0]).and_then(|seat| seat.role);
        let call = words::wake(role.map_or("", role_name), names(public, &actors));
        let power = task.power;
        let done = move |picks: Picks| {
            for &actor in &actors {
                send(Action::Use { actor, power, picks: picks.clone() });
            }
        };
        let (form, button) = turn::form_for(task, 0, Rc::new(done)).show(public);
        content.extend([line("ww-call", &call), form]);
        button
    } else {
        content.push(line("ww-tale", words::all_asleep()));
        if !public.settings.reveal_role_on_death {
            content.push(ui::hint(words::call_the_dead()));
        }
        step(words::next(), || send(Action::PhaseTimeout))
    };
    content.extend([
        villagers(&view.seats),
        secrets(public, &narration::secrets(public, &view.events)),
    ]);
    frame::show(public, Light::Night, content, button)
}

/// What players would read in their own turn, and now can only learn from the narrator.
fn message(public: &PublicView, event: &Event) -> Option<AnyView> {
    use EventKind::{LoversLinked, SeerResult, VictimShown};
    let (SeerResult { .. } | LoversLinked(..) | VictimShown(_), Audience::Players(readers)) =
        (&event.kind, &event.audience)
    else {
        return None;
    };
    let lines = vec![
        line("ww-kicker", &words::signal_to(names(public, readers))),
        line("ww-tale", &narration::plain(public, &event.kind)?),
    ];
    Some(group("ww-panel ww-message", lines))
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
