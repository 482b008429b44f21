//! The journal as sentences.

use super::fact::{Entry, Fact};
use crate::model::clock::Run;
use crate::model::seating::Seating;
use crate::words::{isolated, say};
use crate::{Event, Id, Language, MatchId, Note, Phase, PlayerId, RoundId};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    third_place: Option<MatchId>,
    /// Before the entry that is being told.
    stage: Stage,
}

/// How far the event had come. A round keeps the name that it had at the time.
#[derive(Clone, Copy, Default)]
struct Stage {
    swiss: usize,
    cut: usize,
    cut_rounds: usize,
    /// The first round of the latest further draft.
    drafted_for: usize,
}

impl Stage {
    fn after(mut self, entry: &Entry) -> Self {
        for fact in &entry.facts {
            match fact {
                Fact::RoundDrawn { .. } => self.swiss += 1,
                Fact::PodsDrawn { round, .. } => self.swiss = self.swiss.max(*round),
                Fact::Seated(seating) => self.drafted_for = seating.from_round,
                Fact::DraftTakenBack => self.drafted_for = 0,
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
        let mut narrator = Narrator::new(self, language, Vec::new(), Stage::default());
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
        let names = self.players().iter().map(|player| self.name(player.id).to_owned()).collect();
        let earlier = self.journal.in_force().take_while(|&(at, _)| at < position);
        let stage = earlier.fold(Stage::default(), |stage, (_, entry)| stage.after(entry));
        let mut narrator = Narrator::new(self, language, names, stage);
        narrator.learn_names(&self.journal.entries[position]);
        narrator.describe(&self.journal.entries[position])
    }
}

impl<'a> Narrator<'a> {
    fn new(event: &'a Event, language: Language, names: Vec<String>, stage: Stage) -> Self {
        let third_place = event.bracket().and_then(|bracket| Some(bracket.third_place?.id));
        Self { event, language, names, third_place, stage }
    }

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

    fn name(&self, player: PlayerId) -> String {
        isolated(self.names.get(player.index()).map_or("?", String::as_str))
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
            RoundId::Cut(_) if self.third_place == Some(id) => {
                format!("{}: {}", self.event.match_label(id, self.language), self.pair(id.players))
            }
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
            [
                Fact::RoundTakenBack | Fact::PodsTakenBack { .. },
                Fact::PodsDrawn { round, ref pods, .. },
            ] => {
                let pods = language.pods(pods);
                say!(
                    language,
                    "{pods}: round {round} drawn again",
                    "{pods}: Runde {round} neu ausgelost"
                )
            }
            [.., Fact::Seated(Seating { from_round: next @ 2.., .. })]
                if next != self.stage.drafted_for =>
            {
                say!(language, "New draft after round {round}", "Neuer Draft nach Runde {round}")
            }
            [Fact::DraftTakenBack, .., Fact::Finished] => {
                say!(language, "Event finished", "Turnier beendet")
            }
            [Fact::DraftTakenBack, ..] => {
                say!(language, "New draft taken back", "Neuer Draft zurückgenommen")
            }
            [Fact::TeamsFormed(_), Fact::RoundRobinBegun] => {
                say!(language, "Team matches begun", "Team-Matches begonnen")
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

    /// It tells nothing of a deck, which is secret while the event runs.
    fn note(&self, note: &Note) -> String {
        let language = self.language;
        match note {
            Note::Series(Some(name)) => say!(language, "Series: {}", "Serie: {}", isolated(name)),
            Note::Series(None) => say!(language, "In no series", "In keiner Serie"),
            Note::Cube(Some(cube)) => format!("Cube: {}", isolated(&cube.name)),
            Note::Cube(None) => say!(language, "Cube removed", "Cube entfernt"),
            Note::Deck { person, .. } => {
                let player = self.event.players().iter().find(|player| player.person == *person);
                let name = isolated(player.map_or("?", |player| self.event.name(player.id)));
                say!(language, "Deck of {name} noted", "Deck von {name} notiert")
            }
            Note::Prizes(_) => say!(language, "Prizes changed", "Preise geändert"),
        }
    }

    fn fact(&self, fact: &Fact, entry: &Entry) -> Option<String> {
        let (language, stage) = (self.language, self.stage);
        let who = |player| self.name(player);
        Some(match *fact {
            Fact::FinalRecord { .. } => return None,
            Fact::Configured(_) => say!(language, "Settings changed", "Einstellungen geändert"),
            Fact::Dated(day) => {
                say!(language, "Date changed to {}", "Datum geändert auf {}", language.date(day))
            }
            Fact::Noted(ref note) => self.note(note),
            Fact::TeamsFormed(_) => say!(language, "Teams changed", "Teams geändert"),
            Fact::Registered { player, .. } => {
                say!(language, "{} joined", "{} steigt ein", who(player))
            }
            Fact::Renamed { ref name, .. } => {
                say!(language, "Name changed to {}", "Name geändert in {}", isolated(name))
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
            Fact::PodsDrawn { round, ref pods, .. } => {
                let pods = language.pods(pods);
                say!(language, "{pods}: round {round} drawn", "{pods}: Runde {round} ausgelost")
            }
            Fact::PodsTakenBack { round, ref pods } => {
                let pods = language.pods(pods);
                say!(
                    language,
                    "{pods}: round {round} taken back",
                    "{pods}: Runde {round} zurückgenommen"
                )
            }
            Fact::BegunEarly { round, table } => {
                let pair = self.pair(table.players);
                say!(
                    language,
                    "Round {round}: {pair} begun early",
                    "Runde {round}: {pair} vorgezogen"
                )
            }
            Fact::JoinedTeam { team, replaces: None, .. } => {
                say!(language, "plays for team {}", "spielt für Team {}", team.saturating_add(1))
            }
            Fact::JoinedTeam { replaces: Some(left), .. } => {
                say!(language, "plays in place of {}", "spielt anstelle von {}", who(left))
            }
            Fact::DeciderBegun(table) => {
                say!(
                    language,
                    "Deciding match: {}",
                    "Entscheidungsmatch: {}",
                    self.pair(table.players)
                )
            }
            Fact::RoundTakenBack => {
                say!(language, "{} taken back", "{} zurückgenommen", self.round(stage.round()))
            }
            Fact::Swapped([a, b]) => {
                say!(language, "{} and {} swapped", "{} und {} getauscht", who(a), who(b))
            }
            Fact::DrawKept => say!(language, "Pairings kept", "Paarungen beibehalten"),
            Fact::Replaced { absent, by } => {
                say!(
                    language,
                    "{} plays in place of {}",
                    "{} spielt anstelle von {}",
                    who(by),
                    who(absent)
                )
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
            // The end of a forfeit, which a re-entry brings.
            Fact::MatchCancelled(_) if entry.facts.first() != Some(fact) => return None,
            Fact::MatchCancelled(of) | Fact::Reported { of, outcome: None } => {
                say!(language, "{} cleared", "{} gelöscht", self.table(of))
            }
            Fact::Reported { of, outcome: Some(outcome) } => {
                format!("{} {}", self.table(of), outcome.label(language))
            }
            Fact::Extended { of, minutes } => format!("{} +{minutes} min", self.table(of)),
            Fact::ClockSet { setting, .. } => match setting.run {
                Run::Ready => {
                    say!(
                        language,
                        "Clock set to {} min",
                        "Uhr auf {} min gestellt",
                        setting.minutes
                    )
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
            | Fact::DraftTakenBack
            | Fact::TableMoved { .. }
            | Fact::Forfeited { .. }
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
