//! The finished events, with a search.

use leptos::prelude::*;
use turnierwart_tournament::Id;

use super::frame::ClubFrame;
use super::{Filters, Listings, club_of, watch_finished};
use crate::route::Route;
use crate::text::club as words;
use crate::ui::{Empty, Hint, List, ListEnd, LongList, SearchField, Symbol};
use crate::widgets::event_row::EventRow;

const ROWS_AT_A_TIME: usize = 30;

#[component]
pub fn HistoryPage() -> impl IntoView {
    let query = expect_context::<Filters>().history_query;
    let listings = watch_finished();
    let club = club_of(listings, |_| true);
    let has_events = Memo::new(move |_| Some(!club.read().as_ref()?.events().is_empty()));
    let found = Memo::new(move |_| {
        let (club, query) = (club.read(), query.read());
        club.iter().flat_map(|club| club.search(&query)).map(|event| event.id).collect::<Vec<_>>()
    });
    let list = LongList::new(ROWS_AT_A_TIME, move || found.read().len());
    let shown = Memo::new(move |_| found.read().iter().take(list.shown()).copied().collect());
    view! {
        <ClubFrame part=Route::History club>
            <Show when=move || has_events.get() == Some(false)>
                <Empty icon=Symbol::History heading=words::empty() advice=words::empty_detail() />
            </Show>
            <Show when=move || has_events.get() == Some(true)>
                <SearchField label=words::find() value=query />
                <div class="tiled events">
                    <EventRows ids=shown listings />
                </div>
                <Show when=move || found.read().is_empty()>
                    <Hint>{words::none_found()}</Hint>
                </Show>
                <ListEnd list />
            </Show>
        </ClubFrame>
    }
}

#[component]
pub fn EventRows(ids: Memo<Vec<Id>>, listings: Listings) -> impl IntoView {
    let row = move |id: Id| {
        let listing = Memo::new(move |_| {
            listings.read().iter().flatten().find(|listing| listing.summary.id == id).cloned()
        });
        move || listing.get().map(|listing| view! { <EventRow listing /> })
    };
    view! {
        <List>
            <For each=move || ids.get() key=|id| *id children=row />
        </List>
    }
}
