//! The form for the next evening of a series.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::plans::Setup;
use turnierwart_tournament::{Id, Summary};

use super::saved_form::use_saved_form;
use super::{Form, counted, usual_setup};
use crate::state::club::use_series;
use crate::state::events::{EventList, use_events};
use crate::state::people::use_people;

#[component]
pub fn NextEveningPage(series: Id) -> impl IntoView {
    let (events, people, records) = (use_events(), use_people(), use_series());
    let (saved, finished) = (use_saved_form(Some(series)), events.watch(EventList::Finished, None));
    let is_read = Memo::new(move |_| {
        people.is_loaded() && saved.is_read() && records.is_loaded() && finished.read().is_some()
    });
    let (form, usual) = (RwSignal::new(None::<(Setup, Vec<Summary>)>), usual_setup());
    let prepare = move || {
        let all = counted(events.running().into_iter().chain(finished.get()).flatten());
        let (known, usual) = (records.all(all.iter()).find(series).cloned(), usual.clone());
        spawn_local(async move {
            let Some(series) = known else {
                form.try_set(Some((usual, all)));
                return;
            };
            let own: Vec<Summary> =
                all.into_iter().filter(|event| series.includes(event)).collect();
            let last = match own.first() {
                Some(last) => events.read(last.id).await.ok().map(|(event, _)| event),
                None => None,
            };
            let (evenings, roster) =
                (own.iter().collect::<Vec<_>>(), people.roster().get_untracked());
            let setup = series.next_evening(&evenings, last.as_ref(), usual, &roster);
            form.try_set(Some((setup, own)));
        });
    };
    Effect::new(move || {
        if is_read.get() {
            untrack(&prepare);
        }
    });
    move || form.get().map(|(fresh, lately)| view! { <Form repeats=Some(series) fresh lately /> })
}
