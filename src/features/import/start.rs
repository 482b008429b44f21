//! Before there is a file: the ways in, and the way back from the last import.

use leptos::prelude::*;

use super::planning::Planning;
use crate::state::inbox::use_inbox;
use crate::text::{import as words, transfer};
use crate::ui::{Banner, Button, Hint, Kind, TextArea, use_sheet};

#[component]
pub fn Start(planning: Planning) -> impl IntoView {
    let (importer, inbox, sheet) = (planning.importer, use_inbox(), use_sheet());
    let typed = RwSignal::new(importer.typed());
    Effect::new(move || importer.keep_typed(typed.get()));
    let undo = move || {
        sheet.confirm(words::undo(), words::undo_detail(), Kind::Danger, words::undo(), move || {
            planning.undo()
        })
    };
    let last = move || {
        let message = words::last_import(importer.last_count()?);
        Some(
            view! { <Banner message><Button kind=Kind::Quiet on_press=undo>{words::undo()}</Button></Banner> },
        )
    };
    view! {
        <div class="stack import-start">
            {last}
            <p>{words::intro()}</p>
            <TextArea label=words::or_type() value=typed />
            <Hint>{words::example()}</Hint>
            <Button disabled=Signal::derive(move || typed.read().trim().is_empty()) on_press=move || inbox.add_text(typed.get_untracked())>
                {transfer::read_text()}
            </Button>
        </div>
    }
}
