//! The rules on board, and the example event.

mod example;

pub use example::{example_banner, example_button};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::files;
use crate::route::Route;
use crate::text::{self, help as words};
use crate::ui::{self, Kind, Page};

/// The prose is the app's own file in `public/help/`, so it weighs nothing until it is read.
pub fn page() -> AnyView {
    let prose = RwSignal::new(None);
    let load = move || {
        let path = format!("help/{}.html", text::code());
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
