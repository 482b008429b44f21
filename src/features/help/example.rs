//! An event to try things on.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Event;

use crate::route::{Route, Tab, use_router};
use crate::state;
use crate::state::events::{Local, use_events, use_session};
use crate::state::notices::use_notices;
use crate::text::{self, help as words};
use crate::ui::{Banner, Button, Hint, Kind, List, RowButton, Symbol, Tone, use_sheet};
use crate::widgets::deletion::use_deletion;

#[component]
pub fn ExampleButton() -> impl IntoView {
    let (events, router, notices) = (use_events(), use_router(), use_notices());
    // There is one example at most: it always has the same id.
    let open = move || match Event::example(text::language(), state::stamp()) {
        Ok(event) => spawn_local(async move {
            let id = event.id();
            if events.open(id).await.is_err() && events.find(id).is_none() {
                events.create(event, Local { example: true, ..Local::default() });
            }
            router.go(Route::Event(id, Tab::Round));
        }),
        Err(refusal) => notices.error(refusal.message(text::language())),
    };
    view! { <Button icon=Symbol::Play on_press=open>{words::try_example()}</Button> }
}

/// Shows itself only in the example.
#[component]
pub fn ExampleBanner() -> impl IntoView {
    let (session, sheet, deletion) = (use_session(), use_sheet(), use_deletion());
    let suggest = move || sheet.open(words::ideas_title(), || view! { <Ideas /> });
    view! {
        <Show when=move || session.local().example>
            <Banner tone=Tone::Warning message=words::is_example()>
                <Button kind=Kind::Quiet on_press=suggest>{words::ideas()}</Button>
                <Button kind=Kind::Quiet on_press=move || deletion.delete(session)>{words::remove()}</Button>
            </Banner>
        </Show>
    }
}

/// Also the example's only way to the called draft, which belongs before round 1.
#[component]
fn Ideas() -> impl IntoView {
    let (id, router) = (use_session().id, use_router());
    let ideas = [
        (Symbol::Clock, words::round(), words::try_round(), Tab::Round),
        (Symbol::Chart, text::display::standings(), words::try_standings(), Tab::Standings),
        (Symbol::Screen, text::display::title(), words::try_big_screen(), Tab::Display),
        (Symbol::Print, text::print::title(), words::try_print(), Tab::Print),
        (Symbol::Sound, text::draft::title(), words::try_draft(), Tab::Draft),
    ];
    let row = move |(icon, title, detail, tab): (_, &'static str, &'static str, _)| {
        view! { <RowButton icon title detail on_press=move || router.go(Route::Event(id, tab)) /> }
    };
    view! {
        <Hint>{words::ideas_detail()}</Hint>
        <List>{ideas.map(row)}</List>
    }
}
