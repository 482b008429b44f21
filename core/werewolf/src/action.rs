//! What players and the host can do.

use crate::{Look, PlayerId, Power, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Seats a player at the end of the table.
    AddPlayer(String),
    RemovePlayer(PlayerId),
    /// Moves a player to another seat, counted from 0.
    MovePlayer {
        player: PlayerId,
        seat: usize,
    },
    Configure(Settings),
    /// Deals `roles` at random. Their order does not matter.
    StartGame {
        roles: Vec<Role>,
        seed: u64,
    },
    ConfirmRole(PlayerId),
    /// Answers the actor's [`Task`](crate::Task), with one pick for each of its questions.
    Use {
        actor: PlayerId,
        power: Power,
        picks: Vec<Option<PlayerId>>,
    },
    EndDiscussion,
    /// A secret vote. No target abstains.
    CastVote {
        voter: PlayerId,
        target: Option<PlayerId>,
    },
    /// The outcome of an open vote, in place of all secret ones. Nobody stands for a tie.
    ShowOfHands(Option<PlayerId>),
    /// Closes a night's pass, a last act or a vote with what has come in.
    PhaseTimeout,
    /// Takes a player out of a running game for good. It is no death: no shot, no broken heart.
    Leave(PlayerId),
    /// Seats a latecomer, who is a villager from the next morning on.
    Join(String),
    /// Tells the table that somebody has been shown secrets out of turn.
    Look(Look),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub reveal_role_on_death: bool,
    /// Otherwise the seer learns only the faction.
    pub seer_sees_role: bool,
    /// Nobody dies in the first night.
    pub peaceful_first_night: bool,
    /// By day the dead may see everything.
    pub ghost_mode: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            reveal_role_on_death: true,
            seer_sees_role: true,
            peaceful_first_night: false,
            ghost_mode: false,
        }
    }
}
