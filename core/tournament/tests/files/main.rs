//! Files in and out.

mod backups;
mod encodings;
mod event_file;
mod hand_over;
mod migration;
mod mutations;
mod player_lists;
mod reports;
mod results_csv;
mod round_trips;
mod samples;
mod support;
