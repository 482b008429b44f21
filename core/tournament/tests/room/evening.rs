//! Plays events through the public commands.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_tournament::{
    Command, Event, Id, Match, Name, Outcome, Registration, Settings, Stamp,
};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

pub fn create(settings: Settings, people: &[(u64, &str)], stamp: Stamp) -> Event {
    let register = |&(id, name): &(u64, &str)| Registration {
        person: Id::new(id),
        name: Name::parse(name).unwrap(),
    };
    Event::create(settings, people.iter().map(register).collect(), &[], stamp).unwrap()
}

pub fn run(event: &mut Event, command: Command) {
    event.execute(command, Stamp::utc(event.created_at(), 1)).unwrap();
}

pub fn report(event: &mut Event, table: &Match, outcome: Outcome) {
    run(event, Command::Report(table.id, Some(outcome)));
}

pub fn open_tables(event: &Event) -> Vec<Match> {
    let mut tables = event.matches(event.current_round().unwrap());
    tables.retain(|table| table.outcome.is_none());
    tables
}
