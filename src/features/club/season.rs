//! The season: its table, what wins, and its latest events.

use leptos::prelude::*;

use super::day_choice::DayChoice;
use super::frame::ClubFrame;
use super::history::EventRows;
use super::season_table::SeasonTable;
use super::selection::{Selection, SeriesAndCubeChoice, with_counted};
use super::series::SeriesMenu;
use super::sharing::ShareSheet;
use super::trophy_decks::TrophyDecks;
use super::what_wins::WhatWinsCharts;
use super::{Filters, watch_finished};
use crate::route::Route;
use crate::text::{club as words, events, series as series_words, transfer};
use crate::ui::{
    AfterPaint, ButtonLink, Empty, IconButton, Kind, Section, Symbol, use_is_wide, use_sheet,
};

const LATEST_EVENTS: usize = 8;

#[component]
pub fn SeasonPage() -> impl IntoView {
    let (filters, sheet, is_wide) = (expect_context::<Filters>(), use_sheet(), use_is_wide());
    let listings = watch_finished();
    let selection = Selection::new(listings);
    let Selection { club, days, series, .. } = selection;
    let season = Memo::new(move |_| {
        Some(club.read().as_ref()?.season(days.get(), &selection.scoring(), filters.ranking.get()))
    });
    let has_rows = Memo::new(move |_| Some(!season.read().as_ref()?.rows.is_empty()));
    let has_events = move || club.read().as_ref().is_some_and(|club| !club.events().is_empty());
    let latest = Memo::new(move |_| {
        let (club, days) = (club.read(), days.get());
        let events = club.iter().flat_map(|club| club.events().iter().rev());
        let within = events.filter(|event| event.is_within(&days));
        within.take(LATEST_EVENTS).map(|event| event.id).collect()
    });
    let share =
        move || sheet.open(transfer::share(), move || view! { <ShareSheet selection season /> });
    let menu = move || sheet.open(series_words::menu(), move || view! { <SeriesMenu listings /> });
    let actions = move || {
        view! {
            <Show when=move || has_rows.get() == Some(true)>
                <IconButton icon=Symbol::Share label=transfer::share() on_press=share />
            </Show>
            <IconButton icon=Symbol::Menu label=series_words::menu() on_press=menu />
        }
    };
    let next = move || {
        let to = Route::Next(series.read().as_ref()?.id);
        Some(view! { <ButtonLink kind=Kind::Primary to>{events::next_evening()}</ButtonLink> })
    };
    let empty = move || {
        let has_others = with_counted(listings, |all| !all.is_empty());
        let (heading, advice) = match has_events() {
            true => (words::empty_season(), words::empty_season_detail()),
            false if has_others => (words::empty(), series_words::empty_detail()),
            false => (words::empty(), words::empty_detail()),
        };
        view! { <Empty icon=Symbol::Trophy heading advice /> }
    };
    view! {
        <ClubFrame part=Route::Season club actions footer=move || next>
            <div class="season-filters">
                <SeriesAndCubeChoice selection />
                <Show when=has_events>
                    <DayChoice />
                </Show>
            </div>
            <Show when=move || has_rows.get() == Some(false)>{empty}</Show>
            <Show when=move || has_rows.get() == Some(true)>
                <div class="columns season-columns">
                    <div class="stack">
                        <SeasonTable selection season />
                        <AfterPaint><TrophyDecks selection /></AfterPaint>
                    </div>
                    <div class="stack">
                        <AfterPaint><WhatWinsCharts selection /></AfterPaint>
                        <Show when=move || is_wide.get()>
                            <Section heading=words::latest()>
                                <EventRows ids=latest listings />
                            </Section>
                        </Show>
                    </div>
                </div>
            </Show>
        </ClubFrame>
    }
}
