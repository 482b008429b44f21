//! What the app tells the room: the outlook, the called draft, the club's history and the example.

mod called_draft;
mod club;
mod dealing_and_prizes;
mod evening;
mod example;
mod notes;
mod outlook;
mod outlook_calibration;
mod season_by_hand;
mod series;
mod snapshot;
