//! The rules of an event.

mod chance;
mod pairing;
