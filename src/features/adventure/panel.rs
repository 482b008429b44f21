//! The panel above the exits: things in view, or what can be done with one of them.

use leptos::prelude::*;
use turnierwart_adventure::{Action, Role, Subject};

use super::commands::use_commands;
use super::key::Key;
use super::turn::role_class;
use crate::state::adventure::{GameSession, Panel, use_adventure};
use crate::text::{adventure as words, common};
use crate::ui::{IconButton, Symbol};

#[derive(Clone, PartialEq)]
struct Offer {
    title: String,
    entries: Vec<Entry>,
}

#[derive(Clone, PartialEq)]
enum Entry {
    Thing {
        id: String,
        name: String,
        role: Role,
    },
    /// With the panel that follows it.
    Verb(Action, Panel),
    /// Asks what to use the subject of this id with.
    Combine {
        label: &'static str,
        id: String,
    },
}

#[component]
pub fn OfferPanel() -> impl IntoView {
    let adventure = use_adventure();
    let offer = Memo::new(move |_| adventure.with(Offer::of).flatten());
    move || {
        let Offer { title, entries } = offer.get()?;
        Some(view! {
            <div class="game-panel">
                <div class="game-panel-content">
                    <span class="game-panel-title">{title}</span>
                    {entries.is_empty().then(|| view! { <span class="hint">{words::nothing()}</span> })}
                    {entries.into_iter().map(|entry| view! { <EntryChip entry /> }).collect_view()}
                </div>
                <IconButton icon=Symbol::Close label=common::close() on_press=move || adventure.show(Panel::Closed) />
            </div>
        })
    }
}

#[component]
fn EntryChip(entry: Entry) -> impl IntoView {
    let (adventure, commands) = (use_adventure(), use_commands());
    let (class, label, label_class) = match &entry {
        Entry::Thing { name, role, .. } => ("chip", name.clone(), role_class(*role)),
        Entry::Verb(action, _) => ("chip verb", action.label.clone(), ""),
        Entry::Combine { label, .. } => ("chip", label.to_string(), ""),
    };
    let on_press = move || match &entry {
        Entry::Thing { id, .. } => commands.tap_on(id),
        Entry::Verb(action, then) => commands.play_then(&action.command, then.clone()),
        Entry::Combine { id, .. } => adventure.show(Panel::Partners(id.clone())),
    };
    view! { <Key class label label_class on_press /> }
}

impl Offer {
    fn of(session: &GameSession) -> Option<Self> {
        let things = |carried: bool| {
            let subjects = session.actions.subjects.iter();
            subjects.filter(move |subject| subject.carried == carried).map(thing)
        };
        let (title, entries) = match &session.panel {
            Panel::Closed => return None,
            Panel::Here => {
                let of_the_room = match &session.actions.general[..] {
                    [_look, offers @ .., _hint, _undo, _help] => offers,
                    _ => &[],
                };
                let verbs = of_the_room.iter().map(|verb| Entry::Verb(verb.clone(), Panel::Closed));
                (words::in_view().into(), things(false).chain(verbs).collect())
            }
            Panel::Bag => (words::carried().into(), things(true).collect()),
            Panel::Verbs(id) => {
                let subject = session.subject(id)?;
                (subject.name.clone(), verbs(session, subject))
            }
            Panel::Partners(id) => {
                let subject @ Subject { name, carried, .. } = session.subject(id)?;
                let question = if *carried { words::use_on(name) } else { words::use_what(name) };
                (question, session.partners(subject).iter().map(thing).collect())
            }
        };
        Some(Self { title, entries })
    }
}

fn thing(subject: &Subject) -> Entry {
    Entry::Thing { id: subject.id.clone(), name: subject.name.clone(), role: subject.role }
}

/// "Examine" is left out: the tap that opened the panel has done it.
fn verbs(session: &GameSession, subject: &Subject) -> Vec<Entry> {
    let verb = |action: &Action| Entry::Verb(action.clone(), Panel::Verbs(subject.id.clone()));
    let mut entries: Vec<_> = subject.actions.iter().skip(1).map(verb).collect();
    if !session.partners(subject).is_empty() {
        let label = match subject.role {
            Role::Person => words::give_an_item(),
            _ if subject.carried => words::use_it(),
            _ => words::use_an_item(),
        };
        entries.push(Entry::Combine { label, id: subject.id.clone() });
    }
    entries
}
