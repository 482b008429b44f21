//! Events and players on their way to and from the device: exports, hand-over, opened files, backups.

mod arrival;
mod backup;
mod deliver;
mod export;
mod inbox;
mod lead;
mod matching;
mod player_list;
mod restore;
mod storage;

use std::cell::Cell;
use std::rc::Rc;

pub use backup::{backup_reminder, save_out_button};
pub use export::export_page;
pub use inbox::open_button;
pub use lead::{hand_over_item, role_banner};
use leptos::prelude::*;
pub use player_list::paste_players;
pub use storage::storage_section;

use crate::text::transfer as words;
use crate::ui::{self, Action, Kind, group, sheet};

pub fn start() {
    inbox::start();
    storage::start();
}

fn paragraph(text: &str) -> AnyView {
    view! { <p>{text.to_owned()}</p> }.into_any()
}

/// The buttons below a preview. The last is the primary one, and only the first press counts.
fn answers(answers: Vec<(&str, Action)>) -> AnyView {
    let (is_pressed, last) = (Rc::new(Cell::new(false)), answers.len());
    let button = |((label, act), number): ((&str, Action), usize)| {
        let is_pressed = is_pressed.clone();
        let kind = if number == last { Kind::Primary } else { Kind::Tonal };
        ui::button(kind, "", label, move || {
            if !is_pressed.replace(true) {
                act();
            }
        })
    };
    group("ways", answers.into_iter().zip(1..).map(button).collect())
}

fn ok_button() -> AnyView {
    answers(vec![(words::ok(), Rc::new(sheet::close))])
}

/// The first `most` items, and how many more there are.
fn items(class: &'static str, mut items: Vec<String>, most: usize) -> AnyView {
    if items.len().saturating_sub(most) > 1 {
        let more = words::and_more(items.len() - most);
        items.truncate(most);
        items.push(more);
    }
    let items: Vec<AnyView> =
        items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

fn titled_items(heading: &str, lines: Vec<String>, most: usize) -> AnyView {
    group("steps", vec![view! { <h3>{heading.to_owned()}</h3> }.into_any(), items("", lines, most)])
}

fn text_area(label: &'static str, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows="5"
                spellcheck="false"
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            ></textarea>
        </label>
    }
    .into_any()
}
