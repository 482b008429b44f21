//! The `turnierwart` command: the app's rules for scripts and checks.

mod adventure;
mod source;
mod tournament;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Standings, pairings and exports of a Magic: The Gathering event.
#[derive(Parser)]
#[command(name = "turnierwart", version)]
enum Call {
    /// Print the standings as CSV
    Standings(tournament::Standings),
    /// Print the next round as a results CSV with open tables
    Pair(tournament::Pair),
    /// Print the event as chat text, report, results CSV or event file
    Export(tournament::Export),
    /// Print the events in a file as CSV, the oldest first
    Events(source::Source),
    /// Print the names in a list of players
    Players(source::Players),
    /// Play the text adventure, or prove that a story has no dead end
    Adventure(adventure::Adventure),
}

fn main() -> ExitCode {
    let answer = match Call::parse() {
        Call::Standings(call) => call.run(),
        Call::Pair(call) => call.run(),
        Call::Export(call) => call.run(),
        Call::Events(source) => source.events(),
        Call::Players(call) => call.run(),
        Call::Adventure(call) => {
            return call.run().map_or_else(|cause| fail(&cause), |text| print(&text));
        }
    };
    match answer {
        Ok(text) => print(&text),
        Err(refusal) => fail(&refusal),
    }
}

fn print(text: &str) -> ExitCode {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            fail(&format!("The output cannot be written: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn fail(cause: &dyn std::fmt::Display) -> ExitCode {
    let _ = writeln!(io::stderr(), "{cause}");
    ExitCode::FAILURE
}
