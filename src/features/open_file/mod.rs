//! Every opened file comes through here, and is shown before it changes anything.

mod answers;
mod differences;
mod event_preview;
mod people_questions;
mod reading;
mod restore_preview;

use leptos::prelude::*;
use reading::FileReader;

use crate::route::Route;
use crate::state::inbox::use_inbox;
use crate::text::{import, transfer as words};
use crate::ui::{Button, ButtonLink, Kind, Symbol, TextArea, use_sheet};

#[component]
pub fn OpenFileButton(#[prop(optional)] kind: Kind) -> impl IntoView {
    let sheet = use_sheet();
    let open = move || sheet.open(words::open(), || view! { <ChooseFile /> });
    view! { <Button kind icon=Symbol::Folder on_press=open>{words::open()}</Button> }
}

#[component]
fn ChooseFile() -> impl IntoView {
    let (inbox, pasted) = (use_inbox(), RwSignal::new(String::new()));
    view! {
        <p>{words::open_detail()}</p>
        <Button kind=Kind::Primary icon=Symbol::Folder on_press=move || inbox.choose()>{words::choose_file()}</Button>
        <TextArea label=words::or_paste() value=pasted />
        <Show when=move || !pasted.read().trim().is_empty()>
            <div class="ways">
                <Button kind=Kind::Primary on_press=move || inbox.add_text(pasted.get_untracked())>
                    {words::read_text()}
                </Button>
            </div>
        </Show>
        <ButtonLink kind=Kind::Quiet icon=Symbol::History to=Route::Import>{import::title()}</ButtonLink>
    }
}

/// Shows the files that are picked, dropped, pasted, shared or launched, one after the other.
/// It has no view of its own.
#[component]
pub fn FileInbox() -> impl IntoView {
    let (inbox, reader) = (use_inbox(), FileReader::new());
    Effect::new(move || {
        if inbox.has_waiting() && !reader.is_showing() {
            inbox.take().into_iter().for_each(|file| reader.show(file));
        }
    });
}
