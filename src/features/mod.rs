//! One folder for each thing that a user does. A feature shows state and sends commands; it uses no
//! other feature, and no database.

pub mod adventure;
pub mod backup;
pub mod big_screen;
pub mod bracket;
pub mod called_draft;
pub mod club;
pub mod decks;
pub mod door;
pub mod event_log;
pub mod event_menu;
pub mod event_settings;
pub mod export;
pub mod games;
pub mod hand_over;
pub mod help;
pub mod home;
pub mod import;
pub mod new_event;
pub mod next_step;
pub mod open_file;
pub mod outlook;
pub mod players;
pub mod print;
pub mod round;
pub mod round_clock;
pub mod settings;
pub mod show_to_players;
pub mod standings;
pub mod werewolf;
