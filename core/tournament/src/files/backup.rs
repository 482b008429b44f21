//! What a backup holds.

use crate::{Event, Id, JournalError, Pause, Person, format};

/// All that one device keeps.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    pub events: Vec<(Event, Marks)>,
    pub people: Vec<Person>,
    /// The games' saves and the club's series and photos, as keys and values.
    pub saves: Vec<(String, String)>,
    /// After reading: how many events and people were damaged. Such an event is in `events` as far
    /// as its journal was whole, so that one bad record does not cost all the others.
    pub damaged: usize,
}

/// What a device has noted about an event, outside its journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// A diverged copy that was not chosen.
    pub set_aside: bool,
    pub example: bool,
    pub deleted: bool,
}

impl Backup {
    pub fn write(&self) -> String {
        format::backup::write(self)
    }

    pub(crate) async fn add_event(
        &mut self,
        id: Id,
        marks: Marks,
        mut records: &[String],
        mut is_whole: bool,
        pause: &mut impl Pause,
    ) {
        // Each try ends before the entry that failed; a contradiction may hide behind bad syntax.
        for _ in 0..3 {
            match Event::from_records_in_steps(id, records, pause).await {
                Ok(event) => {
                    self.events.push((event, marks));
                    break;
                }
                Err(JournalError::Empty) => records = &[],
                Err(
                    JournalError::Unreadable { entry, .. }
                    | JournalError::Contradictory { entry, .. },
                ) => records = &records[..entry - 1],
            }
            is_whole = false;
        }
        self.damaged += usize::from(!is_whole);
    }

    pub(crate) fn add_person(&mut self, person: Option<Person>) {
        self.damaged += usize::from(person.is_none());
        self.people.extend(person);
    }
}
