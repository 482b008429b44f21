//! Lists of players as people paste or save them: from a chat, a poll, a calendar or a ticket shop.

mod item;
mod lines;
mod standing;
mod table;

use super::error::excerpt;
use super::{LineProblem, text};
use crate::{Name, NameError, Refusal, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerList {
    /// In the list's order. A name that stands twice is here twice, except in pairings.
    pub names: Vec<Name>,
    pub refused: Vec<RefusedLine>,
    /// A line such as "Anna, Bert", and how all like it were read.
    pub comma: Option<(String, Comma)>,
}

/// What a comma between two single words does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comma {
    PartsPeople,
    FollowsLastName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedLine {
    /// From 1.
    pub line: usize,
    /// The line's beginning.
    pub text: String,
    pub problem: LineProblem,
}

/// For a file, call [`text_of`](crate::import::text_of) first. `comma` is the answer to
/// [`PlayerList::comma`].
pub fn read_player_list(text: &str, comma: Option<Comma>) -> PlayerList {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // A calendar breaks its long lines.
    let text = if text.starts_with("BEGIN:VCALENDAR") { text.replace("\n ", "") } else { text };
    let text = text::without_fence(&text);
    let mut list = PlayerList::default();
    let start = text.trim_start();
    if start.starts_with(['{', '[']) && start[1..].trim_start().starts_with(['{', '"']) {
        list.refuse(1, start, LineProblem::Json);
    } else if !list.read_table(text) {
        list.read_lines(text, comma);
    }
    list
}

impl PlayerList {
    fn is_full(&self) -> bool {
        self.refused.len() >= limits::PLAYERS
            || self
                .refused
                .last()
                .is_some_and(|last| matches!(last.problem, LineProblem::Refused(_)))
    }

    fn refuse(&mut self, line: usize, text: &str, problem: LineProblem) {
        if !self.is_full() {
            self.refused.push(RefusedLine { line, text: excerpt(text), problem });
        }
    }

    fn add(&mut self, line: usize, text: &str, name: Result<Name, NameError>) {
        let limit = limits::PLAYERS;
        match name {
            Ok(name) if self.names.len() < limit => self.names.push(name),
            Ok(_) => {
                self.refuse(line, text, LineProblem::Refused(Refusal::TooManyPlayers { limit }))
            }
            Err(error) => self.refuse(line, text, LineProblem::Name(error)),
        }
    }

    /// Pairings and chats name people again and again.
    fn keep_each_once(&mut self) {
        let mut seen = std::collections::BTreeSet::new();
        self.names.retain(|name| seen.insert(name.key()));
    }
}
