//! The big screen: a window for a TV or projector that follows the event by itself.

mod board;
mod code;
mod columns;
mod content;
mod controls;
mod fit;
mod panel;
mod picture;

use board::Board;
use content::{Content, Subject};
use controls::Controls;
use leptos::either::EitherOf5;
use leptos::html::Div;
use leptos::prelude::*;
use panel::Panel;
use picture::{BracketPicture, SeatingPicture, TeamsPicture};
use turnierwart_tournament::Event;

use crate::platform::{system, wake_lock};
use crate::route::Route;
use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::text::display as words;
use crate::ui::{ButtonLink, Hint, use_size};
use crate::widgets::lookup;

const PAGE_MS: i64 = 10_000;
/// From so many players on, the panel leaves more of the width to the list.
const CROWD: usize = 33;

#[component]
pub fn BigScreenPage() -> impl IntoView {
    let session = use_session();
    let is_there = move || !session.local().deleted && !session.is_erased();
    view! {
        <Show when=is_there fallback=Deleted>
            <Screen />
        </Show>
    }
}

#[component]
fn Deleted() -> impl IntoView {
    document().set_title(words::title());
    view! {
        <main class="display-gone felt">
            <h1 class="serif">{words::deleted()}</h1>
            <ButtonLink to=Route::Events>{words::to_events()}</ButtonLink>
        </main>
    }
}

#[component]
fn Screen() -> impl IntoView {
    let (session, clock) = (use_session(), use_clock());
    wake_lock::hold("big screen", true);
    on_cleanup(|| wake_lock::hold("big screen", false));

    let pinned = RwSignal::new(None);
    let subject = Memo::new(move |_| pinned.get().unwrap_or_else(|| session.with(Subject::timely)));
    let content = Memo::new(move |_| session.with(|event| Content::of(event, subject.get())));
    let note =
        move || session.with(lookup::order_note).filter(|_| subject.get() == Subject::Standings);

    // A new list starts on its first page; a new result does not turn back.
    let round = Memo::new(move |_| session.with(Event::current_round));
    let shown_since = Memo::new(move |_| (subject.get(), round.get(), system::now()));
    let turns = Memo::new(move |_| ((clock.now() - shown_since.get().2).max(0) / PAGE_MS) as usize);
    let pages = RwSignal::new(1);
    let page_number = move || match pages.get() {
        1 => String::new(),
        pages => words::page(turns.get() % pages + 1, pages),
    };

    let stage = NodeRef::<Div>::new();
    let room = use_size(stage);
    let body = move || match content.get() {
        Content::List(list) => EitherOf5::A(view! { <Board list room turns pages /> }),
        Content::Seating(seats) => EitherOf5::B(view! { <SeatingPicture seats room /> }),
        Content::Tree { rounds } => EitherOf5::C(view! { <BracketPicture rounds room /> }),
        Content::Teams => EitherOf5::E(view! { <TeamsPicture room /> }),
        Content::Nothing(message) => EitherOf5::D(view! { <Hint>{message}</Hint> }),
    };
    let is_list = move || matches!(*content.read(), Content::List(_));
    view! {
        <main class="display" class:crowded=move || session.with(|event| event.players().len() >= CROWD)>
            <Panel />
            <div class="display-list">
                <div class="display-stage" node_ref=stage>{body}</div>
                <p class="display-note">{note}</p>
            </div>
            <footer>
                <p>{move || is_list().then(page_number)}</p>
                <Controls pinned />
            </footer>
        </main>
    }
}
