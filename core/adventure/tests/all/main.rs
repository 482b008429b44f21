//! One test program, because each would be linked on its own.

mod parser;
mod support;
mod verifier;
