//! The season table.

use leptos::prelude::*;
use turnierwart_tournament::{CsvStyle, Season, SeasonRow};

use super::statistics;
use crate::lasting;
use crate::platform::{files, system};
use crate::route::Route;
use crate::text::{self, history as words};
use crate::ui::{self, Grid, GridRow, Kind, Page, notice};

/// The first and the last day as `2026-12-25`; an empty one sets no limit.
type Days = [String; 2];

thread_local! {
    /// Coming back from a player's page finds the same season.
    static DAYS: RwSignal<Days> = lasting::signal(Days::default());
}

pub fn season_page() -> AnyView {
    let (club, days) = (statistics(), DAYS.with(|days| *days));
    let season = Memo::new(move |_| {
        let [first, last] = days.get();
        let start = system::local_time(&first, "00:00").unwrap_or(i64::MIN);
        let end = system::local_time(&last, "24:00").unwrap_or(i64::MAX);
        Some(club.read().as_ref()?.season(start..end))
    });
    let count = Memo::new(move |_| season.read().as_ref().map_or(0, |season| season.rows.len()));
    let (shown, end) = ui::long_list(50, count.into());
    let body = move || {
        let season = season.read();
        let season = season.as_ref()?;
        Some(match season.rows.is_empty() {
            true => vec![ui::empty("chart", words::empty_season(), words::empty_season_detail())],
            false => {
                vec![ui::hint(&words::season_rules(season.events)), table(season, shown.get())]
            }
        })
    };
    let export = move || {
        let Some(season) = season.get_untracked() else { return };
        let mut parts = vec![words::file_name().to_owned()];
        parts.extend(days.get_untracked().into_iter().filter(|day| !day.is_empty()));
        let csv = season.csv(CsvStyle::Excel, text::language());
        if !files::download(&format!("{}.csv", parts.join("_")), "text/csv", &csv) {
            notice::error(words::not_exported());
        }
    };
    let footer = move || {
        (count.get() > 0).then(|| ui::button(Kind::Tonal, "download", words::export(), export))
    };
    let fields =
        vec![day_field(words::first_day(), days, 0), day_field(words::last_day(), days, 1)];
    Page { footer: Some(footer.into_any()), ..Page::under(Route::History, words::season()) }.show(
        vec![
            presets(days),
            view! { <div class="days">{fields}</div> }.into_any(),
            body.into_any(),
            end,
        ],
    )
}

fn presets(days: RwSignal<Days>) -> AnyView {
    let this_year = system::this_year();
    let preset = move |index: usize| match index {
        0 => Days::default(),
        _ => ["01-01", "12-31"].map(|day| format!("{}-{day}", this_year + 1 - index as u32)),
    };
    let labels = [words::all_time(), words::this_year(), words::last_year()];
    let chosen =
        move || (0..labels.len()).find(|&index| preset(index) == days.get()).unwrap_or(usize::MAX);
    ui::chips(&labels, Signal::derive(chosen), Callback::new(move |index| days.set(preset(index))))
}

fn day_field(label: &'static str, days: RwSignal<Days>, which: usize) -> AnyView {
    let day = Memo::new(move |_| days.read()[which].clone());
    let input = NodeRef::<leptos::html::Input>::new();
    // Writing back what is being typed would restart the typing of the year.
    Effect::new(move || {
        if let Some(input) = input.get().filter(|input| input.value() != day.get()) {
            input.set_value(&day.get());
        }
    });
    let change = move |event: web_sys::Event| days.write()[which] = event_target_value(&event);
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="date" max="9999-12-31" node_ref=input on:change=change />
        </label>
    }
    .into_any()
}

fn table(season: &Season, shown: usize) -> AnyView {
    let row = |row: &SeasonRow| GridRow {
        link: Some(Route::Person(row.person)),
        ..GridRow::of(&[
            &row.rank,
            &row.name,
            &row.record.points(),
            &row.record,
            &row.events,
            &row.titles,
            &row.rating,
        ])
    };
    let grid = Grid {
        class: "standings plain linked season",
        headings: vec![
            "#",
            text::standings::player(),
            text::standings::points(),
            text::display::record(),
            text::common::events(),
            words::titles(),
            words::rating(),
        ],
        name_column: 1,
        rows: season.rows.iter().take(shown).map(row).collect(),
    };
    view! { <div class="scrolls">{grid.show()}</div> }.into_any()
}
