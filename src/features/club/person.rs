//! One person's page.

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{Id, isolated};

use super::merge::{MergeSheet, MergedEntries};
use super::person_actions::PersonActions;
use super::profile::{Career, Profile};
use super::selection::{Selection, SeriesAndCubeChoice};
use super::{everyone, statistics, watch_finished};
use crate::route::Route;
use crate::state::people::use_people;
use crate::text::club as words;
use crate::ui::{Banner, Button, Empty, IconButton, Kind, Page, RowButton, Symbol, use_sheet};

#[component]
pub fn PersonPage(id: Id) -> impl IntoView {
    let (people, sheet) = (use_people(), use_sheet());
    let listings = watch_finished();
    let club = statistics(listings);
    let roster = everyone(club);
    let actions = PersonActions::new(roster);
    let person = Memo::new(move |_| roster.read().find(id).cloned());
    let title = Memo::new(move |_| {
        person.read().as_ref().map_or(words::player().into(), |person| person.name.to_string())
    });
    let open_menu = move || {
        let Some(shown) = person.get_untracked() else { return };
        let (id, name) = (shown.id, StoredValue::new(shown.name.clone()));
        let merge = move || {
            let title = words::merge_with(isolated(name.get_value()));
            sheet.open(title, move || view! { <MergeSheet kept=id club actions /> });
        };
        sheet.open(shown.name.to_string(), move || view! {
            <RowButton icon=Symbol::Edit title=words::rename() on_press=move || actions.ask_name(id, name.get_value()) />
            <RowButton icon=Symbol::Merge title=words::merge() detail=words::merge_detail() on_press=merge />
            <Show when=move || !shown.removed>
                <RowButton icon=Symbol::Trash title=words::remove() detail=words::remove_detail() on_press=move || actions.remove(id) />
            </Show>
        });
    };
    let menu = move || {
        view! {
            <Show when=move || person.read().is_some()>
                <IconButton icon=Symbol::More label=words::person_menu() on_press=open_menu />
            </Show>
        }
    };
    let bring_back = move || people.remember(person.get_untracked().as_slice());
    let selection = Selection::new(listings);
    let record = move || {
        let (club, person) = (selection.club.read(), person.read());
        let (club, person) = (club.as_ref()?, person.as_ref());
        let (heading, advice) = match person {
            Some(_) => (words::empty(), words::no_record_detail()),
            None => (words::nobody(), words::nobody_detail()),
        };
        Some(match person.and_then(|person| club.member(person.id)) {
            Some(member) => Either::Left({
                let career = Career::of(club, member, &selection.scoring());
                view! { <Profile career /> }
            }),
            None => Either::Right(view! { <Empty icon=Symbol::Chart heading advice /> }),
        })
    };
    view! {
        <Page title parent=Route::People actions=menu wide=true class="club">
            <Show when=move || person.read().as_ref().is_some_and(|person| person.removed)>
                <Banner message=words::is_removed()>
                    <Button kind=Kind::Quiet on_press=bring_back>{words::bring_back()}</Button>
                </Banner>
            </Show>
            <MergedEntries person listings actions />
            <SeriesAndCubeChoice selection />
            {record}
        </Page>
    }
}
