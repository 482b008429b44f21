//! Turns a typed sentence into a [`Command`], given what is in view.

mod backdrop;
mod conversation;
mod filing;
mod keys;
mod nouns;
mod parts;
mod questions;
mod sentence;
mod trie;

pub use sentence::sentences;
pub use trie::Trie;

use crate::Language;
use crate::act::Act;
use crate::detail::{Approach, PartId};
use crate::story::{Direction, Kind, RoomId, Story, ThingId};
use crate::verb::Verb;
use crate::words::{self, among};
use crate::world::World;
use sentence::Word;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Bare(Verb),
    Save(Option<String>),
    Load(Option<String>),
    Go(Direction),
    GoTo(RoomId),
    Glance(Direction),
    Do(Verb, ThingId),
    /// Looking under or behind a thing.
    Peek(Approach, ThingId),
    Part(Approach, PartId),
    UseOnPart(ThingId, PartId),
    Pair(Verb, ThingId, ThingId),
    TakeAll(Vec<ThingId>),
    /// Several items, and the person who gets them.
    GiveAll(Vec<ThingId>, ThingId),
    /// A person and the topic, if it is one of theirs.
    Ask(ThingId, Option<usize>),
    Keys(ThingId, Vec<usize>),
    /// Something that a description mentions but that is no thing of its own.
    Backdrop,
    /// An item or person that has been mentioned here but is elsewhere.
    Absent,
    /// A word for nothing that could be here, such as a simile.
    Mentioned,
    Myself,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Empty,
    UnknownVerb(String),
    UnknownWord(String),
    NotInView,
    NoReferent(String),
    UnknownPlace,
    NobodyHere,
    NoSuchKey(ThingId),
    NeedsObject(Verb),
    /// Each candidate with the sentence that would mean it.
    Ambiguous(Vec<(ThingId, String)>),
}

pub type Parsed<T> = Result<T, Problem>;

pub struct Parser<'a> {
    pub story: &'a Story,
    pub world: &'a World,
    pub visited: &'a [bool],
    pub language: Language,
    pub in_view: Vec<ThingId>,
    /// What pronouns can mean, the latest first.
    pub recent: &'a [ThingId],
    /// The part that was spoken of later than any of these.
    pub recent_part: Option<PartId>,
    /// What the story has said since the player came into the room.
    pub heard: &'a [String],
    /// The lock whose keypad is open.
    pub focus: Option<ThingId>,
    pub sentence: &'a str,
    /// The words that typos were taken for.
    pub corrections: Vec<String>,
}

impl Parser<'_> {
    pub fn parse(&mut self) -> Parsed<Command> {
        let words = sentence::words(self.sentence, self.language);
        if words.is_empty() {
            return if self.sentence.contains('?') {
                Ok(Command::Bare(Verb::Help))
            } else {
                Err(Problem::Empty)
            };
        }
        let special = self.filing(&words).or_else(|| self.shorthand(&words));
        if let Some(command) = special.or_else(|| self.question(&words)) {
            return Ok(command);
        }
        let mut problem = None;
        let mut readings = sentence::readings(&words, self.language);
        readings.retain(|(verb, _)| !matches!(verb, Verb::Save | Verb::Load));
        // In "Klingel drücken" the first word looks like a verb and is none.
        if self.names_something(&words[0].folded) {
            readings.reverse();
        }
        for (verb, rest) in readings {
            self.corrections.clear();
            match self.with_verb(verb, &rest) {
                Ok(command) => return Ok(command),
                Err(found) => problem = problem.or(Some(found)),
            }
        }
        let is_noun = words.len() == 1 || problem.is_none();
        if let Some(command) = is_noun.then(|| self.without_verb(&words)).flatten() {
            return command;
        }
        if let Some(problem) = problem {
            return Err(problem);
        }
        for (meant, verb, rest) in sentence::guesses(&words, self.language) {
            self.corrections = vec![meant];
            if let Ok(command) = self.with_verb(verb, &rest) {
                return Ok(command);
            }
        }
        let unknown =
            words.iter().find(|word| self.is_keyword(word) && !self.names_something(&word.folded));
        Err(Problem::UnknownVerb(unknown.unwrap_or(&words[0]).typed.clone()))
    }

    fn shorthand(&self, words: &[Word]) -> Option<Command> {
        if matches!(words, [word] if among(&word.folded, "tipp tipps")) {
            return Some(Command::Bare(Verb::Hint));
        }
        let mut rest = words.iter().filter(|word| !among(&word.folded, "nach to the"));
        Direction::parse(&rest.next()?.folded, self.language)
            .filter(|_| rest.next().is_none())
            .map(Command::Go)
    }

    /// Keys are pressed, a room is walked to, and a thing is examined.
    fn without_verb(&mut self, words: &[Word]) -> Option<Parsed<Command>> {
        if let Some(keys) = self.keys(None, words) {
            return Some(keys);
        }
        let phrase = self.phrase(words);
        if let Some(part) = self.part(&phrase).filter(|_| phrase.len() == 1) {
            return Some(Ok(Command::Part(Approach::Verb(Verb::Examine), part)));
        }
        if let Some(room) = self.room(&phrase) {
            return Some(Ok(Command::GoTo(room)));
        }
        let is_person = |thing: ThingId| self.story.things[thing].kind == Kind::Person;
        if phrase.len() > 1
            && matches!(self.exactly(Verb::Ask, &phrase[..1]), Some(Ok(thing)) if is_person(thing))
        {
            return Some(self.conversation(Verb::Ask, &phrase));
        }
        let examine = |thing| Command::Do(Verb::Examine, thing);
        let talk = || {
            self.in_view.iter().find_map(|&person| {
                Some(Command::Ask(person, Some(self.topic(person, &phrase, true)?)))
            })
        };
        self.exactly(Verb::Examine, &phrase)
            .map(|found| found.map(examine))
            .or_else(|| talk().map(Ok))
    }

    fn with_verb(&mut self, verb: Verb, rest: &[Word]) -> Parsed<Command> {
        if let Some(keys) = self.keys(Some(verb), rest) {
            return keys;
        }
        if verb.is_meta() || matches!(verb, Verb::Wait | Verb::Frolic | Verb::Agree | Verb::Back) {
            return Ok(Command::Bare(verb));
        }
        let mut phrase = self.phrase(rest);
        if let Some(command) = self.toward(verb, rest, &phrase) {
            return command;
        }
        self.correct(&mut phrase);
        // In "setz dich aufs Sofa" the pronoun belongs to the verb.
        let is_conversation = matches!(verb, Verb::Ask | Verb::Talk | Verb::Buy);
        if is_conversation || phrase.len() > 1 {
            phrase.retain(|word| !among(&word.folded, "dich mich"));
        }
        if is_conversation {
            return self.conversation(verb, &phrase);
        }
        if let (Verb::Give | Verb::Use, Some(purchase)) = (verb, self.payment(&phrase)) {
            return Ok(purchase);
        }
        self.spell_out_pronoun(&mut phrase);
        let is = |list| phrase.len() == 1 && among(&phrase[0].folded, list);
        let is_around = is("room here surroundings area raum zimmer umgebung hier");
        if is_around && matches!(verb, Verb::Examine | Verb::Search) {
            return Ok(Command::Bare(Verb::Look));
        }
        if phrase.is_empty() || is_around {
            return self.without_object(verb);
        }
        if verb == Verb::Look && is("dich mich") {
            return Ok(Command::Bare(verb));
        }
        let verb = if verb == Verb::Look { Verb::Examine } else { verb };
        if is("me myself self yourself mich dich selbst") {
            return if verb == Verb::Examine {
                Ok(Command::Myself)
            } else {
                self.without_object(verb)
            };
        }
        if let Some(gifts) = (verb == Verb::Give).then(|| self.gifts(&phrase)).flatten() {
            return Ok(gifts);
        }
        if verb == Verb::Take && is("all everything alles alle") {
            let lies_here = |&thing: &ThingId| self.is_loose(thing);
            return Ok(Command::TakeAll(self.in_view.iter().copied().filter(lies_here).collect()));
        }
        let is_way = verb == Verb::Go && self.room(&phrase).is_some();
        if let Some(command) = self.with_part(verb, &phrase).filter(|_| !is_way) {
            return Ok(command);
        }
        if let Some(room) = self.room(&phrase) {
            match (verb, self.direction_of(room)) {
                (Verb::Go, _) => return Ok(Command::GoTo(room)),
                (Verb::Examine | Verb::Search, _) if room == self.world.room => {
                    return Ok(Command::Bare(Verb::Look));
                }
                (Verb::Examine | Verb::Search, Some(direction)) => {
                    return Ok(Command::Glance(direction));
                }
                (Verb::Open | Verb::Unlock | Verb::Knock, Some(direction)) => {
                    let leads_there =
                        |&&thing: &&ThingId| self.story.things[thing].leads == Some(direction);
                    let door = self.in_view.iter().rfind(leads_there);
                    return Ok(door.map_or(Command::Go(direction), |&door| Command::Do(verb, door)));
                }
                _ => {}
            }
        }
        let found = match self.objects(verb, &phrase) {
            Err(Problem::NotInView | Problem::UnknownWord(_)) if verb == Verb::Go => {
                self.whereabouts(&phrase).map(Command::GoTo).ok_or(Problem::UnknownPlace)
            }
            Err(Problem::NotInView | Problem::UnknownWord(_)) if self.is_backdrop(&phrase) => {
                Ok(self.with_backdrop(verb, &phrase))
            }
            found => found,
        };
        found.map(|command| self.as_peek(command, verb, &phrase))
    }

    /// "go north", "climb down the ladder", "look west".
    fn toward(&self, verb: Verb, rest: &[Word], phrase: &[Word]) -> Option<Parsed<Command>> {
        let (word, direction) = rest
            .iter()
            .find_map(|word| Some((word, Direction::parse(&word.folded, self.language)?)))?;
        let alone = phrase.iter().all(|other| other.index == word.index);
        let has_exit = self.world.exits(self.story).any(|exit| exit.direction == direction);
        match verb {
            Verb::Go | Verb::Move | Verb::Start if alone => Some(Ok(Command::Go(direction))),
            Verb::Go if has_exit && self.room(phrase).is_none() => Some(Ok(Command::Go(direction))),
            Verb::Look | Verb::Examine | Verb::Search if alone => {
                Some(Ok(Command::Glance(direction)))
            }
            _ => None,
        }
    }

    fn without_object(&self, verb: Verb) -> Parsed<Command> {
        // Guessing the object of "search" or "open" would solve puzzles for the player.
        let may_guess = matches!(
            verb,
            Verb::Start | Verb::Fill | Verb::Sign | Verb::Seal | Verb::Knock | Verb::Ring
        );
        let answers = |&thing: &ThingId| match &self.story.things[thing].code {
            Some(code) => code.verb == verb && !self.world.facts.has(code.solved),
            None if verb == Verb::Take => self.is_loose(thing),
            None => {
                may_guess && !self.world.carries(self.story, thing) && self.responds(thing, verb)
            }
        };
        let exits: Vec<Direction> =
            self.world.exits(self.story).map(|exit| exit.direction).collect();
        match (verb, &self.in_view.iter().copied().filter(answers).collect::<Vec<_>>()[..]) {
            (Verb::Look | Verb::Listen | Verb::Smell | Verb::Sit, _) => Ok(Command::Bare(verb)),
            (Verb::Go, _) if exits.len() == 1 => Ok(Command::Go(exits[0])),
            (_, &[only]) => Ok(Command::Do(verb, only)),
            (_, &[first, ..]) if may_guess => Ok(Command::Do(verb, first)),
            _ if self.world.rule_for(self.story, Act::Bare(verb)).is_some() => {
                Ok(Command::Bare(verb))
            }
            _ => Err(Problem::NeedsObject(verb)),
        }
    }

    fn is_keyword(&self, word: &Word) -> bool {
        !words::is_filler(&word.folded, self.language)
            && !words::is_preposition(&word.folded, self.language)
    }

    /// The words that can name things, each knowing the preposition before it.
    fn phrase(&self, words: &[Word]) -> Vec<Word> {
        let mut preposition = None;
        let mut phrase = Vec::new();
        for word in words {
            if self.is_keyword(word) {
                phrase.push(Word { preposition: preposition.take(), ..word.clone() });
            } else if words::is_preposition(&word.folded, self.language) {
                preposition = Some(word.folded.clone());
            }
        }
        phrase
    }
}
