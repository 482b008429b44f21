//! A new event before it starts: who is here, and what the organizer has decided about the plan.

use std::collections::BTreeSet;
use std::mem::discriminant;

use crate::{
    Command, Cube, Event, Format, Id, Mode, Note, Person, Prizes, Refusal, Roster, Settings, Stamp,
    suggest,
};

/// An empty form shows the plan of the usual evening.
const USUAL_FIELD: usize = 8;

/// What is `None` follows the size of the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// In the order of picking, which seeds a knockout.
    pub players: Vec<Person>,
    /// Its mode, rounds and cut do not count.
    pub rules: Settings,
    pub mode: Option<Mode>,
    pub rounds: Option<usize>,
    pub cut: Option<usize>,
    /// One size means one pod for any field. Several count while they seat the field exactly.
    pub pods: Option<Vec<usize>>,
    /// Its series, cube and prizes: at most one note of each kind.
    pub notes: Vec<Note>,
}

impl Setup {
    pub fn new(title: &str, mode: Option<Mode>, round_minutes: u32) -> Self {
        let rules = Settings {
            round_minutes,
            cut_minutes: round_minutes,
            ..Settings::suggested(title, USUAL_FIELD)
        };
        Self {
            players: Vec::new(),
            rules,
            mode,
            rounds: None,
            cut: None,
            pods: None,
            notes: Vec::new(),
        }
    }

    /// The plan and the players of an earlier event, but for those who have since been removed from
    /// the roster. What was merely suggested then is suggested anew, for today's field.
    pub fn again(earlier: &Event, roster: &Roster) -> Self {
        let person = |player: &crate::Player| {
            let known = roster.find(player.person).cloned();
            known.unwrap_or_else(|| Person::new(player.person, player.name.clone()))
        };
        let seats: Vec<usize> = earlier.seats().iter().map(Vec::len).collect();
        // The rounds of further drafts were added in the course of that evening.
        let second_draft = earlier.seatings.all().find(|seating| seating.from_round > 1);
        let rounds = second_draft.map_or(earlier.settings().rounds, |draft| draft.from_round - 1);
        let mut setup = Self {
            players: earlier.players().iter().map(person).collect(),
            rules: earlier.settings().clone(),
            pods: Some(seats)
                .filter(|seats| !seats.is_empty() && *seats != suggest::pods(seats.iter().sum())),
            ..Self::new("", None, 0)
        };
        setup.choose(Settings { rounds, ..earlier.settings().clone() });
        setup.note(Note::Series(earlier.series().map(str::to_owned)));
        setup.note(Note::Cube(earlier.cube().cloned()));
        setup.note(Note::Prizes(earlier.prizes().clone()));
        let players = std::mem::take(&mut setup.players);
        setup.pick(players.into_iter().filter(|person| !person.removed));
        setup
    }

    /// Takes the place of the note of its kind.
    pub fn note(&mut self, note: Note) {
        self.notes.retain(|other| discriminant(other) != discriminant(&note));
        if !matches!(note, Note::Series(None) | Note::Cube(None) | Note::Prizes(Prizes::None)) {
            self.notes.push(note);
        }
    }

    pub fn series(&self) -> Option<String> {
        self.notes
            .iter()
            .find_map(|note| if let Note::Series(name) = note { name.clone() } else { None })
    }

    pub fn cube(&self) -> Option<Cube> {
        self.notes
            .iter()
            .find_map(|note| if let Note::Cube(cube) = note { cube.clone() } else { None })
    }

    /// Adds those who are not picked yet.
    pub fn pick(&mut self, people: impl IntoIterator<Item = Person>) {
        let mut picked: BTreeSet<Id> = self.players.iter().map(|person| person.id).collect();
        self.players.extend(people.into_iter().filter(|person| picked.insert(person.id)));
    }

    pub fn toggle(&mut self, person: Person) {
        match self.players.iter().position(|picked| picked.id == person.id) {
            Some(position) => _ = self.players.remove(position),
            None => self.players.push(person),
        }
    }

    /// Takes over a changed [`Setup::settings`]. What differs from them stops following the field.
    pub fn choose(&mut self, settings: Settings) {
        let shown = self.settings();
        self.mode = Some(settings.mode).filter(|&mode| mode != shown.mode).or(self.mode);
        self.rounds =
            Some(settings.rounds).filter(|&rounds| rounds != shown.rounds).or(self.rounds);
        self.cut = Some(settings.cut).filter(|&cut| cut != shown.cut).or(self.cut);
        self.rules = settings;
    }

    pub fn pod_sizes(&self) -> Vec<usize> {
        let field = self.players.len();
        match &self.pods {
            _ if self.rules.format != Format::Draft || self.mode == Some(Mode::TeamDraft) => {
                vec![field]
            }
            Some(sizes) if sizes.len() < 2 => vec![field],
            Some(sizes) if sizes.iter().sum::<usize>() == field => sizes.clone(),
            _ => suggest::pods(field),
        }
    }

    pub fn settings(&self) -> Settings {
        let field = if self.players.len() < 2 { USUAL_FIELD } else { self.players.len() };
        let (suggested, pods) = (Settings::suggested("", field), self.pod_sizes());
        let by_pods =
            (pods.len() > 1).then(|| suggest::rounds_for_pods(&pods, self.rules.across_pods));
        Settings {
            mode: self.mode.unwrap_or(suggested.mode),
            rounds: self.rounds.or(by_pods).unwrap_or(suggested.rounds),
            cut: self.cut.unwrap_or(suggested.cut),
            ..self.rules.clone()
        }
    }

    pub fn start(&self, stamp: Stamp) -> Result<Event, Refusal> {
        let players = self.players.iter().map(Person::registration).collect();
        let mut event = Event::create(self.settings(), players, &self.pod_sizes(), stamp)?;
        self.notes.iter().try_for_each(|note| event.execute(Command::Note(note.clone()), stamp))?;
        Ok(event)
    }
}
