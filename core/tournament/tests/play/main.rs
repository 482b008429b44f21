//! Playing events through the public API. `evening.rs` has the fixture.

mod bracket;
mod clock;
mod evening;
mod history;
mod journal;
mod latecomers;
mod random_commands;
mod refusals;
mod results;
mod round_robin;
mod seats;
mod standings;
mod swiss;
mod tables;
