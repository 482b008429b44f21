//! All time, a year, or any stretch of days.

use chrono::Datelike;
use leptos::prelude::*;

use super::Filters;
use crate::platform::system;
use crate::text::club as words;
use crate::ui::{Chip, Chips, DayField};

#[component]
pub fn DayChoice() -> impl IntoView {
    let Filters { first_day, last_day, .. } = expect_context();
    let this_year = system::today().year();
    let year = |year: i32| (year.to_string(), format!("{year}-01-01"), format!("{year}-12-31"));
    let all_time = (words::all_time().to_owned(), String::new(), String::new());
    let presets = [all_time, year(this_year), year(this_year - 1)];
    let is_chosen =
        move |first: &str, last: &str| first_day.get() == first && last_day.get() == last;
    let is_preset = untrack(|| presets.iter().any(|(_, first, last)| is_chosen(first, last)));
    let shows_fields = RwSignal::new(!is_preset);
    let chip = move |(label, first, last): (String, String, String)| {
        let days = (first.clone(), last.clone());
        let pressed = Signal::derive(move || !shows_fields.get() && is_chosen(&days.0, &days.1));
        let choose = move || {
            shows_fields.set(false);
            first_day.set(first.clone());
            last_day.set(last.clone());
        };
        view! { <Chip pressed on_press=choose>{label}</Chip> }
    };
    view! {
        <Chips one_line=true>
            {presets.map(chip)}
            <Chip pressed=shows_fields on_press=move || shows_fields.set(true)>{words::other_days()}</Chip>
        </Chips>
        <Show when=move || shows_fields.get()>
            <div class="days">
                <DayField label=words::first_day() value=first_day on_change=move |day| first_day.set(day) />
                <DayField label=words::last_day() value=last_day on_change=move |day| last_day.set(day) />
            </div>
        </Show>
    }
}
