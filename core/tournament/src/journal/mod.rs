//! The append-only list of entries, and which of them count after undo and redo.

pub(crate) mod apply;
pub(crate) mod fact;
mod history;

use fact::{Entry, Fact};
pub use history::HistoryLine;

use crate::model::clock::END_OF_TIME;
use crate::{Language, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journal {
    entries: Vec<Entry>,
    undone: Vec<bool>,
    /// Positions of entries, the next to undo or redo last.
    undo_stack: Vec<usize>,
    redo_stack: Vec<usize>,
}

/// Why stored entries give no event. Entries count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum JournalError {
    Empty,
    Unreadable { entry: usize, detail: String },
    Contradictory { entry: usize, cause: Refusal },
}

/// How another copy of an event stands to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// The other copy has all of this one, and more.
    Continues,
    Older,
    /// Each went its own way after this many entries.
    Diverged {
        common: usize,
    },
    Unrelated,
}

impl Journal {
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn push(&mut self, entry: Entry) -> Result<(), Refusal> {
        let position = self.entries.len();
        if !(0..=END_OF_TIME).contains(&entry.at) {
            return Err(Refusal::Contradiction);
        }
        let names = |stack: &[usize], id| stack.last().is_some_and(|&at| self.entries[at].id == id);
        match entry.facts[..] {
            [Fact::Undone(id)] if names(&self.undo_stack, id) => {
                self.redo_stack.extend(self.undo_stack.pop().inspect(|&at| self.undone[at] = true));
            }
            [Fact::Redone(id)] if names(&self.redo_stack, id) => {
                self.undo_stack
                    .extend(self.redo_stack.pop().inspect(|&at| self.undone[at] = false));
            }
            [] | [Fact::Undone(_) | Fact::Redone(_)] => return Err(Refusal::Contradiction),
            [Fact::ClockSet { .. }] => {}
            _ if entry.facts.iter().all(|fact| matches!(fact, Fact::Noted(_))) => {}
            [Fact::HandedOver] | [Fact::Created(_), ..] => {
                self.undo_stack.clear();
                self.redo_stack.clear();
            }
            _ => {
                self.undo_stack.push(position);
                self.redo_stack.clear();
            }
        }
        self.entries.push(entry);
        self.undone.push(false);
        Ok(())
    }

    /// The entries that make the present state, with their positions.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let entries = self.entries.iter().enumerate();
        entries.filter(|&(position, entry)| !self.undone[position] && !entry.rewinds())
    }

    pub(crate) fn next_undo(&self) -> Option<usize> {
        self.undo_stack.last().copied()
    }

    pub(crate) fn next_redo(&self) -> Option<usize> {
        self.redo_stack.last().copied()
    }

    pub(crate) fn relation(&self, other: &Self) -> Relation {
        let (ours, theirs) = (&self.entries, &other.entries);
        match ours.iter().zip(theirs).take_while(|(a, b)| a == b).count() {
            common if common == ours.len() && common == theirs.len() => Relation::Same,
            common if common == ours.len() => Relation::Continues,
            common if common == theirs.len() => Relation::Older,
            0 if ours[0].id != theirs[0].id => Relation::Unrelated,
            common => Relation::Diverged { common },
        }
    }
}

impl Entry {
    /// An undo or a redo: the state must be rebuilt after it.
    pub(crate) fn rewinds(&self) -> bool {
        matches!(self.facts[..], [Fact::Undone(_) | Fact::Redone(_)])
    }
}
