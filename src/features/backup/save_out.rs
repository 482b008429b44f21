//! Saving out records that cannot be read, as they are.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Id;

use crate::platform::system;
use crate::state::backup::rescue_file;
use crate::state::notices::{Notices, use_notices};
use crate::state::saving::describe;
use crate::text::transfer as words;
use crate::ui::{Button, Symbol};
use crate::widgets::deliver::{JSON, OutgoingFile, Way};

#[component]
pub fn SaveOutButton(id: Id) -> impl IntoView {
    let notices = use_notices();
    let save = move || save_out(Some(id), notices);
    view! { <Button icon=Symbol::Download on_press=save>{words::save_out()}</Button> }
}

pub(super) fn save_out(event: Option<Id>, notices: Notices) {
    spawn_local(async move {
        match rescue_file(event).await {
            Ok(text) => {
                let name = format!("turnierwart-rescue-{}.json", system::today());
                OutgoingFile { name, media_type: JSON, text }.send(Way::Download, notices).await;
            }
            Err(error) => notices.error(describe(&error)),
        }
    });
}
