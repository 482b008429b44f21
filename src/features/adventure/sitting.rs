//! The game under way, with what has been said so far. It outlives the page, so that a look at the
//! round costs nothing.

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_adventure::{Actions, Block, Game, Outcome, Request, Status, Subject};

use super::{language, map, saves, shelf};
use crate::lasting;
use crate::platform::system;

const TURNS_KEPT: usize = 80;

/// A command with its answer.
pub struct Turn {
    pub number: u32,
    /// The stay in a room that it belongs to. Words from an earlier stay cannot be tapped.
    pub stay: u32,
    pub command: String,
    pub blocks: Vec<Block>,
}

/// What the tray below the transcript offers. Subjects are named by their id.
#[derive(Clone, PartialEq)]
pub enum Tray {
    Closed,
    Here,
    Bag,
    Verbs(String),
    Partners(String),
}

pub struct Sitting {
    pub game: Game,
    pub status: Status,
    pub actions: Actions,
    pub turns: Vec<Arc<Turn>>,
    pub stay: u32,
    pub tray: Tray,
    /// An open keypad covers the tray until the player puts it away.
    pub wants_keypad: bool,
    is_paused: bool,
}

thread_local! {
    static SITTING: RwSignal<Option<Sitting>> = lasting::signal(None);
    static TURNS_TOLD: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

pub fn read<T>(look: impl FnOnce(&Sitting) -> T) -> Option<T> {
    SITTING.with(|sitting| sitting.read()).as_ref().map(look)
}

fn change<T>(edit: impl FnOnce(&mut Sitting) -> T) -> Option<T> {
    SITTING.with(|sitting| *sitting).write().as_mut().map(edit)
}

pub fn is_playing() -> bool {
    read(|sitting| !sitting.is_paused) == Some(true)
}

pub fn set_paused(is_paused: bool) {
    change(|sitting| sitting.is_paused = is_paused);
}

/// `save` is the text that the game was restored from.
pub fn begin(game: Game, save: Option<String>) {
    shelf::autosave(save.unwrap_or_else(|| game.save("", system::now())), true);
    let mut sitting = Sitting {
        status: game.status(),
        actions: game.actions(),
        game,
        turns: Vec::new(),
        stay: 0,
        tray: Tray::Closed,
        wants_keypad: true,
        is_paused: false,
    };
    sitting.tell("", sitting.game.opening());
    SITTING.with(|current| current.set(Some(sitting)));
}

pub fn follow_language() {
    change(|sitting| {
        if sitting.game.language() != language() {
            sitting.game.set_language(language());
            sitting.look_around();
            sitting.turns.clear();
            sitting.tell("", sitting.game.opening());
        }
    });
}

pub fn show(tray: Tray) {
    change(|sitting| (sitting.tray, sitting.wants_keypad) = (tray, false));
}

/// Plays a command and leaves the tray as it is, as far as it still applies.
pub fn play(command: &str) {
    let Some((request, wants_map)) = change(|sitting| sitting.play(command)) else { return };
    match request {
        Some(Request::Save(Some(name))) => saves::save_as(&name),
        Some(Request::Save(None)) => saves::ask_for_name(),
        Some(Request::Load) => saves::open(),
        Some(Request::Menu) => set_paused(true),
        _ if wants_map => map::open(),
        _ => {}
    }
}

/// Plays a command and then offers `tray`, or the keypad if the command brings one up.
pub fn play_then(command: &str, tray: Tray) {
    change(|sitting| (sitting.tray, sitting.wants_keypad) = (tray, true));
    play(command);
}

/// A tap on a thing examines it and offers its verbs, unless it answers "use it on what?".
pub fn touch(id: &str) {
    let step = untrack(|| {
        read(|sitting| {
            let subject = sitting.subject(id)?;
            if let Tray::Partners(first) = &sitting.tray
                && let Some(command) = sitting.subject(first).and_then(|first| pair(first, subject))
            {
                return Some((command, Tray::Closed));
            }
            Some((subject.actions.first()?.command.clone(), Tray::Verbs(id.to_owned())))
        })
    });
    if let Some((command, tray)) = step.flatten() {
        play_then(&command, tray);
    }
}

/// The command that uses whichever of the two is carried on the other.
pub fn pair(first: &Subject, second: &Subject) -> Option<String> {
    let (tool, target) = if first.carried { (first, second) } else { (second, first) };
    let action = tool.combinations.iter().find(|action| action.label == target.name)?;
    Some(action.command.clone())
}

impl Sitting {
    pub fn subject(&self, id: &str) -> Option<&Subject> {
        self.actions.subjects.iter().find(|subject| subject.id == id)
    }

    /// Whether the subject in the tray is carried; nothing if there is none or it is out of sight.
    fn holds_subject(&self) -> Option<bool> {
        let (Tray::Verbs(id) | Tray::Partners(id)) = &self.tray else { return None };
        Some(self.subject(id)?.carried)
    }

    fn keys_entered(&self) -> usize {
        self.actions.keypad.as_ref().map_or(0, |keypad| keypad.entered.len())
    }

    fn play(&mut self, command: &str) -> (Option<Request>, bool) {
        let (place, held, keys) =
            (self.status.place.clone(), self.holds_subject(), self.keys_entered());
        let reply = self.game.command(command);
        self.look_around();
        if reply.outcome == Outcome::Turn {
            shelf::autosave(self.game.save("", system::now()), false);
        }
        let has_moved = place != self.status.place;
        self.stay += u32::from(has_moved);
        let asks = reply.blocks.iter().any(|block| matches!(block, Block::Choices(_)));
        if has_moved || asks || held != self.holds_subject() {
            self.tray = Tray::Closed;
        }
        let wants_map = reply.blocks.contains(&Block::Map);
        // The keypad shows an unfinished entry itself, and the clue should stay in sight.
        let is_entering = self.keys_entered() > keys && reply.blocks.len() == 1;
        if !is_entering && reply.blocks.iter().any(|block| *block != Block::Map) {
            self.tell(command, reply.blocks);
        }
        (reply.request, wants_map)
    }

    fn look_around(&mut self) {
        (self.status, self.actions) = (self.game.status(), self.game.actions());
    }

    fn tell(&mut self, command: &str, blocks: Vec<Block>) {
        let number = TURNS_TOLD.replace(TURNS_TOLD.get() + 1);
        // A refused command can be of any length.
        let command = command.chars().take(300).collect();
        self.turns.drain(..self.turns.len().saturating_sub(TURNS_KEPT - 1));
        self.turns.push(Arc::new(Turn { number, stay: self.stay, command, blocks }));
    }
}
