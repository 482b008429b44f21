//! "Can I draw in?" Nothing is computed until somebody asks.

mod answer;
mod verdicts;

use answer::{Answer, follow_answer};
use leptos::either::EitherOf3;
use leptos::prelude::*;
use turnierwart_tournament::Event;
use verdicts::Verdicts;

use crate::state::events::use_session;
use crate::text::outlook as words;
use crate::ui::{Button, Hint, Kind, SearchField, Symbol, use_sheet};

/// A shorter list needs no search.
const SEARCH_FROM: usize = 17;

/// Shows itself only while a cut is at stake.
#[component]
pub fn OutlookButton() -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let cut = Memo::new(move |_| session.with(Event::cut_at_stake));
    move || {
        let cut = cut.get()?;
        let ask = move || sheet.open(words::title(), move || view! { <OutlookSheet cut /> });
        Some(
            view! { <Button kind=Kind::Quiet icon=Symbol::Help on_press=ask>{words::title()}</Button> },
        )
    }
}

#[component]
fn OutlookSheet(cut: usize) -> impl IntoView {
    let session = use_session();
    let (answer, progress) = follow_answer(session);
    let query = RwSignal::new(String::new());
    let is_long = session.peek(|event| event.players().len() >= SEARCH_FROM);
    let body = move || match answer.get() {
        Answer::Working => EitherOf3::A(view! {
            <progress class="outlook-progress" max="100" value=progress aria-label=words::working() />
        }),
        Answer::Unavailable => EitherOf3::B(view! { <Hint>{words::unavailable()}</Hint> }),
        Answer::Ready { lines, expected_draws } => EitherOf3::C(view! {
            <Verdicts lines query />
            <Hint>{words::legend()} " " {assumption(&expected_draws)}</Hint>
        }),
    };
    view! {
        <Hint>{words::question(cut)}</Hint>
        {is_long.then(|| view! { <SearchField label=words::find() value=query /> })}
        {body}
    }
}

fn assumption(expected_draws: &[u32]) -> String {
    let numbers: Vec<String> = expected_draws.iter().map(u32::to_string).collect();
    match &numbers[..] {
        [] => words::no_table_draws().to_owned(),
        [table] => words::table_draws(table),
        [tables @ .., last] => words::tables_draw(tables.join(", "), last),
    }
}
