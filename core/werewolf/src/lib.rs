//! Werewolf for 5 to 20 players, without a moderator.
//!
//! A [`Game`] is a value. [`apply`] turns it and an [`Action`] into the next game and its events,
//! or into a [`RuleViolation`]. Screens are drawn from views, which hold only what their reader
//! may know.
//!
//! ```
//! use turnierwart_werewolf::*;
//!
//! let mut game = Game::default();
//! for name in ["Mira", "Jonas", "Aylin", "Tom", "Lena"] {
//!     game = apply(&game, Action::AddPlayer(name.into()))?.state;
//! }
//! game = apply(&game, Action::StartGame { roles: suggest_roles(5)?, seed: 7 })?.state;
//! for player in public_view(&game).waiting_for {
//!     game = apply(&game, Action::ConfirmRole(player))?.state;
//! }
//!
//! // At night everybody has a task of the same shape, so nobody stands out.
//! for actor in public_view(&game).waiting_for {
//!     let task = view_for(&game, actor)?.task.expect("the living have a task");
//!     let picks = vec![Some(task.options[0][0])];
//!     game = apply(&game, Action::Use { actor, power: task.power, picks })?.state;
//! }
//!
//! let morning = public_view(&game);
//! assert_eq!(morning.phase, Phase::Day);
//! assert_eq!(morning.seats.iter().filter(|seat| seat.status == Status::Dead).count(), 1);
//! assert_eq!(Game::from_json(&game.to_json()), Ok(game));
//! # Ok::<(), RuleViolation>(())
//! ```

mod action;
mod attendance;
mod balance;
mod deal;
mod death;
mod event;
mod game;
mod lobby;
mod look;
mod night;
mod player;
mod roles;
mod save;
mod task;
mod victory;
mod view;
mod village;
mod violation;
mod vote;

pub use action::{Action, Settings};
pub use balance::{Chance, village_chance};
pub use deal::{MAX_PLAYERS, MIN_PLAYERS, check_roles, suggest_roles};
pub use event::{Audience, Event, EventKind, Finding, Winner};
pub use game::{Game, Update, apply};
pub use lobby::MAX_NAME_LENGTH;
pub use look::Look;
pub use player::{PlayerId, Status};
pub use roles::{Faction, Power, Role};
pub use save::SaveError;
pub use task::{Pass, Task};
pub use view::{
    Goal, NarratorView, Phase, PlayerView, PublicView, Recap, Seat, ghost_view, narrator_view,
    public_view, recap, view_for,
};
pub use violation::RuleViolation;
