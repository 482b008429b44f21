//! The start, the frame around every page, and which page an address shows.

mod alerts;
mod event_page;
mod frame;
mod header_clock;
mod navigation;
mod notices;
mod open_event;
mod pages;

use alerts::Alerts;
use header_clock::HeaderClock;
use leptos::prelude::*;
use notices::Notices;
use pages::CurrentPage;

use crate::features::club;
use crate::features::open_file::FileInbox;
use crate::route::{self, use_router};
use crate::state::notices::use_notices;
use crate::state::preferences::use_preferences;
use crate::ui::{PageSlots, TapShield, use_sheet};
use crate::{state, text, ui};

#[component]
pub fn App() -> impl IntoView {
    route::provide();
    state::provide();
    ui::provide();
    club::provide();
    provide_context(PageSlots {
        status: ViewFn::from(HeaderClock),
        messages: ViewFn::from(|| view! { <Alerts /> <Notices in_sheet=false /> }),
    });
    follow_theme();
    clear_up_between_pages();

    // Texts are plain functions, so a change of language draws everything anew.
    let preferences = use_preferences();
    let language = Memo::new(move |_| {
        text::set_language(preferences.language());
        text::code()
    });
    view! {
        <For each=move || [language.get()] key=|language| *language let(_)>
            <CurrentPage />
        </For>
        <FileInbox />
        <TapShield />
    }
}

fn follow_theme() {
    let theme = use_preferences().theme;
    Effect::new(move || {
        if let Some(page) = document().document_element() {
            let _ = page.set_attribute("data-theme", theme.get().into());
        }
    });
}

/// At once, so that what is opened right after a change of page stays open.
fn clear_up_between_pages() {
    let (sheet, notices) = (use_sheet(), use_notices());
    use_router().on_leaving(move || {
        notices.page_changed();
        ui::finish_typing();
        sheet.close();
    });
}
