//! An event: its journal, and the state that the journal leads to.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use chrono::NaiveDate;

use crate::chance::Chance;
use crate::journal::Journal;
use crate::journal::apply::apply;
use crate::journal::fact::{Entry, Fact};
use crate::model::clock::{Clocks, END_OF_TIME};
use crate::model::cut::Cut;
use crate::model::entrants::Entrants;
use crate::model::notes::Notes;
use crate::model::round::sort_by_table;
use crate::model::round_robin::RoundRobin;
use crate::model::seating::Seatings;
use crate::model::shown_names;
use crate::model::swiss::Swiss;
use crate::steps::{at_once, no_pause, share};
use crate::{
    Bracket, Command, Id, JournalError, Match, MatchId, Pause, Player, PlayerId, Refusal,
    Registration, Relation, Round, RoundId, RoundRobinView, Settings, Stamp, decide, format,
};

/// Each subject keeps its own data and rules, in `model`. The event holds them together, and
/// answers the questions that take more than one of them.
#[derive(Clone, Debug)]
pub struct Event {
    id: Id,
    pub(crate) origin: Id,
    pub(crate) journal: Journal,
    pub(crate) settings: Settings,
    pub(crate) day: Option<NaiveDate>,
    pub(crate) notes: Notes,
    pub(crate) entrants: Entrants,
    pub(crate) seatings: Seatings,
    pub(crate) swiss: Swiss,
    pub(crate) cut: Option<Cut>,
    pub(crate) robin: Option<RoundRobin>,
    pub(crate) clocks: Clocks,
    pub(crate) finished_at: Option<i64>,
    /// The pods in which an earlier result has changed since their latest draw.
    pub(crate) corrected_pods: BTreeSet<usize>,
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
        let facts = decide::creation(settings, stamp.day(), players, pod_sizes, &mut chance)?;
        let entry = Entry { id, at: stamp.at.clamp(0, END_OF_TIME), facts };
        Self::from_entries(id, vec![entry]).map_err(refusal_in)
    }

    /// Carries out a command as one new entry of the journal, or changes nothing.
    pub fn execute(&mut self, command: Command, stamp: Stamp) -> Result<(), Refusal> {
        let at = stamp.at.clamp(0, END_OF_TIME);
        let mut chance = Chance::new(stamp.seed);
        // Entries differ in their ids even if a caller passes one seed again and again.
        let id = Id::new(chance.number().wrapping_add(self.revision() as u64));
        let entry = Entry { id, at, facts: decide::facts(self, command, at, &mut chance)? };
        if entry.rewinds() {
            let mut journal = self.journal.clone();
            journal.push(entry)?;
            *self = Self::replay(self.id, journal).map_err(refusal_in)?;
            return Ok(());
        }
        if let Err(refusal) = apply(self, &entry) {
            *self = Self::replay(self.id, self.journal.clone()).map_err(refusal_in)?;
            return Err(refusal);
        }
        self.journal.push(entry)
    }

    /// The journal from an entry on, as one line of JSON for each entry.
    pub fn records(&self, from: usize) -> Vec<String> {
        let entries = self.journal.entries().iter().skip(from);
        entries.map(format::entry::write).collect()
    }

    /// The opposite of [`Event::records`]. Records of every version up to today's can be mixed.
    pub fn from_records(id: Id, records: &[String]) -> Result<Self, JournalError> {
        at_once(Self::from_records_in_steps(id, records, &mut no_pause))
    }

    pub async fn from_records_in_steps(
        id: Id,
        records: &[String],
        pause: &mut impl Pause,
    ) -> Result<Self, JournalError> {
        let mut entries = Vec::with_capacity(records.len());
        for (record, entry) in records.iter().zip(1..) {
            let read = format::entry::read(record);
            entries.push(read.map_err(|detail| JournalError::Unreadable { entry, detail })?);
            pause(share(entry, 2 * records.len())).await;
        }
        let mut second_half = async |done: f32| pause(0.5 + done / 2.0).await;
        Self::from_entries_in_steps(id, entries, &mut second_half).await
    }

    pub(crate) fn from_entries(id: Id, entries: Vec<Entry>) -> Result<Self, JournalError> {
        at_once(Self::from_entries_in_steps(id, entries, &mut no_pause))
    }

    pub(crate) async fn from_entries_in_steps(
        id: Id,
        entries: Vec<Entry>,
        pause: &mut impl Pause,
    ) -> Result<Self, JournalError> {
        let mut journal = Journal::default();
        for (position, entry) in entries.into_iter().enumerate() {
            journal.push(entry).map_err(contradiction_at(position))?;
        }
        Self::replay_in_steps(id, journal, pause).await
    }

    fn replay(id: Id, journal: Journal) -> Result<Self, JournalError> {
        at_once(Self::replay_in_steps(id, journal, &mut no_pause))
    }

    async fn replay_in_steps(
        id: Id,
        journal: Journal,
        pause: &mut impl Pause,
    ) -> Result<Self, JournalError> {
        let first = journal.entries().first().ok_or(JournalError::Empty)?;
        let Some(Fact::Created(settings)) = first.facts.first() else {
            return Err(contradiction_at(0)(Refusal::Contradiction));
        };
        let mut event = Self {
            id,
            origin: first.id,
            journal: Journal::default(),
            settings: (**settings).clone().checked().map_err(contradiction_at(0))?,
            day: None,
            notes: Notes::default(),
            entrants: Entrants::default(),
            seatings: Seatings::default(),
            swiss: Swiss::default(),
            cut: None,
            robin: None,
            clocks: Clocks::default(),
            finished_at: None,
            corrected_pods: BTreeSet::new(),
            short_names: OnceLock::new(),
        };
        for (position, entry) in journal.in_force() {
            apply(&mut event, entry).map_err(contradiction_at(position))?;
            pause(share(position + 1, journal.entries().len())).await;
        }
        if event
            .cut
            .as_ref()
            .is_some_and(|cut| !cut.results_off_the_tree(&event.entrants).is_empty())
        {
            return Err(contradiction_at(journal.entries().len() - 1)(Refusal::NoSuchMatch));
        }
        event.journal = journal;
        Ok(event)
    }

    /// The state after some facts, to decide on. It has no journal.
    pub(crate) fn preview(&self, facts: &[Fact]) -> Result<Self, Refusal> {
        let mut preview = Self {
            journal: Journal::default(),
            settings: self.settings.clone(),
            notes: Notes::default(),
            entrants: self.entrants.clone(),
            seatings: self.seatings.clone(),
            swiss: self.swiss.clone(),
            cut: self.cut.clone(),
            robin: self.robin.clone(),
            clocks: self.clocks.clone(),
            corrected_pods: self.corrected_pods.clone(),
            short_names: OnceLock::new(),
            ..*self
        };
        apply(&mut preview, &Entry { id: self.origin, at: 0, facts: facts.to_vec() })?;
        Ok(preview)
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

    /// The day on which it is played. Only what the command has read from a CSV has none.
    pub fn day(&self) -> Option<NaiveDate> {
        self.day
    }

    pub fn changed_at(&self) -> i64 {
        self.journal.entries().last().map_or(0, |entry| entry.at)
    }

    pub fn finished_at(&self) -> Option<i64> {
        self.finished_at
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn players(&self) -> &[Player] {
        self.entrants.all()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.entrants.known(id).ok()
    }

    /// The players who have not dropped.
    pub fn active(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.active().map(|player| player.id)
    }

    /// Empty where everyone plays for themselves.
    pub fn teams(&self) -> &[Vec<PlayerId>] {
        &self.entrants.teams.members
    }

    /// The name as short as this event allows.
    pub fn name(&self, player: PlayerId) -> &str {
        let short = || self.entrants.names(&self.listed(), shown_names::short_names);
        self.short_names.get_or_init(short).get(player.index()).map_or("", String::as_str)
    }

    /// Every player's whole name, with a number for namesakes.
    pub fn full_names(&self) -> Vec<String> {
        self.entrants.names(&self.listed(), shown_names::full_names)
    }

    /// For each player, whether they have a row in the standings: all but those who dropped without
    /// ever being paired (MTR 2.10).
    pub(crate) fn listed(&self) -> Vec<bool> {
        let mut listed: Vec<bool> =
            self.players().iter().map(|p| !p.dropped || self.swiss.has_placed(p.id)).collect();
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
        self.seatings.pods().iter().map(seated).collect()
    }

    pub fn pod_count(&self) -> usize {
        self.seatings.pods().len().max(1)
    }

    /// The Swiss rounds.
    pub fn rounds(&self) -> &[Round] {
        self.swiss.rounds()
    }

    pub fn bracket(&self) -> Option<Bracket> {
        self.cut.as_ref().map(|cut| cut.bracket(&self.entrants))
    }

    pub fn is_for_third_place(&self, id: MatchId) -> bool {
        self.settings.third_place
            && id.round == RoundId::Cut(self.cut_rounds())
            && self.bracket().and_then(|bracket| bracket.third_place).is_some_and(|t| t.id == id)
    }

    /// The matches of any round, by table number.
    pub fn matches(&self, round: RoundId) -> Vec<Match> {
        let mut matches: Vec<Match> = match round {
            RoundId::Swiss(number) => {
                let round = self.swiss.round(number);
                round.map(|round| round.matches.clone()).unwrap_or_default()
            }
            RoundId::Cut(number) => {
                self.bracket().iter().flat_map(|bracket| bracket.matches(number)).copied().collect()
            }
            RoundId::RoundRobin => {
                self.robin.iter().flat_map(|robin| robin.begun.values()).copied().collect()
            }
        };
        sort_by_table(&mut matches);
        matches
    }

    pub fn find_match(&self, id: MatchId) -> Option<Match> {
        let table = match id.round {
            RoundId::Swiss(round) => {
                let drawn = self.swiss.round(round).and_then(|round| round.match_of(id.players[0]));
                *drawn.or_else(|| self.swiss.early_match_of(id.players[0]))?
            }
            RoundId::Cut(round) => *self.bracket()?.matches(round).find(|table| table.id == id)?,
            RoundId::RoundRobin => self.robin.as_ref()?.find(id, &self.entrants)?,
        };
        (table.id == id).then_some(table)
    }

    /// The match that a player is playing now.
    pub fn open_match_of(&self, player: PlayerId) -> Option<Match> {
        let is_open = |table: &Match| table.outcome.is_none() && table.id.side_of(player).is_some();
        let round = self.round_in(Some(self.player(player)?.pod))?;
        self.matches(round).iter().chain(self.swiss.early()).copied().find(is_open)
    }

    /// Who plays, who is free and what to play next; empty outside a running round robin.
    pub fn round_robin(&self) -> RoundRobinView {
        self.robin.as_ref().map(|robin| robin.view(&self.entrants)).unwrap_or_default()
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
