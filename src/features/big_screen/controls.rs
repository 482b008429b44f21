use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::content::Subject;
use crate::platform::screen;
use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text::display as words;
use crate::ui::{ButtonLink, Chip, IconButton, Kind, Symbol};

/// With nothing pinned, the screen follows the event.
#[component]
pub(super) fn Controls(pinned: RwSignal<Option<Subject>>) -> impl IntoView {
    let event = Route::Event(use_session().id, Tab::Round);
    let chip = move |choice: Option<Subject>| {
        view! {
            <Chip pressed=Signal::derive(move || pinned.get() == choice) on_press=move || pinned.set(choice)>
                {choice.map_or_else(words::automatic, Subject::label)}
            </Chip>
        }
    };
    view! {
        <div class="display-controls">
            {[None].into_iter().chain(Subject::iter().map(Some)).map(chip).collect_view()}
            <IconButton icon=Symbol::Screen label=words::full_screen() on_press=screen::toggle_full_screen />
            <ButtonLink kind=Kind::Quiet to=event>{words::to_event()}</ButtonLink>
        </div>
    }
}
