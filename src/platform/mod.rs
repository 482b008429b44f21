//! One small adapter for each thing that the browser does for the app. No views and no rules.
//!
//! A callback given to an `on_…` function stays for the life of the page. Register it once, outside
//! of anything that mounts again.
//!
//! Where a browser may lack an API, the call is bound with `catch`, so that it fails as an `Err`.
//! It returns its promise: an `async` binding would not catch that.

mod browser;
pub mod bundles;
pub mod canvas;
pub mod chooser;
mod connection;
pub mod crash;
pub mod database;
pub mod files;
pub mod frames;
mod hum;
pub mod incoming;
pub mod links;
mod locale;
pub mod music;
pub mod notifications;
pub mod preferences;
pub mod reader;
pub mod screen;
pub mod sound;
pub mod system;
pub mod text_width;
pub mod updates;
pub mod wake_lock;
pub mod windows;
