//! What one player sees behind the cover. Nothing here branches on the role, and nothing sounds.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Phase, PlayerId, PlayerView, Role, Task};

use super::frame::{self, Light};
use super::narration::{self, name, role_name, role_rule, role_side};
use super::picking::{Picking, Picks, living};
use super::pieces::{after, guarded_step, heading, line, picture, secrets};
use super::{cover, sitting};
use crate::text::{werewolf as words, werewolf_roles as asks};
use crate::ui::group;

/// Long enough to read and think, so that a quick decoy does not give a villager away.
const TURN_MS: u32 = 4_000;
const READING_MS: u32 = 2_000;

pub fn page(me: PlayerId, view: PlayerView) -> Option<AnyView> {
    let role = view.role?;
    Some(match view.public.phase {
        _ if sitting::detour().is_some() => {
            reading(&view, card(me, role, &view, true), Rc::new(sitting::end_detour))
        }
        _ if sitting::notes().holder.is_some() => {
            let mut content = card(me, role, &view, false);
            content.push(group("ww-centre", vec![line("ww-tale", words::noted())]));
            reading(&view, content, Rc::new(|| sitting::note(|notes| notes.holder = None)))
        }
        Phase::RoleReveal => {
            let confirm = move || _ = sitting::send(Action::ConfirmRole(me));
            reading(&view, card(me, role, &view, true), Rc::new(confirm))
        }
        Phase::Vote => ballot(me, &view),
        _ => night_turn(me, role, view.task.clone()?, &view),
    })
}

fn card(me: PlayerId, role: Role, view: &PlayerView, is_large: bool) -> Vec<AnyView> {
    let mut text = vec![
        line("ww-kicker", &words::you_are(name(&view.public, me))),
        heading("ww-role", role_name(role)),
    ];
    if is_large {
        text.extend([line("ww-pill", role_side(role)), line("ww-rule", role_rule(role))]);
    }
    let class = if is_large { "ww-card" } else { "ww-beside" };
    let mut lines = narration::secrets(&view.public, &view.secrets);
    if lines.is_empty() {
        lines.push(narration::quiet_night(view.public.round + me.0).into());
    }
    vec![group(class, vec![picture(role), group("", text)]), secrets(&view.public, &lines)]
}

fn reading(view: &PlayerView, content: Vec<AnyView>, done: Rc<dyn Fn()>) -> AnyView {
    let has_waited = after(READING_MS);
    let state =
        move || if has_waited.get() { Ok(words::hide().into()) } else { Err(words::wait().into()) };
    let hide = move || {
        cover::lower();
        done();
    };
    frame::show(&view.public, Light::Night, content, guarded_step(Box::new(state), Rc::new(hide)))
}

fn night_turn(me: PlayerId, role: Role, task: Task, view: &PlayerView) -> AnyView {
    let power = task.power;
    let done = move |picks| {
        if sitting::send(Action::Use { actor: me, power, picks }) {
            sitting::note(|notes| notes.holder = Some(me.0));
        }
    };
    let (form, button) = form_for(task, TURN_MS, Rc::new(done)).show(&view.public);
    let mut content = card(me, role, view, false);
    content.push(form);
    frame::show(&view.public, Light::Night, content, button)
}

pub fn form_for(task: Task, least_ms: u32, done: Rc<dyn Fn(Picks)>) -> Picking {
    Picking {
        nobody: task.may_skip.then(words::nobody),
        questions: narration::questions(&task).into_iter().zip(task.options).collect(),
        least_ms,
        done,
    }
}

fn ballot(voter: PlayerId, view: &PlayerView) -> AnyView {
    let done = move |picks: Picks| {
        cover::lower();
        sitting::send(Action::CastVote { voter, target: picks[0] });
    };
    let picking = Picking {
        questions: vec![(asks::ask_vote(), living(&view.public))],
        nobody: Some(words::abstain()),
        least_ms: 0,
        done: Rc::new(done),
    };
    let (form, button) = picking.show(&view.public);
    frame::show(
        &view.public,
        Light::Evening,
        vec![heading("ww-role", name(&view.public, voter)), form],
        button,
    )
}
