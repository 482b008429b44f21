//! An event: its journal, and the state that the journal leads to.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::chance::Chance;
use crate::journal::Journal;
use crate::journal::fact::{Entry, Fact};
use crate::model::bracket::Cut;
use crate::model::clock::{Dial, END_OF_TIME};
use crate::model::round::Place;
use crate::model::round_robin::RoundRobin;
use crate::model::shown_names;
use crate::{
    Bracket, Command, Id, JournalError, Match, MatchId, Name, Player, PlayerId, Refusal,
    Registration, Relation, Round, RoundId, Settings, Stamp, order,
};

#[derive(Clone, Debug)]
pub struct Event {
    id: Id,
    pub(crate) origin: Id,
    pub(crate) journal: Journal,
    pub(crate) settings: Settings,
    pub(crate) players: Vec<Player>,
    /// Empty without seats. A player who drops keeps their seat here.
    pub(crate) pods: Vec<Vec<PlayerId>>,
    pub(crate) rounds: Vec<Round>,
    pub(crate) cut: Option<Cut>,
    pub(crate) robin: Option<RoundRobin>,
    pub(crate) dials: BTreeMap<Id, Dial>,
    pub(crate) finished_at: Option<i64>,
    pub(crate) corrected_since_draw: bool,
    pub(crate) short_names: OnceLock<Vec<String>>,
}

impl Event {
    /// Registers the players and, in a draft, draws their seats. No pod sizes mean one pod.
    pub fn create(
        settings: Settings,
        players: Vec<Registration>,
        pod_sizes: &[usize],
        stamp: Stamp,
    ) -> Result<Self, Refusal> {
        let mut chance = Chance::new(stamp.seed);
        let id = Id::new(chance.number());
        let facts = crate::decide::creation(settings, players, pod_sizes, &mut chance)?;
        let entry = Entry { id, at: stamp.at.clamp(0, END_OF_TIME), facts };
        Self::from_entries(id, vec![entry]).map_err(refusal_in)
    }

    /// Carries out a command as one new entry of the journal, or changes nothing.
    pub fn execute(&mut self, command: Command, stamp: Stamp) -> Result<(), Refusal> {
        let at = stamp.at.clamp(0, END_OF_TIME);
        let mut chance = Chance::new(stamp.seed);
        // Entries differ in their ids even if a caller passes one seed again and again.
        let id = Id::new(chance.number().wrapping_add(self.revision() as u64));
        let entry = Entry { id, at, facts: self.decide(command, at, &mut chance)? };
        if entry.rewinds() {
            let mut journal = self.journal.clone();
            journal.push(entry)?;
            *self = Self::replay(self.id, journal).map_err(refusal_in)?;
            return Ok(());
        }
        if let Err(refusal) = self.apply(&entry) {
            *self = Self::replay(self.id, self.journal.clone()).map_err(refusal_in)?;
            return Err(refusal);
        }
        self.journal.push(entry)
    }

    /// The journal from an entry on, as one line of JSON for each entry.
    pub fn records(&self, from: usize) -> Vec<String> {
        let entries = self.journal.entries().iter().skip(from);
        entries.filter_map(|entry| serde_json::to_string(entry).ok()).collect()
    }

    /// The opposite of [`Event::records`].
    pub fn from_records(id: Id, records: &[String]) -> Result<Self, JournalError> {
        let read = |(record, entry): (&String, usize)| {
            serde_json::from_str(record)
                .map_err(|error| JournalError::Unreadable { entry, detail: error.to_string() })
        };
        Self::from_entries(id, records.iter().zip(1..).map(read).collect::<Result<_, _>>()?)
    }

    pub(crate) fn from_entries(id: Id, entries: Vec<Entry>) -> Result<Self, JournalError> {
        let mut journal = Journal::default();
        for (position, entry) in entries.into_iter().enumerate() {
            journal.push(entry).map_err(contradiction_at(position))?;
        }
        Self::replay(id, journal)
    }

    fn replay(id: Id, journal: Journal) -> Result<Self, JournalError> {
        let first = journal.entries().first().ok_or(JournalError::Empty)?;
        let Some(Fact::Created(settings)) = first.facts.first() else {
            return Err(contradiction_at(0)(Refusal::Contradiction));
        };
        let mut event = Self {
            id,
            origin: first.id,
            journal: Journal::default(),
            settings: (**settings).clone().checked().map_err(contradiction_at(0))?,
            players: Vec::new(),
            pods: Vec::new(),
            rounds: Vec::new(),
            cut: None,
            robin: None,
            dials: BTreeMap::new(),
            finished_at: None,
            corrected_since_draw: false,
            short_names: OnceLock::new(),
        };
        for (position, entry) in journal.in_force() {
            event.apply(entry).map_err(contradiction_at(position))?;
        }
        if event.cut.as_ref().is_some_and(|cut| !event.results_off_the_tree(cut).is_empty()) {
            return Err(contradiction_at(journal.entries().len() - 1)(Refusal::NoSuchMatch));
        }
        event.journal = journal;
        Ok(event)
    }

    pub(crate) fn without_journal(&self) -> Self {
        Self {
            journal: Journal::default(),
            settings: self.settings.clone(),
            players: self.players.clone(),
            pods: self.pods.clone(),
            rounds: self.rounds.clone(),
            cut: self.cut.clone(),
            robin: self.robin.clone(),
            dials: self.dials.clone(),
            short_names: OnceLock::new(),
            ..*self
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    /// The same for all copies of an event, also for one that has diverged and got an id of its own.
    pub fn origin(&self) -> Id {
        self.origin
    }

    pub fn with_id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    /// The number of entries in the journal.
    pub fn revision(&self) -> usize {
        self.journal.entries().len()
    }

    pub fn relation(&self, other: &Self) -> Relation {
        self.journal.relation(&other.journal)
    }

    pub fn created_at(&self) -> i64 {
        self.journal.entries().first().map_or(0, |entry| entry.at)
    }

    pub fn finished_at(&self) -> Option<i64> {
        self.finished_at
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id.index())
    }

    /// The players who have not dropped.
    pub fn active(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().filter(|player| !player.dropped).map(|player| player.id)
    }

    /// The name as short as this event allows.
    pub fn name(&self, player: PlayerId) -> &str {
        let names = self.short_names.get_or_init(|| self.shown_names(shown_names::short_names));
        names.get(player.index()).map_or("", String::as_str)
    }

    /// Every player's whole name, with a number for namesakes.
    pub fn full_names(&self) -> Vec<String> {
        self.shown_names(shown_names::full_names)
    }

    fn shown_names(&self, show: fn(&[&Name]) -> Vec<String>) -> Vec<String> {
        let listed = self.listed();
        let names = self.players.iter().filter(|p| listed[p.id.index()]).map(|p| &p.name);
        let mut shown = show(&names.collect::<Vec<_>>()).into_iter();
        let name = |player: &Player| listed[player.id.index()].then(|| shown.next()).flatten();
        let names: Vec<Option<String>> = self.players.iter().map(name).collect();
        let or_whole =
            |(name, p): (Option<String>, &Player)| name.unwrap_or_else(|| p.name.to_string());
        names.into_iter().zip(&self.players).map(or_whole).collect()
    }

    /// For each player, whether they have a row in the standings: all but those who dropped without
    /// ever being paired (MTR 2.10).
    pub(crate) fn listed(&self) -> Vec<bool> {
        let was_paired = |id| self.rounds.iter().any(|round| round.place_of(id) != Place::Absent);
        let mut listed: Vec<bool> =
            self.players.iter().map(|p| !p.dropped || was_paired(p.id)).collect();
        let seeds = self.cut.iter().flat_map(|cut| cut.seeds.iter().copied());
        let begun = self.robin.iter().flat_map(|robin| robin.begun.keys());
        for player in seeds.chain(begun.flat_map(|id| id.players)) {
            listed[player.index()] = true;
        }
        listed
    }

    /// Each pod's players, clockwise; empty where there are no seats.
    pub fn seats(&self) -> Vec<Vec<PlayerId>> {
        let listed = self.listed();
        let seated =
            |pod: &Vec<PlayerId>| pod.iter().copied().filter(|p| listed[p.index()]).collect();
        self.pods.iter().map(seated).collect()
    }

    pub fn pod_count(&self) -> usize {
        self.pods.len().max(1)
    }

    /// The active players, split into the groups that are paired among themselves.
    pub(crate) fn pairing_groups(&self) -> Vec<Vec<PlayerId>> {
        let mut groups = vec![Vec::new(); self.pod_count()];
        for player in self.players.iter().filter(|player| !player.dropped) {
            groups[if self.settings.across_pods { 0 } else { player.pod }].push(player.id);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// The Swiss rounds.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn bracket(&self) -> Option<Bracket> {
        self.cut.as_ref().map(|cut| cut.bracket(&self.players))
    }

    /// The matches of any round, by table number.
    pub fn matches(&self, round: RoundId) -> Vec<Match> {
        let mut matches: Vec<Match> = match round {
            RoundId::Swiss(number) => {
                let round = self.rounds.get(number.wrapping_sub(1));
                round.map(|round| round.matches.clone()).unwrap_or_default()
            }
            RoundId::Cut(number) => {
                self.bracket().iter().flat_map(|bracket| bracket.matches(number)).copied().collect()
            }
            RoundId::RoundRobin => {
                self.robin.iter().flat_map(|robin| robin.begun.values()).copied().collect()
            }
        };
        order::sort_by_key(&mut matches, |table| table.table);
        matches
    }

    pub fn find_match(&self, id: MatchId) -> Option<Match> {
        let table = match id.round {
            RoundId::Swiss(round) => {
                *self.rounds.get(round.wrapping_sub(1))?.match_of(id.players[0])?
            }
            RoundId::Cut(round) => *self.bracket()?.matches(round).find(|table| table.id == id)?,
            RoundId::RoundRobin => self.robin_match(id)?,
        };
        (table.id == id).then_some(table)
    }

    /// The match that a player is playing now.
    pub fn open_match_of(&self, player: PlayerId) -> Option<Match> {
        let is_open = |table: &Match| table.outcome.is_none() && table.id.side_of(player).is_some();
        self.matches(self.current_round()?).into_iter().find(is_open)
    }

    /// Whether two players met in a Swiss round before the current one.
    pub(crate) fn met_earlier(&self, [a, b]: [PlayerId; 2]) -> bool {
        let mut earlier = self.rounds.iter().rev().skip(1);
        earlier.any(|round| matches!(round.place_of(a), place @ Place::Match(_) if place == round.place_of(b)))
    }

    /// Results of matches that the tree does not hold.
    pub(crate) fn results_off_the_tree(&self, cut: &Cut) -> Vec<MatchId> {
        let mut results = cut.results.clone();
        for table in cut.bracket(&self.players).all_matches() {
            results.remove(&table.id);
        }
        results.into_keys().collect()
    }
}

fn contradiction_at(position: usize) -> impl Fn(Refusal) -> JournalError {
    move |cause| JournalError::Contradictory { entry: position + 1, cause }
}

fn refusal_in(error: JournalError) -> Refusal {
    match error {
        JournalError::Contradictory { cause, .. } => cause,
        _ => Refusal::Contradiction,
    }
}
