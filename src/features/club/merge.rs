//! Picking the entry that is the same person, and taking such a merge back.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Attendance, Club, Id, MergedEntry, Person, search_key};

use super::person_actions::PersonActions;
use super::{Listings, activity};
use crate::state::copies::use_copies;
use crate::state::notices::use_notices;
use crate::state::saving::describe;
use crate::text::club as words;
use crate::ui::{Button, Hint, Kind, List, ListEnd, LongList, RowButton, SearchField, Section};
use crate::widgets::avatar::Avatar;

const ROWS_AT_A_TIME: usize = 30;

#[component]
pub fn MergeSheet(kept: Id, club: Memo<Option<Club>>, actions: PersonActions) -> impl IntoView {
    let (copies, notices) = (use_copies(), use_notices());
    let attendance = RwSignal::new(None::<Attendance>);
    spawn_local(async move {
        match copies.attendance().await {
            Ok(read) => _ = attendance.try_set(Some(read)),
            Err(error) => notices.error(describe(&error)),
        }
    });
    let query = RwSignal::new(String::new());
    // Those who can be the same person come first, and among them those of the same first name.
    let candidates = Memo::new(move |_| {
        let (roster, attendance) = (actions.roster.read(), attendance.read());
        let (Some(kept), Some(attendance)) = (roster.find(kept), attendance.as_ref()) else {
            return Vec::new();
        };
        let others = roster.people().iter().filter(|other| other.id != kept.id);
        let mut others: Vec<_> =
            others.map(|other| (other.clone(), attendance.shared(kept, other).is_some())).collect();
        let first_name = search_key(kept.name.first());
        others.sort_by_cached_key(|(other, met)| {
            (*met, search_key(other.name.first()) != first_name)
        });
        others
    });
    let found = Memo::new(move |_| {
        let (mut found, query) = (candidates.get(), search_key(&query.read()));
        found.retain(|(other, _)| search_key(&other.name.to_string()).contains(&query));
        found
    });
    let list = LongList::new(ROWS_AT_A_TIME, move || found.read().len());
    let row = move |(other, has_met): (Person, bool)| {
        let Person { id, name, removed, .. } = other;
        let played = || club.read().as_ref().map(|club| activity(club, id));
        let mut notes =
            Vec::from_iter(if has_met { Some(words::same_event().into()) } else { played() });
        notes.extend(removed.then(|| words::was_removed().into()));
        let merge = move || {
            if let Some(attendance) = &*attendance.read_untracked() {
                actions.merge(kept, id, attendance);
            }
        };
        let title = name.to_string();
        let leading = move || view! { <Avatar name=name.to_string() /> };
        view! { <RowButton leading title detail=notes.join(" · ") on_press=merge /> }
    };
    view! {
        <SearchField label=words::find_player() value=query />
        {move || found.get().into_iter().take(list.shown()).map(row).collect_view()}
        <ListEnd list />
        <Show when=move || attendance.read().is_some() && found.read().is_empty()>
            <Hint>{words::nobody_else()}</Hint>
        </Show>
    }
}

#[component]
pub fn MergedEntries(
    person: Memo<Option<Person>>,
    listings: Listings,
    actions: PersonActions,
) -> impl IntoView {
    let entries = Memo::new(move |_| {
        let (person, listings) = (person.read(), listings.read());
        let (Some(person), Some(listings)) = (person.as_ref(), listings.as_ref()) else {
            return Vec::new();
        };
        let name_in_events = |id: Id| {
            let mut placings = listings.iter().flat_map(|listing| &listing.summary.placings);
            Some(placings.find(|placing| placing.person == id)?.name.clone())
        };
        person.merges(name_in_events).into_iter().map(|entry| (person.id, entry)).collect()
    });
    let row = move |(id, entry): (Id, MergedEntry)| {
        let name = entry.name.to_string();
        let (label, separate) =
            (words::separate_entry(&name), move || actions.separate(id, &entry));
        view! {
            <div class="row merged-entry">
                <Avatar name=name.clone() />
                <span class="row-text"><span><bdi>{name}</bdi></span></span>
                <Button kind=Kind::Quiet attr:aria-label=label on_press=separate>{words::separate()}</Button>
            </div>
        }
    };
    view! {
        <Show when=move || !entries.read().is_empty()>
            <Section heading=words::merged_entries()>
                <List>
                    <For each=move || entries.get() key=|(id, entry)| (*id, entry.id) children=row />
                </List>
            </Section>
        </Show>
    }
}
