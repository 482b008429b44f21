//! A document as the printer gets it. A long one is built part by part, so the screen responds
//! meanwhile, and the screen shows only its first part.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::document::{Document, Subject};
use super::slip::ResultSlip;
use crate::platform::frames;
use crate::text::print as words;
use crate::ui::Hint;
use crate::widgets::bracket_tree::BracketTree;
use crate::widgets::lookup::{Lookup, LookupRows, LookupTable};
use crate::widgets::players_code::{CodeFigure, use_players_codes};
use crate::widgets::teams::{Scoreboard, TeamGrid};

/// So few rows are printed large, to be read from a wall.
const SHORT_LIST: usize = 16;
const ROWS_IN_A_PART: usize = 256;
const SLIPS_IN_A_PART: usize = 64;
const PODS_IN_A_PART: usize = 32;

#[component]
pub(super) fn Paper(document: Document, percent_ready: RwSignal<usize>) -> impl IntoView {
    let Document { subject, details, list, pods, slips, note } = document;
    let rows = list.as_ref().map_or(0, |list| list.rows.len());
    let parts = (rows.div_ceil(ROWS_IN_A_PART))
        .max(slips.len().div_ceil(SLIPS_IN_A_PART))
        .max(pods.len().div_ceil(PODS_IN_A_PART))
        .max(1);
    let is_short = (1..=SHORT_LIST).contains(&rows) && pods.is_empty();
    let (built, set_built) = signal(1);
    Effect::new(move || percent_ready.set(100 * built.get() / parts));
    spawn_local_scoped_with_cancellation(async move {
        for part in 2..=parts {
            frames::painted().await;
            set_built.set(part);
        }
    });

    let list = list.map(|Lookup { class, columns, rows }| {
        let headings = columns.clone();
        let part = move |rows| view! { <LookupRows columns=columns.clone() rows /> };
        view! {
            <LookupTable class columns=headings>
                <Parts items=rows size=ROWS_IN_A_PART built children=part />
            </LookupTable>
        }
    });
    let pods = (!pods.is_empty()).then(|| {
        let pods: Vec<(usize, Lookup)> = (1..).zip(pods).collect();
        view! {
            <div class="paper-pods">
                <Parts items=pods size=PODS_IN_A_PART built let:pods>
                    <div class="paper-part">
                        {pods.into_iter().map(|(number, seats)| view! { <Pod number seats /> }).collect_view()}
                    </div>
                </Parts>
            </div>
        }
    });
    view! {
        <Show when=move || { built.get() < parts }>
            // It is printed too, so that a list printed too early says that it is not whole.
            <label class="paper-progress">{words::preparing()} <progress max=parts value=built /></label>
        </Show>
        {(parts > 1).then(|| view! { <Hint>{words::only_the_beginning()}</Hint> })}
        <article class="paper" class:short=is_short tabindex="0" aria-label=subject.label()>
            <header>
                <h2 class="serif">{subject.label()}</h2>
                <p>{details}</p>
            </header>
            {matches!(subject, Subject::Seats | Subject::ByName | Subject::ByTable).then(Codes)}
            {list}
            {pods}
            <Parts items=slips size=SLIPS_IN_A_PART built let:slips>
                <div class="paper-part">
                    {slips.into_iter().map(|slip| view! { <ResultSlip slip /> }).collect_view()}
                </div>
            </Parts>
            {(subject == Subject::Bracket).then(|| view! { <BracketTree read_only=true /> })}
            {(subject == Subject::Teams).then(|| view! { <Scoreboard as_card=false /> <TeamGrid read_only=true /> })}
            {note.map(|note| view! { <Hint>{note}</Hint> })}
        </article>
    }
}

/// The first `built` parts of a list, each of `size` items.
#[component]
fn Parts<T, F, V>(
    items: Vec<T>,
    size: usize,
    built: ReadSignal<usize>,
    children: F,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    F: Fn(Vec<T>) -> V + Clone + Send + 'static,
    V: IntoView + 'static,
{
    let (count, items) = (items.len().div_ceil(size), StoredValue::new(items));
    let part = move |part: usize| {
        children(items.read_value()[part * size..].iter().take(size).cloned().collect())
    };
    view! { <For each=move || 0..count.min(built.get()) key=|part| *part children=part /> }
}

#[component]
fn Codes() -> impl IntoView {
    let source = use_players_codes();
    let codes = untrack(|| source.all());
    view! { <div class="paper-codes">{codes.into_iter().map(|code| view! { <CodeFigure code /> }).collect_view()}</div> }
}

#[component]
fn Pod(number: usize, seats: Lookup) -> impl IntoView {
    let Lookup { class, columns, rows } = seats;
    view! {
        <section>
            <h3 class="serif">{words::pod(number)}</h3>
            <LookupTable class columns=columns.clone()><LookupRows columns rows /></LookupTable>
        </section>
    }
}
