//! The evenings of the files, each with its date, players and winner, and the series for all.

use leptos::prelude::*;
use turnierwart_tournament::import::plan::{Listed, SERIES};

use super::planning::Planning;
use crate::platform::system;
use crate::text::{common, import as words};
use crate::ui::{Button, Card, Kind, Section, Switch, TextField};

const AT_FIRST: usize = 8;
const MORE_AT_ONCE: usize = 200;

#[component]
pub fn Evenings(planning: Planning) -> impl IntoView {
    let (plan, shown) = (planning.plan, RwSignal::new(AT_FIRST));
    // What is new comes first, and keeps its place when it is switched off.
    let rows = move || {
        let plan = plan.read();
        let part = |is_offered: bool| {
            plan.evenings.iter().filter(move |it| it.key.is_empty() != is_offered)
        };
        part(true).chain(part(false)).take(shown.get()).cloned().enumerate().collect::<Vec<_>>()
    };
    let more = move || {
        let hidden =
            plan.read().evenings.len().checked_sub(shown.get()).filter(|&count| count > 0)?;
        Some(
            view! { <Button kind=Kind::Quiet on_press=move || *shown.write() += MORE_AT_ONCE>{words::more_evenings(hidden)}</Button> },
        )
    };
    let row = move |(_, evening): (usize, Listed)| {
        let [label, detail] = texts(&evening);
        let (key, was_taken) = (StoredValue::new(evening.key), evening.is_taken);
        if key.read_value().is_empty() {
            return view! { <p class="setting left-out"><span class="row-text"><span>{label}</span><small>{detail}</small></span></p> }.into_any();
        }
        let value = Signal::derive(move || match &*planning.chosen(&key.read_value()) {
            "" => was_taken,
            answer => answer == "yes",
        });
        let take = move |is_taken| {
            planning.answer(&key.read_value(), if is_taken { "yes" } else { "no" }.to_owned())
        };
        view! { <Switch label detail value on_change=take /> }.into_any()
    };
    let series = RwSignal::new(untrack(|| planning.chosen(SERIES)));
    Effect::watch(
        move || series.get(),
        move |name, _, _| planning.answer(SERIES, name.clone()),
        false,
    );
    view! {
        <Card>
            <Section heading=words::evenings()>
                <div class="import-evenings">
                    <For each=rows key=|(at, it)| format!("{at} {} {}", it.key, texts(it).concat()) children=row />
                </div>
                {more}
                <TextField label=words::series() value=series />
            </Section>
        </Card>
    }
}

fn texts(evening: &Listed) -> [String; 2] {
    let day = evening.day.parse().map_or_else(|_| words::no_date().to_owned(), system::format_day);
    let winners = Some(&evening.winners).filter(|names| !names.is_empty()).map(words::won_by);
    let note = Some(evening.note.clone()).filter(|note| !note.is_empty());
    let details: Vec<String> = [Some(common::player_count(evening.players)), winners, note]
        .into_iter()
        .flatten()
        .collect();
    [format!("{day} · {}", evening.title), details.join(" · ")]
}
