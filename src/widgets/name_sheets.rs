//! The sheets that rename a person and pick one.

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_tournament::{Name, isolated, search_key};

use super::avatar::Avatar;
use crate::state::notices::use_notices;
use crate::text::{self, players as words};
use crate::ui::{Button, Hint, Kind, RowButton, SearchField, Sheet, TextField, use_sheet};

/// From this many rows, a list of names gets a search field.
pub const SEARCH_FROM: usize = 17;
const MOST_SHOWN: usize = 40;

/// The content of a sheet, which it closes.
#[component]
pub fn RenameForm(name: Name, #[prop(into)] on_rename: Callback<Name>) -> impl IntoView {
    let (sheet, notices) = (use_sheet(), use_notices());
    let [first, last] = [name.first(), name.last()].map(|part| RwSignal::new(part.to_owned()));
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        match Name::new(&first.get_untracked(), &last.get_untracked()) {
            Ok(name) => {
                sheet.close();
                on_rename.run(name);
            }
            Err(error) => notices.error(error.message(text::language())),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=words::first_name() value=first />
            <TextField label=words::last_name() value=last />
            <div class="actions"><Button kind=Kind::Primary>{text::common::save()}</Button></div>
        </form>
    }
}

/// Someone to pick, with a few words that stand after the name.
#[derive(Clone)]
pub struct Candidate {
    pub name: String,
    pub note: Option<String>,
}

impl From<String> for Candidate {
    fn from(name: String) -> Self {
        Self { name, note: None }
    }
}

/// `pick` gets the position of the candidate.
pub fn open_pick(
    sheet: Sheet,
    title: impl Into<String>,
    candidates: Vec<impl Into<Candidate>>,
    pick: impl Fn(usize) + Send + Sync + 'static,
) {
    let candidates: Vec<Candidate> = candidates.into_iter().map(Into::into).collect();
    let pick = Arc::new(pick);
    sheet.open(title, move || {
        let pick = pick.clone();
        let on_pick = Callback::new(move |position| pick(position));
        view! { <Candidates all=candidates.clone() on_pick /> }
    });
}

#[component]
fn Candidates(all: Vec<Candidate>, on_pick: Callback<usize>) -> impl IntoView {
    let query = RwSignal::new(String::new());
    let title = |Candidate { name, note }: &Candidate| match note {
        Some(note) => format!("{} · {note}", isolated(name)),
        None => name.clone(),
    };
    let keys: Vec<String> = all.iter().map(|candidate| search_key(&title(candidate))).collect();
    let is_long = all.len() >= SEARCH_FROM;
    let found = Memo::new(move |_| {
        let query = search_key(&query.read());
        let found = (0..keys.len()).filter(|&position| keys[position].contains(&query));
        found.take(MOST_SHOWN).collect::<Vec<_>>()
    });
    let row = move |position: usize| {
        let name = all[position].name.clone();
        view! {
            <RowButton
                leading=move || view! { <Avatar name=name.clone() /> }
                title=title(&all[position])
                on_press=move || on_pick.run(position)
            />
        }
    };
    let advice = move || match found.read().len() {
        0 => Some(words::nobody_found()),
        MOST_SHOWN => Some(words::type_for_more()),
        _ => None,
    };
    view! {
        {is_long.then(|| view! { <SearchField label=words::find() value=query /> })}
        <For each=move || found.get() key=|position| *position children=row />
        {move || advice().map(|advice| view! { <Hint>{advice}</Hint> })}
    }
}
