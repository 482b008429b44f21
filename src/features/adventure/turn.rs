//! A command and its answer, with words that can be tapped.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_adventure::{Action, Block, Quest, Role, Span};

use super::commands::use_commands;
use super::key::Key;
use crate::state::adventure::{Panel, Turn, use_adventure};
use crate::text::adventure as words;
use crate::ui::{Icon, Symbol};

/// Numbers the words of a turn; the style sheet makes a typewriter of that. The whole text is there
/// from the start, so nothing jumps and a screen reader need not wait.
#[derive(Clone, Copy, Default)]
struct Typewriter(StoredValue<u32>);

impl Typewriter {
    fn next_style(self) -> String {
        *self.0.write_value() += 1;
        format!("--word:{}", self.0.get_value())
    }
}

pub fn role_class(role: Role) -> &'static str {
    match role {
        Role::Plain => "",
        Role::Item => "as-item",
        Role::Scenery => "as-scenery",
        Role::Person => "as-person",
        Role::Exit => "as-exit",
        Role::Danger => "as-danger",
    }
}

#[component]
pub fn TurnText(turn: Arc<Turn>) -> impl IntoView {
    let (stay, typewriter) = (turn.stay, Typewriter::default());
    let echo = (!turn.command.is_empty())
        .then(|| view! { <span class="echo">{turn.command.clone()}</span> });
    let block = |block| view! { <Paragraph block stay typewriter /> };
    view! { <div class="turn" tabindex="-1">{echo} {turn.blocks.iter().cloned().map(block).collect_view()}</div> }
}

#[component]
fn Paragraph(block: Block, stay: u32, typewriter: Typewriter) -> impl IntoView {
    let style = typewriter.next_style();
    let phrase = move |span| view! { <Phrase span stay typewriter /> };
    match block {
        Block::Heading(name) => view! { <h2 style=style>{name}</h2> }.into_any(),
        Block::Text(spans) => {
            view! { <p class="passage" style=style>{spans.into_iter().map(phrase).collect_view()}</p> }.into_any()
        }
        Block::Note(note) => view! { <p class="remark" style=style>{note}</p> }.into_any(),
        Block::Quest(Quest { name, goal, .. }) => {
            let symbol = if goal.is_some() { Symbol::Flag } else { Symbol::Check };
            view! {
                <div class="quest-news" style=style>
                    <Icon symbol />
                    <p><span class="kicker">{name}</span> {goal.unwrap_or(words::quest_done().into())}</p>
                </div>
            }
            .into_any()
        }
        Block::List { label, entries } => {
            let entry = |(index, span)| (if index == 0 { " " } else { ", " }, phrase(span));
            view! {
                <p class="passage" style=style>
                    <span class="list-name">{label}</span>
                    {entries.into_iter().enumerate().map(entry).collect_view()}
                </p>
            }
            .into_any()
        }
        Block::Choices(choices) => {
            let commands = use_commands();
            let choice = |Action { label, command, .. }| {
                view! { <Key class="chip" label on_press=move || commands.play_then(&command, Panel::Closed) /> }
            };
            view! { <div class="choices" style=style>{choices.into_iter().map(choice).collect_view()}</div> }.into_any()
        }
        Block::Rule => view! { <hr style=style /> }.into_any(),
        Block::Art(art) => view! { <pre class="art" style=style aria-hidden="true">{art}</pre> }.into_any(),
        _ => ().into_any(),
    }
}

#[component]
fn Phrase(span: Span, stay: u32, typewriter: Typewriter) -> impl IntoView {
    let Span { text, role, command, subject, .. } = span;
    let class = role_class(role);
    let Some(command) = command else {
        let word = |word: &str| view! { <span class=class style=typewriter.next_style()>{word.to_owned()}</span> };
        return Either::Left(text.split_inclusive(' ').map(word).collect::<Vec<_>>());
    };
    let (adventure, commands, named) = (use_adventure(), use_commands(), subject.clone());
    let can_be_tapped = Memo::new(move |_| {
        let is_in_view = adventure.with(|now| {
            now.stay == stay
                && now.status.ending.is_none()
                && named.as_ref().is_none_or(|id| now.subject(id).is_some())
        });
        is_in_view == Some(true)
    });
    let tap = Callback::new(move |()| match &subject {
        _ if !can_be_tapped.get_untracked() => {}
        Some(id) => commands.tap_on(id),
        None => commands.play_then(&command, Panel::Closed),
    });
    let on_key = move |key: web_sys::KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            tap.run(());
        }
    };
    // A real button would not wrap with its sentence.
    Either::Right(view! {
        <span
            class=class
            style=typewriter.next_style()
            role=move || can_be_tapped.get().then_some("button")
            tabindex=move || can_be_tapped.get().then_some("0")
            on:click=move |_| tap.run(())
            on:keydown=on_key
        >
            {text}
        </span>
    })
}
