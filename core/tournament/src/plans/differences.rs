//! What two copies of an event differ in now, however they came to.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::words::say;
use crate::{Deck, Event, Id, Language, Mode, Name, Outcome, PlayerId, RoundId, Settings, Side};

/// One thing that the copies do not agree on. A side that has nothing to say about it is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Such as "Round 1", where the sides say "Anna – Bert 2:1" and "Anna – Bert 0:2".
    pub subject: String,
    pub ours: Option<String>,
    pub theirs: Option<String>,
}

impl Difference {
    pub fn is_conflict(&self) -> bool {
        self.ours.is_some() && self.theirs.is_some()
    }
}

/// Conflicts come first, and within each part the results.
pub fn differences(ours: &Event, theirs: &Event, language: Language) -> Vec<Difference> {
    let copies = [View::new(ours, theirs, language), View::new(theirs, ours, language)];
    let mut all = Vec::new();
    let [one, other] = &copies;
    for [ours, mut theirs] in [
        [one.results(), other.results()],
        [one.pairings(other), other.pairings(one)],
        [one.players(), other.players()],
        [one.course(other), other.course(one)],
    ] {
        for (topic, own) in ours {
            let other = theirs.remove(&topic);
            if other.as_ref().is_none_or(|other| other.value != own.value) {
                let theirs = other.map(|other| other.text);
                all.push(Difference { subject: own.subject, ours: Some(own.text), theirs });
            }
        }
        let rest = theirs.into_values();
        all.extend(rest.map(|it| Difference {
            subject: it.subject,
            ours: None,
            theirs: Some(it.text),
        }));
    }
    all.sort_by_key(|difference| !difference.is_conflict());
    all
}

/// A player in both copies. A latecomer whom each device entered by itself has two ids.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Who {
    Person(Id),
    Named(String, usize),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Result(RoundId, [Who; 2]),
    Pairings(RoundId),
    End,
    Day,
    Settings,
    Entry(Who),
    Drop(Who),
    Note(&'static str),
    Deck(Who),
}

struct Statement {
    subject: String,
    text: String,
    value: Value,
}

#[derive(PartialEq)]
enum Value {
    Outcome(Outcome),
    Pairs(BTreeSet<[Who; 2]>),
    Settings(Settings),
    Day(NaiveDate),
    Name(Name),
    Text(String),
    Holds,
}

struct View<'a> {
    event: &'a Event,
    who: Vec<Who>,
    language: Language,
}

impl<'a> View<'a> {
    fn new(event: &'a Event, other: &Event, language: Language) -> Self {
        let shared: BTreeSet<Id> = other.players().iter().map(|player| player.person).collect();
        let mut namesakes = BTreeMap::<String, usize>::new();
        let who = event.players().iter().map(|player| {
            if shared.contains(&player.person) {
                return Who::Person(player.person);
            }
            let number = namesakes.entry(player.name.key()).or_default();
            *number += 1;
            Who::Named(player.name.key(), *number)
        });
        Self { event, who: who.collect(), language }
    }

    fn name(&self, player: PlayerId) -> String {
        format!("\u{2068}{}\u{2069}", self.event.name(player))
    }

    fn pair(&self, players: [PlayerId; 2]) -> [Who; 2] {
        let mut pair = players.map(|player| self.who[player.index()].clone());
        pair.sort();
        pair
    }

    fn results(&self) -> BTreeMap<Topic, Statement> {
        let mut results = BTreeMap::new();
        let rounds = self.event.round_ids().into_iter().map(|round| self.event.matches(round));
        for tables in rounds.chain([self.event.early_matches().to_vec()]) {
            for table in tables {
                // The deciding match is the second of its players, as if in a bracket.
                let is_decider = self.event.is_decider(table.id);
                let round = if is_decider { RoundId::Cut(1) } else { table.id.round };
                let label = self.event.round_label(table.id.round, self.language);
                let Some(outcome) = table.outcome else { continue };
                let ([a, b], pair) = (table.id.players, self.pair(table.id.players));
                let side = if pair[0] == self.who[a.index()] { Side::First } else { Side::Second };
                let text =
                    format!("{} – {} {}", self.name(a), self.name(b), outcome.label(self.language));
                let value = Value::Outcome(outcome.seen_from(side));
                results
                    .insert(Topic::Result(round, pair), Statement { subject: label, text, value });
            }
        }
        results
    }

    /// Each round with the tables that the other copy lacks.
    fn pairings(&self, other: &Self) -> BTreeMap<Topic, Statement> {
        let (event, language) = (self.event, self.language);
        let mut rounds = BTreeMap::new();
        for round in event.round_ids().into_iter().filter(|&round| round != RoundId::RoundRobin) {
            let theirs: BTreeSet<_> =
                other.event.matches(round).iter().map(|t| other.pair(t.id.players)).collect();
            let mut tables: Vec<_> = event.matches(round).iter().map(|t| t.id.players).collect();
            tables.retain(|&players| !theirs.contains(&self.pair(players)));
            if tables.is_empty() {
                continue;
            }
            let lines = tables.iter().map(|players| players.map(|p| self.name(p)).join(" – "));
            let label = event.round_label(round, language);
            let statement = Statement {
                subject: say!(language, "{label}, pairings", "{label}, Paarungen"),
                text: language.list(&lines.collect::<Vec<_>>()),
                value: Value::Pairs(tables.iter().map(|&players| self.pair(players)).collect()),
            };
            rounds.insert(Topic::Pairings(round), statement);
        }
        rounds
    }

    fn course(&self, other: &Self) -> BTreeMap<Topic, Statement> {
        let (mut course, language) = (BTreeMap::new(), self.language);
        let text = match self.plan() {
            plan if plan != other.plan() => plan,
            _ => say!(language, "differ in details", "weichen in Details ab"),
        };
        let subject = say!(language, "Settings", "Einstellungen");
        let value = Value::Settings(self.event.settings().clone());
        course.insert(Topic::Settings, Statement { subject, text, value });
        if let Some(day) = self.event.day() {
            let (subject, text) = (say!(language, "Date", "Datum"), language.date(day));
            course.insert(Topic::Day, Statement { subject, text, value: Value::Day(day) });
        }
        let series = self.event.series().map(|name| (language.pick("Series", "Serie"), name));
        let cube = self.event.cube().map(|cube| ("Cube", &cube.name[..]));
        for (subject, name) in series.into_iter().chain(cube) {
            let (text, value) = (format!("\u{2068}{name}\u{2069}"), Value::Text(name.into()));
            course.insert(Topic::Note(subject), Statement { subject: subject.into(), text, value });
        }
        if self.event.finished_at().is_some() {
            let subject = say!(language, "Event", "Turnier");
            let text = say!(language, "finished", "beendet");
            course.insert(Topic::End, Statement { subject, text, value: Value::Holds });
        }
        course
    }

    fn plan(&self) -> String {
        let Settings { title, mode, rounds, cut, .. } = self.event.settings();
        let mut plan = format!("\u{2068}{title}\u{2069}, {}", mode.label(self.language));
        if matches!(mode, Mode::Swiss | Mode::SwissWithCut) {
            plan += &say!(self.language, ", rounds: {rounds}", ", Runden: {rounds}");
        }
        if *mode == Mode::SwissWithCut {
            plan += &format!(", Top {cut}");
        }
        plan
    }

    fn players(&self) -> BTreeMap<Topic, Statement> {
        let (mut players, language) = (BTreeMap::new(), self.language);
        for (player, who) in self.event.players().iter().zip(&self.who) {
            let text = format!("\u{2068}{}\u{2069}", player.name);
            if player.dropped {
                let subject = say!(language, "Dropped", "Ausgestiegen");
                let statement = Statement { subject, text: text.clone(), value: Value::Holds };
                players.insert(Topic::Drop(who.clone()), statement);
            }
            if let Some(deck) = self.event.deck(player.id) {
                let shown = self.event.public_deck(player.id).map(Deck::label).unwrap_or_default();
                let (text, value) = (format!("{text} {shown}"), Value::Text(deck.label()));
                players.insert(
                    Topic::Deck(who.clone()),
                    Statement { subject: "Deck".into(), text, value },
                );
            }
            let subject = say!(language, "Player", "Spieler");
            let statement = Statement { subject, text, value: Value::Name(player.name.clone()) };
            players.insert(Topic::Entry(who.clone()), statement);
        }
        players
    }
}
