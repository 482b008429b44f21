use leptos::prelude::*;

use crate::route::Route;
use crate::state::events::{EventList, Listing, use_events};
use crate::text::events as words;
use crate::ui::{Empty, List, Page, RowButton, Symbol, use_sheet};
use crate::widgets::deletion::use_deletion;
use crate::widgets::event_row::describe;

#[component]
pub fn DeletedEventsPage() -> impl IntoView {
    let deleted = use_events().watch(EventList::Deleted, None);
    view! {
        <Page title=words::deleted_events() parent=Route::Events>
            <Show when=move || deleted.read().as_ref().is_some_and(Vec::is_empty)>
                <Empty icon=Symbol::Trash heading=words::nothing_deleted() advice=words::nothing_deleted_detail() />
            </Show>
            <List>
                <For each=move || deleted.get().unwrap_or_default() key=|listing| listing.summary.id let(listing)>
                    <DeletedEvent listing />
                </For>
            </List>
        </Page>
    }
}

#[component]
fn DeletedEvent(listing: Listing) -> impl IntoView {
    let (sheet, deletion) = (use_sheet(), use_deletion());
    let (id, title) = (listing.summary.id, listing.summary.title.clone());
    let choices = move || {
        view! {
            <RowButton icon=Symbol::Undo title=words::bring_back() on_press=move || deletion.bring_back(id) />
            <RowButton icon=Symbol::Trash title=words::erase() on_press=move || deletion.erase(id) />
        }
    };
    view! {
        <RowButton
            icon=Symbol::Trash
            title=title.clone()
            detail=describe(&listing)
            on_press=move || sheet.open(title.clone(), choices)
        />
    }
}
