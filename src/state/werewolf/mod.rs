//! The Werewolf game on this device. It hands out views and never the game, so a screen cannot
//! hold a secret that is not its reader's.

mod saved_game;

use leptos::prelude::*;
use saved_game::SavedGame;
pub use saved_game::{DISCUSSION_MINUTES, KEY, Notes, is_set_up_only};
use turnierwart_werewolf::{
    self as rules, Action, Game, MAX_NAME_LENGTH, MAX_PLAYERS, NarratorView, Phase, PlayerId,
    PlayerView, PublicView, Recap, RuleViolation, Status as Presence, apply, public_view, view_for,
};

use super::notices::{Notices, use_notices};
use super::record::{Record, Status, use_record};
use crate::text::werewolf as words;

/// What outlives the game's page without being saved.
#[derive(Clone, Copy, Default)]
pub(super) struct InMemory {
    actions_taken: RwSignal<u32>,
    /// The game's flavour and the number of public events at the last tune.
    last_tune: StoredValue<Option<(u8, usize)>>,
}

#[derive(Clone, Copy)]
pub struct Werewolf {
    record: Record<SavedGame>,
    memory: InMemory,
    notices: Notices,
}

/// The first call reads the saved game.
pub fn use_werewolf() -> Werewolf {
    Werewolf { record: use_record(KEY), memory: expect_context(), notices: use_notices() }
}

impl Werewolf {
    pub fn status(self) -> Status {
        self.record.status()
    }

    /// Counts how often the game has come from the database, as after another window's move.
    pub fn times_read(self) -> u32 {
        self.record.times_read()
    }

    /// Changes with every action, in this window or another.
    pub fn revision(self) -> u32 {
        self.memory.actions_taken.get() + self.times_read()
    }

    /// The views and notes below are snapshots. This makes the caller follow their changes.
    pub fn track(self) {
        self.record.with(|_| ());
    }

    /// A part of the views or notes that stays up to date.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(Self) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            self.track();
            read(self)
        })
    }

    pub fn public(self) -> PublicView {
        self.with(|saved| public_view(&saved.game))
    }

    pub fn view_of(self, player: PlayerId) -> Option<PlayerView> {
        self.with(|saved| view_for(&saved.game, player).ok())
    }

    pub fn narrator_view(self) -> NarratorView {
        self.with(|saved| rules::narrator_view(&saved.game))
    }

    pub fn recap(self) -> Option<Recap> {
        self.with(|saved| rules::recap(&saved.game))
    }

    pub fn ghost_view(self, player: PlayerId) -> Option<NarratorView> {
        self.with(|saved| rules::ghost_view(&saved.game, player).ok())
    }

    /// The game before this one, if it was played to its end.
    pub fn last_finished(self) -> Option<(PublicView, Recap)> {
        self.with(|saved| {
            let game = saved.finished.as_ref()?;
            Some((public_view(game), rules::recap(game)?))
        })
    }

    /// Also while its end has yet to be read out.
    pub fn is_under_way(self) -> bool {
        let public = self.public();
        match public.phase {
            Phase::Lobby => false,
            Phase::Ended(_) => self.notes().told + 1 < public.events.len(),
            _ => true,
        }
    }

    pub fn notes(self) -> Notes {
        self.with(|saved| saved.notes.clone())
    }

    pub fn change_notes(self, change: impl FnOnce(&mut Notes)) {
        let mut saved = self.current();
        change(&mut saved.notes);
        self.record.set(saved);
    }

    /// Applies an action and saves the game, or says why not.
    pub fn send(self, action: Action) -> bool {
        let SavedGame { game: before, mut notes, finished } = self.current();
        let game = match apply(&before, action) {
            Ok(update) => update.state,
            Err(violation) => {
                self.notices.error(describe(violation));
                return false;
            }
        };
        let [before, after] = [&before, &game].map(public_view);
        if (before.phase, before.round) != (after.phase, after.round) {
            notes.from_seat = 0;
        }
        self.notices.clear_error();
        self.record.set(SavedGame { game, notes, finished });
        *self.memory.actions_taken.write() += 1;
        true
    }

    /// Adds players up to the first one who is refused.
    pub fn seat(self, names: impl IntoIterator<Item = String>) {
        names.into_iter().all(|name| self.send(Action::AddPlayer(name)));
    }

    /// Back to the set-up, with the same players and rules.
    pub fn start_over(self) {
        let SavedGame { game, notes, finished } = self.current();
        let notes = Notes { told: 0, from_seat: 0, holder: None, deadline: 0, ..notes };
        let before = public_view(&game);
        let finished = if matches!(before.phase, Phase::Ended(_)) { Some(game) } else { finished };
        self.record.set(SavedGame { game: Game::default(), notes, finished });
        self.send(Action::Configure(before.settings));
        let present = before.seats.into_iter().filter(|seat| seat.status != Presence::Left);
        self.seat(present.map(|seat| seat.name));
    }

    /// Makes room for a new game. The unreadable record stays in the backups.
    pub async fn set_aside(self) {
        self.record.set_aside().await;
    }

    /// True once for each number of public events, so that a screen seen again stays silent.
    pub fn claim_tune(self, public_events: usize) -> bool {
        let moment = Some((self.notes().flavour, public_events));
        std::mem::replace(&mut *self.memory.last_tune.write_value(), moment) != moment
    }

    fn with<R>(self, read: impl FnOnce(&SavedGame) -> R) -> R {
        untrack(|| self.record.with(|saved| read(saved.unwrap_or(&SavedGame::default()))))
    }

    fn current(self) -> SavedGame {
        self.record.get_untracked().unwrap_or_default()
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
