//! Bringing in a club's past: one preview of everything that other programs' files hold.

mod columns;
mod evenings;
mod planning;
mod questions;
mod start;

use columns::Columns;
use evenings::Evenings;
use leptos::prelude::*;
use planning::Planning;
use questions::Questions;
use start::Start;

use crate::route::Route;
use crate::state::inbox::use_inbox;
use crate::text::{common, import as words, transfer};
use crate::ui::{Banner, Blocked, Button, Fold, Kind, Page, Symbol, Tone};
use crate::widgets::progress_bar::ProgressBar;
use crate::widgets::short_list::TitledList;

#[component]
pub fn ImportPage() -> impl IntoView {
    let planning = Planning::start();
    let has_files = Memo::new(move |_| !planning.importer.pending.files.read().is_empty());
    let has_plan = Memo::new(move |_| !planning.plan.read().heading.is_empty());
    let title = Signal::derive(move || match has_plan.get() {
        true => planning.plan.read().heading.clone(),
        false => words::title().to_owned(),
    });
    let content = move || match (has_files.get(), has_plan.get()) {
        (false, _) if planning.is_loaded.get() => view! { <Start planning /> }.into_any(),
        (true, true) => view! { <Preview planning /> }.into_any(),
        _ => ().into_any(),
    };
    let failure =
        move || planning.failure.get().map(|message| view! { <Banner tone=Tone::Error message /> });
    view! {
        <Page
            title
            subtitle=move || move || has_files.get().then(words::nothing_stored)
            parent=Route::Events
            wide=true
            class="import"
            footer=move || view! { <NextStep planning has_files /> }
        >
            {failure}
            {content}
        </Page>
    }
}

#[component]
fn Preview(planning: Planning) -> impl IntoView {
    let (plan, inbox) = (planning.plan, use_inbox());
    let has_minor = move || !plan.read().minor_questions.is_empty();
    view! {
        <div class="import-parts">
            <div class="stack">
                {move || view! {
                    <div class="problems"><TitledList heading=words::problems() items=plan.read().problems.clone() /></div>
                }}
                <Questions planning />
                <Columns planning />
                {move || view! { <TitledList heading=words::doubts() items=plan.read().doubts.clone() /> }}
            </div>
            <div class="stack">
                <Evenings planning />
                <Show when=has_minor>
                    <Fold summary=words::more_choices()><Questions planning is_minor=true /></Fold>
                </Show>
                <div class="buttons">
                    <Button kind=Kind::Quiet icon=Symbol::Plus on_press=move || inbox.choose()>{words::add_file()}</Button>
                    <Button kind=Kind::Quiet icon=Symbol::Close on_press=move || planning.cancel()>{words::discard()}</Button>
                </div>
            </div>
        </div>
    }
}

#[component]
fn NextStep(planning: Planning, has_files: Memo<bool>) -> impl IntoView {
    let inbox = use_inbox();
    move || {
        let plan = planning.plan.read();
        if let Some((label, progress)) = planning.work.get() {
            // Storing is one transaction, which can be undone afterwards.
            let cancel = (label == transfer::reading()).then(|| {
                view! { <Button on_press=move || planning.cancel()>{common::cancel()}</Button> }
            });
            return view! { <div class="bar"><ProgressBar label progress /> {cancel}</div> }
                .into_any();
        }
        let (label, on_press) = match () {
            _ if !has_files.get() => {
                (words::choose().to_owned(), Callback::new(move |()| inbox.choose()))
            }
            _ if plan.heading.is_empty() => {
                (words::discard().to_owned(), Callback::new(move |()| planning.cancel()))
            }
            _ if !plan.blocked_by.is_empty() => {
                let cause = plan.blocked_by.clone();
                return view! { <Blocked>{cause}</Blocked> }.into_any();
            }
            _ if plan.opens_event => {
                (transfer::open_event().to_owned(), Callback::new(move |()| planning.store()))
            }
            _ => (words::import(plan.events.len()), Callback::new(move |()| planning.store())),
        };
        view! { <Button kind=Kind::Primary on_press>{label}</Button> }.into_any()
    }
}
