//! A device that carries plans out as the app does, and events to put on it.

use std::sync::Arc;

use turnierwart_tournament::files::{Backup, Marks};
use turnierwart_tournament::plans::{
    Answer, Changes, EventPlan, HandOver, Holdings, RestorePlan, Role, SaveKind, Status,
    StoredEvent,
};
use turnierwart_tournament::{
    Command, Event, Id, Name, Outcome, Person, Relation, Roster, RoundId, Settings, Stamp,
};

pub const NOW: i64 = 1_772_820_000_000;
pub const MINUTE: i64 = 60_000;
pub const HAND_OVER: Option<HandOver> = Some(HandOver { sent_at: None, called_draft: None });

#[derive(Clone, Debug, Default)]
pub struct Device {
    pub events: Vec<StoredEvent>,
    pub roster: Roster,
    pub saves: Vec<(String, String)>,
}

impl Device {
    pub fn with(event: &Event, role: Role) -> Self {
        let people = event.players().iter().map(|p| Person::new(p.person, p.name.clone()));
        let status = Status { role, ..Status::default() };
        let events = vec![StoredEvent { event: Arc::new(event.clone()), status }];
        Self { events, roster: Roster::new(people.collect()), saves: Vec::new() }
    }

    pub fn copies(&self, origin: Id) -> Vec<StoredEvent> {
        self.events.iter().filter(|copy| copy.event.origin() == origin).cloned().collect()
    }

    pub fn counting(&self, origin: Id) -> Option<StoredEvent> {
        let mut copies = self.copies(origin);
        copies.retain(|copy| !copy.status.set_aside && !copy.status.deleted);
        assert!(copies.len() <= 1, "two copies count");
        copies.pop()
    }

    /// Whether a copy here has every entry of this one.
    pub fn holds(&self, event: &Event) -> bool {
        self.events.iter().any(|copy| includes(&copy.event, event))
    }

    pub fn plan(&self, file: &Event, hand_over: Option<HandOver>, at: i64) -> EventPlan {
        let ids = self.events.iter().map(|copy| copy.event.id()).collect();
        let (copies, stamp) = (self.copies(file.origin()), Stamp::utc(at, 5));
        EventPlan::new(file.clone(), hand_over, copies, ids, &self.roster, stamp)
    }

    pub fn accept(&mut self, plan: &EventPlan, answer: Answer) {
        assert!(plan.answers().contains(&answer), "{answer:?} is not in {:?}", plan.answers());
        self.store(plan.changes(answer, &self.roster).0);
    }

    pub fn open(&mut self, file: &Event, hand_over: Option<HandOver>, answer: Answer) {
        self.accept(&self.plan(file, hand_over, NOW), answer);
    }

    pub fn backup(&self) -> Backup {
        let mut backup = Backup::default();
        for StoredEvent { event, status } in &self.events {
            let Status { set_aside, example, deleted, .. } = *status;
            backup.events.push(((**event).clone(), Marks { set_aside, example, deleted }));
        }
        (backup.people, backup.saves) = (self.roster.people().to_vec(), self.saves.clone());
        backup
    }

    pub fn plan_restore(&self, backup: &Backup) -> RestorePlan {
        let taken_ids = self.events.iter().map(|copy| copy.event.id()).collect();
        let here = Holdings { events: self.events.clone(), taken_ids, saves: self.saves.clone() };
        let describe = |key: &str, value: &str| match key {
            _ if key.starts_with("list/") => SaveKind::Listed { prefix: "list/" },
            _ if value.starts_with("set-up") => SaveKind::SetUp,
            _ => SaveKind::Single,
        };
        RestorePlan::new(backup.clone(), here, &self.roster, describe, self.saves.len() as u64)
    }

    pub fn restore(&mut self, plan: &RestorePlan, role: Role) {
        self.store(plan.changes(role, &self.roster));
    }

    pub fn store(&mut self, changes: Changes) {
        self.store_events(changes.events);
        self.roster = self.roster.with(&changes.people);
        for write in changes.saves {
            let old = self.saves.extract_if(.., |(key, _)| *key == write.key).next();
            assert_eq!(old.map(|(_, value)| value), write.replaces);
            self.saves.push((write.key, write.value));
        }
    }

    pub fn store_events(&mut self, events: Vec<StoredEvent>) {
        for new in events {
            match self.events.iter_mut().find(|old| old.event.id() == new.event.id()) {
                Some(old) => {
                    assert!(includes(&new.event, &old.event), "entries would be overwritten");
                    *old = new;
                }
                None => self.events.push(new),
            }
        }
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.roster.people().iter().map(|p| p.name.to_string()).collect();
        names.sort();
        names
    }
}

pub fn includes(longer: &Event, shorter: &Event) -> bool {
    matches!(longer.relation(shorter), Relation::Same | Relation::Older)
}

pub fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

pub fn person(id: u64, text: &str) -> Person {
    Person::new(Id::new(id), name(text))
}

/// Round 1 is drawn, and it is the only one.
pub fn event_of(people: &[Person], seed: u64) -> Event {
    let mut settings = Settings::suggested("Friday Cube", people.len());
    (settings.mode, settings.rounds) = (turnierwart_tournament::Mode::Swiss, 1);
    let players = people.iter().map(Person::registration).collect();
    let event = Event::create(settings, players, &[], Stamp::utc(NOW, seed)).unwrap();
    after(&event, Command::DrawRound)
}

pub fn four() -> Event {
    event_of(&[person(1, "Anna"), person(2, "Bert"), person(3, "Mira"), person(4, "Tom")], 1)
}

pub fn after(event: &Event, command: Command) -> Event {
    let mut event = event.clone();
    event.execute(command, Stamp::utc(NOW, 2)).unwrap();
    event
}

pub fn reported(event: &Event, table: usize, wins: u8, losses: u8) -> Event {
    let table = event.matches(RoundId::Swiss(1))[table].id;
    after(event, Command::Report(table, Some(Outcome::games(wins, losses, 0))))
}
