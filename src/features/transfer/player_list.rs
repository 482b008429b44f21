//! A pasted or saved list of players, with a preview.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::files::{PlayerList, decode_text, read_player_list};
use turnierwart_tournament::{Name, name_key};

use super::{inbox, items, text_area};
use crate::text::{self, transfer as words};
use crate::ui::{self, Kind, Tone, group, live, notice, sheet};

const NAMES_SHOWN: usize = 64;
const REFUSALS_SHOWN: usize = 8;

thread_local! {
    /// The text of the open sheet. While there is one, arriving files go into it.
    static TEXT: Cell<Option<RwSignal<String>>> = const { Cell::new(None) };
}

pub fn paste_players(add: impl Fn(Vec<Name>) + 'static) {
    open(Rc::new(add));
}

fn open(add: Rc<dyn Fn(Vec<Name>)>) {
    sheet::open(words::list_title(), move || {
        let text = RwSignal::new(String::new());
        TEXT.set(Some(text));
        let list = Memo::new(move |_| read_player_list(&text.read()));
        let add = StoredValue::new_local(add.clone());
        let confirm = move || {
            let (add, names) = (add.get_value(), list.read_untracked().names.clone());
            sheet::close();
            add(names);
        };
        let buttons = move || {
            let count = list.read().names.len();
            let mut buttons =
                vec![ui::button(Kind::Tonal, "folder", words::choose_file(), inbox::pick)];
            buttons.extend(
                (count > 0)
                    .then(|| ui::button(Kind::Primary, "", &words::list_add(count), confirm)),
            );
            buttons
        };
        vec![
            text_area(words::list_field(), text),
            live(move || preview(&list.read())),
            group("ways", vec![live(buttons)]),
        ]
    });
}

pub(super) fn is_open() -> bool {
    TEXT.get().is_some_and(|text| !text.is_disposed())
}

pub(super) fn fill(bytes: Result<Vec<u8>, String>) {
    match bytes.and_then(|bytes| decode_text(&bytes).map_err(|e| e.message(text::language()))) {
        Ok(content) => _ = TEXT.get().map(|text| text.try_set(content)),
        Err(cause) => notice::error(&cause),
    }
}

fn preview(list: &PlayerList) -> Vec<AnyView> {
    let language = text::language();
    let names: Vec<String> = list.names.iter().map(Name::to_string).collect();
    let mut seen = BTreeSet::new();
    let repeated: Vec<String> =
        names.iter().filter(|name| !seen.insert(name_key(name))).cloned().collect();
    let mut views = Vec::new();
    if !repeated.is_empty() {
        views.push(ui::banner(
            Tone::Warning,
            &words::list_namesakes(language.list(&repeated)),
            Vec::new(),
        ));
    }
    if !list.refused.is_empty() {
        let lines = list.refused.iter();
        let lines =
            lines.map(|it| words::list_line(it.line, &it.text, it.problem.message(language)));
        views.push(super::titled_items(words::list_left_out(), lines.collect(), REFUSALS_SHOWN));
    }
    // Last, so that a long list hides no warning.
    views.push(items("names", names, NAMES_SHOWN));
    views
}
