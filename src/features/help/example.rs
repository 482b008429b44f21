//! An event to try things on.

use leptos::prelude::*;
use turnierwart_tournament::Event;
use wasm_bindgen_futures::spawn_local;

use crate::features::events;
use crate::platform::system;
use crate::route::{self, Route, Tab};
use crate::store::{Local, Session};
use crate::text::{self, help as words};
use crate::ui::{self, Kind, Tone, notice, sheet};

pub fn example_button() -> AnyView {
    ui::button(Kind::Tonal, "play", words::try_example(), || spawn_local(open_example()))
}

/// There is one example at most: it always has the same id.
async fn open_example() {
    match Event::example(text::language(), system::now()) {
        Ok(event) => {
            let id = event.id();
            if Session::open(id).await.is_err() && Session::find(id).is_none() {
                Session::create(event, Local { example: true, ..Local::default() });
            }
            route::go(Route::Event(id, Tab::Round));
        }
        Err(refusal) => notice::error(&refusal.message(text::language())),
    }
}

pub fn example_banner(session: Session) -> AnyView {
    let banner = || {
        let actions = vec![
            ui::button(Kind::Quiet, "", words::ideas(), move || suggest(session)),
            ui::button(Kind::Quiet, "", words::remove(), move || events::delete(session)),
        ];
        ui::banner(Tone::Warning, words::is_example(), actions)
    };
    untrack(|| session.local()).example.then(banner).into_any()
}

/// Also the only way to the called draft, which belongs before round 1.
fn suggest(session: Session) {
    sheet::open(words::ideas_title(), move || {
        let idea = |symbol, title, detail, tab| {
            ui::menu_item(symbol, title, detail, move || route::go(Route::Event(session.id, tab)))
        };
        vec![
            ui::hint(words::ideas_detail()),
            idea("clock", text::events::round(), words::try_round(), Tab::Round),
            idea("chart", text::events::standings(), words::try_standings(), Tab::Standings),
            idea("screen", text::events::big_screen(), words::try_big_screen(), Tab::Display),
            idea("print", text::events::print(), words::try_print(), Tab::Print),
            idea("sound", text::rounds::called_draft(), words::try_draft(), Tab::Draft),
        ]
    });
}
