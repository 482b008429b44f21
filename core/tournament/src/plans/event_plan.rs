//! What one arriving event does on this device: which copy counts afterwards, and who leads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::copies::{Copies, Effect, role_in};
use super::{Changes, Clocks, Extent, HandOver, Matching, Role, SaveWrite, Status, StoredEvent};
use crate::chance::Chance;
use crate::{Event, Id, Person, Roster, Stamp};

#[derive(Clone, Debug)]
pub struct EventPlan {
    copies: Copies,
    /// The copy that holds all of the file.
    position: usize,
    effect: Effect,
    file: Arc<Event>,
    hand_over: Option<HandOver>,
    arrival: Stamp,
    pub matching: Matching,
    /// The answer to [`Clocks::Unknown`].
    pub was_sent_just_now: bool,
    /// The series and the photos that the file brings.
    pub club: Vec<SaveWrite>,
}

/// How the file stands to the copy that counts here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    Same,
    Older,
    Continues {
        steps: usize,
    },
    Diverged,
    /// It belongs to a copy that was set aside before.
    SetAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Where there is nothing to decide.
    Open,
    TakeOver,
    Lead,
    Watch,
    KeepOurs,
    KeepFile,
}

impl EventPlan {
    /// `stored` are the device's copies with the file's origin, the deleted ones too. `taken_ids`
    /// are those of all its events, readable or not.
    pub fn new(
        file: Event,
        hand_over: Option<HandOver>,
        stored: Vec<StoredEvent>,
        mut taken_ids: BTreeSet<Id>,
        roster: &Roster,
        arrival: Stamp,
    ) -> Self {
        let (mut copies, file) = (Copies::new(stored), Arc::new(file));
        let (position, effect) = copies.take_in(file.clone(), Status::default());
        copies.give_free_ids(&mut taken_ids, &mut Chance::new(arrival.seed));
        let players = file.players().iter().filter(|_| effect.is_news());
        let people = players.map(|player| Person::new(player.person, player.name.clone()));
        let matching = Matching::new(people.collect(), roster);
        let (was_sent_just_now, club) = (false, Vec::new());
        Self {
            copies,
            position,
            effect,
            file,
            hand_over,
            arrival,
            matching,
            was_sent_just_now,
            club,
        }
    }

    pub fn file(&self) -> &Event {
        &self.file
    }

    /// The copies from which the plan was made.
    pub fn stored(&self) -> &[StoredEvent] {
        &self.copies.before
    }

    /// The copy that has counted so far, and what would count if the file were chosen.
    pub fn compared(&self) -> Option<[&Event; 2]> {
        Some([&self.copies.before.first()?.event, &self.copies.all[self.position].event])
    }

    pub fn placement(&self) -> Placement {
        match (self.position, self.effect) {
            (0, Effect::Added) => Placement::New,
            (0, Effect::Same) => Placement::Same,
            (0, Effect::Older) => Placement::Older,
            (0, Effect::Continued) => Placement::Continues {
                steps: self.file.revision() - self.copies.before[0].event.revision(),
            },
            (_, Effect::Added) => Placement::Diverged,
            _ => Placement::SetAside,
        }
    }

    /// The last is the suggested one.
    pub fn answers(&self) -> Vec<Answer> {
        let is_further = || self.compared().is_some_and(|[a, b]| Extent::of(b) >= Extent::of(a));
        match self.placement() {
            Placement::Diverged if is_further() => vec![Answer::KeepOurs, Answer::KeepFile],
            Placement::Diverged | Placement::SetAside => vec![Answer::KeepFile, Answer::KeepOurs],
            _ if self.gives_lead() => vec![Answer::TakeOver],
            _ if self.effect.is_news() && self.file.finished_at().is_none() => {
                vec![Answer::Lead, Answer::Watch]
            }
            _ => vec![Answer::Open],
        }
    }

    /// A hand-over gives the lead once: not when it is opened again, nor to the device that sent it.
    fn gives_lead(&self) -> bool {
        let is_watched = self.placement() == Placement::Same
            && self.copies.before[0].status.role == Role::Watching;
        self.hand_over.is_some() && (self.effect.is_news() || is_watched)
    }

    pub fn clocks(&self) -> Clocks {
        let hand_over = self.hand_over.filter(|_| self.gives_lead());
        hand_over.map_or(Clocks::Agree, |it| it.clocks(&self.file, self.arrival.at))
    }

    /// What the round's clock showed on arrival, with each answer to [`Clocks::Unknown`].
    pub fn time_left(&self, was_sent_just_now: bool) -> Option<i64> {
        let at = if was_sent_just_now { self.hand_over?.sent_at? } else { self.arrival.at };
        self.file.clock().filter(|clock| clock.ends_at().is_some()).map(|clock| clock.left(at))
    }

    /// What to store, and the event to show then.
    pub fn changes(&self, answer: Answer, roster: &Roster) -> (Changes, Id) {
        let mut copies = self.copies.clone();
        let chosen = if answer == Answer::KeepOurs { 0 } else { self.position };
        if self.effect.is_news() {
            copies.all[self.position].status.deleted = false;
        }
        copies.choose(chosen, self.role_after(answer));
        let (shown, mut called_draft) = (copies.all[chosen].event.id(), None);
        let is_taken_over = chosen == self.position && self.gives_lead();
        if let Some(mut hand_over) = self.hand_over.filter(|_| is_taken_over) {
            let clocks_differ = match self.clocks() {
                Clocks::Agree => false,
                Clocks::SenderAhead(_) => true,
                Clocks::Unknown(_) => self.was_sent_just_now,
            };
            if clocks_differ {
                let event = Arc::make_mut(&mut copies.all[chosen].event);
                hand_over.count_from_arrival(event, self.arrival);
            }
            called_draft = hand_over.called_draft.map(|draft| (shown, draft));
        }
        let mut people = self.matching.records(roster);
        if chosen == self.position {
            self.add_renames(&mut people, roster);
        }
        let events = copies.changed().cloned().collect();
        (Changes { events, people, called_draft, saves: self.club.clone() }, shown)
    }

    fn role_after(&self, answer: Answer) -> Role {
        let so_far = self.copies.before.first().map_or(Role::Leading, |copy| copy.status.role);
        match answer {
            Answer::TakeOver | Answer::Lead => Role::Leading,
            Answer::Watch => Role::Watching,
            // The sender has given the lead up, so nobody else would have it.
            Answer::KeepOurs | Answer::KeepFile if self.gives_lead() => Role::Leading,
            Answer::KeepFile if so_far == Role::Leading => Role::Leading,
            Answer::KeepFile => role_in(&self.copies.all[self.position].event, Role::Watching),
            Answer::Open if self.effect.is_news() => Role::Leading,
            Answer::Open | Answer::KeepOurs => so_far,
        }
    }

    /// A name that the file has changed, unless the roster has got another one meanwhile.
    fn add_renames(&self, people: &mut Vec<Person>, roster: &Roster) {
        let Some([ours, theirs]) = self.compared() else { return };
        let old: BTreeMap<Id, _> = ours.players().iter().map(|p| (p.person, &p.name)).collect();
        for player in theirs.players() {
            let Some(person) = roster.find(player.person) else { continue };
            // Between diverged copies, the rename may as well have been ours.
            let is_newer = self.position == 0 || !person.former_names.contains(&player.name);
            let has_old_name =
                old.get(&player.person).is_some_and(|old| old.key() == person.name.key());
            if is_newer && has_old_name && *old[&player.person] != player.name {
                people.push(person.clone().renamed(player.name.clone()));
            }
        }
    }
}
