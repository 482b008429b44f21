//! Changing the name, the day, the plan, the series and the cube of an event that exists.

use chrono::{Datelike, NaiveDate};
use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Settings, limits};

use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text;
use crate::ui::{Card, DayField, Page, TextField};
use crate::widgets::event_status::EventStatus;
use crate::widgets::series_field::SeriesAndCube;
use crate::widgets::settings_form::SettingsForm;

#[component]
pub fn EventSettingsPage() -> impl IntoView {
    let session = use_session();
    let settings = Memo::new(move |_| session.with(|event| event.settings().clone()));
    let configure = move |settings: Settings| _ = session.send(Command::Configure(settings));
    let title = RwSignal::new(settings.read_untracked().title.clone());
    let rename = move || _ = session.send(Command::SetTitle(title.get_untracked()));
    let day =
        Memo::new(move |_| session.with(Event::day).map(|day| day.to_string()).unwrap_or_default());
    // A year that is being typed passes through 0002, 0020 and 0202.
    let set_day = move |typed: String| {
        if let Some(day) =
            typed.parse::<NaiveDate>().ok().filter(|day| limits::YEARS.contains(&day.year()))
        {
            session.send(Command::SetDay(day));
        }
    };
    view! {
        <Page title=text::events::event_settings() subtitle=EventStatus parent=Route::Event(session.id, Tab::Round)>
            <Card>
                <TextField label=text::setup::name() value=title on_done=rename />
                <DayField label=text::setup::day() value=day on_change=set_day />
                <Show when=move || session.with(Event::finished_at).is_none()>
                    <SettingsForm settings on_change=configure has_pods=move || { session.with(Event::pod_count) > 1 } />
                </Show>
            </Card>
            <Card>
                <SeriesAndCube
                    series=move || session.with(|event| event.series().map(str::to_owned))
                    cube=move || session.with(|event| event.cube().cloned())
                    on_note=move |note| _ = session.send(Command::Note(note))
                />
            </Card>
        </Page>
    }
}
