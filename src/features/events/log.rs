//! All that happened in an event, the latest first.

use leptos::prelude::*;
use turnierwart_tournament::HistoryLine;

use crate::platform::system;
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::{self, events as words};
use crate::ui::{self, Page};

pub(super) fn page(session: Session) -> AnyView {
    let history = Memo::new(move |_| session.with(|event| event.history(text::language())));
    let (shown, end) = ui::long_list(60, Signal::derive(move || history.read().len()));
    let lines = move || {
        let mut last_date = String::new();
        let line = |line: &HistoryLine| {
            let date = system::format_date(line.at);
            let is_new_day = std::mem::replace(&mut last_date, date.clone()) != date;
            view! {
                {is_new_day.then(|| view! { <li class="day">{date}</li> })}
                <li class:undone=line.undone>
                    <time>{system::format_time(line.at)}</time>
                    <span>{line.text.clone()}</span>
                </li>
            }
        };
        history.read().iter().rev().take(shown.get()).map(line).collect_view()
    };
    Page::under(Route::Event(session.id, Tab::Round), words::log())
        .show(vec![view! { <ul class="log">{lines}</ul> }.into_any(), end])
}
