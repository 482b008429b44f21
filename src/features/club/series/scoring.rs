use leptos::prelude::*;
use turnierwart_tournament::{Scoring, Series};

use crate::state::club::use_series;
use crate::state::notices::use_notices;
use crate::text::series as words;
use crate::ui::{Card, Choice, Section, Stepper, Switch, TextField};

const USUAL_BEST: usize = 8;
const MOST: usize = Scoring::MOST_POINTS as usize;

#[component]
pub(super) fn ScoringForm(series: Memo<Series>) -> impl IntoView {
    let (records, notices) = (use_series(), use_notices());
    let scoring = move || series.read().scoring.clone();
    let set = move |scoring| records.save(Series { scoring, ..series.get_untracked() });
    let places = Memo::new(move |_| {
        scoring().by_place.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
    });
    let typed = RwSignal::new(String::new());
    Effect::new(move || typed.set(places.get()));
    let take_typed = move || match Scoring::places(&typed.get_untracked()) {
        Some(by_place) => set(Scoring { by_place, ..scoring() }),
        None => notices.error(words::bad_places(MOST)),
    };
    let is_by_place = move || !places.read().is_empty();
    let choose = move |is_by_place: bool| {
        let by_place = if is_by_place { Scoring::USUAL_PLACES.to_vec() } else { Vec::new() };
        set(Scoring { by_place, ..scoring() });
    };
    let ways = vec![(false, words::match_points()), (true, words::by_place())];
    view! {
        <Card>
            <Section heading=words::scoring()>
                <Choice legend=words::league_points() options=ways value=is_by_place on_change=choose />
                <Show when=is_by_place>
                    <TextField label=words::places() value=typed on_done=take_typed />
                </Show>
                <Stepper
                    label=words::for_coming()
                    range=0..=MOST
                    value=move || scoring().for_coming as usize
                    on_change=move |points: usize| set(Scoring { for_coming: points as u32, ..scoring() })
                />
                <Switch
                    label=words::only_best()
                    value=move || scoring().best.is_some()
                    on_change=move |is_on: bool| set(Scoring { best: is_on.then_some(USUAL_BEST), ..scoring() })
                />
                <Show when=move || scoring().best.is_some()>
                    <Stepper
                        label=words::best()
                        range=1..=MOST
                        value=move || scoring().best.unwrap_or(USUAL_BEST)
                        on_change=move |best: usize| set(Scoring { best: Some(best), ..scoring() })
                    />
                </Show>
                <Stepper
                    label=words::least_matches()
                    range=1..=MOST
                    value=move || scoring().least_matches as usize
                    on_change=move |least: usize| set(Scoring { least_matches: least as u32, ..scoring() })
                />
                <Switch
                    label=words::counts_winners()
                    detail=words::counts_winners_detail()
                    value=move || scoring().counts_winners
                    on_change=move |counts_winners| set(Scoring { counts_winners, ..scoring() })
                />
            </Section>
        </Card>
    }
}
