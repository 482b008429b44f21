//! Starts the app.

#[allow(dead_code, unused_imports)]
mod platform;
mod text;

use leptos::prelude::*;
use platform::database::{self, Store};
use text::Language;

fn main() {
    platform::crash::install_hook();
    text::set_language(if platform::system::prefers_german() {
        Language::German
    } else {
        Language::English
    });
    mount_to_body(|| {
        let stored = RwSignal::new(None);
        wasm_bindgen_futures::spawn_local(async move {
            stored.set(database::count(Store::Events, "").await.ok())
        });
        view! {
            <main>
                <h1>"Turnierwart"</h1>
                <p>{text::skeleton::tagline()}</p>
                <p>{move || stored.get().map(text::skeleton::stored)}</p>
            </main>
        }
    });
    platform::updates::register();
}
