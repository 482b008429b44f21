//! The rules, through the public interface alone.

mod balance;
mod cupid;
mod day;
mod hunter;
mod leaks;
mod lobby;
mod night;
mod random_play;
mod saves;
mod table;
mod views;
mod whole_games;
mod witch;
