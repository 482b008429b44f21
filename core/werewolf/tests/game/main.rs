//! The rules, through the public interface alone.

mod attendance;
mod balance;
mod cupid;
mod day;
mod hunter;
mod leaks;
mod lobby;
mod looks;
mod night;
mod parity;
mod random_play;
mod saves;
mod table;
mod views;
mod whole_games;
mod witch;
