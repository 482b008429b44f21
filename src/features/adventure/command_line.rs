//! The command line, with completion and history.

use leptos::ev;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::commands::use_commands;
use super::key::Key;
use crate::state::adventure::{Panel, use_adventure};
use crate::text::adventure as words;
use crate::ui::{IconButton, Symbol, use_sheet};

const MOST_COMPLETIONS: usize = 8;

#[component]
pub fn CommandLine() -> impl IntoView {
    let (adventure, commands, sheet) = (use_adventure(), use_commands(), use_sheet());
    let (typed, input) = (adventure.typed, NodeRef::<Input>::new());
    let focus = move || _ = input.get_untracked().map(|input| input.focus());
    let completions = Memo::new(move |_| {
        let whole = adventure.with(|session| session.game.completions(&typed.read()));
        whole.into_iter().flatten().take(MOST_COMPLETIONS).collect::<Vec<_>>()
    });
    // How far the arrow keys have gone back, and the unfinished line that they left.
    let browsing = StoredValue::new((0_usize, String::new()));
    let send = move || {
        let command = std::mem::take(&mut *typed.write());
        browsing.set_value((0, String::new()));
        if !command.trim().is_empty() {
            commands.play_then(command.trim(), Panel::Closed);
        }
    };
    let browse = move |by: isize| {
        let history = adventure.with(|session| session.game.history()).unwrap_or_default();
        let (back, draft) = browsing.get_value();
        let draft = if back == 0 { typed.get_untracked() } else { draft };
        let back = back.saturating_add_signed(by).min(history.len());
        typed.set(history.get(history.len() - back).unwrap_or(&draft).clone());
        browsing.set_value((back, draft));
    };
    let on_key = move |key: KeyboardEvent| {
        match key.key().as_str() {
            _ if key.is_composing() => return,
            "ArrowUp" => browse(1),
            "ArrowDown" => browse(-1),
            // The space ends the word, so the next Tab leaves the field as usual.
            "Tab" if !key.shift_key() => match completions.get_untracked().first() {
                Some(whole) => typed.set(format!("{whole} ")),
                None => return,
            },
            _ => return,
        }
        key.prevent_default();
    };
    // Escape puts the panel away, and a letter begins a command wherever the focus is.
    let anywhere = window_event_listener(ev::keydown, move |key| match key.key().as_str() {
        _ if sheet.is_open() || key.ctrl_key() || key.meta_key() || key.alt_key() => {}
        "Escape" => adventure.show(Panel::Closed),
        letter if letter.chars().count() == 1 && letter != " " => focus(),
        _ => {}
    });
    on_cleanup(move || anywhere.remove());

    let completion = move |whole: String| {
        let label = whole.rsplit(' ').next().unwrap_or_default().to_owned();
        let on_press = move || {
            typed.set(format!("{whole} "));
            focus();
        };
        view! { <Key class="chip" label on_press /> }
    };
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        send();
    };
    let send_and_stay = move || {
        focus();
        send();
    };
    view! {
        <div class="completions">
            <For each=move || completions.get() key=String::clone children=completion />
        </div>
        <form class="prompt" on:submit=submit>
            <input
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
                aria-label=words::command()
                placeholder=words::command_advice()
                node_ref=input
                prop:value=typed
                on:input:target=move |input| typed.set(input.target().value())
                on:keydown=on_key
            />
            <IconButton icon=Symbol::Enter label=words::send() on_press=send_and_stay />
        </form>
    }
}
