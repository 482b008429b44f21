//! The series' records, and moving many events into a series at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use turnierwart_tournament::format::club::{SERIES, VERSION, series_key};
use turnierwart_tournament::plans::{Changes, Role};
use turnierwart_tournament::{AllSeries, Command, Id, Note, Series, Summary};

use crate::platform::system;
use crate::state::copies::Copies;
use crate::state::progress::Progress;
use crate::state::record::{Content, Kind, Records, Unreadable, use_records, versioned};
use crate::state::saving::StorageError;
use crate::{state, text};

impl Content for Series {
    const KIND: Kind = Kind::Game(text::series::series);

    fn read(text: &str) -> Result<Self, Unreadable> {
        versioned::read(text, VERSION)
    }

    fn write(&self) -> String {
        versioned::write(self, VERSION)
    }
}

pub(super) fn is_called(record: &str, name: &str) -> bool {
    Series::read(record).is_ok_and(|series| series.is_called(name))
}

#[derive(Clone, Copy)]
pub struct SeriesRecords(Records<Series>);

pub fn use_series() -> SeriesRecords {
    SeriesRecords(use_records(SERIES))
}

impl SeriesRecords {
    pub fn is_loaded(self) -> bool {
        self.0.is_loaded()
    }

    /// Those with a record, and those that only these events name.
    pub fn all<'a>(self, events: impl Iterator<Item = &'a Summary>) -> AllSeries {
        AllSeries::new(self.0.with(|all| all.values().flatten().cloned().collect()), events)
    }

    pub fn save(self, mut series: Series) {
        // Also where the last change came from a device whose clock is ahead.
        series.changed_at = system::now().max(series.changed_at.saturating_add(1));
        self.0.put(series_key(series.id), series);
    }

    /// With a record of the same name that another device has brought.
    pub fn remove(self, series: Series) {
        self.0.update(move |all| {
            let own =
                all.iter().filter(|(_, it)| it.as_ref().is_ok_and(|it| series.is_called(&it.name)));
            own.map(|(key, _)| (key.clone(), None)).collect()
        });
    }
}

impl Copies {
    /// Puts events, by their origin, into a series or into none, all or nothing. Returns how many
    /// were left as they are because another device leads them.
    pub async fn set_series(
        self,
        moves: BTreeMap<Id, Option<String>>,
        progress: Progress,
    ) -> Result<usize, StorageError> {
        let origins = moves.keys().copied().collect();
        let (copies, basis) = self.read(origins, &progress.part(0.0, 0.5)).await?;
        let (mut events, mut watched) = (Vec::new(), 0);
        for mut copy in copies.into_iter().filter(|it| !it.status.set_aside && !it.status.deleted) {
            let note = Command::Note(Note::Series(moves[&copy.event.origin()].clone()));
            if copy.status.role != Role::Leading {
                watched += 1;
            } else if Arc::make_mut(&mut copy.event).execute(note, state::stamp()).is_ok() {
                events.push(copy);
            }
        }
        let changes = Changes { events, ..Changes::default() };
        self.carry_out(changes, &basis, progress.part(0.5, 1.0)).await.map(|()| watched)
    }
}
