//! The big screen: a window for a TV or projector that follows the event by itself.

mod board;
mod header;
pub mod lists;

use board::{Fit, Stage};
use leptos::prelude::*;
use turnierwart_tournament::{Event, Phase, Step};

use super::{clock, rounds, standings};
use crate::platform::{js, system, wake_lock};
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::{self, display as words};
use crate::ui::{self, Grid, Kind};

const PAGE_MS: i64 = 10_000;
/// Larger tables and brackets are easier to read as lists.
const MOST_SEATS_DRAWN: usize = 12;
const MOST_ROUNDS_DRAWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Seats,
    Pairings,
    Standings,
    Bracket,
}

/// In the order of the chips; the first follows the event.
const CHOICES: [Option<Subject>; 5] = [
    None,
    Some(Subject::Seats),
    Some(Subject::Pairings),
    Some(Subject::Standings),
    Some(Subject::Bracket),
];

#[derive(Clone, PartialEq)]
enum Content {
    List(Grid),
    Seating,
    Tree,
    Nothing(&'static str),
}

pub fn page(session: Session) -> AnyView {
    let stage = RwSignal::new(Stage::measure());
    let resizing = window_event_listener(leptos::ev::resize, move |_| stage.set(Stage::measure()));
    wake_lock::hold("big screen", true);
    on_cleanup(move || {
        resizing.remove();
        wake_lock::hold("big screen", false);
    });
    let choice = RwSignal::new(0);
    let subject = Memo::new(move |_| CHOICES[choice.get()].unwrap_or_else(|| session.with(timely)));
    let content = Memo::new(move |_| session.with(|event| content(event, subject.get())));
    let fit = Memo::new(move |_| match &*content.read() {
        Content::List(grid) => Some(Fit::of(grid, stage.get())),
        _ => None,
    });
    let pages = Memo::new(move |_| fit.get().map_or(1, |fit| fit.pages));
    let round = Memo::new(move |_| session.with(Event::current_round));
    // A new list starts on its first page; a new result does not turn back.
    let shown_since = Memo::new(move |_| (subject.get(), round.get(), system::now()));
    let page = Memo::new(move |_| {
        ((clock::now() - shown_since.get().2).max(0) / PAGE_MS) as usize % pages.get()
    });
    let body = move || match &*content.read() {
        Content::List(grid) => fit.get().map(|fit| fit.show(grid, page.get())).into_any(),
        Content::Seating => session.with(|event| seating(session, event, stage.get())),
        Content::Tree => session.with(|event| tree(event, stage.get())),
        Content::Nothing(message) => ui::hint(message),
    };
    let page_number = move || match pages.get() {
        1 => String::new(),
        pages => words::page(page.get() + 1, pages),
    };
    let labels = [
        text::settings::automatic(),
        text::rounds::seats(),
        words::pairings(),
        text::events::standings(),
        text::events::bracket(),
    ];
    let controls = vec![
        ui::chips(&labels, choice.into(), Callback::new(move |index| choice.set(index))),
        ui::icon_button("screen", words::full_screen(), toggle_full_screen),
        ui::link(Kind::Quiet, "", words::to_event(), Route::Event(session.id, Tab::Round)),
    ];
    view! {
        <main class="display">
            {header::show(session)}
            <div class="display-stage">{body}</div>
            <footer>
                <p>{page_number}</p>
                <div class="display-controls">{controls}</div>
            </footer>
        </main>
    }
    .into_any()
}

/// What the room wants to know right now.
fn timely(event: &Event) -> Subject {
    match (event.phase(), event.next_step()) {
        (Phase::Preparing, _) => Subject::Seats,
        (Phase::Cut { .. }, _) => Subject::Bracket,
        (_, Step::Wait { .. } | Step::PlayOn(_)) => Subject::Pairings,
        _ => Subject::Standings,
    }
}

fn content(event: &Event, subject: Subject) -> Content {
    let grid = match subject {
        Subject::Seats => match &lists::pods(event)[..] {
            [] => lists::players(event),
            [seats] if seats.len() <= MOST_SEATS_DRAWN => return Content::Seating,
            _ => lists::seats(event),
        },
        Subject::Pairings => lists::pairings(event),
        Subject::Standings => lists::standings(event, 1),
        Subject::Bracket => match event.bracket() {
            None => return Content::Nothing(text::standings::no_bracket()),
            Some(bracket) if bracket.rounds.len() < bracket.begun + MOST_ROUNDS_DRAWN => {
                return Content::Tree;
            }
            Some(_) => lists::pairings(event),
        },
    };
    match (grid.rows.is_empty(), event.has_started()) {
        (false, _) => Content::List(grid),
        (true, false) => Content::Nothing(words::not_started()),
        (true, true) => Content::Nothing(words::nobody_plays()),
    }
}

fn seating(session: Session, event: &Event, stage: Stage) -> AnyView {
    let seats = lists::pods(event).pop().unwrap_or_default();
    let rows = seats.len().div_ceil(2).max(3) as f64;
    enlarged(rounds::seating(session, &seats, None), 480.0, 56.0 * rows + 24.0, stage)
}

fn tree(event: &Event, stage: Stage) -> AnyView {
    let Some(bracket) = event.bracket() else { return ().into_any() };
    let rounds = bracket.rounds.len().min(MOST_ROUNDS_DRAWN);
    let (width, height) = (240.0 * rounds as f64, 68.0 * f64::from(1 << rounds) / 2.0 + 44.0);
    enlarged(standings::tree(event, &bracket, None), width, height.max(180.0), stage)
}

/// A picture from the phone's screens, which needs that many pixels there, as large as it fits.
fn enlarged(picture: AnyView, width: f64, height: f64, stage: Stage) -> AnyView {
    let percent = (100.0 * (stage.width / width).min(stage.height / height)) as u32;
    let style = format!("width: {}px; zoom: {percent}%", width as u32);
    view! { <div class="enlarged" style=style>{picture}</div> }.into_any()
}

fn toggle_full_screen() {
    let page = document();
    wasm_bindgen_futures::spawn_local(async move {
        let _ = match page.fullscreen_element() {
            Some(_) => js::ask(&page, "exitFullscreen", &[]).await,
            None => js::ask(&js::get(&page, "documentElement"), "requestFullscreen", &[]).await,
        };
    });
}
