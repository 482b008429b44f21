//! Undo, and the menu of an event.

mod course;
mod undo;

use course::{Course, DraftAgain};
use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Phase};
pub use undo::UndoButton;

use crate::platform::screen;
use crate::route::{Route, Tab, use_router};
use crate::state::events::use_session;
use crate::text::{self, events as words};
use crate::ui::{Icon, IconButton, RowButton, Symbol, use_sheet};
use crate::widgets::commands::use_commands;
use crate::widgets::deletion::use_deletion;

#[component]
pub fn EventMenu(
    /// The entry that passes the event to another device.
    #[prop(into)]
    hand_over: ViewFn,
) -> impl IntoView {
    let (sheet, hand_over) = (use_sheet(), StoredValue::new(hand_over));
    let open = move || sheet.open(words::menu(), move || view! { <FirstEntries hand_over /> });
    view! { <IconButton icon=Symbol::Menu label=words::menu() on_press=open /> }
}

/// What people want during an evening: to change its course, or to show it to the room.
#[component]
fn FirstEntries(hand_over: StoredValue<ViewFn>) -> impl IntoView {
    let (session, commands, router) = (use_session(), use_commands(), use_router());
    let phase = session.peek(Event::phase);
    let redo = session.peek(|event| event.redo_label(text::language())).filter(|_| session.leads());
    let redo = redo.map(|detail| {
        view! { <RowButton icon=Symbol::Redo title=words::redo() detail on_press=move || commands.redo() /> }
    });
    let is_playing = !matches!(phase, Phase::Preparing | Phase::Finished) && session.leads();
    // The example's players must not reach the roster.
    let can_repeat = phase == Phase::Finished && !session.local().example;
    let big_screen = move || {
        let display = Route::Event(session.id, Tab::Display);
        if !screen::open_window(&display.href()) {
            router.go(display);
        }
    };
    view! {
        {redo}
        <Show when=move || is_playing>
            <Submenu icon=Symbol::Clock title=words::course() detail=words::course_detail() entries=Course />
        </Show>
        <Show when=move || can_repeat>
            // Back from the new event must not lead to the old one.
            <RowButton icon=Symbol::Again title=words::same_again() on_press=move || router.replace(Route::Again(session.id)) />
        </Show>
        <PageEntry icon=Symbol::Cards title=text::decks::decks() tab=Tab::Decks />
        <RowButton icon=Symbol::Screen title=words::big_screen() on_press=big_screen />
        <Submenu
            icon=Symbol::Share
            title=words::pass_on()
            detail=words::pass_on_detail()
            entries=move || view! { <WaysOut hand_over /> }
        />
        <Submenu
            icon=Symbol::More
            title=words::more()
            detail=if phase == Phase::Finished { words::more_when_finished() } else { words::more_detail() }
            entries=RarerEntries
        />
    }
}

#[component]
fn WaysOut(hand_over: StoredValue<ViewFn>) -> impl IntoView {
    view! {
        <PageEntry icon=Symbol::Share title=words::export() tab=Tab::Export />
        <PageEntry icon=Symbol::Print title=words::print() tab=Tab::Print />
        {hand_over.get_value().run()}
    }
}

#[component]
fn RarerEntries() -> impl IntoView {
    let (session, commands, deletion, router) =
        (use_session(), use_commands(), use_deletion(), use_router());
    let is_over = session.peek(|event| event.finished_at().is_some());
    view! {
        <Show when=move || is_over && session.leads() && !session.peek(Event::has_only_records)>
            <RowButton icon=Symbol::Undo title=words::reopen() on_press=move || commands.send_told(Command::Reopen) />
            <DraftAgain />
        </Show>
        <PageEntry icon=Symbol::Bag title=text::door::title() tab=Tab::Door />
        <PageEntry icon=Symbol::Sliders title=words::event_settings() tab=Tab::Settings />
        <PageEntry icon=Symbol::History title=words::log() tab=Tab::Log />
        <Show when=move || !is_over>
            <RowButton icon=Symbol::Help title=text::settings::rules_and_help() on_press=move || router.go(Route::Help) />
        </Show>
        <hr />
        <RowButton icon=Symbol::Trash title=words::delete() on_press=move || deletion.delete(session) />
    }
}

#[component]
fn PageEntry(icon: Symbol, title: &'static str, tab: Tab) -> impl IntoView {
    let (session, router) = (use_session(), use_router());
    view! { <RowButton icon title on_press=move || router.go(Route::Event(session.id, tab)) /> }
}

#[component]
fn Submenu(
    icon: Symbol,
    title: &'static str,
    detail: &'static str,
    #[prop(into)] entries: ViewFn,
) -> impl IntoView {
    let sheet = use_sheet();
    view! {
        <RowButton icon title detail on_press=move || sheet.open(title, entries.clone())>
            <Icon symbol=Symbol::Next />
        </RowButton>
    }
}
