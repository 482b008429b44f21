//! The command line, with completion and history.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::parts::key;
use super::sitting::{self, Tray};
use crate::text::adventure as words;
use crate::ui;

const ID: &str = "adventure-command";
const MOST_COMPLETIONS: usize = 8;

pub fn focus() {
    if let Some(input) = document().get_element_by_id(ID) {
        let _ = input.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

fn complete(typed: &str) -> Vec<String> {
    let mut whole = sitting::read(|sitting| sitting.game.completions(typed)).unwrap_or_default();
    whole.truncate(MOST_COMPLETIONS);
    whole
}

pub fn completions(typed: RwSignal<String>) -> Vec<AnyView> {
    let chip = |whole: String| {
        let word = whole.rsplit(' ').next().unwrap_or_default().to_owned();
        key("chip", "", &word, move || {
            typed.set(format!("{whole} "));
            focus();
        })
    };
    complete(&typed.get()).into_iter().map(chip).collect()
}

pub fn line(typed: RwSignal<String>) -> AnyView {
    // How far the arrow keys have gone back, and the unfinished line that they left.
    let browsing = StoredValue::new((0_usize, String::new()));
    let send = move || {
        let command = typed.get_untracked();
        typed.set(String::new());
        browsing.set_value((0, String::new()));
        if !command.trim().is_empty() {
            sitting::play_then(command.trim(), Tray::Closed);
        }
    };
    let browse = move |by: isize| {
        let history = sitting::read(|sitting| sitting.game.history().to_vec()).unwrap_or_default();
        let (back, draft) = browsing.get_value();
        let draft = if back == 0 { typed.get() } else { draft };
        let back = back.saturating_add_signed(by).min(history.len());
        typed.set(history.get(history.len() - back).unwrap_or(&draft).clone());
        browsing.set_value((back, draft));
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowUp" => untrack(|| browse(1)),
            "ArrowDown" => untrack(|| browse(-1)),
            // The space ends the word, so the next Tab leaves the field as usual.
            "Tab" if !event.shift_key() => match untrack(|| complete(&typed.get())).first() {
                Some(whole) => typed.set(format!("{whole} ")),
                None => return,
            },
            _ => return,
        }
        event.prevent_default();
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        send();
    };
    let send_and_stay = move || {
        focus();
        send();
    };
    view! {
        <form class="prompt" on:submit=submit>
            <input
                id=ID
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
                aria-label=words::command()
                placeholder=words::command_advice()
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=on_key
            />
            {ui::icon_button("enter", words::send(), send_and_stay)}
        </form>
    }
    .into_any()
}
