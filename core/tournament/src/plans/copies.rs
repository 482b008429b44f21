//! The copies that one device has of an event. One of them counts, and only that one can lead.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::chance::Chance;
use crate::{Event, Id, Relation};

/// What a device notes about an event, outside its journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub role: Role,
    /// A diverged copy that was not chosen. It stays out of the statistics.
    pub set_aside: bool,
    pub example: bool,
    pub deleted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Leading,
    Watching,
    /// Watching, and able to write the hand-over file again.
    HandedOver,
}

#[derive(Clone, Debug)]
pub struct StoredEvent {
    pub event: Arc<Event>,
    pub status: Status,
}

/// How far a copy has come. The greater one is further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extent {
    pub is_finished: bool,
    pub results: usize,
    pub rounds: usize,
}

impl Extent {
    pub fn of(event: &Event) -> Self {
        let rounds = event.round_ids();
        let tables = rounds.iter().flat_map(|&round| event.matches(round));
        Self {
            is_finished: event.finished_at().is_some(),
            results: tables.filter(|table| table.outcome.is_some()).count(),
            rounds: rounds.len(),
        }
    }
}

/// The changes after which this copy counts, in this role, and no other does.
pub fn choose_copy(copies: &[StoredEvent], chosen: Id, role: Role) -> Vec<StoredEvent> {
    let mut copies = Copies::new(copies.to_vec());
    if let Some(position) = copies.all.iter().position(|copy| copy.event.id() == chosen) {
        copies.choose(position, role);
    }
    copies.changed().cloned().collect()
}

/// The changes after which exactly one of the copies that are not deleted counts: a sole one
/// always, else the furthest. A copy that was just `brought_back` counts again, unless another
/// was chosen meanwhile.
pub fn settle_copies(copies: &[StoredEvent], brought_back: Option<Id>) -> Vec<StoredEvent> {
    let mut copies = Copies::new(copies.to_vec());
    let is_back = |copy: &StoredEvent| {
        Some(copy.event.id()) == brought_back && !copy.status.set_aside && !copy.status.deleted
    };
    copies.settle(copies.all.iter().position(is_back).unwrap_or(0));
    copies.changed().cloned().collect()
}

/// What an arriving copy does to the stored one that is nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Added,
    Continued,
    Same,
    Older,
}

impl Effect {
    pub(super) fn is_news(self) -> bool {
        matches!(self, Self::Added | Self::Continued)
    }
}

/// The copies of one event while a plan is made. The one that has counted so far is the first.
#[derive(Clone, Debug)]
pub(super) struct Copies {
    pub before: Vec<StoredEvent>,
    /// Those of `before`, then the added ones.
    pub all: Vec<StoredEvent>,
}

impl Copies {
    pub(super) fn new(mut stored: Vec<StoredEvent>) -> Self {
        if stored.len() > 1 {
            stored.sort_by_cached_key(precedence);
        }
        Self { all: stored.clone(), before: stored }
    }

    /// Adds a copy's entries to the one that it continues, or adds it with `status`. Which copy
    /// counts does not change here.
    pub(super) fn take_in(&mut self, event: Arc<Event>, status: Status) -> (usize, Effect) {
        for (position, copy) in self.all.iter_mut().enumerate() {
            match copy.event.relation(&event) {
                Relation::Same => return (position, Effect::Same),
                Relation::Older => return (position, Effect::Older),
                Relation::Continues => {
                    copy.event = with_id(event, copy.event.id());
                    return (position, Effect::Continued);
                }
                Relation::Diverged { .. } | Relation::Unrelated => {}
            }
        }
        let status = if self.all.is_empty() { status } else { set_aside(status) };
        self.all.push(StoredEvent { event, status });
        (self.all.len() - 1, Effect::Added)
    }

    pub(super) fn choose(&mut self, chosen: usize, role: Role) {
        for (position, StoredEvent { status, .. }) in self.all.iter_mut().enumerate() {
            *status = match position == chosen {
                true => Status { role, set_aside: false, deleted: false, ..*status },
                false => set_aside(*status),
            };
        }
    }

    /// Unlike a choice, this leaves the deleted copies as they are.
    pub(super) fn settle(&mut self, counting: usize) {
        for (position, StoredEvent { event, status }) in self.all.iter_mut().enumerate() {
            if status.deleted {
            } else if position != counting {
                *status = set_aside(*status);
            } else if status.set_aside {
                let role = role_in(event, Role::Watching);
                *status = Status { role, set_aside: false, ..*status };
            }
        }
    }

    /// A diverged copy, or one whose stored namesake is damaged, gets an id of its own.
    pub(super) fn give_free_ids(&mut self, taken: &mut BTreeSet<Id>, chance: &mut Chance) {
        for copy in &mut self.all[self.before.len()..] {
            while !taken.insert(copy.event.id()) {
                copy.event = with_id(copy.event.clone(), Id::new(chance.number()));
            }
        }
    }

    pub(super) fn has_grown(&self, position: usize) -> bool {
        let revision = self.all[position].event.revision();
        self.before.get(position).is_none_or(|before| before.event.revision() < revision)
    }

    pub(super) fn changed(&self) -> impl Iterator<Item = &StoredEvent> {
        let is_changed = |&(at, copy): &(usize, &StoredEvent)| {
            self.has_grown(at) || self.before[at].status != copy.status
        };
        self.all.iter().enumerate().filter(is_changed).map(|(_, copy)| copy)
    }
}

/// Sorts the copy that counts first.
pub(super) fn precedence(copy: &StoredEvent) -> impl Ord + use<> {
    let Status { deleted, set_aside, .. } = copy.status;
    (deleted, set_aside, std::cmp::Reverse(Extent::of(&copy.event)))
}

/// Every device may correct a finished event.
pub(super) fn role_in(event: &Event, while_running: Role) -> Role {
    if event.finished_at().is_some() { Role::Leading } else { while_running }
}

fn set_aside(status: Status) -> Status {
    Status { role: Role::Watching, set_aside: true, ..status }
}

fn with_id(event: Arc<Event>, id: Id) -> Arc<Event> {
    if event.id() == id { event } else { Arc::new(Arc::unwrap_or_clone(event).with_id(id)) }
}
