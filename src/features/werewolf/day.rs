//! The screens that everybody looks at together: discussion, vote and last shot.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{Action, PlayerId, PublicView, Role, Task};

use super::cues::{self, Cue};
use super::frame::{self, Light};
use super::narration::{self, name, role_name};
use super::picking::{Picking, Picks, living};
use super::pieces::{heading, line, picture, scene, step, villagers};
use super::sitting::{self, Detour};
use super::turn;
use crate::features::clock;
use crate::platform::system;
use crate::text::{common, werewolf as words, werewolf_roles as asks};
use crate::ui::{self, Kind, group, live};

const MINUTE_MS: i64 = 60_000;

pub fn deadline_in(minutes: usize) -> i64 {
    system::now() + minutes as i64 * MINUTE_MS
}

pub fn discussion(public: &PublicView) -> AnyView {
    let left = || sitting::notes().deadline.saturating_sub(clock::now());
    let reading = Memo::new(move |_| (left() > 0).then(|| clock::reading(left())));
    let end = || _ = sitting::send(Action::EndDiscussion);
    Effect::new(move || {
        if reading.read().is_none() {
            end();
        }
    });
    let extend =
        || sitting::note(|notes| notes.deadline = notes.deadline.saturating_add(MINUTE_MS));
    let timer = vec![
        line("ww-kicker", words::discussion()),
        live(move || line("ww-timer", reading.read().as_deref().unwrap_or("00:00"))),
        ui::button(Kind::Tonal, "plus", words::one_more_minute(), extend),
    ];
    let content = vec![
        scene(),
        group("ww-centre", timer),
        villagers(&public.seats),
        ui::hint(&narration::deal(&public.roles)),
    ];
    frame::show(public, Light::Morning, content, step(words::vote_now(), end))
}

pub fn call_to_vote(public: &PublicView) -> AnyView {
    let told = public.events.len();
    cues::play(Cue::Vote, told);
    let lines =
        vec![line("ww-kicker", words::read_aloud()), line("ww-tale", &narration::latest(public))];
    let by_hands = || sitting::take_detour(Detour::ShowOfHands);
    let ways = vec![
        ui::button(Kind::Tonal, "", words::show_of_hands(), by_hands),
        step(words::secret_vote(), move || sitting::note(|notes| notes.told = told)),
    ];
    frame::show(public, Light::Evening, vec![scene(), group("ww-centre", lines)], ways.into_any())
}

pub fn show_of_hands(public: &PublicView) -> AnyView {
    let picking = Picking {
        questions: vec![(asks::ask_hands(), living(public))],
        nobody: Some(words::tie()),
        least_ms: 0,
        done: Rc::new(|picks: Picks| _ = sitting::send(Action::ShowOfHands(picks[0]))),
    };
    let (form, button) = picking.show(public);
    let cancel = ui::button(Kind::Quiet, "", common::cancel(), sitting::end_detour);
    let content = vec![line("ww-tale", words::hands_advice()), form, cancel];
    frame::show(public, Light::Evening, content, button)
}

/// The act itself tells everybody the role, so it needs no cover.
pub fn last_act(public: &PublicView, actor: PlayerId, role: Role, task: Task) -> AnyView {
    let power = task.power;
    let done = move |picks| _ = sitting::send(Action::Use { actor, power, picks });
    let (form, button) = turn::form_for(task, 0, Rc::new(done)).show(public);
    let text =
        vec![heading("ww-role", role_name(role)), line("", &words::last_act(name(public, actor)))];
    let content = vec![group("ww-beside", vec![picture(role), group("", text)]), form];
    frame::show(public, Light::Evening, content, button)
}
