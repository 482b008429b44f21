//! The journal as sentences.

use super::fact::{Entry, Fact};
use crate::model::clock::Run;
use crate::words::say;
use crate::{Event, Id, Language, MatchId, Phase, PlayerId, RoundId};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HistoryLine {
    pub at: i64,
    pub text: String,
    /// Taken back since.
    pub undone: bool,
}

/// What the sentences need to know of the entries before them.
struct Narrator<'a> {
    event: &'a Event,
    language: Language,
    names: Vec<String>,
    /// Before the entry that is being told.
    stage: Stage,
}

/// How far the event had come. A round keeps the name that it had at the time.
#[derive(Clone, Copy, Default)]
struct Stage {
    swiss: usize,
    cut: usize,
    cut_rounds: usize,
}

impl Stage {
    fn after(mut self, entry: &Entry) -> Self {
        for fact in &entry.facts {
            match fact {
                Fact::RoundDrawn { .. } => self.swiss += 1,
                Fact::CutDrawn { places, .. } => {
                    (self.cut, self.cut_rounds) = (1, places.len().max(1).ilog2() as usize);
                }
                Fact::CutRoundBegun => self.cut += 1,
                Fact::RoundTakenBack if self.cut > 0 => self.cut -= 1,
                Fact::RoundTakenBack => self.swiss = self.swiss.saturating_sub(1),
                _ => {}
            }
        }
        self
    }

    fn round(self) -> RoundId {
        match (self.swiss, self.cut) {
            (0, 0) => RoundId::RoundRobin,
            (round, 0) => RoundId::Swiss(round),
            (_, round) => RoundId::Cut(round),
        }
    }
}

impl Event {
    /// One line for each entry of the journal, the oldest first.
    pub fn history(&self, language: Language) -> Vec<HistoryLine> {
        let mut narrator =
            Narrator { event: self, language, names: Vec::new(), stage: Stage::default() };
        let mut lines: Vec<HistoryLine> = Vec::new();
        let mut told = std::collections::BTreeMap::<Id, (usize, Stage)>::new();
        for (entry, &undone) in self.journal.entries.iter().zip(&self.journal.undone) {
            narrator.learn_names(entry);
            let (text, stage) = match entry.facts[..] {
                [Fact::Undone(id)] => {
                    let (at, before) = told[&id];
                    (say!(language, "Undone: {}", "Rückgängig: {}", lines[at].text), before)
                }
                [Fact::Redone(id)] => {
                    let (at, before) = told[&id];
                    let after = before.after(&self.journal.entries[at]);
                    (say!(language, "Redone: {}", "Wiederholt: {}", lines[at].text), after)
                }
                _ => (narrator.describe(entry), narrator.stage.after(entry)),
            };
            told.insert(entry.id, (lines.len(), narrator.stage));
            narrator.stage = stage;
            lines.push(HistoryLine { at: entry.at, text, undone });
        }
        lines
    }

    pub fn can_undo(&self) -> bool {
        self.journal.next_undo().is_some()
    }

    /// What undo would take back.
    pub fn undo_label(&self, language: Language) -> Option<String> {
        Some(self.label(self.journal.next_undo()?, language))
    }

    /// What redo would bring back.
    pub fn redo_label(&self, language: Language) -> Option<String> {
        Some(self.label(self.journal.next_redo()?, language))
    }

    fn label(&self, position: usize, language: Language) -> String {
        let names = self.players.iter().map(|player| self.name(player.id).to_owned()).collect();
        let earlier = self.journal.in_force().take_while(|&(at, _)| at < position);
        let stage = earlier.fold(Stage::default(), |stage, (_, entry)| stage.after(entry));
        let mut narrator = Narrator { event: self, language, names, stage };
        narrator.learn_names(&self.journal.entries[position]);
        narrator.describe(&self.journal.entries[position])
    }
}

impl Narrator<'_> {
    /// A registration that was undone leaves its number to the next player.
    fn learn_names(&mut self, entry: &Entry) {
        for fact in &entry.facts {
            let Fact::Registered { player, person, name, .. } = fact else { continue };
            let is_current = self.event.player(*player).is_some_and(|p| p.person == *person);
            self.names.truncate(player.index());
            self.names.push(if is_current {
                self.event.name(*player).into()
            } else {
                name.to_string()
            });
        }
    }

    fn name(&self, player: PlayerId) -> &str {
        self.names.get(player.index()).map_or("?", String::as_str)
    }

    fn pair(&self, [a, b]: [PlayerId; 2]) -> String {
        format!("{} – {}", self.name(a), self.name(b))
    }

    fn round(&self, round: RoundId) -> String {
        match round {
            RoundId::Cut(round) => {
                Phase::Cut { round, of: self.stage.cut_rounds }.label(self.language)
            }
            round => self.event.round_label(round, self.language),
        }
    }

    fn table(&self, id: MatchId) -> String {
        match id.round {
            RoundId::RoundRobin => self.pair(id.players),
            round => format!("{}: {}", self.round(round), self.pair(id.players)),
        }
    }

    fn describe(&self, entry: &Entry) -> String {
        let (language, round) = (self.language, self.stage.swiss);
        match entry.facts[..] {
            [Fact::Created(_), ..] => say!(language, "Event created", "Turnier angelegt"),
            [Fact::RoundTakenBack, .., Fact::RoundDrawn { .. }] => {
                say!(language, "Round {round} drawn again", "Runde {round} neu ausgelost")
            }
            [Fact::RoundTakenBack, .., Fact::CutDrawn { .. }] => {
                say!(language, "Bracket drawn again", "K.-o.-Runde neu ausgelost")
            }
            [Fact::Configured(_), Fact::RoundDrawn { .. }] => {
                say!(language, "Extra round {} drawn", "Zusatzrunde {} ausgelost", round + 1)
            }
            _ => {
                let parts: Vec<String> =
                    entry.facts.iter().filter_map(|f| self.fact(f, entry)).collect();
                parts.join("; ")
            }
        }
    }

    fn fact(&self, fact: &Fact, entry: &Entry) -> Option<String> {
        let (language, stage) = (self.language, self.stage);
        let who = |player| self.name(player);
        Some(match *fact {
            Fact::Configured(_) => say!(language, "Settings changed", "Einstellungen geändert"),
            Fact::Registered { player, .. } => {
                say!(language, "{} joined", "{} steigt ein", who(player))
            }
            Fact::Renamed { ref name, .. } => {
                say!(language, "Name changed to {name}", "Name geändert in {name}")
            }
            Fact::Dropped(player) => say!(language, "{} dropped", "{} steigt aus", who(player)),
            Fact::Returned(player) => {
                say!(language, "{} re-entered", "{} steigt wieder ein", who(player))
            }
            Fact::ByesAwarded { player, through: 0 } => {
                say!(language, "No awarded bye for {}", "Kein Freilos mehr für {}", who(player))
            }
            Fact::ByesAwarded { player, through } => say!(
                language,
                "Byes for {} through round {through}",
                "Freilose für {} bis Runde {through}",
                who(player)
            ),
            Fact::TableFixed { player, table: Some(table) } => {
                say!(
                    language,
                    "{} stays at table {table}",
                    "{} bleibt an Tisch {table}",
                    who(player)
                )
            }
            Fact::TableFixed { player, table: None } => {
                say!(
                    language,
                    "No fixed table for {}",
                    "Kein fester Tisch mehr für {}",
                    who(player)
                )
            }
            Fact::Seated(_) => say!(language, "Seats changed", "Sitzordnung geändert"),
            Fact::JoinedPod { .. } if self.event.pod_count() == 1 && entry.facts.len() > 1 => {
                return None;
            }
            Fact::JoinedPod { player, pod } => {
                say!(
                    language,
                    "{} is in pod {}",
                    "{} ist in Pod {}",
                    who(player),
                    pod.saturating_add(1)
                )
            }
            Fact::RoundDrawn { .. } => {
                say!(language, "Round {} drawn", "Runde {} ausgelost", stage.swiss + 1)
            }
            Fact::RoundTakenBack => {
                say!(language, "{} taken back", "{} zurückgenommen", self.round(stage.round()))
            }
            Fact::Swapped([a, b]) => {
                say!(language, "{} and {} swapped", "{} und {} getauscht", who(a), who(b))
            }
            Fact::TableAdded(table) => {
                say!(language, "New table: {}", "Neuer Tisch: {}", self.pair(table.players))
            }
            Fact::RoundMissed { round, as_bye: true, .. } => {
                say!(language, "round {round} is a bye", "Runde {round} zählt als Freilos")
            }
            Fact::RoundMissed { round, .. } => {
                say!(language, "round {round} is a loss", "Runde {round} zählt als Niederlage")
            }
            Fact::CutDrawn { ref seeds, .. } => {
                say!(language, "Top {} drawn", "Top {} ausgelost", seeds.len())
            }
            Fact::CutRoundBegun => {
                say!(language, "{} begun", "{} begonnen", self.round(RoundId::Cut(stage.cut + 1)))
            }
            Fact::RoundRobinBegun => {
                say!(language, "Round robin begun", "Jeder gegen jeden begonnen")
            }
            Fact::MatchBegun { of, .. } => {
                say!(language, "{} begun", "{} begonnen", self.table(of))
            }
            Fact::MatchCancelled(of) | Fact::Reported { of, outcome: None } => {
                say!(language, "{} cleared", "{} gelöscht", self.table(of))
            }
            Fact::Reported { of, outcome: Some(outcome) } => {
                format!("{} {}", self.table(of), outcome.label(language))
            }
            Fact::Extended { of, minutes } => format!("{} +{minutes} min", self.table(of)),
            Fact::ClockSet { dial, .. } => match dial.run {
                Run::Ready => {
                    say!(language, "Clock set to {} min", "Uhr auf {} min gestellt", dial.minutes)
                }
                Run::EndsAt(deadline) => {
                    say!(
                        language,
                        "Clock running from {}",
                        "Uhr läuft ab {}",
                        reading(deadline.saturating_sub(entry.at))
                    )
                }
                Run::PausedWith(left) => {
                    say!(language, "Clock paused at {}", "Uhr bei {} angehalten", reading(left))
                }
            },
            Fact::Finished => say!(language, "Event finished", "Turnier beendet"),
            Fact::Reopened => say!(language, "Event reopened", "Turnier wieder geöffnet"),
            Fact::HandedOver => say!(language, "Handed over", "Übergeben"),
            Fact::Created(_)
            | Fact::TableMoved { .. }
            | Fact::Withdrawn { .. }
            | Fact::Undone(_)
            | Fact::Redone(_) => return None,
        })
    }
}

/// `49:30`, or `+2:05` in overtime.
fn reading(left: i64) -> String {
    let seconds = left.unsigned_abs() / 1000;
    format!("{}{}:{:02}", if left < 0 { "+" } else { "" }, seconds / 60, seconds % 60)
}
