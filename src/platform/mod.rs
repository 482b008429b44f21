//! One small adapter for each thing that the browser does for the app. No views and no rules.
//!
//! A callback given to an `on_…` function stays for the life of the page. Register it once, outside
//! of anything that mounts again.

pub mod chooser;
pub mod crash;
pub mod database;
pub mod files;
pub mod incoming;
pub mod js;
pub mod music;
pub mod notifications;
pub mod preferences;
pub mod sound;
pub mod system;
pub mod updates;
pub mod wake_lock;
pub mod windows;
