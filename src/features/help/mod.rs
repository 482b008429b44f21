//! The rules on board, and the example event.

use leptos::prelude::*;
use turnierwart_tournament::Event;
use wasm_bindgen_futures::spawn_local;

use super::events;
use crate::platform::{files, system};
use crate::route::{self, Route, Tab};
use crate::store::{Local, Session};
use crate::text::{self, help as words};
use crate::ui::{self, Kind, Page, Tone, notice};

/// The prose is the app's own file in `public/help/`, so it weighs nothing until it is read.
pub fn page() -> AnyView {
    let prose = RwSignal::new(None);
    let load = move || {
        let path = format!("help/{}.html", words::language_code());
        spawn_local(async move { _ = prose.try_set(Some(files::fetch_text(&path).await.ok())) });
    };
    load();
    let body = move || {
        Some(match prose.get()? {
            Some(html) => vec![
                view! { <div class="prose" inner_html=html></div> }.into_any(),
                example_button(),
            ],
            None => vec![
                ui::empty("warning", words::not_loaded(), words::not_loaded_detail()),
                ui::button(Kind::Tonal, "", text::store::try_again(), load),
            ],
        })
    };
    Page::under(Route::Events, text::settings::rules_and_help()).show(vec![body.into_any()])
}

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
        let remove = ui::button(Kind::Quiet, "", words::remove(), move || events::delete(session));
        ui::banner(Tone::Warning, words::is_example(), vec![remove])
    };
    untrack(|| session.local()).example.then(banner).into_any()
}
