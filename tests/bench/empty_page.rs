//! The least that a Leptos app can be: the yardstick for the app's cold start.

use leptos::prelude::*;

fn main() {
    leptos::mount::mount_to_body(|| view! { <h1>"Empty"</h1> });
}
