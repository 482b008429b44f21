//! Two and three devices play, hand over, back up and restore in random order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_tournament::files::{Backup, Content, read};
use turnierwart_tournament::plans::{
    Answer, Matching, Role, Status, StoredEvent, choose_copy, settle_copies,
};
use turnierwart_tournament::{Command, Event, Id, Outcome, Person, RoundId, Stamp};

use crate::device::*;

/// The names under which each of six humans is entered. Two of them are called Tom.
const HUMANS: [&[&str]; 6] = [
    &["Anna Bauer", "anna bauer", "Anna B."],
    &["Anna Meier"],
    &["Bert"],
    &["Jörg", "Joerg"],
    &["Tom"],
    &["Tom"],
];

struct World {
    random: ChaCha8Rng,
    /// Careful organizers take the lead only when it is handed to them.
    is_careful: bool,
    devices: Vec<Device>,
    humans: BTreeMap<Id, usize>,
    /// Event files; a hand-over with its sender and its receiver.
    files: Vec<(Event, Option<[usize; 2]>)>,
    backups: Vec<Backup>,
    /// Each journal as it was after a command.
    played: Vec<Event>,
    switches: usize,
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1))).cloned()
    }

    fn step(&mut self) -> Option<()> {
        let at = self.below(self.devices.len());
        let copy = self.pick(&self.devices[at].events.clone());
        match self.below(20) {
            0 => self.create(at),
            1..=7 => self.play(at, copy?)?,
            8 | 9 => {
                let (mut copy, receiver) = (copy.filter(leads)?, self.below(self.devices.len()));
                self.execute(&mut copy, Command::HandOver)?;
                copy.status.role = Role::HandedOver;
                self.files.push(((*copy.event).clone(), Some([at, receiver])));
                self.devices[at].store_events(vec![copy]);
                self.open(receiver, self.files.len() - 1);
            }
            10 => self.files.push(((*copy?.event).clone(), None)),
            11..=13 => {
                let file = self.below(self.files.len().max(1));
                let devices = self.files.get(file)?.1.filter(|_| self.is_careful);
                let at = devices.and_then(|devices| self.pick(&devices)).unwrap_or(at);
                self.open(at, file);
            }
            14 => self.back_up(at),
            15 | 16 => {
                let backup = self.pick(&self.backups.clone())?;
                self.restore(at, &backup);
            }
            17 => {
                let (mut copy, device) = (copy?, &mut self.devices[at]);
                let (id, origin) = (copy.event.id(), copy.event.origin());
                copy.status.deleted ^= true;
                device.store_events(vec![copy]);
                device.store_events(settle_copies(&device.copies(origin), Some(id)));
            }
            _ => {
                let (event, device) =
                    (copy.filter(|_| !self.is_careful)?.event, &mut self.devices[at]);
                device.store_events(choose_copy(
                    &device.copies(event.origin()),
                    event.id(),
                    Role::Leading,
                ));
            }
        }
        Some(())
    }

    fn create(&mut self, at: usize) {
        let first = self.below(HUMANS.len());
        let mut people = Vec::new();
        for human in (first..first + 4).map(|human| human % HUMANS.len()) {
            let (id, name) = (self.random.next_u64(), self.pick(HUMANS[human]).unwrap());
            let known =
                self.devices[at].roster.people().iter().find(|p| self.humans[&p.id] == human);
            let person = known.cloned().unwrap_or_else(|| person(id, name));
            self.humans.insert(person.id, human);
            people.push(person);
        }
        let (event, device) = (event_of(&people, self.random.next_u64()), &mut self.devices[at]);
        device.roster = device.roster.with(&people);
        device.events.push(StoredEvent { event: Arc::new(event), status: Status::default() });
    }

    fn play(&mut self, at: usize, mut copy: StoredEvent) -> Option<()> {
        leads(&copy).then_some(())?;
        let table = self.pick(&copy.event.matches(RoundId::Swiss(1)))?.id;
        let (wins, losses) = self.pick(&[(2, 0), (2, 1), (1, 2), (0, 2)])?;
        let player = self.pick(copy.event.players())?;
        match self.below(8) {
            0 => self.execute(&mut copy, Command::Undo)?,
            1 => self.execute(&mut copy, Command::Finish)?,
            2 if player.name.last().is_empty() => {
                let name = name(&format!("{} N{}", player.name, self.humans[&player.person]));
                self.execute(&mut copy, Command::Rename(player.id, name.clone()))?;
                let roster = &mut self.devices[at].roster;
                let person: Person = roster.find(player.person)?.clone();
                *roster = roster.with(&[person.renamed(name)]);
            }
            _ => self.execute(
                &mut copy,
                Command::Report(table, Some(Outcome::games(wins, losses, 0))),
            )?,
        }
        self.devices[at].store_events(vec![copy]);
        Some(())
    }

    fn execute(&mut self, copy: &mut StoredEvent, command: Command) -> Option<()> {
        let stamp = Stamp::utc(NOW, self.random.next_u64());
        Arc::make_mut(&mut copy.event).execute(command, stamp).ok()?;
        self.played.push((*copy.event).clone());
        Some(())
    }

    /// The organizer knows who is who, but can only choose among the people offered.
    fn answer(&self, matching: &mut Matching) {
        for question in matching.questions() {
            let stranger = &matching.strangers()[question];
            let is_same = |id: &Id| self.humans[id] == self.humans[&stranger.person.id];
            matching.answer(question, stranger.candidates.iter().copied().find(is_same));
        }
    }

    fn open(&mut self, at: usize, file: usize) {
        let ((file, sender), before) = (self.files[file].clone(), self.devices[at].clone());
        let mut plan = before.plan(&file, sender.and(HAND_OVER), NOW);
        self.answer(&mut plan.matching);
        let answers = plan.answers();
        let answer =
            self.pick(&answers[if self.is_careful { answers.len() - 1 } else { 0 }..]).unwrap();
        self.devices[at].accept(&plan, answer);
        assert!(self.devices[at].holds(&file));
        let chosen = (answer == Answer::KeepFile).then(|| file.origin());
        self.check_counting(at, &before, &Vec::from_iter(chosen));
    }

    fn back_up(&mut self, at: usize) {
        let text = self.devices[at].backup().write();
        let Ok(Content::Backup(backup)) = read(text.as_bytes(), "", Stamp::utc(NOW, 0)) else {
            panic!("unreadable: {text}");
        };
        assert_eq!(backup.people, self.devices[at].roster.people());
        self.backups.push(backup);
    }

    fn restore(&mut self, at: usize, backup: &Backup) {
        let before = self.devices[at].clone();
        let mut plan = before.plan_restore(backup);
        self.answer(&mut plan.matching);
        let mut chosen = Vec::new();
        for choice in &mut plan.choices {
            choice.takes_theirs = self.below(2) == 0;
            chosen.extend(choice.takes_theirs.then(|| choice.theirs.origin()));
        }
        let role =
            if self.is_careful || self.below(2) == 0 { Role::Watching } else { Role::Leading };
        self.devices[at].restore(&plan, role);
        self.check_counting(at, &before, &chosen);

        let device = &self.devices[at];
        assert!(backup.events.iter().all(|(event, _)| device.holds(event)));
        let again = device.plan_restore(backup);
        assert!(again.choices.is_empty() && again.matching.strangers().is_empty());
        assert!(again.changes(Role::Leading, &device.roster).is_empty());
    }

    /// What counted is part of what counts, except in the events where the other copy was chosen.
    fn check_counting(&mut self, at: usize, before: &Device, chosen: &[Id]) {
        for origin in before.events.iter().map(|copy| copy.event.origin()) {
            let Some(old) = before.counting(origin) else { continue };
            let new = self.devices[at].counting(origin).unwrap();
            assert_eq!(includes(&new.event, &old.event), !chosen.contains(&origin));
        }
        self.switches += chosen.len();
    }

    fn check(&self) {
        let mut leaders = BTreeSet::new();
        for device in &self.devices {
            let mut humans = BTreeSet::new();
            for person in device.roster.people() {
                assert!(humans.insert(self.humans[&person.id]), "doubled: {:?}", device.names());
                assert!(person.ids().all(|id| self.humans[&id] == self.humans[&person.id]));
            }
            for copy @ StoredEvent { event, status } in &device.events {
                assert!(event.players().iter().all(|p| device.roster.find(p.person).is_some()));
                assert!(status.deleted || device.counting(event.origin()).is_some());
                assert!(!(status.set_aside && status.role == Role::Leading));
                if self.is_careful && leads(copy) {
                    assert!(leaders.insert(event.origin()), "two devices lead");
                }
            }
        }
    }
}

fn leads(copy: &StoredEvent) -> bool {
    copy.status.role == Role::Leading && !copy.status.deleted && copy.event.finished_at().is_none()
}

/// Returns how often another copy was chosen to count.
fn run(seed: u64, is_careful: bool) -> usize {
    println!("seed {seed}");
    let devices = vec![Device::default(); 2 + (seed % 2) as usize];
    let (humans, files, backups, played, switches) = Default::default();
    let random = ChaCha8Rng::seed_from_u64(seed);
    let mut world = World { random, is_careful, devices, humans, files, backups, played, switches };
    world.create(0);
    for _ in 0..100 {
        world.step();
        world.check();
    }
    for at in 1..world.devices.len() {
        world.back_up(at);
        world.restore(0, &world.backups.last().unwrap().clone());
        world.check();
    }
    assert!(world.played.iter().all(|event| world.devices[0].holds(event)));
    world.switches
}

#[test]
fn nothing_is_lost_doubled_or_swapped() {
    let switches: usize = (0..200).map(|seed| run(seed, false)).sum();
    assert!(switches > 50, "only {switches} choices between diverged copies were tried");
}

#[test]
fn careful_organizers_never_have_two_devices_lead_or_copies_diverge() {
    assert_eq!((0..200).map(|seed| run(seed, true)).sum::<usize>(), 0);
}
