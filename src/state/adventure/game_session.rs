//! The game under way, with what has been said so far.

use std::sync::Arc;

use turnierwart_adventure::{Actions, Block, Reply, Status, Subject};

use super::engine::Game;

const TURNS_KEPT: usize = 80;
/// A refused command can be of any length.
const ECHOED_CHARACTERS: usize = 300;

/// A command with its answer.
pub struct Turn {
    pub number: u32,
    /// The stay in a room that it belongs to. Words from an earlier stay cannot be tapped.
    pub stay: u32,
    pub command: String,
    pub blocks: Vec<Block>,
}

/// What the panel below the transcript offers. Subjects are named by their id.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Closed,
    Here,
    Bag,
    /// What can be done with this subject.
    Verbs(String),
    /// What this subject can be used with.
    Partners(String),
}

pub struct GameSession {
    pub game: Game,
    pub status: Status,
    pub actions: Actions,
    pub turns: Vec<Arc<Turn>>,
    pub stay: u32,
    pub panel: Panel,
    /// An open keypad covers the panel until the player puts it away.
    pub wants_keypad: bool,
    /// The title screen is shown.
    pub is_paused: bool,
    /// The autosave that this game continues, and may therefore overwrite.
    pub(super) autosave: String,
    next_turn: u32,
}

impl GameSession {
    /// Turns go on counting from the `earlier` game, so that a number names one turn.
    pub(super) fn new(game: Game, autosave: String, earlier: Option<&Self>) -> Self {
        let mut session = Self {
            status: game.status(),
            actions: game.actions(),
            game,
            turns: Vec::new(),
            stay: 0,
            panel: Panel::Closed,
            wants_keypad: true,
            is_paused: false,
            autosave,
            next_turn: earlier.map_or(0, |earlier| earlier.next_turn),
        };
        session.tell("", session.game.opening());
        session
    }

    pub fn subject(&self, id: &str) -> Option<&Subject> {
        self.actions.subjects.iter().find(|subject| subject.id == id)
    }

    /// Everything in view that `subject` can be used with.
    pub fn partners(&self, subject: &Subject) -> Vec<Subject> {
        let subjects = self.actions.subjects.iter();
        subjects.filter(|other| combine(subject, other).is_some()).cloned().collect()
    }

    /// The command for a tap on a subject, and the panel after it. The tap examines the subject
    /// and offers its verbs, unless it answers "use it on what?".
    pub fn tap_on(&self, id: &str) -> Option<(String, Panel)> {
        let subject = self.subject(id)?;
        if let Panel::Partners(first) = &self.panel
            && let Some(command) = self.subject(first).and_then(|first| combine(first, subject))
        {
            return Some((command, Panel::Closed));
        }
        Some((subject.actions.first()?.command.clone(), Panel::Verbs(id.to_owned())))
    }

    /// Leaves the panel as it is, as far as it still applies.
    pub(super) fn play(&mut self, command: &str) -> Reply {
        let (place, held, keys) =
            (self.status.place.clone(), self.holds_subject(), self.keys_entered());
        let reply = self.game.command(command);
        self.look_around();
        let has_moved = place != self.status.place;
        self.stay += u32::from(has_moved);
        let asks = reply.blocks.iter().any(|block| matches!(block, Block::Choices(_)));
        if has_moved || asks || held != self.holds_subject() {
            self.panel = Panel::Closed;
        }
        // The keypad shows an unfinished entry itself, and the clue should stay in sight.
        let is_entering = self.keys_entered() > keys && reply.blocks.len() == 1;
        if !is_entering && reply.blocks.iter().any(|block| *block != Block::Map) {
            self.tell(command, reply.blocks.clone());
        }
        reply
    }

    pub(super) fn set_german(&mut self, is_german: bool) {
        if self.game.is_german() != is_german {
            self.game.set_german(is_german);
            self.look_around();
            self.turns.clear();
            self.tell("", self.game.opening());
        }
    }

    /// Whether the panel's subject is carried; `None` if there is none or it is out of sight.
    fn holds_subject(&self) -> Option<bool> {
        let (Panel::Verbs(id) | Panel::Partners(id)) = &self.panel else { return None };
        Some(self.subject(id)?.carried)
    }

    fn keys_entered(&self) -> usize {
        self.actions.keypad.as_ref().map_or(0, |keypad| keypad.entered.len())
    }

    fn look_around(&mut self) {
        (self.status, self.actions) = (self.game.status(), self.game.actions());
    }

    fn tell(&mut self, command: &str, blocks: Vec<Block>) {
        let command = command.chars().take(ECHOED_CHARACTERS).collect();
        self.turns.drain(..self.turns.len().saturating_sub(TURNS_KEPT - 1));
        self.turns.push(Arc::new(Turn {
            number: self.next_turn,
            stay: self.stay,
            command,
            blocks,
        }));
        self.next_turn += 1;
    }
}

/// The command that uses whichever of the two is carried on the other.
fn combine(first: &Subject, second: &Subject) -> Option<String> {
    let (tool, target) = if first.carried { (first, second) } else { (second, first) };
    let action = tool.combinations.iter().find(|action| action.label == target.name)?;
    Some(action.command.clone())
}
