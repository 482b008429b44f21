//! The rules on board, and the example event.

mod example;

pub use example::{ExampleBanner, ExampleButton};
use leptos::either::Either;
use leptos::prelude::*;

use crate::platform::files;
use crate::route::Route;
use crate::text::{self, help as words};
use crate::ui::{Button, Empty, Page, Symbol};

/// The prose is the app's own file in `public/help/`, so it weighs nothing until it is read.
#[component]
pub fn HelpPage() -> impl IntoView {
    let prose = LocalResource::new(|| async {
        files::fetch_text(&format!("help/{}.html", text::code())).await.ok()
    });
    let body = move || {
        Some(match prose.get()? {
            Some(html) => Either::Left(view! {
                <div class="prose" inner_html=html></div>
                <ExampleButton />
            }),
            None => Either::Right(view! {
                <Empty icon=Symbol::Warning heading=words::not_loaded() advice=words::not_loaded_detail()>
                    <Button on_press=move || prose.refetch()>{words::try_again()}</Button>
                </Empty>
            }),
        })
    };
    view! { <Page title=words::title() parent=Route::Events>{body}</Page> }
}
