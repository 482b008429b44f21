//! An event to try things on: eight players in the last Swiss round before a top 4.

use crate::{Command, Event, Id, Language, Name, Outcome, Refusal, Registration, Settings, Stamp};
use crate::{Summary, chance::Chance};

/// Every example is drawn from this seed, so its origin tells it from real events on any device.
const SEED: u64 = 0x4265_6973_7069_656c;
const ROUND: i64 = 55 * 60_000;
const NAMES: [&str; 8] = [
    "Anna Bauer",
    "Anna Meier",
    "Bert Krause",
    "Dario Conti",
    "Jörg Weiß",
    "Lena Vogel",
    "Mira Yilmaz",
    "Tom Berger",
];
/// Games won and lost, table by table.
const RESULTS: [&[(u8, u8)]; 3] =
    [&[(2, 0), (1, 2), (2, 1), (0, 2)], &[(2, 1), (0, 2), (1, 1), (2, 0)], &[]];

impl Event {
    /// The example as it stands now, with its last round drawn and the clock ready. Its players
    /// belong to no roster.
    pub fn example(language: Language, now: Stamp) -> Result<Self, Refusal> {
        let stamp = |round: usize| Stamp {
            at: now.at.saturating_sub((RESULTS.len() - round) as i64 * ROUND),
            seed: SEED + round as u64,
            ..now
        };
        let mut players = Vec::new();
        for (name, person) in NAMES.into_iter().zip(SEED..) {
            let name = Name::parse(name).map_err(|_| Refusal::Contradiction)?;
            players.push(Registration { person: Id::new(person), name });
        }
        let title = language.pick("Example: Friday Cube", "Beispiel: Freitags-Cube");
        let mut event =
            Self::create(Settings::suggested(title, NAMES.len()), players, &[], stamp(0))?;
        for (round, results) in RESULTS.into_iter().enumerate() {
            event.execute(Command::DrawRound, stamp(round + 1))?;
            let tables = event.rounds()[round].matches.clone();
            for (table, &(wins, losses)) in tables.iter().zip(results) {
                let outcome = Some(Outcome::games(wins, losses, 0));
                event.execute(Command::Report(table.id, outcome), stamp(round + 1))?;
            }
        }
        Ok(event)
    }
}

impl Summary {
    pub(crate) fn is_example(&self) -> bool {
        self.origin == Id::new(Chance::new(SEED).number())
    }
}
