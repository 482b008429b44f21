//! The keys of a number lock, a melody or a cipher.

use leptos::prelude::*;
use turnierwart_adventure::{Action, Keypad};

use super::commands::use_commands;
use super::key::Key;
use crate::state::adventure::use_adventure;
use crate::text::common;
use crate::ui::{IconButton, Symbol};

#[component]
pub fn KeypadPanel(keypad: Memo<Option<Keypad>>) -> impl IntoView {
    let (adventure, commands) = (use_adventure(), use_commands());
    let keys = move || keypad.get().map(|pad| pad.keys).unwrap_or_default();
    let has_slots = move || keypad.read().as_ref().is_some_and(|pad| pad.length > 1);
    let erase = move || keypad.get().filter(|_| has_slots()).map(|pad| pad.erase);
    let slots = move || {
        let Keypad { mut entered, length, .. } = keypad.get()?;
        entered.resize(length, String::new());
        Some(
            entered.into_iter().map(|key| view! { <span class="slot">{key}</span> }).collect_view(),
        )
    };
    // The last key ends the attempt, and a second tap on it would hit whatever follows the keypad.
    let repeats = Signal::derive(move || {
        keypad.read().as_ref().is_some_and(|pad| pad.entered.len() + 1 < pad.length)
    });
    let button = move |class, repeats: Signal<bool>, Action { label, command, .. }| {
        view! { <Key class label repeats on_press=move || commands.play(&command) /> }
    };
    let close =
        move || _ = adventure.with(|now| now.panel.clone()).map(|panel| adventure.show(panel));
    view! {
        <div class="game-panel keypad">
            <div class="game-panel-content">
                <span class="game-panel-title">{move || keypad.get().map(|pad| pad.title)}</span>
                <Show when=has_slots><div class="slots" role="status">{slots}</div></Show>
                <div class="keypad-keys">
                    <For each=keys key=|key| key.command.clone() children=move |key| button("chip", repeats, key) />
                    <For each=erase key=|key| key.command.clone() children=move |key| button("chip erase", true.into(), key) />
                </div>
            </div>
            <IconButton icon=Symbol::Close label=common::close() on_press=close />
        </div>
    }
}
