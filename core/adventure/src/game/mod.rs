//! The game loop: reads a command, lets the world answer, and remembers what belongs to the sitting.

mod actions;
mod deeds;
mod details;
mod hints;
mod locks;
mod narration;
mod refusals;
mod views;

use crate::Language;
use crate::detail::PartId;
use crate::name::best_fits;
use crate::parser::{Command, Parsed, Parser, Problem, sentences};
use crate::story::{RoomId, Story, ThingId};
use crate::verb::Verb;
use crate::view::{Block, Outcome, Reply, Request};
use crate::words::keywords;
use crate::world::World;
use std::sync::Arc;

const MAX_INPUT_CHARS: usize = 300;
const UNDO_DEPTH: usize = 200;
const HEARD_SPANS: usize = 60;

/// What a save holds and `undo` brings back.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub world: World,
    pub visited: Vec<bool>,
    pub turns: u32,
    pub previous: Option<RoomId>,
}

/// One play-through of a story.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) story: Arc<Story>,
    pub(crate) progress: Progress,
    language: Language,
    earlier: Vec<Progress>,
    history: Vec<String>,
    last_sentence: String,
    recent: Vec<ThingId>,
    recent_part: Option<PartId>,
    /// The last words of the story in this room.
    heard: Vec<String>,
    /// What the game has just asked back.
    question: Option<Problem>,
    /// The lock being worked on, and the keys pressed so far.
    keypad: Option<(ThingId, Vec<usize>)>,
    /// The hint whose nudge has been given.
    nudged: Option<usize>,
    /// The reply being written.
    blocks: Vec<Block>,
    request: Option<Request>,
}

impl Game {
    /// Starts at the beginning. Show [`Game::opening`] next.
    pub fn new(story: Arc<Story>, language: Language) -> Self {
        let world = World::at_start(&story);
        let visited = (0..story.rooms.len()).map(|room| room == world.room).collect();
        Self {
            story,
            progress: Progress { world, visited, turns: 0, previous: None },
            language,
            earlier: Vec::new(),
            history: Vec::new(),
            last_sentence: String::new(),
            recent: Vec::new(),
            recent_part: None,
            heard: Vec::new(),
            question: None,
            keypad: None,
            nudged: None,
            blocks: Vec::new(),
            request: None,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Commands in the other language are still understood, so earlier spans stay tappable.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// The last hundred inputs, the oldest first.
    pub fn history(&self) -> &[String] {
        &self.history
    }

    /// Plays what was typed or tapped. Several commands can be joined by full stops.
    pub fn command(&mut self, input: &str) -> Reply {
        let outcome = if input.chars().nth(MAX_INPUT_CHARS).is_some() {
            self.note(
                "That is too long: a command has at most 300 characters.",
                "Das ist zu lang: Ein Befehl hat höchstens 300 Zeichen.",
                &[],
            );
            Outcome::Rejected
        } else {
            self.play_input(input.trim())
        };
        Reply { blocks: std::mem::take(&mut self.blocks), outcome, request: self.request.take() }
    }

    fn play_input(&mut self, input: &str) -> Outcome {
        if !input.is_empty() && self.history.last().is_none_or(|last| last != input) {
            self.history.drain(..self.history.len().saturating_sub(99));
            self.history.push(input.to_owned());
        }
        let parser = self.parser("", self.language);
        let mut sentences = sentences(input, self.language, &|word| parser.names_something(word));
        if sentences.is_empty() {
            sentences.push(0..0);
        }
        let mut outcome = Outcome::Free;
        for sentence in sentences {
            let (alone, rest) = (&input[sentence.clone()], &input[sentence.start..]);
            // A save's name runs to the end of the line, past full stops and "and".
            let has_name = |text| {
                matches!(
                    self.understand(text).0,
                    Ok(Command::Save(Some(_)) | Command::Load(Some(_)))
                )
            };
            let is_name = alone != rest && has_name(alone) && has_name(rest);
            let last = self.play_sentence(if is_name { rest } else { alone }.to_owned());
            if outcome != Outcome::Turn {
                outcome = last;
            }
            if last == Outcome::Rejected || self.request.is_some() {
                break;
            }
        }
        outcome
    }

    fn parser<'a>(&'a self, sentence: &'a str, language: Language) -> Parser<'a> {
        Parser {
            story: &self.story,
            world: self.world(),
            visited: &self.progress.visited,
            language,
            in_view: self.world().in_view(&self.story),
            recent: &self.recent,
            recent_part: self.recent_part,
            heard: &self.heard,
            focus: self.keypad.as_ref().map(|&(lock, _)| lock),
            sentence,
            corrections: Vec::new(),
        }
    }

    fn understand(&self, sentence: &str) -> (Parsed<Command>, Vec<String>) {
        let read = |language| {
            let mut parser = self.parser(sentence, language);
            (parser.parse(), parser.corrections)
        };
        let is_sure = |(parsed, corrections): &(Parsed<Command>, Vec<String>)| {
            parsed.is_ok() && corrections.is_empty()
        };
        let own = read(self.language);
        // A question back is understanding too; the other language could only guess.
        if is_sure(&own) || matches!(own.0, Err(Problem::Ambiguous(_))) {
            own
        } else {
            Some(read(self.language.other())).filter(is_sure).unwrap_or(own)
        }
    }

    /// Completes the last command if the sentence answers the question about it.
    fn as_answer(&mut self, sentence: &str) -> Option<String> {
        let typed = keywords(sentence, self.language);
        match self.question.take()? {
            Problem::Ambiguous(meanings) => {
                let name = |thing: ThingId| self.language.of(&self.story.things[thing].name);
                let (found, fitting) = best_fits(
                    &typed,
                    &mut meanings.iter().map(|(thing, _)| name(*thing)).enumerate(),
                );
                (found.len() == 1 && fitting == typed.len()).then(|| meanings[found[0]].1.clone())
            }
            Problem::NeedsObject(verb) => {
                let parser = self.parser("", self.language);
                let is_noun = typed.first().is_some_and(|word| parser.names_something(word));
                is_noun.then(|| verb.command_about(sentence, self.language))
            }
            _ => None,
        }
    }

    fn play_sentence(&mut self, sentence: String) -> Outcome {
        let mut sentence = self.as_answer(&sentence).unwrap_or(sentence);
        let (mut parsed, corrections) = self.understand(&sentence);
        if parsed == Ok(Command::Bare(Verb::Again)) {
            sentence.clone_from(&self.last_sentence);
            parsed = self.understand(&sentence).0;
        }
        let is_about_game = matches!(parsed, Ok(Command::Bare(verb)) if verb.is_meta())
            || matches!(parsed, Ok(Command::Save(_) | Command::Load(_)));
        if self.world().ending(&self.story).is_some() && !is_about_game {
            self.tell_it_is_over();
            return Outcome::Free;
        }
        let command = match parsed {
            Ok(command) => command,
            Err(problem) => {
                self.explain(&problem);
                self.question = Some(problem);
                return Outcome::Rejected;
            }
        };
        if !corrections.is_empty() {
            self.note("(read as: {})", "(verstanden als: {})", &[&corrections.join(", ")]);
        }
        self.last_sentence = sentence;
        if command == Command::Bare(Verb::Undo) {
            return self.undo();
        }
        let before = self.progress.clone();
        let told = self.blocks.len();
        self.carry_out(command);
        self.remember_words(told, before.world.room);
        if self.keypad.as_ref().is_some_and(|&(lock, _)| !self.is_workable(lock)) {
            self.keypad = None;
        }
        if self.progress.world == before.world {
            return Outcome::Free;
        }
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
        self.earlier.push(before);
        Outcome::Turn
    }

    fn remember_words(&mut self, first_block: usize, room_before: RoomId) {
        let kept = if self.world().room == room_before { HEARD_SPANS } else { 0 };
        self.heard.drain(..self.heard.len().saturating_sub(kept));
        for block in &self.blocks[first_block..] {
            if let Block::Text(spans) = block {
                self.heard.extend(spans.iter().map(|span| span.text.clone()));
            }
        }
    }

    fn undo(&mut self) -> Outcome {
        let Some(earlier) = self.earlier.pop() else {
            self.note("There is nothing to take back.", "Es gibt nichts zurückzunehmen.", &[]);
            return Outcome::Free;
        };
        (self.progress, self.keypad) = (earlier, None);
        self.note("The last turn is taken back.", "Der letzte Zug ist zurückgenommen.", &[]);
        self.blocks.extend(self.describe_room(self.world(), false));
        Outcome::Turn
    }

    fn world(&self) -> &World {
        &self.progress.world
    }

    fn note(&mut self, english: &str, german: &str, values: &[&str]) {
        self.blocks.push(Block::Note(crate::language::capitalized(
            &self.language.fill(english, german, values),
        )));
    }

    fn mention(&mut self, thing: ThingId) {
        self.recent_part = None;
        self.recent.retain(|&other| other != thing);
        self.recent.insert(0, thing);
        self.recent.truncate(4);
    }
}
