//! The game on this phone, and where the phone is on its way round the table.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use turnierwart_werewolf::{
    self as rules, Action, Game, MAX_NAME_LENGTH, MAX_PLAYERS, NarratorView, PlayerId, PlayerView,
    PublicView, Recap, Role, RuleViolation, Seat, apply, public_view, view_for,
};

use super::{cover, saving};
use crate::lasting;
use crate::text::werewolf as words;
use crate::ui::notice;

/// What is saved beside the game. None of it is secret.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// None follows the suggestion for the number of players.
    pub wolves: Option<usize>,
    /// Keys of the roles that are dealt once each.
    pub specials: Vec<String>,
    pub narrated: bool,
    pub minutes: usize,
    pub sound: bool,
    /// Picks the variants of the narration. It has nothing to do with the deal's seed.
    pub flavour: u8,
    /// How many public events have been read out.
    pub told: usize,
    /// The seat at which the search for the next turn starts.
    pub from_seat: usize,
    /// Who has acted at night and has yet to see the outcome and pass the phone on.
    pub holder: Option<u32>,
    /// The discussion's end, in wall-clock milliseconds.
    pub deadline: i64,
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            wolves: None,
            specials: vec![Role::Seer.key().into()],
            narrated: false,
            minutes: 4,
            sound: true,
            flavour: 0,
            told: 0,
            from_seat: 0,
            holder: None,
            deadline: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Player(PlayerId),
    Narrator,
}

/// A screen that was asked for out of turn. It is not saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Detour {
    Look(Reader),
    ShowOfHands,
}

#[derive(Default)]
struct Sitting {
    game: Game,
    notes: Notes,
    detour: Option<Detour>,
    revision: u32,
}

thread_local! {
    static SITTING: RwSignal<Sitting> = lasting::signal(Sitting::default());
}

fn sitting() -> RwSignal<Sitting> {
    SITTING.with(|sitting| *sitting)
}

pub fn public() -> PublicView {
    public_view(&sitting().read().game)
}

pub fn view_of(player: PlayerId) -> Option<PlayerView> {
    view_for(&sitting().read().game, player).ok()
}

pub fn narrator_view() -> NarratorView {
    rules::narrator_view(&sitting().read().game)
}

pub fn recap() -> Option<Recap> {
    rules::recap(&sitting().read().game)
}

pub fn notes() -> Notes {
    sitting().read().notes.clone()
}

pub fn detour() -> Option<Detour> {
    sitting().read().detour
}

/// Counts the changes that call for a new screen.
pub fn revision() -> u32 {
    sitting().read().revision
}

pub fn game_as_json() -> String {
    sitting().read_untracked().game.to_json()
}

pub fn take_detour(detour: Detour) {
    cover::lower();
    sitting().write().detour = Some(detour);
}

pub fn end_detour() {
    cover::lower();
    sitting().write().detour = None;
}

/// Changes the notes and saves them.
pub fn note(change: impl FnOnce(&mut Notes)) {
    change(&mut sitting().write().notes);
    saving::save();
}

/// Applies an action and saves the game, or says why not.
pub fn send(action: Action) -> bool {
    let outcome = apply(&sitting().read_untracked().game, action);
    let game = match outcome {
        Ok(update) => update.state,
        Err(violation) => {
            notice::error(&describe(violation));
            return false;
        }
    };
    let mut notes = untrack(notes);
    let [before, after] = [untrack(public), public_view(&game)];
    if (before.phase, before.round) != (after.phase, after.round) {
        notes.from_seat = 0;
    }
    replace(game, notes);
    saving::save();
    true
}

pub fn replace(game: Game, notes: Notes) {
    let revision = untrack(revision).wrapping_add(1);
    sitting().set(Sitting { game, notes, detour: None, revision });
}

/// Back to the lobby, with the same players and rules.
pub fn start_over() {
    let (before, notes) = untrack(|| (public(), notes()));
    cover::lower();
    replace(Game::default(), Notes { told: 0, from_seat: 0, holder: None, deadline: 0, ..notes });
    send(Action::Configure(before.settings));
    seat(&before.seats);
}

pub fn seat(players: &[Seat]) {
    for player in players {
        send(Action::AddPlayer(player.name.clone()));
    }
}

/// The screens offer only legal moves, so only typed names have a message of their own.
fn describe(violation: RuleViolation) -> String {
    match violation {
        RuleViolation::EmptyName => words::name_empty().into(),
        RuleViolation::NameTooLong => words::name_too_long(MAX_NAME_LENGTH),
        RuleViolation::DuplicateName => words::name_taken().into(),
        RuleViolation::TooManyPlayers => words::table_full(MAX_PLAYERS),
        _ => words::refused().into(),
    }
}
