//! Other programs' files: from bytes to evenings, and to what a device stores of them.

mod layouts;
mod plans;
mod seasons;
mod support;
mod workbooks;
