//! Many events join a series, or leave it, at once.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{Id, Series, Summary, search_key};

use crate::features::club::day_text;
use crate::route::{Route, use_router};
use crate::state::club::use_series;
use crate::state::copies::{Copies, use_copies};
use crate::state::notices::{Notices, use_notices};
use crate::state::progress::Progress;
use crate::state::saving::describe;
use crate::text::{self, series as words};
use crate::ui::{
    Button, Hint, Kind, ListEnd, LongList, SearchField, Sheet, Switch, Symbol, use_sheet,
};
use crate::widgets::progress_bar::ProgressBar;

/// Each event's origin, with the series that it is to be in.
type Moves = BTreeMap<Id, Option<String>>;

#[derive(Clone, Copy)]
struct Mover {
    copies: Copies,
    notices: Notices,
    sheet: Sheet,
}

impl Mover {
    fn new() -> Self {
        Self { copies: use_copies(), notices: use_notices(), sheet: use_sheet() }
    }

    /// `then` runs if every event has moved.
    fn carry_out(self, moves: Moves, then: impl FnOnce() + 'static) {
        let progress = Progress::new();
        let shown = progress.clone();
        let bar =
            move || view! { <ProgressBar label=text::events::saving() progress=shown.clone() /> };
        self.sheet.open(words::its_events(), bar);
        let this_sheet = untrack(|| self.sheet.current());
        spawn_local(async move {
            let outcome = self.copies.set_series(moves, progress).await;
            self.sheet.close_if(this_sheet);
            match outcome {
                Ok(0) => then(),
                Ok(watched) => self.notices.error(words::only_watched(watched)),
                Err(error) => self.notices.error(describe(&error)),
            }
        });
    }
}

#[component]
pub(super) fn EventChoice(series: Series, events: Memo<Vec<Summary>>) -> impl IntoView {
    let (mover, records) = (Mover::new(), use_series());
    let (series, events) = (StoredValue::new(series), StoredValue::new(events.get_untracked()));
    let (query, moves) = (RwSignal::new(String::new()), RwSignal::new(Moves::new()));
    let detail = |event: &Summary| {
        let labels =
            event.series.clone().into_iter().chain(event.cube.clone().map(|cube| cube.name));
        event
            .day
            .map(|day| day_text(Some(day)))
            .into_iter()
            .chain(labels)
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let found = Memo::new(move |_| {
        let (query, events) = (search_key(&query.read()), events.read_value());
        let fits = |event: &Summary| {
            let text = search_key(&format!("{} {}", event.title, detail(event)));
            query.split_whitespace().all(|word| text.contains(word))
        };
        (0..events.len()).filter(|&at| query.is_empty() || fits(&events[at])).collect::<Vec<_>>()
    });
    let was_in = move |at: usize| series.read_value().includes(&events.read_value()[at]);
    let is_in =
        move |at: usize| was_in(at) != moves.read().contains_key(&events.read_value()[at].origin);
    let set = move |at: usize, joins: bool| {
        let (origin, name) = (events.read_value()[at].origin, series.read_value().name.clone());
        match joins == was_in(at) {
            true => moves.write().remove(&origin),
            false => moves.write().insert(origin, joins.then_some(name)),
        };
    };
    let list = LongList::new(30, move || found.read().len());
    let shown = move || found.read().iter().take(list.shown()).copied().collect::<Vec<_>>();
    let row = move |at: usize| {
        let (label, detail) = events.with_value(|all| (all[at].title.clone(), detail(&all[at])));
        view! { <Switch label detail value=move || is_in(at) on_change=move |joins| set(at, joins) /> }
    };
    let set_all = move |joins| found.get_untracked().into_iter().for_each(|at| set(at, joins));
    let save = move || {
        let (moves, notices) = (moves.get_untracked(), mover.notices);
        let moved = |event: &&Summary| moves.contains_key(&event.origin);
        let back: Moves = events
            .read_value()
            .iter()
            .filter(moved)
            .map(|it| (it.origin, it.series.clone()))
            .collect();
        // With a record it stays when its last event has left.
        records.save(series.get_value());
        mover.carry_out(moves, move || {
            notices.offer(words::moved(back.len()), text::club::undo(), move || {
                mover.carry_out(back, || ())
            });
        });
    };
    view! {
        <SearchField label=words::find() value=query />
        <div class="buttons even">
            <Button on_press=move || set_all(true)>{words::all()}</Button>
            <Button on_press=move || set_all(false)>{words::none()}</Button>
        </div>
        <For each=shown key=|at| *at children=row />
        <ListEnd list />
        <Hint>{move || found.read().is_empty().then(words::no_event)}</Hint>
        <div class="ways plan-done">
            <Button kind=Kind::Primary disabled=Signal::derive(move || moves.read().is_empty()) on_press=save>{text::common::save()}</Button>
        </div>
    }
}

#[component]
pub(super) fn Dissolve(series: Memo<Series>, own: Memo<Vec<Summary>>) -> impl IntoView {
    let (mover, records, router) = (Mover::new(), use_series(), use_router());
    let dissolve = move || {
        let (series, page) = (series.get_untracked(), untrack(|| router.current()));
        let moves = own.read_untracked().iter().map(|event| (event.origin, None)).collect();
        mover.carry_out(moves, move || {
            records.remove(series);
            if untrack(|| router.current()) == page {
                router.up(Route::Season);
            }
        });
    };
    let ask = move || {
        mover.sheet.confirm(
            words::dissolve(),
            words::dissolve_detail(),
            Kind::Danger,
            words::dissolve(),
            dissolve,
        );
    };
    view! { <Button kind=Kind::Quiet icon=Symbol::Trash on_press=ask>{words::dissolve()}</Button> }
}
