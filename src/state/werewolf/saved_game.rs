//! The record of a Werewolf game: the core's save, and how far the table has got with it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use turnierwart_werewolf::{Game, Phase, PlayerId, Role, SaveError, public_view, view_for};

use crate::state::record::{Content, Entries, Kind, Unreadable, versioned};
use crate::text;

pub const KEY: &str = "werewolf/game";
pub const DISCUSSION_MINUTES: RangeInclusive<usize> = 1..=30;
const VERSION: u32 = 2;

#[derive(Clone, Default)]
pub struct SavedGame {
    pub game: Game,
    pub notes: Notes,
    /// The last game that was played to its end, kept for its recap.
    pub finished: Option<Game>,
}

/// What is saved beside the game. None of it is secret.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// `None` follows the suggestion for the number of players.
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

#[derive(Serialize, Deserialize)]
struct Fields {
    /// The core's save, as text.
    game: String,
    notes: Notes,
    finished: Option<String>,
}

impl Content for SavedGame {
    const KIND: Kind = Kind::Game(text::games::werewolf);

    fn read(text: &str) -> Result<Self, Unreadable> {
        let Fields { game, notes, finished } = versioned::read(text, VERSION)?;
        let (game, finished) = (read_game(game)?, finished.map(read_game).transpose()?);
        let has_role = |id| view_for(&game, PlayerId(id)).is_ok_and(|view| view.role.is_some());
        let fits = notes.holder.is_none_or(has_role)
            && notes.told <= public_view(&game).events.len()
            && DISCUSSION_MINUTES.contains(&notes.minutes);
        if fits { Ok(Self { game, notes, finished }) } else { Err(Unreadable::Damaged) }
    }

    fn write(&self) -> String {
        let (game, finished) = (self.game.to_json(), self.finished.as_ref().map(Game::to_json));
        versioned::write(&Fields { game, notes: self.notes.clone(), finished }, VERSION)
    }

    /// Nothing deletes a readable game: the next one takes its place.
    fn is_lost(_key: &str, _found: &Entries<Self>) -> bool {
        true
    }
}

fn read_game(save: String) -> Result<Game, Unreadable> {
    Game::from_json(&save).map_err(|error| match error {
        SaveError::UnknownVersion(_) => Unreadable::TooNew,
        _ => Unreadable::Damaged,
    })
}

/// Whether a record holds only names and house rules. An unreadable one may hold more.
pub fn is_set_up_only(record: &str) -> bool {
    SavedGame::read(record).is_ok_and(|saved| public_view(&saved.game).phase == Phase::Lobby)
}
