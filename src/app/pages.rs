//! Which page an address shows.

use leptos::prelude::*;

use super::event_page::EventPage;
use super::frame::Frame;
use super::navigation::MainNavigation;
use super::open_event::OpenEvent;
use crate::features::adventure::AdventurePage;
use crate::features::backup::StorageSection;
use crate::features::club::{HistoryPage, PeoplePage, PersonPage, SeasonPage, SeriesPage};
use crate::features::games::GamesPage;
use crate::features::help::{ExampleButton, HelpPage};
use crate::features::home::{DeletedEventsPage, HomePage};
use crate::features::import::ImportPage;
use crate::features::new_event::{NewEventPage, NextEveningPage};
use crate::features::open_file::OpenFileButton;
use crate::features::settings::SettingsPage;
use crate::features::werewolf::WerewolfPage;
use crate::route::{Route, use_router};
use crate::state::events::use_session;

/// Each page is built anew, so that none inherits typed text or an open fold from the one before.
#[component]
pub fn CurrentPage() -> impl IntoView {
    let router = use_router();
    view! { <For each=move || [router.current()] key=|route| *route children=page /> }
}

fn page(route: Route) -> AnyView {
    let page = match route {
        Route::Event(id, tab) => {
            return view! { <OpenEvent id><EventPage tab /></OpenEvent> }.into_any();
        }
        Route::Again(id) => {
            let page = || framed(view! { <NewEventPage earlier=use_session() /> }.into_any());
            return view! { <OpenEvent id>{page()}</OpenEvent> }.into_any();
        }
        Route::Events => {
            view! { <HomePage open_file=|| view! { <OpenFileButton /> } example=ExampleButton /> }
                .into_any()
        }

        Route::New => view! { <NewEventPage /> }.into_any(),
        Route::Next(series) => view! { <NextEveningPage series /> }.into_any(),
        Route::Import => view! { <ImportPage /> }.into_any(),
        Route::Deleted => view! { <DeletedEventsPage /> }.into_any(),

        Route::Club | Route::Season => view! { <SeasonPage /> }.into_any(),
        Route::Series(id) => view! { <SeriesPage id /> }.into_any(),
        Route::History => view! { <HistoryPage /> }.into_any(),
        Route::People => view! { <PeoplePage /> }.into_any(),
        Route::Person(id) => view! { <PersonPage id /> }.into_any(),

        Route::Games => view! { <GamesPage /> }.into_any(),

        Route::Werewolf => view! { <WerewolfPage /> }.into_any(),
        Route::Adventure => view! { <AdventurePage /> }.into_any(),

        Route::Settings => view! { <SettingsPage><StorageSection /></SettingsPage> }.into_any(),

        Route::Help => view! { <HelpPage /> }.into_any(),
    };
    framed(page)
}

fn framed(page: AnyView) -> AnyView {
    view! { <Frame>{page} <MainNavigation /></Frame> }.into_any()
}
