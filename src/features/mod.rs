//! One folder for each part of the app. A feature shows views and sends commands; rules live in the
//! cores.

pub mod adventure;
pub mod clock;
pub mod display;
pub mod draft_timer;
pub mod events;
pub mod games;
pub mod help;
pub mod history;
pub mod outlook;
pub mod players;
pub mod print;
pub mod roster;
pub mod rounds;
pub mod settings;
pub mod standings;
pub mod transfer;
pub mod werewolf;
