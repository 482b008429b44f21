//! Files in and out.

mod backups;
mod copies;
mod event_file;
mod mutations;
mod player_lists;
mod reports;
mod results_csv;
mod round_trips;
mod support;
