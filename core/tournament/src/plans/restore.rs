//! What restoring a backup adds, links, keeps and asks. It never deletes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::copies::{Copies, precedence, role_in};
use super::{
    Changes, Extent, Matching, Role, Save, SaveKind, SaveWrite, SavesPlan, Status, StoredEvent,
    club_writes,
};
use crate::chance::Chance;
use crate::files::{Backup, Marks};
use crate::format::club;
use crate::{Event, Id, Person, Roster};

/// What the device holds, as far as a restore needs to know.
#[derive(Clone, Debug, Default)]
pub struct Holdings {
    /// At least the copies of the backup's events, the deleted ones too.
    pub events: Vec<StoredEvent>,
    /// Of all events, readable or not.
    pub taken_ids: BTreeSet<Id>,
    pub saves: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct RestorePlan {
    events: Vec<Copies>,
    pub counts: EventCounts,
    pub choices: Vec<CopyChoice>,
    pub matching: Matching,
    pub saves: SavesPlan,
    /// Series and photos.
    pub club: Vec<SaveWrite>,
}

/// An event with several copies is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventCounts {
    pub added: usize,
    /// Deleted in the backup, and so added to the deleted events.
    pub added_as_deleted: usize,
    pub continued: usize,
    /// A copy that does not count in the backup is added or continued.
    pub second_copies: usize,
    pub known: usize,
    /// Deleted on this device and not in the backup. They stay deleted.
    pub deleted_here: usize,
}

/// An event that went on differently here and in the backup. Both copies are kept.
#[derive(Clone, Debug)]
pub struct CopyChoice {
    pub ours: Arc<Event>,
    pub theirs: Arc<Event>,
    /// The backup's copy was set aside here before.
    pub was_set_aside: bool,
    /// At first for the further copy, but never against an earlier choice.
    pub takes_theirs: bool,
    event: usize,
    position: usize,
}

impl RestorePlan {
    /// `describe` says what the save with a key and a value is.
    pub fn new(
        backup: Backup,
        mut here: Holdings,
        roster: &Roster,
        describe: impl Fn(&str, &str) -> SaveKind,
        seed: u64,
    ) -> Self {
        let mut chance = Chance::new(seed);
        let described = |saves: Vec<(String, String)>| -> Vec<Save> {
            let save =
                |(key, value): (String, String)| Save { kind: describe(&key, &value), key, value };
            saves.into_iter().map(save).collect()
        };
        let split = |saves: Vec<(String, String)>| -> (Vec<_>, Vec<_>) {
            saves.into_iter().partition(|(key, _)| key.starts_with(club::PREFIX))
        };
        let [(their_club, their_games), (our_club, our_games)] =
            [backup.saves, here.saves].map(split);
        let mut plan = Self {
            club: club_writes(their_club, &our_club),
            events: Vec::new(),
            counts: EventCounts::default(),
            choices: Vec::new(),
            matching: Matching::default(),
            saves: SavesPlan::new(described(their_games), &described(our_games), &mut chance),
        };
        let mut ours = by_origin(here.events);
        for (origin, theirs) in by_origin(backup.events.into_iter().map(with_status)) {
            let mut copies = Copies::new(ours.remove(&origin).unwrap_or_default());
            plan.take_in(&mut copies, theirs);
            copies.give_free_ids(&mut here.taken_ids, &mut chance);
            plan.events.push(copies);
        }
        plan.matching = Matching::new(plan.with_players(backup.people, roster), roster);
        plan
    }

    fn take_in(&mut self, copies: &mut Copies, mut theirs: Vec<StoredEvent>) {
        if theirs.len() > 1 {
            theirs.sort_by_cached_key(precedence);
        }
        let is_deleted_there = theirs[0].status.deleted;
        let taken_in: Vec<_> =
            theirs.into_iter().map(|c| copies.take_in(c.event, c.status)).collect();
        let (position, counts) = (taken_in[0].0, &mut self.counts);
        let is_deleted_here = copies.all[0].status.deleted;
        let is_rival = position > 0 && !is_deleted_there && copies.has_grown(position);
        if copies.before.is_empty() {
            *(if is_deleted_there { &mut counts.added_as_deleted } else { &mut counts.added }) += 1;
        } else if is_rival && is_deleted_here {
            counts.added += 1;
            copies.choose(position, Role::Watching);
        } else if is_rival {
            let [ours, theirs] = [0, position].map(|at| copies.all[at].event.clone());
            let was_set_aside = position < copies.before.len();
            let takes_theirs = !was_set_aside && Extent::of(&theirs) > Extent::of(&ours);
            let event = self.events.len();
            self.choices.push(CopyChoice {
                ours,
                theirs,
                was_set_aside,
                takes_theirs,
                event,
                position,
            });
        } else if is_deleted_here && !is_deleted_there {
            counts.deleted_here += 1;
        } else if copies.has_grown(0) && !is_deleted_here {
            counts.continued += 1;
        } else if (1..copies.all.len()).any(|position| copies.has_grown(position)) {
            counts.second_copies += 1;
        } else if !is_deleted_here {
            counts.known += 1;
        }
        if is_deleted_here && !is_rival {
            // Or the backup's second copy would count in place of the deleted one.
            copies.all.iter_mut().for_each(|copy| copy.status.deleted = true);
        }
        copies.settle(if is_rival && is_deleted_here { position } else { 0 });
    }

    /// A rescue file of one event holds no people.
    fn with_players(&self, mut people: Vec<Person>, roster: &Roster) -> Vec<Person> {
        let mut listed: BTreeSet<Id> = people.iter().flat_map(Person::ids).collect();
        let copies = self.events.iter().flat_map(Copies::changed);
        let events = copies.filter(|copy| !copy.status.example && !copy.status.deleted);
        for player in events.flat_map(|copy| copy.event.players()) {
            if roster.find(player.person).is_none() && listed.insert(player.person) {
                people.push(Person::new(player.person, player.name.clone()));
            }
        }
        people
    }

    /// The copies from which the plan was made.
    pub fn stored(&self) -> impl Iterator<Item = &StoredEvent> {
        self.events.iter().flat_map(|copies| &copies.before)
    }

    /// Whether the organizer must say who leads. If not, [`Role::Watching`] is the safe answer.
    pub fn brings_running_event(&self) -> bool {
        let roles = |role| {
            let listed = self.events_in(role).into_iter().filter(|copy| !copy.status.deleted);
            listed.map(|copy| copy.status.role)
        };
        !roles(Role::Leading).eq(roles(Role::Watching))
    }

    /// `role` is this device's in the running events that the backup brings or continues.
    pub fn changes(&self, role: Role, roster: &Roster) -> Changes {
        let (people, saves) =
            (self.matching.records(roster), [&self.saves.writes[..], &self.club].concat());
        Changes { events: self.events_in(role), people, saves, called_draft: None }
    }

    fn events_in(&self, role: Role) -> Vec<StoredEvent> {
        let mut events = self.events.clone();
        for choice in self.choices.iter().filter(|choice| choice.takes_theirs) {
            events[choice.event].choose(choice.position, Role::Watching);
        }
        for copies in &mut events {
            for position in 0..copies.all.len() {
                let has_grown = copies.has_grown(position);
                let StoredEvent { event, status } = &mut copies.all[position];
                if has_grown && !status.set_aside && !status.example {
                    status.role = role_in(event, role);
                }
            }
        }
        events.iter().flat_map(Copies::changed).cloned().collect()
    }
}

fn with_status((event, marks): (Event, Marks)) -> StoredEvent {
    let Marks { set_aside, example, deleted } = marks;
    let role = if set_aside { Role::Watching } else { Role::Leading };
    StoredEvent { event: Arc::new(event), status: Status { role, set_aside, example, deleted } }
}

fn by_origin(copies: impl IntoIterator<Item = StoredEvent>) -> BTreeMap<Id, Vec<StoredEvent>> {
    let mut events = BTreeMap::<Id, Vec<StoredEvent>>::new();
    for copy in copies {
        events.entry(copy.event.origin()).or_default().push(copy);
    }
    events
}
