//! Starts the app.

mod app;
mod features;
mod lasting;
mod platform;
mod route;
mod store;
mod text;
mod ui;

fn main() {
    platform::crash::install_hook();
    lasting::start();
    leptos::mount::mount_to_body(app::app);
    platform::updates::register();
}
