//! Playing events through the public API. `evening.rs` has the fixture.

mod bracket;
mod clock;
mod day;
mod early_start;
mod evening;
mod history;
mod journal;
mod latecomers;
mod leaving;
mod new_draft;
mod own_pace;
mod random_commands;
mod refusals;
mod results;
mod round_robin;
mod seats;
mod standings;
mod swiss;
mod tables;
mod team_draft;
mod third_place;
mod winners;
