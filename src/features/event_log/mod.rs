//! All that happened in an event, the latest first.

use leptos::prelude::*;
use turnierwart_tournament::HistoryLine;

use crate::platform::system;
use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text::{self, events as words};
use crate::ui::{ListEnd, LongList, Page};

#[component]
pub fn EventLogPage() -> impl IntoView {
    let session = use_session();
    let history = Memo::new(move |_| session.with(|event| event.history(text::language())));
    let list = LongList::new(60, move || history.read().len());
    let lines = move || {
        let mut last_date = String::new();
        let line = |line: &HistoryLine| {
            let date = system::format_date(line.at);
            let is_new_day = std::mem::replace(&mut last_date, date.clone()) != date;
            view! {
                {is_new_day.then(|| view! { <li class="day serif">{date}</li> })}
                <li class:undone=line.undone>
                    <time>{system::format_time(line.at)}</time>
                    <span>{line.text.clone()}</span>
                </li>
            }
        };
        history.read().iter().rev().take(list.shown()).map(line).collect_view()
    };
    view! {
        <Page title=words::log() parent=Route::Event(session.id, Tab::Round)>
            <ul class="log card">{lines}</ul>
            <ListEnd list />
        </Page>
    }
}
