//! Lines in and text out, on a terminal or through pipes.

use super::page::printable;
use super::settings::Typewriter;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;
use turnierwart_adventure::Game;

/// More than any command or path needs. The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 4096;

pub enum Closed {
    /// The input is over, or nobody reads the output any more.
    Ended,
    Failed(io::Error),
}

impl From<io::Error> for Closed {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::Ended } else { Self::Failed(error) }
    }
}

struct Completion(Option<Game>);

impl rustyline::completion::Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.0.as_ref().map(|game| game.completions(&line[..cursor])).unwrap_or_default()))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

pub struct Console {
    /// None when the input is piped.
    editor: Option<Editor<Completion, DefaultHistory>>,
}

impl Console {
    pub fn open() -> Self {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { editor: is_typed.then(|| Editor::with_config(config).ok()).flatten() }
    }

    pub fn columns(&mut self) -> Option<usize> {
        self.editor.as_mut()?.dimensions().map(|(columns, _)| columns.into())
    }

    pub fn has_colour() -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let can_show = io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        !is_set("NO_COLOR") && (can_show || is_set("CLICOLOR_FORCE"))
    }

    /// The next line. With a game, Tab completes its commands.
    pub fn read(&mut self, game: Option<&Game>) -> Result<String, Closed> {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completion(game.cloned())));
            return match editor.readline("> ") {
                Ok(line) => Ok(line.trim().to_owned()),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Err(Closed::Ended),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(String::new())
                }
                Err(error) => Err(Closed::Failed(io::Error::other(error))),
            };
        }
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        if (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Err(Closed::Ended);
        }
        if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // What is not UTF-8 is most likely Latin-1, with its umlauts.
        let line = String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect());
        let line = line.trim_start_matches('\u{feff}').trim();
        self.write(&format!("> {}\n", printable(line)), Typewriter::Off)?;
        Ok(line.to_owned())
    }

    pub fn write(&self, text: &str, typewriter: Typewriter) -> Result<(), Closed> {
        let pause = if self.editor.is_some() { [0, 12, 45][typewriter as usize] } else { 0 };
        let mut out = io::stdout().lock();
        for word in text.split_inclusive(' ') {
            out.write_all(word.as_bytes())?;
            if pause > 0 && word.contains(char::is_alphabetic) {
                out.flush()?;
                std::thread::sleep(Duration::from_millis(pause));
            }
        }
        Ok(out.flush()?)
    }
}
