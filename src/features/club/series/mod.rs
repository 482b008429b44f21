//! A series: its name, its events, its regulars, its usual plan and how it counts.

mod events;
mod scoring;

use events::EventChoice;
use leptos::prelude::*;
use scoring::ScoringForm;
use turnierwart_tournament::{AllSeries, Id, Person, Refusal, Series, Settings, Summary};

use super::{Listings, watch_finished};
use crate::route::{Route, use_router};
use crate::state::club::use_series;
use crate::state::events::use_events;
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::state::preferences::use_preferences;
use crate::text::{self, series as words};
use crate::ui::{
    Button, ButtonLink, Card, Chip, Chips, Empty, Hint, Kind, List, ListEnd, LongList, Page,
    RowButton, RowLink, Section, Switch, Symbol, TextField, use_sheet,
};
use crate::widgets::settings_form::SettingsForm;

/// Leads to each series, or makes a new one.
#[component]
pub fn SeriesMenu(listings: Listings) -> impl IntoView {
    let (records, notices, router) = (use_series(), use_notices(), use_router());
    let events = all_events(listings);
    let all_series = Memo::new(move |_| records.all(events.read().iter()));
    let (name, chosen) = (RwSignal::new(String::new()), use_preferences().series);
    let create = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        match all_series.with_untracked(|all| all.meant_by(&name.get_untracked())) {
            Ok(Some(series)) => {
                let id = series.id;
                records.save(series);
                chosen.set(Some(id));
                router.go(Route::Series(id));
            }
            Ok(None) => notices.error(words::needs_name()),
            Err(refusal) => notices.error(refusal.message(text::language())),
        }
    };
    let row = |series: &Series| {
        view! { <RowLink icon=Symbol::Sliders title=series.name.clone() detail=words::edit_detail() to=Route::Series(series.id) /> }
    };
    view! {
        <Hint>{words::what_it_is()}</Hint>
        {move || all_series.read().all().iter().map(row).collect_view()}
        <form class="bar bottom" on:submit=create>
            <TextField label=words::new_series() value=name />
            <Button icon=Symbol::Plus>{words::create()}</Button>
        </form>
    }
}

/// The running events and the finished ones, the newest first.
fn all_events(listings: Listings) -> Memo<Vec<Summary>> {
    let events = use_events();
    Memo::new(move |_| {
        let all = events.running().into_iter().chain(listings.get()).flatten();
        all.filter(|it| !it.local.set_aside && !it.local.example).map(|it| it.summary).collect()
    })
}

#[component]
pub fn SeriesPage(id: Id) -> impl IntoView {
    let (records, people, listings) = (use_series(), use_people(), watch_finished());
    let events = all_events(listings);
    let all = Memo::new(move |_| records.all(events.read().iter()));
    // It outlasts its last event, and its dissolution, while the page is open.
    let series = Memo::new(move |before: Option<&Option<Series>>| {
        all.read().find(id).cloned().or(before.cloned().flatten())
    });
    let is_known = Memo::new(move |_| {
        let is_read = listings.read().is_some() && records.is_loaded() && people.is_loaded();
        is_read.then(|| series.read().is_some())
    });
    let series = Memo::new(move |_| series.get().unwrap_or(Series::named(words::series())));
    let next = move || {
        (is_known.get() == Some(true)).then(|| {
            view! { <ButtonLink kind=Kind::Primary to=Route::Next(id)>{text::events::next_evening()}</ButtonLink> }
        })
    };
    view! {
        <Page title=Signal::derive(move || series.get().name) parent=Route::Season footer=move || next>
            <Show when=move || is_known.get() == Some(false)>
                <Empty icon=Symbol::Trophy heading=words::unknown() advice=words::unknown_detail() />
            </Show>
            <Show when=move || is_known.get() == Some(true)><Form series all events /></Show>
        </Page>
    }
}

#[component]
fn Form(series: Memo<Series>, all: Memo<AllSeries>, events: Memo<Vec<Summary>>) -> impl IntoView {
    let (records, notices, sheet, roster) =
        (use_series(), use_notices(), use_sheet(), use_people().roster());
    let name = RwSignal::new(series.get_untracked().name);
    let rename = move || match all
        .with_untracked(|all| all.renamed(series.get_untracked(), &name.get_untracked()))
    {
        Ok(renamed) => records.save(renamed),
        Err(Refusal::NothingChanges) => name.set(series.get_untracked().name),
        Err(refusal) => notices.error(refusal.message(text::language())),
    };
    let own = Memo::new(move |_| {
        let series = series.read();
        events.read().iter().filter(|event| series.includes(event)).cloned().collect::<Vec<_>>()
    });
    let choose_events = move || {
        sheet.open(
            words::its_events(),
            move || view! { <EventChoice series=series.get_untracked() events /> },
        );
    };

    let regulars = Memo::new(move |_| {
        let regulars =
            series.read().regulars(&own.read().iter().collect::<Vec<_>>(), &roster.read());
        regulars.iter().map(|person| person.id).collect::<Vec<Id>>()
    });
    let set_regulars = move |regulars| records.save(Series { regulars, ..series.get_untracked() });
    // The regulars stand first, but as they were when the page opened.
    let (first, others): (Vec<Person>, _) = roster.with_untracked(|roster| {
        let people = roster.people().iter().filter(|person| !person.removed).cloned();
        people.partition(|person| regulars.read_untracked().contains(&person.id))
    });
    let people = [first, others].concat();
    let count = people.len();
    let list = LongList::new(60, move || count);
    let chip = move |Person { id, name, .. }: Person| {
        let pressed = Signal::derive(move || regulars.read().contains(&id));
        let toggle = move || {
            let others = regulars.get_untracked().into_iter().filter(|&other| other != id);
            set_regulars(Some(others.chain((!pressed.get_untracked()).then_some(id)).collect()));
        };
        view! { <Chip pressed on_press=toggle>{name.to_string()}</Chip> }
    };

    let plan = Memo::new(move |_| series.get().plan.unwrap_or(Settings::suggested("Plan", 8)));
    let set_plan = move |plan| records.save(Series { plan, ..series.get_untracked() });
    let has_plan = move || series.read().plan.is_some();
    let fix_plan = move |is_fixed: bool| {
        let mut plan = Settings::suggested("Plan", regulars.read_untracked().len().max(4));
        if let Some(last) = own.read_untracked().first() {
            (plan.mode, plan.format) = (last.mode, last.format);
        }
        set_plan(is_fixed.then_some(plan));
    };
    view! {
        <Card><TextField label=words::name() value=name on_done=rename /></Card>
        <List>
            <RowButton
                icon=Symbol::History
                title=words::its_events()
                detail=Signal::derive(move || text::club::event_count(own.read().len()))
                on_press=choose_events
            />
        </List>
        <Card>
            <Section heading=words::regulars()>
                <Switch
                    label=words::regulars_by_themselves()
                    detail=words::regulars_detail()
                    value=move || series.read().regulars.is_none()
                    on_change=move |is_on: bool| set_regulars((!is_on).then(|| regulars.get_untracked()))
                />
                <Chips>
                    <For each={move || people.iter().take(list.shown()).cloned().collect::<Vec<_>>()} key=|person| person.id children=chip />
                </Chips>
                <ListEnd list />
            </Section>
        </Card>
        <Card>
            <Section heading=words::usual_plan()>
                <Switch label=words::fixed_plan() detail=words::fixed_plan_detail() value=has_plan on_change=fix_plan />
                <Show when=has_plan>
                    <SettingsForm settings=plan on_change=move |plan| set_plan(Some(plan)) has_pods=true />
                </Show>
            </Section>
        </Card>
        <ScoringForm series />
        <events::Dissolve series own />
    }
}
