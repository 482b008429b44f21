//! A pasted or saved list of players, with a preview.

use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::files::{Comma, PlayerList, read_player_list};
use turnierwart_tournament::{Id, Name, isolated, name_key};
use web_sys::{DragEvent, File};

use super::short_list::{ShortList, TitledList};
use crate::platform::chooser::{self, Pick};
use crate::platform::files::{self, FileError};
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::state::reader;
use crate::text::{self, transfer as words};
use crate::ui::{Banner, Button, Choice, Hint, Kind, Sheet, Symbol, TextArea, Tone, use_sheet};

/// Far more than the most players with the longest names need.
const LIST_BYTES: usize = 8 << 20;
const NAMES_SHOWN: usize = 64;

/// Where a list of players goes.
#[derive(Clone, Copy)]
pub struct ListTarget {
    /// Those who are in already, and whom a list therefore does not add.
    pub present: Signal<Vec<Id>>,
    pub on_add: Callback<Vec<Name>>,
}

impl ListTarget {
    pub fn open(self, sheet: Sheet, text: String) {
        sheet.open(
            words::list_title(),
            move || view! { <ListSheet target=self text=text.clone() /> },
        );
    }
}

#[component]
pub fn PasteListButton(#[prop(optional)] kind: Kind, target: ListTarget) -> impl IntoView {
    let sheet = use_sheet();
    let open = move || target.open(sheet, String::new());
    view! { <Button kind icon=Symbol::Paste on_press=open>{words::paste_list()}</Button> }
}

#[component]
fn ListSheet(target: ListTarget, text: String) -> impl IntoView {
    let (sheet, notices, people) = (use_sheet(), use_notices(), use_people());
    let (typed, comma) = (RwSignal::new(text), RwSignal::new(None));
    let list = Memo::new(move |_| read_player_list(&typed.read(), comma.get()));
    let present = Memo::new(move |_| {
        let present: BTreeSet<Id> = target.present.get().into_iter().collect();
        let meant = people.roster().read().enrol(list.read().names.clone(), &[], &mut Id::default);
        meant
            .iter()
            .filter(|it| present.contains(&it.id))
            .map(|it| isolated(&it.name))
            .collect::<Vec<_>>()
    });
    let count = move || list.read().names.len() - present.read().len();
    let ambiguous = Memo::new(move |_| list.read().comma.clone().map(|(line, _)| line));
    let question = move || {
        let legend = words::list_comma(ambiguous.get()?);
        let options = vec![
            (Some(Comma::PartsPeople), words::list_two_people()),
            (Some(Comma::FollowsLastName), words::list_one_person()),
        ];
        let value = Signal::derive(move || list.read().comma.as_ref().map(|it| it.1));
        Some(view! { <Choice legend options value on_change=move |answer| comma.set(answer) /> })
    };
    let fill = move |file: File| {
        spawn_local(async move {
            match text_of(file).await {
                Ok(content) => _ = typed.try_set(content),
                Err(cause) => notices.error(cause),
            }
        });
    };
    let choose = move || chooser::open(Pick::File, move |files| files.into_iter().for_each(fill));
    let take_drop = move |drop: DragEvent| {
        if let Some(file) = drop.data_transfer().and_then(|data| data.files()?.get(0)) {
            drop.prevent_default();
            fill(file);
        }
    };
    let add = move || {
        let names = list.read_untracked().names.clone();
        sheet.close();
        target.on_add.try_run(names);
    };
    view! {
        <div class="stack" on:drop=take_drop>
            <TextArea label=words::list_field() value=typed />
            {question}
            {move || view! { <Preview list=list.get() present=present.get() /> }}
        </div>
        <div class="ways">
            <Button icon=Symbol::Folder on_press=choose>{words::choose_file()}</Button>
            <Show when=move || { count() > 0 }>
                <Button kind=Kind::Primary on_press=add>{move || words::list_add(count())}</Button>
            </Show>
        </div>
    }
}

async fn text_of(file: File) -> Result<String, String> {
    let bytes = files::read(file, LIST_BYTES).await.map_err(|error| match error {
        FileError::Unreadable(cause) => words::unreadable(cause),
        _ => words::list_too_large().to_owned(),
    })?;
    reader::text_of(&bytes).await
}

/// The names come last, so that a long list hides no warning.
#[component]
fn Preview(list: PlayerList, present: Vec<String>) -> impl IntoView {
    let language = text::language();
    let names: Vec<String> = list.names.iter().map(Name::to_string).collect();
    let mut seen = BTreeSet::new();
    let repeated = names.iter().filter(|name| !seen.insert(name_key(name)));
    let repeated: Vec<String> = repeated.map(|name| format!("\u{2068}{name}\u{2069}")).collect();
    let namesakes = (!repeated.is_empty()).then(|| words::list_namesakes(language.list(&repeated)));
    let present = (!present.is_empty()).then(|| words::list_present(language.list(&present)));
    let refused = list.refused.iter();
    let refused =
        refused.map(|it| words::list_line(it.line, &it.text, it.problem.message(language)));
    view! {
        {namesakes.map(|message| view! { <Banner tone=Tone::Warning message /> })}
        {present.map(|names| view! { <Hint>{names}</Hint> })}
        <TitledList heading=words::list_left_out() items=refused.collect() />
        <ShortList class="name-tags" items=names most=NAMES_SHOWN />
    }
}
