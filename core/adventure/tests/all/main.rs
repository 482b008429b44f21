//! One test program, because each would be linked on its own.

mod details;
mod game;
mod loading;
mod ohmsruh;
mod parser;
mod phrasings;
mod saves;
mod support;
