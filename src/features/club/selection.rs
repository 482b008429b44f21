//! Which events the statistics are about: a series, a cube and a stretch of days.

use std::ops::Bound;

use chrono::{Datelike, NaiveDate};
use leptos::prelude::*;
use turnierwart_tournament::{AllSeries, Club, Cube, Scoring, Series, Summary, known_cubes};

use super::{Filters, Listings};
use crate::platform::system;
use crate::state::club::use_series;
use crate::state::people::use_people;
use crate::state::preferences::use_preferences;
use crate::text::{club as words, series as series_words};
use crate::ui::{Icon, RowButton, Symbol, use_sheet};

pub type Days = (Bound<NaiveDate>, Bound<NaiveDate>);

#[derive(Clone, Copy)]
pub struct Selection {
    pub all_series: Memo<AllSeries>,
    pub series: Memo<Option<Series>>,
    pub cubes: Memo<Vec<Cube>>,
    pub cube: Memo<Option<Cube>>,
    pub days: Memo<Days>,
    /// Of that series and cube, on any day. `None` until all is read.
    pub club: Memo<Option<Club>>,
}

/// A second copy of an event does not count. The newest first.
pub fn with_counted<T>(listings: Listings, read: impl FnOnce(Vec<&Summary>) -> T) -> T {
    let listings = listings.read();
    let counted = listings.iter().flatten().filter(|it| !it.local.set_aside && !it.local.example);
    read(counted.map(|listing| &listing.summary).collect())
}

impl Selection {
    pub fn new(listings: Listings) -> Self {
        let (filters, records, people) = (expect_context::<Filters>(), use_series(), use_people());
        let chosen = use_preferences().series;
        let all_series =
            Memo::new(move |_| with_counted(listings, |all| records.all(all.into_iter())));
        let series = Memo::new(move |_| {
            let all = all_series.read();
            // A club with nothing but one series is that series.
            let is_all = |only: &Series| {
                with_counted(listings, |all| all.iter().all(|event| only.includes(event)))
            };
            match all.all() {
                [only] if is_all(only) => Some(only.clone()),
                _ => all.find(chosen.get()?).cloned(),
            }
        });
        let in_series = move |events: &mut Vec<&Summary>| {
            if let Some(series) = series.read().as_ref() {
                events.retain(|event| series.includes(event));
            }
        };
        let cubes = Memo::new(move |_| {
            with_counted(listings, |mut events| {
                in_series(&mut events);
                known_cubes(events.into_iter())
            })
        });
        let cube = Memo::new(move |_| {
            let name = filters.cube.get()?;
            cubes.read().iter().find(|cube| cube.name == name).cloned()
        });
        let days = Memo::new(move |_| {
            let bound = |day: RwSignal<String>| {
                day.read().parse().map_or(Bound::Unbounded, Bound::Included)
            };
            (bound(filters.first_day), bound(filters.last_day))
        });
        let club = Memo::new(move |_| {
            let is_read = listings.read().is_some() && people.is_loaded() && records.is_loaded();
            is_read.then(|| {
                with_counted(listings, |mut events| {
                    in_series(&mut events);
                    if let Some(cube) = cube.read().as_ref() {
                        events.retain(|event| event.has_cube(&cube.name));
                    }
                    Club::new(events.into_iter().cloned().collect(), &people.roster().read())
                })
            })
        });
        Self { all_series, series, cubes, cube, days, club }
    }

    pub fn scoring(self) -> Scoring {
        self.series.read().as_ref().map(|series| series.scoring.clone()).unwrap_or_default()
    }

    /// "2026 · Vintage cube".
    pub fn describe(self) -> String {
        let day = |bound| match bound {
            Bound::Included(day) => Some(day),
            _ => None,
        };
        let (first, last) = self.days.get();
        let is_year = |a: NaiveDate, b: NaiveDate| {
            a.year() == b.year() && a.ordinal() == 1 && (b.month(), b.day()) == (12, 31)
        };
        let days = match (day(first), day(last)) {
            (None, None) => words::all_time().to_owned(),
            (Some(first), Some(last)) if is_year(first, last) => first.year().to_string(),
            (first, last) => {
                [first, last].map(|day| day.map_or("…".into(), system::format_day)).join(" – ")
            }
        };
        self.cube.get().map_or(days.clone(), |cube| format!("{days} · {}", cube.name))
    }
}

/// Nothing while no event has a series or a cube.
#[component]
pub fn SeriesAndCubeChoice(selection: Selection) -> impl IntoView {
    let (filters, chosen) = (expect_context::<Filters>(), use_preferences().series);
    let series = move || {
        let all = selection.all_series.get();
        let names = all.all().iter().map(|series| series.name.clone());
        let options: Vec<String> =
            [series_words::all_series().to_owned()].into_iter().chain(names).collect();
        let shown = selection
            .series
            .get()
            .and_then(|it| all.all().iter().position(|other| other.id == it.id));
        let choose = move |at: usize| chosen.set(at.checked_sub(1).map(|at| all.all()[at].id));
        (options.len() > 1).then(|| {
            view! { <Picker title=series_words::series() options chosen=shown.map_or(0, |at| at + 1) on_choose=choose /> }
        })
    };
    let cube = move || {
        let (all, cube) = (selection.cubes.get(), selection.cube.get());
        let names = all.iter().map(|cube| cube.name.clone());
        let options: Vec<String> =
            [series_words::all_cubes().to_owned()].into_iter().chain(names).collect();
        let shown = all.iter().position(|other| Some(other) == cube.as_ref());
        let choose =
            move |at: usize| filters.cube.set(at.checked_sub(1).map(|at| all[at].name.clone()));
        let link = cube.and_then(|cube| cube.link).map(|link| {
            view! { <a class="button quiet" href=link target="_blank" rel="noopener noreferrer">{series_words::card_list()}</a> }
        });
        (options.len() > 1).then(|| {
            view! {
                <Picker title=series_words::cube_or_set() options chosen=shown.map_or(0, |at| at + 1) on_choose=choose />
                {link}
            }
        })
    };
    view! { <div class="selection">{series} {cube}</div> }
}

/// Shows the chosen option, and all of them in a sheet.
#[component]
pub fn Picker(
    title: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: impl Fn(usize) + Clone + Send + Sync + 'static,
) -> impl IntoView {
    let (sheet, label) = (use_sheet(), options[chosen].clone());
    let rows = move || {
        let row = |(at, title): (usize, &String)| {
            let choose = on_choose.clone();
            view! {
                <RowButton title=title.clone() on_press=move || choose(at) attr:aria-current=(at == chosen).then_some("true")>
                    {(at == chosen).then(|| view! { <Icon symbol=Symbol::Check /> })}
                </RowButton>
            }
        };
        options.iter().enumerate().map(row).collect_view()
    };
    view! {
        <button type="button" class="chip picker" on:click=move |_| sheet.open(title, rows.clone())>
            <span class="visually-hidden">{title} ": "</span>
            <bdi>{label}</bdi>
            <Icon symbol=Symbol::Down />
        </button>
    }
}
