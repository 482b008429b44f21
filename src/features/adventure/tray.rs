//! The tray: things in view, what can be done with one of them, or a keypad.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_adventure::{Action, Keypad, Role, Subject};

use super::parts::{key, label, pressable};
use super::sitting::{self, Sitting, Tray};
use super::transcript::role_class;
use crate::text::{adventure as words, common};
use crate::ui::{self, group};

pub fn tray(sitting: &Sitting) -> Vec<AnyView> {
    if let Some(pad) = sitting.actions.keypad.as_ref().filter(|_| sitting.wants_keypad) {
        return vec![keypad(pad, sitting.tray.clone())];
    }
    let subjects = &sitting.actions.subjects;
    let things = |carried: bool| {
        subjects.iter().filter(move |subject| subject.carried == carried).map(thing)
    };
    let tray = match &sitting.tray {
        Tray::Closed => None,
        Tray::Here => {
            let offers = match &sitting.actions.general[..] {
                [_look, offers @ .., _hint, _undo, _help] => offers,
                _ => &[],
            };
            let offers = offers.iter().map(|action| verb(action, Tray::Closed));
            Some(list(words::in_view(), things(false).chain(offers).collect()))
        }
        Tray::Bag => Some(list(words::carried(), things(true).collect())),
        Tray::Verbs(id) => sitting.subject(id).map(|subject| verbs(subject, subjects)),
        Tray::Partners(id) => sitting.subject(id).map(|subject| {
            let partners = subjects.iter().filter(|other| sitting::pair(subject, other).is_some());
            let name = &subject.name;
            let question =
                if subject.carried { words::use_on(name) } else { words::use_what(name) };
            list(&question, partners.map(thing).collect())
        }),
    };
    tray.into_iter().collect()
}

fn frame(class: &'static str, content: Vec<AnyView>, behind: Tray) -> AnyView {
    let close = ui::icon_button("close", common::close(), move || sitting::show(behind.clone()));
    group(class, vec![group("tray-content", content), close])
}

fn list(title: &str, mut chips: Vec<AnyView>) -> AnyView {
    if chips.is_empty() {
        chips.push(label("hint", words::nothing()));
    }
    chips.insert(0, label("tray-title", title));
    frame("tray", chips, Tray::Closed)
}

fn thing(subject: &Subject) -> AnyView {
    let (id, name) = (subject.id.clone(), label(role_class(subject.role), &subject.name));
    pressable("chip", None, vec![name], Rc::new(move || sitting::touch(&id)))
}

fn verb(action: &Action, then: Tray) -> AnyView {
    let command = action.command.clone();
    key("chip verb", "", &action.label, move || sitting::play_then(&command, then.clone()))
}

/// "Examine" is left out: the tap that opened the tray has done it.
fn verbs(subject: &Subject, in_view: &[Subject]) -> AnyView {
    let actions = subject.actions.iter().skip(1);
    let mut chips: Vec<_> =
        actions.map(|action| verb(action, Tray::Verbs(subject.id.clone()))).collect();
    if in_view.iter().any(|other| sitting::pair(subject, other).is_some()) {
        let name = match subject.role {
            Role::Person => words::give_an_item(),
            _ if subject.carried => words::use_it(),
            _ => words::use_an_item(),
        };
        let id = subject.id.clone();
        chips.push(key("chip", "", name, move || sitting::show(Tray::Partners(id.clone()))));
    }
    list(&subject.name, chips)
}

fn keypad(pad: &Keypad, behind: Tray) -> AnyView {
    let press = |class, action: &Action| {
        let command = action.command.clone();
        key(class, "", &action.label, move || sitting::play(&command))
    };
    let mut content = vec![label("tray-title", &pad.title)];
    let mut keys: Vec<_> = pad.keys.iter().map(|action| press("chip", action)).collect();
    if pad.length > 1 {
        let slot = |index| label("slot", pad.entered.get(index).map_or("", String::as_str));
        let slots: Vec<_> = (0..pad.length).map(slot).collect();
        content.push(view! { <div class="slots" role="status">{slots}</div> }.into_any());
        keys.push(press("chip erase", &pad.erase));
    }
    content.push(group("key-rows", keys));
    frame("tray keypad", content, behind)
}
