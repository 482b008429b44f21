//! Starts the app. `docs/architecture.md` describes its layers.

mod app;
mod features;
mod platform;
mod route;
mod state;
mod text;
mod ui;
mod widgets;

fn main() {
    platform::crash::install_hook();
    leptos::mount::mount_to_body(app::App);
}
