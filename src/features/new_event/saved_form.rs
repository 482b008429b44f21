//! The half-filled form, which survives Back, a reload, an update and a change of language.

use serde::{Deserialize, Serialize};
use turnierwart_tournament::plans::Setup;
use turnierwart_tournament::{Id, Mode, Note, Person, Roster, Settings};

use crate::platform::system;
use crate::state::record::{Content, Kind, Record, Status, Unreadable, use_record, versioned};

const KEY: &str = "form/new-event";
const VERSION: u32 = 1;
/// Who was here on another day says nothing about tonight.
const KEPT_MS: i64 = 12 * 60 * 60 * 1000;

#[derive(Clone, Serialize, Deserialize)]
struct FormRecord {
    /// The event or the series that the form repeats.
    again: Option<Id>,
    changed_at: i64,
    /// The text in the name field.
    typed: String,
    players: Vec<Person>,
    rules: Settings,
    mode: Option<Mode>,
    rounds: Option<usize>,
    cut: Option<usize>,
    pods: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
}

impl Content for FormRecord {
    const KIND: Kind = Kind::Form;

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION)
    }

    fn write(&self) -> String {
        versioned::write(self, VERSION)
    }
}

#[derive(Clone, Copy)]
pub struct SavedForm {
    record: Record<FormRecord>,
    again: Option<Id>,
}

pub fn use_saved_form(again: Option<Id>) -> SavedForm {
    SavedForm { record: use_record(KEY), again }
}

impl SavedForm {
    pub fn is_read(self) -> bool {
        self.record.status() != Status::Loading
    }

    /// The set-up, with its people as the roster has them now, and the text in the name field.
    pub fn restore(self, roster: &Roster) -> Option<(Setup, String)> {
        let is_this_form = |form: &FormRecord| {
            form.again == self.again && system::now() - form.changed_at < KEPT_MS
        };
        let FormRecord { typed, players, rules, mode, rounds, cut, pods, notes, .. } =
            self.record.get_untracked().filter(is_this_form)?;
        let mut setup = Setup { players: Vec::new(), rules, mode, rounds, cut, pods, notes };
        let players =
            players.into_iter().map(|person| roster.find(person.id).cloned().unwrap_or(person));
        setup.pick(players.filter(|person| !person.removed));
        Some((setup, typed))
    }

    pub fn keep(
        self,
        Setup { players, rules, mode, rounds, cut, pods, notes }: Setup,
        typed: String,
    ) {
        let (again, changed_at) = (self.again, system::now());
        self.record.set(FormRecord {
            again,
            changed_at,
            typed,
            players,
            rules,
            mode,
            rounds,
            cut,
            pods,
            notes,
        });
    }

    pub fn forget(self) {
        self.record.remove();
    }
}
