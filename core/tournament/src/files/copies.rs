//! What an arriving copy of an event means beside the copies that a device has.

use crate::{Event, Relation};

/// Each `stored` is a position among the stored events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    Same {
        stored: usize,
    },
    /// It has all of that copy and more, so it may replace it.
    Continues {
        stored: usize,
    },
    /// It brings nothing new, and must never replace that copy.
    Older {
        stored: usize,
    },
    /// Both must be kept. Their difference is each one's [`Event::history`] from `common` on.
    Diverged {
        stored: usize,
        common: usize,
    },
}

impl Placement {
    /// Compares with the stored copy that is nearest. Unrelated events are passed over.
    pub fn of(arriving: &Event, stored: &[Event]) -> Self {
        let rated = stored.iter().enumerate().map(|(stored, ours)| match ours.relation(arriving) {
            Relation::Same => (4, 0, Self::Same { stored }),
            Relation::Older => (3, 0, Self::Older { stored }),
            Relation::Continues => (2, ours.revision(), Self::Continues { stored }),
            Relation::Diverged { common } => (1, common, Self::Diverged { stored, common }),
            Relation::Unrelated => (0, 0, Self::New),
        });
        let nearest = rated.rev().max_by_key(|&(kind, shared, _)| (kind, shared));
        nearest.map_or(Self::New, |(.., placement)| placement)
    }
}
