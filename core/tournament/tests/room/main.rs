//! What the app tells the room: the outlook, the called draft, the club's history and the example.

mod called_draft;
mod club;
mod evening;
mod example;
mod outlook;
